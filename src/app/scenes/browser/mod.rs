//! Choosing a file to open or to write. It works under the system's dialog too, in case that fails to show.

mod listing;
mod system;

use std::path::{Path, PathBuf};

use listing::Item;

use super::{Next, Opening};
use crate::app::context::{Context, Tone};
use crate::app::geometry::Rect;
use crate::app::input::action::{Action, Part};
use crate::app::input::keys::{Chord, Key};
use crate::app::pace::Pace;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, Field, KeyHint, Scroll};
use crate::format;
use crate::grid::Dir;
use crate::job::Job;

const WHOLE_FOLDER: Chord = Chord { ctrl: true, ..Chord::ENTER };
const REPLACE: Chord = Chord::letter('y');
/// A system dialog that gives no file sooner than this was never seen.
const QUICKEST_CANCEL: f32 = 0.7;

struct Writing {
    text: String,
    /// The level's own file, or the folder that holds it.
    original: Option<PathBuf>,
}

pub struct Browser {
    writing: Option<Writing>,
    folder: PathBuf,
    items: Vec<Item>,
    /// The items that match what is typed.
    shown: Vec<usize>,
    /// An index into `shown`. With none, Enter takes what is typed.
    selected: Option<usize>,
    field: Field,
    scroll: Scroll,
    /// The file that the player is being asked about replacing.
    replacing: Option<PathBuf>,
    system: Option<Job<Option<PathBuf>>>,
    age: f32,
}

impl Browser {
    /// Starts in the nearest folder to `path` that can be read.
    pub fn beside(path: &Path) -> Browser {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let mut browser = Browser {
            writing: None,
            folder: PathBuf::new(),
            items: Vec::new(),
            shown: Vec::new(),
            selected: None,
            field: Field::default(),
            scroll: Scroll::default(),
            replacing: None,
            system: None,
            age: 0.0,
        };
        let _ = path.ancestors().any(|folder| browser.enter(folder).is_ok());
        browser
    }

    pub fn to_open(cx: &Context) -> Browser {
        let recent = cx.library.profile().recents.first().and_then(|recent| recent.path.parent()).map(Path::to_owned);
        // A double-click on macOS starts a program in the root folder.
        let current = || std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
        Browser::beside(&recent.or_else(current).or_else(listing::home).unwrap_or_default())
    }

    /// Writes `text` where the player says, but never over `original`.
    pub fn to_save(text: String, suggested: &str, original: Option<&Path>, cx: &Context) -> Browser {
        let browser = original.map_or_else(|| Browser::to_open(cx), Browser::beside);
        let writing = Some(Writing { text, original: original.map(Path::to_owned) });
        Browser { writing, field: Field::suggesting(suggested), selected: None, ..browser }
    }

    pub fn with_system_dialog(mut self, cx: &Context) -> Browser {
        if cx.has_desktop && cx.settings.system_dialogs {
            self.system = system::ask(&self.folder, self.writing.as_ref().map(|_| self.field.text().to_owned()));
        }
        self
    }

    fn enter(&mut self, folder: &Path) -> std::io::Result<()> {
        let dotted = folder.components().any(|part| part == std::path::Component::ParentDir);
        let folder = if dotted { folder.canonicalize()? } else { folder.components().collect() };
        self.items = listing::list(&folder)?;
        self.folder = folder;
        if self.writing.is_none() {
            self.field = Field::default();
        }
        self.filter();
        Ok(())
    }

    fn filter(&mut self) {
        let typed = if self.writing.is_some() { String::new() } else { self.field.text().to_lowercase() };
        let is_path = typed.contains(std::path::is_separator);
        let first = usize::from(self.folder.parent().is_some());
        let matches = |&n: &usize| {
            typed.is_empty() || is_path || n >= first && self.items[n].name.to_lowercase().contains(&typed)
        };
        self.shown = (0..self.items.len()).filter(matches).collect();
        self.selected = self.field.text().is_empty().then(|| first.min(self.shown.len().saturating_sub(1)));
        self.scroll = Scroll::default();
    }

