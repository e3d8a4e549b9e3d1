//! The palette: a row for each number key. A row with variants shows one of them, and a dot for each.

use super::painter::Painter;
use crate::app::games::editor::EditorTools;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Color, Style};
use crate::app::ui::widgets;
use crate::wording::Worded;

const DOT_SPACING: f32 = 5.5;

/// `floor` is the colour behind the tiles.
pub fn draw(canvas: &mut Canvas, column: Rect, tools: &EditorTools, painter: &Painter, floor: Color) {
    let theme = canvas.theme;
    let is_narrow = canvas.is_narrow();
    let padding = if is_narrow { 4.0 } else { 8.0 };
    let rows = tools.rows().count() as f32;
    let row_height = ((column.h - 2.0 * padding) / rows).floor().min(if is_narrow { 44.0 } else { 56.0 });
    let panel = column.centred(column.w, row_height * rows + 2.0 * padding);
    widgets::panel(canvas, panel);
    let mut inside = panel.inset(padding, padding);
    for (number, variants) in (1..).map(|row| row % 10).zip(tools.rows()) {
        let row = inside.cut_top(row_height);
        let shown = painter.variant_shown(variants);
        let swatch = &variants[shown];
        let name = swatch.brush.words();
        let is_chosen = painter.brush == Some(swatch.brush);
        if canvas.control(row, Control::button(&name, Command::Digit(number)).on(is_chosen)) || is_chosen {
            canvas.round(row, CONTROL_RADIUS + 4.0, theme.lit);
        }
        if is_chosen {
            canvas.outline(row, CONTROL_RADIUS + 4.0, 2.0, theme.accent);
        }
        let mut row = row.inset(padding.max(5.0), padding.max(5.0).min(row_height * 0.12));
        let side = if is_narrow { row.h.min(27.0) } else { row.h };
        let patch = row.cut_left(side).centred(side, side);
        canvas.round(patch, 6.0, floor);
        match swatch.picture() {
            Some((sprite, pose)) => canvas.posed(sprite, patch.inset(2.0, 2.0), pose),
            None => widgets::icon(canvas, Sprite::Cross, patch.inset(patch.w * 0.3, patch.h * 0.3), theme.wall_front),
        }
        let ink = if is_chosen { theme.accent } else { theme.quiet };
        let label = if is_narrow { row.inset(3.0, 0.0) } else { row.inset(10.0, 0.0) };
        let lift = if variants.len() > 1 { -4.0 } else { 0.0 };
        let key_place = row.inset(3.0, 0.0).offset(0.0, if is_narrow { lift } else { 0.0 });
        if canvas.pad.is_none() {
            canvas.aligned(&number.to_string(), Style::LABEL, ink, key_place, Align::Right);
        }
        if !is_narrow {
            canvas.text(&name, Style::SMALL, theme.text, Rect { w: label.w - 4.0, ..label }.offset(0.0, lift));
        }
        let width = variants.len() as f32 * DOT_SPACING;
        let left = if is_narrow { row.right() - width + 1.0 } else { label.x };
        let dots = Rect::new(left, row.centre().y + 5.0, width, DOT_SPACING);
        for index in (0..variants.len()).filter(|_| variants.len() > 1) {
            let color = if index == shown { ink } else { theme.quiet.faded(0.3) };
            canvas.disc(dots.column(index, variants.len(), 0.0).centre(), 2.0, color);
        }
    }
}
