//! The page, and the small pieces that have no state of their own.

use super::pad_cap::PadCap;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part, Role};
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Color, PANEL_RADIUS, Style, ink};

/// The height of a cap on a button.
pub(super) const SMALL_CAP: f32 = 22.0;

/// The screen within its margins.
pub fn page(canvas: &Canvas) -> Rect {
    if canvas.is_narrow() { canvas.area().inset(16.0, 12.0) } else { canvas.area().inset(40.0, 28.0) }
}

/// The space between the parts of a page.
pub fn gap(canvas: &Canvas) -> f32 {
    if canvas.is_narrow() { 8.0 } else { 16.0 }
}

/// A card of paper. Its edge and shadow reach a little below `rect`.
pub fn panel(canvas: &mut Canvas, rect: Rect) {
    slab(canvas, rect, PANEL_RADIUS, canvas.theme.panel, canvas.theme.edge);
}

/// A card held up by a strip of packing tape.
pub fn taped_card(canvas: &mut Canvas, rect: Rect) {
    panel(canvas, rect);
    canvas.round(Rect::new(rect.centre().x - 24.0, rect.y - 8.0, 48.0, 16.0), 3.0, ink::TAPE);
}

/// A rounded shape with a lower edge and a shadow.
pub fn slab(canvas: &mut Canvas, rect: Rect, radius: f32, face: Color, edge: Color) {
    canvas.round(rect.offset(2.0, 6.0), radius, ink::SHADOW);
    canvas.round(rect.offset(0.0, 3.0), radius, edge);
    canvas.round(rect, radius, face);
}

/// Cuts a small caption and a title off the top of `page`, and returns the space left beside them.
pub fn heading(canvas: &mut Canvas, page: &mut Rect, caption: &str, title: &str, reserved: f32) -> Rect {
    let (style, height) = if canvas.is_narrow() { (Style::HEADING, 44.0) } else { (Style::TITLE, 60.0) };
    let mut strip = page.cut_top(height);
    let beside = strip.cut_right(reserved);
    canvas.text(&caption.to_uppercase(), Style::TAG, canvas.theme.accent, strip.cut_top(18.0));
    canvas.text(title, style, canvas.theme.text, strip);
    beside
}

/// The least width at which a button shows its label and its key whole.
pub fn button_width(canvas: &mut Canvas, label: &str, command: Command) -> f32 {
    let cap = match PadCap::of(canvas, &[command]) {
        Some(cap) => cap.width(canvas, SMALL_CAP),
        None => canvas.width(&canvas.key(command).to_string(), Style::LABEL),
    };
    canvas.width(label, Style::STRONG) + cap + 32.0
}

/// A button that names its key. The `primary` one has the focus, unless something drawn later has.
pub fn button(canvas: &mut Canvas, rect: Rect, label: &str, command: Command, primary: bool) {
    let theme = canvas.theme;
    let hovered = canvas.control(rect, Control::button(label, command).focused(primary));
    let (face, edge, color) =
        if primary { (theme.gold, theme.gold_edge, theme.on_gold) } else { (theme.raised, theme.edge, theme.text) };
    let top = Rect { h: rect.h - 3.0, ..rect };
    canvas.round(rect, CONTROL_RADIUS + 3.0, edge);
    canvas.round(top, CONTROL_RADIUS + 3.0, if hovered { face.mixed(Color::WHITE, 0.22) } else { face });
    let mut inside = top.inset(12.0, 0.0);
    let key = canvas.key(command).to_string();
    let key_width = canvas.width(&key, Style::TAG);
    let is_key_elsewhere = command == Command::Confirm && canvas.is_enter_elsewhere;
    if let Some(cap) = PadCap::of(canvas, &[command]) {
        let place = inside.cut_right(cap.width(canvas, SMALL_CAP)).offset(4.0, 0.0);
        if !is_key_elsewhere {
            cap.draw(canvas, place.centred(place.w, SMALL_CAP), primary);
        }
    } else if is_key_elsewhere {
        inside.cut_right(key_width);
    } else if canvas.width(label, Style::STRONG) + key_width + 16.0 <= inside.w {
        cap(canvas, inside.cut_right((key_width + 12.0).max(22.0)).offset(3.0, 0.0), &key, primary);
    } else {
        // The cap gives up its margins before the label loses a letter.
        canvas.centred(&key, Style::TAG, color, inside.cut_right(key_width).offset(4.0, 0.0));
    }
    canvas.text(label, Style::STRONG, color, inside);
}

/// A key's name on a small cap, as wide as `rect`, for a button.
pub(super) fn cap(canvas: &mut Canvas, rect: Rect, key: &str, is_on_gold: bool) {
    let theme = canvas.theme;
    let (face, color) = if is_on_gold { (theme.on_gold, theme.gold) } else { (theme.text, theme.panel) };
    let rect = rect.centred(rect.w, SMALL_CAP);
    canvas.round(rect, 6.0, face);
    canvas.centred(key, Style::TAG, color, rect);
}

/// A row of choices of which one is on. A click on the nth is `part` number `first + n`.
pub fn segments(canvas: &mut Canvas, rect: Rect, labels: &[impl AsRef<str>], chosen: usize, part: Part, first: usize) {
    let theme = canvas.theme;
    canvas.round(rect.inset(-1.0, -1.0), rect.h, theme.raised);
    canvas.round(rect, rect.h, theme.panel);
    let style = if rect.h < 40.0 { Style::LABEL } else { Style::STRONG };
    let mut row = rect.inset(4.0, 4.0);
    let widths: Vec<f32> = labels.iter().map(|label| canvas.width(label.as_ref(), style)).collect();
    let margin = (row.w - widths.iter().sum::<f32>()) / labels.len() as f32;
    for (n, label) in labels.iter().map(AsRef::as_ref).enumerate() {
        let cell = row.cut_left(widths[n] + margin);
        let hovered = canvas.control(cell, Control::new(Role::Tab, label, part, first + n).on(n == chosen));
        if n == chosen || hovered {
            canvas.round(cell, cell.h, if n == chosen { theme.gold } else { theme.raised });
        }
        canvas.centred(label, style, if n == chosen { theme.on_gold } else { theme.quiet }, cell.inset(3.0, 0.0));
    }
}

/// The ground of a row in a list.
pub fn list_row(canvas: &mut Canvas, rect: Rect, index: usize, label: &str, selected: bool) {
    row_ground(canvas, rect, Control::new(Role::Row, label, Part::Row, index).focused(selected));
}

pub(super) fn row_ground(canvas: &mut Canvas, rect: Rect, control: Control) {
    let selected = control.is_focused;
    if canvas.control(rect, control) || selected {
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
    let side = (rect.h - 3.0).min(if canvas.is_narrow() { 38.0 } else { 48.0 });
    let patch = rect.cut_left(side).centred(side, side);
    canvas.round(patch, CONTROL_RADIUS, floor);
    canvas.sprite(sprite, patch.inset(3.0, 3.0));
    rect.cut_left(12.0);
    let style = if canvas.is_narrow() { Style::CAPTION } else { Style::SMALL };
    canvas.paragraph(text, style, canvas.theme.text, rect, Align::Left);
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
    slab(canvas, pill, 20.0, theme.panel, theme.edge);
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