    fn item(&self, row: usize) -> Option<&Item> {
        self.shown.get(row).map(|&n| &self.items[n])
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if let (Some(path), Action::Key(chord)) = (self.replacing.clone(), action) {
            if [Chord::ESCAPE, Chord::letter('n'), REPLACE].contains(&chord.plain()) {
                self.replacing = None;
            }
            return if chord.plain() == REPLACE { self.write(&path, true, cx) } else { Next::Stay };
        }
        match action {
            _ if self.replacing.is_some() || self.scroll.apply(action) => Next::Stay,
            Action::Press(pointer) if pointer.part == Part::Row => self.choose_row(pointer.index, cx),
            Action::Key(chord) => self.key(chord, cx),
            _ => Next::Stay,
        }
    }

    fn key(&mut self, chord: Chord, cx: &mut Context) -> Next {
        cx.notice = None;
        let rows: isize = match chord.key {
            Key::Escape => return Next::Back,
            Key::Enter if chord == WHOLE_FOLDER && self.writing.is_none() => {
                return Next::Open(self.folder.clone(), Opening::Load);
            }
            Key::Enter => return self.confirm(cx),
            Key::Backspace if self.field.text().is_empty() => {
                cx.may_repeat = false;
                return self.folder.parent().map(Path::to_owned).map_or(Next::Stay, |parent| self.choose(parent, cx));
            }
            Key::Arrow(dir @ (Dir::Up | Dir::Down)) => dir.delta().0.into(),
            Key::PageUp => -8,
            Key::PageDown => 8,
            _ => {
                if self.field.edit(chord, cx) {
                    cx.may_repeat &= !self.field.text().is_empty();
                    self.filter();
                }
                return Next::Stay;
            }
        };
        let last = self.shown.len().saturating_sub(1);
        self.selected = Some(self.selected.map_or(0, |row| row.saturating_add_signed(rows).min(last)));
        self.scroll.follow_selection();
        Next::Stay
    }

    fn confirm(&mut self, cx: &mut Context) -> Next {
        let typed = listing::resolve(&self.folder, self.field.text());
        match self.selected {
            Some(row) => self.choose_row(row, cx),
            None if self.writing.is_none()
                && !typed.exists()
                && self.shown.len() == 1
                && typed.parent() == Some(&self.folder) =>
            {
                self.choose_row(0, cx)
            }
            None => self.choose(typed, cx),
        }
    }

    fn choose_row(&mut self, row: usize, cx: &mut Context) -> Next {
        cx.notice = None;
        self.selected = Some(row);
        self.item(row).map(|item| item.path.clone()).map_or(Next::Stay, |path| self.choose(path, cx))
    }

    fn choose(&mut self, path: PathBuf, cx: &mut Context) -> Next {
        if !path.is_dir() {
            return if self.writing.is_some() { self.write(&path, false, cx) } else { Next::Open(path, Opening::Load) };
        }
        if listing::resolve(&self.folder, self.field.text()) == path {
            self.field = Field::default();
        }
        if let Err(error) = self.enter(&path) {
            cx.say(Tone::Trouble, format!("{} cannot be opened: {}.", format::file_name(&path), error.kind()));
        }
        Next::Stay
    }

    fn write(&mut self, path: &Path, may_replace: bool, cx: &mut Context) -> Next {
        let Some(writing) = &self.writing else { return Next::Stay };
        let name = format::file_name(path);
        if writing.original.as_deref().is_some_and(|original| is_original(path, original)) {
            cx.say(
                Tone::Trouble,
                format!("{name} is the level's own file, which is never written over. Choose another name."),
            );
        } else if path.exists() && !may_replace {
            self.replacing = Some(path.to_owned());
        } else if let Err(problem) = format::write_file(path, &writing.text) {
            cx.say(Tone::Trouble, problem.describe(&name));
        } else {
            cx.say(Tone::Good, format!("Saved as {}", path.display()));
            return Next::Back;
        }
        Next::Stay
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.age += elapsed;
        match Job::take(&mut self.system) {
            // The system's dialog has asked about replacing already.
            Some(Some(path)) if self.writing.is_some() => (true, self.write(&path, true, cx)),
            Some(Some(path)) => (true, Next::Open(path, Opening::Load)),
            Some(None) if self.age > QUICKEST_CANCEL || !cfg!(target_os = "linux") => (true, Next::Back),
            _ => (false, Next::Stay),
        }
    }

