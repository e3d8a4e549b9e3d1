//! The sheet while someone has the word: a portrait, what they say, and the buttons that answer.

use super::panel;
use crate::app::geometry::Rect;
use crate::app::input::Command;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{Style, Weight};
use crate::app::ui::widgets;
use crate::wording::say;

pub struct Announcement {
    pub portrait: Drawing,
    pub caption: String,
    pub words: String,
}

/// Draws the button for Enter, and under it any for Esc. Returns the rest of the sheet's inside.
pub fn draw_buttons(canvas: &mut Canvas, sheet: Rect, width: f32, onward: &str, stay: Option<&str>) -> Rect {
    let inside = panel::inside(canvas, sheet);
    let mut rest = inside.centred(1190.0, inside.h);
    let width = if canvas.is_narrow() { width } else { width * 1.3 };
    let mut column = rest.cut_right(width).centred(width, if stay.is_some() { 96.0 } else { 46.0 });
    widgets::button(canvas, column.cut_top(46.0), onward, Command::Confirm, true);
    if let Some(stay) = stay {
        widgets::button(canvas, column.cut_bottom(42.0), stay, Command::Back, false);
    }
    rest.cut_right(gap(canvas));
    rest
}

fn gap(canvas: &Canvas) -> f32 {
    if canvas.is_narrow() { 12.0 } else { 28.0 }
}

impl Announcement {
    /// `grow` is the portrait's size. Returns a strip below the words, `footer` high.
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect, grow: f32, footer: f32) -> Rect {
        let (theme, is_narrow) = (canvas.theme, canvas.is_narrow());
        let side = if is_narrow { 84.0 } else { rect.h.min(136.0) };
        canvas.drawing(self.portrait, rect.cut_left(side).centred(side, side), Pose::grown(grow));
        rect.cut_left(gap(canvas));
        let words = say!("town-quote", words = self.words);
        let room = rect.h.min(132.0) - 20.0 - footer;
        let styles = [23.0, 19.0, 16.0, 14.0].map(|size| Style { size, weight: Weight::Bold });
        let mut heights = styles.map(|style| (style, canvas.paragraph_height(&words, style, rect.w, 9))).into_iter();
        let (style, height) = heights.find(|&(_, height)| height <= room).unwrap_or((styles[3], room));
        let mut text = rect.centred(rect.w, 20.0 + height + footer + if footer > 0.0 { 8.0 } else { 0.0 });
        let footer = text.cut_bottom(footer);
        canvas.as_message(|canvas| {
            canvas.text(&self.caption.to_uppercase(), Style::TAG, theme.accent, text.cut_top(20.0));
            canvas.paragraph(&words, style, theme.text, text, Align::Left);
        });
        footer
    }
}
