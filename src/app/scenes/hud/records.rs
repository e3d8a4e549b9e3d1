//! The level's records beside the counts. A click on them opens the list of solutions.

use crate::app::geometry::Rect;
use crate::app::input::{Command, Control};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Style};
use crate::app::ui::widgets;
use crate::session::RecordCounts;
use crate::wording::{Worded, say};

const ROW: f32 = 22.0;

/// Each record's name and figures. One solution that holds both is one row.
fn rows(records: &RecordCounts) -> Vec<(String, String)> {
    match (records.moves, records.pushes) {
        (None, _) => Vec::new(),
        (Some(moves), Some(pushes)) if moves != pushes => {
            vec![(say!("hud-best-moves"), moves.to_string()), (say!("hud-best-pushes"), pushes.to_string())]
        }
        (Some(best), _) => vec![(say!("hud-best"), best.words())],
    }
}

/// What `draw_rows` needs.
pub fn height(records: &RecordCounts) -> f32 {
    match rows(records).len() {
        0 => 0.0,
        rows => rows as f32 * ROW + 14.0,
    }
}

pub fn draw_rows(canvas: &mut Canvas, mut rect: Rect, records: &RecordCounts) {
    if rect.is_empty() {
        return;
    }
    let theme = canvas.theme;
    rect.cut_bottom(6.0);
    let hovered = canvas.control(rect, Control::button(Command::Solutions.name(), Command::Solutions));
    canvas.round(rect, CONTROL_RADIUS + 2.0, if hovered { theme.raised } else { theme.lit });
    let mut inside = rect.inset(10.0, 4.0);
    for (label, figures) in rows(records) {
        let mut row = inside.cut_top(ROW);
        widgets::icon(canvas, Sprite::Trophy, row.cut_left(20.0).cut_left(14.0), theme.accent);
        let width = canvas.aligned(&figures, Style::LABEL, theme.text, row, Align::Right);
        row.cut_right(width + 4.0);
        if canvas.width(&label, Style::LABEL) <= row.w {
            canvas.text(&label, Style::LABEL, theme.quiet, row);
        }
    }
}

pub fn draw_line(canvas: &mut Canvas, mut rect: Rect, records: &RecordCounts) {
    let theme = canvas.theme;
    let parts: Vec<String> = rows(records).into_iter().map(|(label, figures)| format!("{label} {figures}")).collect();
    if parts.is_empty() {
        return;
    }
    let text = parts.join(" · ");
    let mut link = rect.cut_left(canvas.width(&text, Style::LABEL) + 24.0);
    let hovered = canvas.control(link, Control::button(Command::Solutions.name(), Command::Solutions).value(&text));
    widgets::icon(canvas, Sprite::Trophy, link.cut_left(20.0).cut_left(14.0), theme.accent);
    canvas.text(&text, Style::LABEL, if hovered { theme.accent } else { theme.quiet }, link);
}