    pub fn pace(&self) -> Pace {
        Pace::of(false, self.system.is_some())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        if let Some(path) = &self.replacing {
            return draw_question(canvas, &format::file_name(path));
        }
        let mut inside = widgets::dialog(canvas, 720.0, 600.0);
        let (title, placeholder, verb) = match self.writing {
            Some(_) => ("Save to a file", "Type a name", "Save"),
            None => ("Open a file", "Type a name or a path", "Open"),
        };
        canvas.text(title, Style::HEADING, theme.text, inside.cut_top(28.0));
        let folder = canvas.tail(&self.folder.to_string_lossy(), Style::SMALL, inside.w);
        canvas.text(&folder, Style::SMALL, theme.quiet, inside.cut_top(28.0));
        self.field.draw(canvas, inside.cut_top(40.0), placeholder, true, 0);
        let mut hints = vec![KeyHint::group("↑ ↓", "Choose"), KeyHint::new(Chord::ENTER, verb).urgent(true)];
        hints.extend(self.writing.is_none().then(|| KeyHint::new(WHOLE_FOLDER, "Open the whole folder")));
        hints.push(KeyHint::new(Chord::ESCAPE, "Cancel"));
        widgets::key_bar(canvas, &mut inside, &hints);
        if let Some(notice) = &cx.notice {
            let height = canvas.paragraph_height(&notice.text, Style::SMALL, inside.w - 32.0, 4);
            let mut strip = inside.cut_top(height + 16.0).offset(0.0, 4.0);
            widgets::icon(canvas, Sprite::Warning, strip.cut_left(32.0).centred(18.0, 18.0), theme.trouble);
            canvas.paragraph(&notice.text, Style::SMALL, theme.trouble, strip, Align::Left);
        }
        let list = inside.inset(0.0, 8.0);
        if self.shown.is_empty() {
            canvas.centred("Nothing here has that name.", Style::BODY, theme.quiet, list);
        }
        self.scroll.list(canvas, list, (self.shown.len(), 36.0), self.selected.unwrap_or(0), |canvas, row, rect| {
            let item = &self.items[self.shown[row]];
            widgets::list_row(canvas, rect, row, self.selected == Some(row));
            draw_item(canvas, rect, item, Some(&*item.path) == self.folder.parent());
        });
    }
}

/// In a folder opened as a collection, every file that holds a level rather than a save is an original.
fn is_original(path: &Path, original: &Path) -> bool {
    let holds_a_level =
        || format::read_file(path).is_ok_and(|file| file.entries.iter().flatten().any(|loaded| loaded.save.is_none()));
    format::is_same_file(path, original)
        || path.ancestors().any(|folder| format::is_same_file(folder, original)) && holds_a_level()
}

fn draw_item(canvas: &mut Canvas, mut rect: Rect, item: &Item, is_way_up: bool) {
    let (sprite, tint) = match item.is_folder {
        true if is_way_up => (Sprite::Chevron, canvas.theme.quiet),
        true => (Sprite::Folder, canvas.theme.accent),
        false => (Sprite::File, canvas.theme.quiet),
    };
    canvas.posed(sprite, rect.cut_left(44.0).centred(20.0, 20.0), Pose::tinted(tint));
    rect.cut_right(8.0);
    canvas.text(&item.name, Style::BODY, if is_way_up { canvas.theme.quiet } else { canvas.theme.text }, rect);
}

fn draw_question(canvas: &mut Canvas, name: &str) {
    let mut inside = widgets::dialog(canvas, 460.0, 188.0);
    canvas.text("Replace the file?", Style::HEADING, canvas.theme.text, inside.cut_top(32.0));
    let buttons = inside.cut_bottom(40.0);
    widgets::button(canvas, buttons.column(0, 2, 8.0), "Replace it", REPLACE, false);
    widgets::button(canvas, buttons.column(1, 2, 8.0), "Keep it", Chord::ESCAPE, true);
    let text = format!("{name} exists already. What it holds now would be lost.");
    canvas.paragraph(&text, Style::BODY, canvas.theme.text, inside, Align::Left);
}
