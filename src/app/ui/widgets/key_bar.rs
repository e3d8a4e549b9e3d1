//! Keys on screen, each of which is also a button.

use crate::app::geometry::Rect;
use crate::app::input::{Command, Target};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{Color, Style};

const CAP_HEIGHT: f32 = 26.0;

#[derive(Clone, Debug)]
pub struct KeyHint {
    /// `None` for the command's own key.
    cap: Option<String>,
    label: String,
    /// What a click sends; `None` for a group of keys, such as the arrows.
    command: Option<Command>,
    urgent: bool,
}

impl KeyHint {
    pub fn new(command: Command, label: &str) -> KeyHint {
        KeyHint { cap: None, label: label.to_owned(), command: Some(command), urgent: false }
    }

    /// With the command's usual name.
    pub fn of(command: Command) -> KeyHint {
        KeyHint::new(command, command.name())
    }

    pub fn group(cap: &str, label: &str) -> KeyHint {
        KeyHint { cap: Some(cap.to_owned()), label: label.to_owned(), command: None, urgent: false }
    }

    /// Shows the key that is no letter: for a direction, its arrow.
    pub fn by_fixed_key(self) -> KeyHint {
        KeyHint { cap: self.command.and_then(Command::fixed_key).map(|key| key.to_string()), ..self }
    }

    fn cap(&self, canvas: &Canvas) -> String {
        self.cap.clone().or_else(|| Some(canvas.key(self.command?).to_string())).unwrap_or_default()
    }

    /// Drawn in the accent colour, as the thing to press now.
    pub fn urgent(self, urgent: bool) -> KeyHint {
        KeyHint { urgent, ..self }
    }
}

fn cap_width(canvas: &mut Canvas, cap: &str) -> f32 {
    (canvas.width(cap, Style::LABEL) + if canvas.is_narrow() { 12.0 } else { 18.0 }).max(CAP_HEIGHT)
}

/// Cuts a key cap off the left of `row`.
pub fn key_cap(canvas: &mut Canvas, row: &mut Rect, cap: &str, lit: bool) {
    let theme = canvas.theme;
    let width = cap_width(canvas, cap);
    let rect = row.cut_left(width).centred(width, CAP_HEIGHT);
    canvas.round(rect.offset(0.0, 2.0), 7.0, Color::BLACK.faded(0.25));
    canvas.round(rect, 7.0, if lit { theme.accent } else { theme.raised });
    canvas.centred(cap, Style::LABEL, if lit { theme.on_accent } else { theme.text }, rect);
}

/// A key and its label. The label begins `indent` from the left, or after the cap if that is wider.
pub fn key_row(canvas: &mut Canvas, rect: Rect, hint: &KeyHint, indent: f32) {
    let hovered = hint.command.is_some_and(|command| canvas.target(rect, Target::Command(command)));
    let mut rest = rect;
    key_cap(canvas, &mut rest, &hint.cap(canvas), hovered || hint.urgent);
    rest.cut_left((rect.x + indent - rest.x).max(7.0));
    let ink = if hovered || hint.urgent { canvas.theme.text } else { canvas.theme.quiet };
    canvas.text(&hint.label, Style::SMALL, ink, rest);
}

/// Cuts as many rows off the bottom of `page` as the hints need.
pub fn key_bar(canvas: &mut Canvas, page: &mut Rect, hints: &[KeyHint]) {
    const ROW: f32 = 32.0;
    let widths: Vec<f32> = hints
        .iter()
        .map(|hint| cap_width(canvas, &hint.cap(canvas)) + 7.0 + canvas.width(&hint.label, Style::SMALL))
        .collect();
    let spare = (page.w - widths.iter().sum::<f32>()) / (hints.len() as f32 - 1.0).max(1.0);
    let space = if spare < 8.0 { 16.0 } else { spare.floor().min(24.0) };
    let (mut x, mut y) = (0.0, 0.0);
    let mut places: Vec<Rect> = Vec::new();
    for width in widths {
        if x + width > page.w {
            x = 0.0;
            y += ROW;
        }
        places.push(Rect::new(x, y, width, ROW));
        x += width + space;
    }
    let bar = page.cut_bottom(y + ROW);
    for (hint, place) in hints.iter().zip(places) {
        key_row(canvas, place.offset(bar.x, bar.y), hint, 0.0);
    }
}
