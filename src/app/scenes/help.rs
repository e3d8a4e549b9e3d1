//! The rules and every key that works now. Each key is a button.

use super::Next;
use super::guide::{self, Legend};
use crate::app::context::Context;
use crate::app::input::action::Action;
use crate::app::input::keys::{Chord, Command, Key};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, KeyHint};
use crate::generate::Kind;

#[derive(Default)]
pub struct Sheet {
    pub title: String,
    /// Whose rules to show.
    pub kind: Option<Kind>,
    pub keys: Vec<KeyHint>,
}

pub struct Help(Sheet);

impl Help {
    pub fn new(sheet: Sheet) -> Help {
        Help(sheet)
    }

    /// The sheet never swallows a key: any but its own closes it and then acts.
    pub fn apply(&mut self, action: Action, cx: &Context) -> Next {
        match action {
            Action::Key(chord) if chord.key == Key::Escape || cx.command(chord) == Some(Command::Help) => Next::Back,
            Action::Key(chord) => Next::BackThen(chord),
            _ => Next::Stay,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Sheet { title, kind, keys } = &self.0;
        let legend: Legend = kind.map_or(&[], guide::legend);
        let (legend_rows, key_rows) = (legend.len().div_ceil(3), keys.len().div_ceil(3));
        let (legend_height, row_height) = if canvas.is_narrow() { (57.0, 28.0) } else { (64.0, 36.0) };
        let height = 92.0 + legend_rows as f32 * legend_height + key_rows as f32 * row_height;
        let mut inside = widgets::dialog(canvas, 880.0, height);
        let mut top = inside.cut_top(32.0);
        widgets::key_row(canvas, top.cut_right(88.0), &KeyHint::new(Chord::ESCAPE, "Close"), 0.0);
        canvas.text(title, Style::HEADING, canvas.theme.text, top);
        inside.cut_top(4.0);
        for row in legend.chunks(3) {
            let strip = inside.cut_top(legend_height);
            for (n, &(sprite, text)) in row.iter().enumerate() {
                let floor = kind.map_or(canvas.theme.panel, |kind| guide::floor(kind, canvas.theme));
                widgets::legend_row(canvas, strip.column(n, 3, 8.0), sprite, floor, text);
            }
        }
        canvas.fill(inside.cut_top(16.0).centred(inside.w, 1.0), canvas.theme.raised);
        let row_height = row_height.min(inside.h / key_rows.max(1) as f32);
        for (n, column) in keys.chunks(key_rows.max(1)).enumerate() {
            let mut strip = inside.column(n, 3, 8.0);
            for hint in column {
                widgets::key_row(canvas, strip.cut_top(row_height), hint, if canvas.is_narrow() { 0.0 } else { 72.0 });
            }
        }
    }
}
