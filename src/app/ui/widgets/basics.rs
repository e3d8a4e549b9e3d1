//! The page, and the small pieces that have no state of their own.

use crate::app::geometry::Rect;
use crate::app::input::{Command, Part, Target};
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Color, PANEL_RADIUS, Style};

/// The screen within its margins.
pub fn page(canvas: &Canvas) -> Rect {
    if canvas.is_narrow() { canvas.area().inset(16.0, 12.0) } else { canvas.area().inset(40.0, 28.0) }
}

/// The space between the parts of a page.
pub fn gap(canvas: &Canvas) -> f32 {
    if canvas.is_narrow() { 8.0 } else { 16.0 }
}

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.round(rect, PANEL_RADIUS, canvas.theme.panel);
}

/// Cuts a small caption and a title off the top of `page`, and returns the space left beside them.
pub fn heading(canvas: &mut Canvas, page: &mut Rect, caption: &str, title: &str, reserved: f32) -> Rect {
    let (style, height) = if canvas.is_narrow() { (Style::HEADING, 44.0) } else { (Style::TITLE, 60.0) };
    let mut strip = page.cut_top(height);
    let beside = strip.cut_right(reserved);
    canvas.text(&caption.to_uppercase(), Style::LABEL, canvas.theme.accent, strip.cut_top(18.0));
    canvas.text(title, style, canvas.theme.text, strip);
    beside
}

/// The least width at which a button shows its label and its key whole.
pub fn button_width(canvas: &mut Canvas, label: &str, command: Command) -> f32 {
    canvas.width(label, Style::STRONG) + canvas.width(&canvas.key(command).to_string(), Style::LABEL) + 32.0
}

/// A button that names its key.
pub fn button(canvas: &mut Canvas, rect: Rect, label: &str, command: Command, primary: bool) {
    let theme = canvas.theme;
    let hovered = canvas.target(rect, Target::Command(command));
    let (ground, ink) = if primary { (theme.accent, theme.on_accent) } else { (theme.raised, theme.text) };
    canvas.round(rect, CONTROL_RADIUS + 2.0, ground);
    if hovered {
        canvas.outline(rect, CONTROL_RADIUS + 2.0, 2.0, if primary { theme.text } else { theme.accent });
    }
    let mut inside = rect.inset(12.0, 0.0);
    let key_ink = if primary { ink } else { theme.quiet };
    let key_width = canvas.aligned(&canvas.key(command).to_string(), Style::LABEL, key_ink, inside, Align::Right);
    inside.cut_right(key_width + 4.0);
    canvas.text(label, Style::STRONG, ink, inside);
}

/// A row of choices of which one is on. A click on the nth is `part` number `first + n`.
pub fn segments(canvas: &mut Canvas, rect: Rect, labels: &[&str], chosen: usize, part: Part, first: usize) {
    let theme = canvas.theme;
    canvas.round(rect, rect.h, theme.panel);
    let style = if rect.h < 40.0 { Style::LABEL } else { Style::STRONG };
    for (n, label) in labels.iter().enumerate() {
        let cell = rect.inset(4.0, 4.0).column(n, labels.len(), 0.0);
        let hovered = canvas.target(cell, Target::Part(part, first + n));
        if n == chosen || hovered {
            canvas.round(cell, cell.h, if n == chosen { theme.accent } else { theme.raised });
        }
        canvas.centred(label, style, if n == chosen { theme.on_accent } else { theme.quiet }, cell);
    }
}

/// The ground of a row in a list.
pub fn list_row(canvas: &mut Canvas, rect: Rect, index: usize, selected: bool) {
    if canvas.target(rect, Target::Part(Part::Row, index)) || selected {
        canvas.round(rect, CONTROL_RADIUS, canvas.theme.lit);
    }
    if selected {
        canvas.outline(rect, CONTROL_RADIUS, 2.0, canvas.theme.accent);
    }
}

pub fn icon(canvas: &mut Canvas, sprite: Sprite, rect: Rect, color: Color) {
    canvas.posed(sprite, rect, Pose::tinted(color));
}

/// A sprite on a patch of floor, beside a line or two about it.
pub fn legend_row(canvas: &mut Canvas, mut rect: Rect, sprite: Sprite, floor: Color, text: &str) {
    let side = (rect.h - 8.0).min(48.0);
    let patch = rect.cut_left(side).centred(side, side);
    canvas.round(patch, CONTROL_RADIUS, floor);
    canvas.sprite(sprite, patch.inset(3.0, 3.0));
    rect.cut_left(12.0);
    canvas.paragraph(text, Style::SMALL, canvas.theme.text, rect, Align::Left);
}

/// The height that `message` needs for two lines.
pub const MESSAGE_HEIGHT: f32 = 44.0;

/// A scene's message, in a pill in the middle of `slot`.
pub fn message(canvas: &mut Canvas, slot: Rect, notice: &Notice) {
    const PADDING: f32 = 60.0;
    let theme = canvas.theme;
    let style = if canvas.width(&notice.text, Style::BODY) + PADDING <= slot.w { Style::BODY } else { Style::SMALL };
    let width = canvas.width(&notice.text, style) + PADDING;
    let mut pill = slot.centred(width, if width <= slot.w { 40.0 } else { slot.h });
    canvas.round(pill, 20.0, theme.panel);
    let mark = pill.cut_left(40.0).offset(3.0, 0.0);
    match notice.tone {
        Tone::Plain => canvas.disc(mark.centre(), 5.0, theme.quiet),
        Tone::Hint => canvas.disc(mark.centre(), 6.0, theme.accent),
        Tone::Good => icon(canvas, Sprite::Tick, mark.centred(16.0, 16.0), theme.good),
        Tone::Trouble => icon(canvas, Sprite::Warning, mark.centred(18.0, 18.0), theme.trouble),
    }
    pill.cut_right(16.0);
    canvas.as_message(|canvas| canvas.paragraph(&notice.text, style, theme.text, pill, Align::Left));
}
