//! Choosing a skin from a preview: the building, our plain one, or any image in a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Scene;
use super::browser::Browser;
use super::next::{Dialog, Next};
use crate::app::board::{Setting, Viewport};
use crate::app::context::Context;
use crate::app::games::BoardView;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::settings::{PLAIN_SKIN, Settings};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::widgets::{self, DialogFrame, OPTION_HEIGHT, OptionChange, OptionRow};
use crate::format;
use crate::session::Session;
use crate::skin::{Skin, is_image_name};
use crate::wording::say;

/// Each piece, and walls that are lone, straight, crossed and in a block.
const SAMPLE: &str = "###########\n#    #   ##\n# # ### .##\n#    # $  #\n#@$.   *  #\n###########\n";

pub struct SkinChooser {
    /// As `Settings::skin` has them.
    names: Vec<String>,
    index: usize,
    row: usize,
    /// The error is for the player.
    shown: Result<Option<Arc<Skin>>, String>,
    sample: Session,
}

impl SkinChooser {
    /// Starts at this skin, and offers the images beside it too.
    pub fn at(name: &str, tile: Option<u32>) -> SkinChooser {
        let beside = Path::new(name).parent().and_then(|folder| std::fs::read_dir(folder).ok());
        let images =
            beside.into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| is_image_name(path));
        let mut names: Vec<String> = images.filter_map(|path| path.into_os_string().into_string().ok()).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.splice(..0, [String::new(), PLAIN_SKIN.to_owned()]);
        let index = names.iter().position(|other| other == name).unwrap_or(names.len());
        if index == names.len() {
            names.push(name.to_owned());
        }
        let sample = format::read_text(SAMPLE, "").ok().and_then(|mut file| file.entries.pop()?.ok());
        let sample = sample.expect("the sample is a level").session();
        SkinChooser { names, index, row: 0, shown: Settings::skin_named(name, tile), sample }
    }

    fn skin(&self) -> Option<&Arc<Skin>> {
        self.shown.as_ref().ok()?.as_ref()
    }

    /// The size of the skin's tiles, if the image could have another.
    fn doubtful_tile(&self) -> Option<u32> {
        self.skin().filter(|skin| skin.tile_sizes.len() > 1)?.own_tile()
    }

    fn step(&mut self, step: isize) {
        let sizes = self.skin().zip(self.doubtful_tile()).filter(|_| self.row == 1);
        let tile = sizes.map(|(skin, tile)| widgets::stepped(&skin.tile_sizes, tile, step));
        if tile.is_none() {
            self.index = (self.index as isize + step).rem_euclid(self.names.len() as isize) as usize;
        }
        self.shown = Settings::skin_named(&self.names[self.index], tile);
    }
}

fn preview(path: PathBuf) -> Next {
    Next::Replace(Scene::Dialog(Box::new(SkinChooser::at(&path.to_string_lossy(), None))))
}

impl Dialog for SkinChooser {
    fn name(&self) -> &'static str {
        "skins"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let (name, rows) = (&self.names[self.index], 1 + usize::from(self.doubtful_tile().is_some()));
        match action {
            Action::Command(Command::Back) => return Next::Back,
            Action::Command(Command::Open) => {
                let last = self.names.last().map(Path::new).filter(|path| path.is_absolute());
                let browser = last.map_or_else(|| Browser::to_open(cx), Browser::beside).picking(preview);
                return Next::Replace(Scene::Dialog(Box::new(browser.with_system_dialog(cx))));
            }
            Action::Command(Command::Confirm) if let Ok(skin) = &self.shown => {
                (cx.settings.skin, cx.settings.skin_tile) = (name.clone(), self.doubtful_tile());
                cx.skin = Ok(skin.clone());
                cx.keep_settings();
                return Next::Back;
            }
            _ => {}
        }
        if let Some(OptionChange::Stepped(step)) = widgets::choose_option(action, &mut self.row, rows) {
            self.step(step);
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let buttons = [
            (say!("skin-use"), Command::Confirm),
            (say!("skin-open"), Command::Open),
            (say!("skin-cancel"), Command::Back),
        ];
        let mut body = DialogFrame::new(say!("skin-heading"), 620.0, 400.0)
            .remark(say!("skin-remark"))
            .notice(self.shown.as_ref().err().map(|why| Notice::new(Tone::Trouble, why)))
            .buttons(&buttons)
            .draw(canvas);
        let name = match self.names[self.index].as_str() {
            "" => say!("skin-none"),
            PLAIN_SKIN => say!("skin-plain"),
            path => Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        };
        let tile =
            self.doubtful_tile().map(|tile| (say!("skin-tile-row"), say!("skin-tile", pixels = tile.to_string())));
        for (index, (label, value)) in [(say!("skin-row"), name)].into_iter().chain(tile).enumerate() {
            let row = OptionRow { index, label: &label, selected: index == self.row };
            row.stepper(canvas, body.cut_top(OPTION_HEIGHT), &value);
        }
        body.cut_top(12.0);
        if let Ok(skin) = &self.shown {
            let size = self.sample.level().board.size();
            let viewport = Viewport::centred(canvas, body, size, Viewport::fitting_tile(body, size, 0.1));
            let mut view = BoardView::wall_for_wall(&self.sample, Setting::plain()).wearing(skin.clone());
            view.draw_alone(canvas, &self.sample, viewport);
        }
    }
}
