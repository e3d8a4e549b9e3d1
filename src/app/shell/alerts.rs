//! Trouble that the shell shows itself, over whatever scene is open.

use crate::app::geometry::Rect;
use crate::app::input::{Control, Part, Role};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, seconds};
use crate::app::ui::widgets;
use crate::store::{Store, StoreWarning};
use crate::wording::{Worded, say, sentence};

const UNSAVED_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct Alerts {
    /// A banner's text, and the seconds that it stays.
    banner: Option<(String, f32)>,
    banner_is_about_saving: bool,
    banners_shown: u64,
    /// Why something is not on the disk, for as long as it is not.
    pub unsaved: Option<String>,
}

impl Alerts {
    pub fn show_banner(&mut self, text: String) {
        self.banner = Some((text, seconds::WARNING));
        self.banner_is_about_saving = false;
        self.banners_shown += 1;
    }

    pub fn close_banner(&mut self) {
        self.banner = None;
    }

    /// Lets time pass and takes the store's news. True if there is something new to draw.
    pub fn advance(&mut self, elapsed: f32, store: &mut Store) -> bool {
        let mut changed = self.banner.take_if(|(_, left)| *left <= 0.0).is_some();
        if let Some((_, left)) = &mut self.banner {
            *left -= elapsed;
        } else if let Some(warning) = store.take_warning() {
            self.show_banner(warning.words());
            self.banner_is_about_saving = matches!(warning, StoreWarning::CannotSave { .. });
            changed = true;
        }
        let unsaved = store.save_failure().map(|cause| cause.words());
        changed |= unsaved != self.unsaved;
        if self.unsaved.is_some() && unsaved.is_none() && self.banner_is_about_saving {
            // A banner about the same failure is no longer true.
            self.banner = None;
        }
        self.unsaved = unsaved;
        changed
    }

    /// What is left of the window for scenes. The mark of unsaved work has a strip of its own, so it hides nothing.
    pub fn room_for_scenes(&self, mut window: Rect) -> Rect {
        window.cut_bottom(if self.unsaved.is_some() { UNSAVED_HEIGHT } else { 0.0 });
        window
    }

    /// All that is on show, and how many banners there have been.
    pub fn words(&self) -> (Vec<String>, u64) {
        let banner = self.banner.as_ref().map(|(text, _)| text.clone());
        (banner.into_iter().chain(self.unsaved.as_deref().map(unsaved_words)).collect(), self.banners_shown)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((text, _)) = &self.banner {
            draw_banner(canvas, text);
        }
        if let Some(cause) = &self.unsaved {
            draw_unsaved(canvas, cause);
        }
    }
}

fn draw_banner(canvas: &mut Canvas, text: &str) {
    let theme = canvas.theme;
    let width = (canvas.area().w - 24.0).min(720.0);
    let height = canvas.paragraph_height(text, Style::SMALL, width - 92.0, 4) + 20.0;
    let mut banner = Rect::new((canvas.area().w - width) / 2.0, 8.0, width, height.max(44.0));
    canvas.control(banner, Control::new(Role::Alert, text, Part::Warning, 0));
    canvas.round(banner, 12.0, theme.lit);
    canvas.outline(banner, 12.0, 2.0, theme.trouble);
    widgets::icon(canvas, Sprite::Warning, banner.cut_left(52.0).centred(22.0, 22.0), theme.trouble);
    widgets::icon(canvas, Sprite::Cross, banner.cut_right(40.0).centred(14.0, 14.0), theme.quiet);
    canvas.as_message(|canvas| canvas.paragraph(text, Style::SMALL, theme.text, banner, Align::Left));
}

fn unsaved_words(cause: &str) -> String {
    // A player has no use for the system's number of the error.
    let cause = cause.split(" (os error").next().unwrap_or(cause);
    say!("alert-unsaved", cause = sentence(cause))
}

fn draw_unsaved(canvas: &mut Canvas, cause: &str) {
    let theme = canvas.theme;
    let strip = canvas.area().cut_bottom(UNSAVED_HEIGHT);
    canvas.fill(strip, theme.trouble);
    let text = unsaved_words(cause);
    let width = canvas.width(&text, Style::LABEL) + 22.0;
    let mut line = strip.inset(12.0, 0.0).centred(width, strip.h);
    widgets::icon(canvas, Sprite::Warning, line.cut_left(22.0).centred(14.0, 14.0), theme.ground);
    canvas.as_message(|canvas| canvas.text(&text, Style::LABEL, theme.ground, line));
}
