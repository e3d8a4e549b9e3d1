//! The rules and every key that works now. Each key is a button.

use crate::app::games::guide;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::widgets::{self, DialogFrame, KeyHint};
use crate::generate::Kind;

const COLUMNS: usize = 3;

/// What a scene says about itself. The shell lays it over that scene, whose keys go on working.
pub struct HelpPage {
    pub title: String,
    /// Whose floor lies behind the legend's pictures.
    pub kind: Option<Kind>,
    pub legend: Vec<(Sprite, String)>,
    pub keys: Vec<KeyHint>,
}

impl HelpPage {
    pub fn draw(&self, canvas: &mut Canvas) {
        // A narrow window has room for two rows. The last lines are what is particular to the level.
        let skipped = if canvas.is_narrow() { self.legend.len().saturating_sub(2 * COLUMNS) } else { 0 };
        let legend = &self.legend[skipped..];
        let key_rows = self.keys.len().div_ceil(COLUMNS).max(1);
        let (legend_height, row_height) = if canvas.is_narrow() { (57.0, 28.0) } else { (64.0, 36.0) };
        let height = legend.len().div_ceil(COLUMNS) as f32 * legend_height + 16.0 + key_rows as f32 * row_height;
        let mut body = DialogFrame::new(&self.title, 880.0, height).draw(canvas);
        for row in legend.chunks(COLUMNS) {
            let strip = body.cut_top(legend_height);
            for (n, (sprite, text)) in row.iter().enumerate() {
                let floor = self.kind.map_or(canvas.theme.panel, |kind| guide::floor(kind, canvas.theme));
                widgets::legend_row(canvas, strip.column(n, COLUMNS, 8.0), *sprite, floor, text);
            }
        }
        canvas.fill(body.cut_top(16.0).centred(body.w, 1.0), canvas.theme.raised);
        let row_height = row_height.min(body.h / key_rows as f32);
        for (n, column) in self.keys.chunks(key_rows).enumerate() {
            let mut strip = body.column(n, COLUMNS, 8.0);
            for hint in column {
                widgets::key_row(canvas, strip.cut_top(row_height), hint, if canvas.is_narrow() { 0.0 } else { 72.0 });
            }
        }
    }
}
