//! The frame round a board that is played, won or watched: paper cards above, the client and the buttons below.
//!
//! Where the board has room between them, the cards stand in the corners. Otherwise they fold into one slim strip.

mod cards;
mod records;
mod speech;

pub use cards::moves_at;
pub use speech::{Speech, draw_quote};

use std::sync::Arc;

use crate::app::board::Setting;
use crate::app::games::{BoardView, counts};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::widgets::{self, KeyHint};
use crate::level::Orientation;
use crate::session::{RecordCounts, Session};
use crate::skin::Skin;
use crate::wording::say;

const SIDE_WIDTH: f32 = 228.0;
const BUTTON_WIDTH: f32 = 84.0;
const BUTTON_HEIGHT: f32 = 64.0;
/// How far the speech bubble may grow, over the gap and the outer wall, before the board gives way. It is one line.
const SPEECH_LEEWAY: f32 = 22.0;
/// The cards keep to the corners while that leaves tiles this large, or nearly as large as the strip would.
const AMPLE_TILE: f32 = 56.0;
/// Below this, the board needs all the room that there is.
const SCANT_TILE: f32 = 24.0;

/// What the session does not know of its level.
#[derive(Clone)]
pub struct LevelFacts {
    pub title: String,
    pub caption: String,
    pub par: Option<u64>,
    pub setting: &'static Setting,
    pub skin: Option<Arc<Skin>>,
    pub records: RecordCounts,
    /// How the level that is shown lies, compared with its file.
    pub orientation: Orientation,
}

pub struct Hud<'a> {
    pub facts: LevelFacts,
    pub session: &'a Session,
    pub buttons: Vec<KeyHint>,
    pub speech: Speech,
    /// A line under the slim strip, which stands in for the scene's side cards.
    pub line: Option<String>,
}

/// Where everything goes.
pub struct HudLayout {
    pub board: Rect,
    cards: CardLayout,
    speech: Rect,
    buttons: Vec<Rect>,
}

enum CardLayout {
    Corners { left: Rect, right: Rect },
    Strip(Rect),
}

impl HudLayout {
    /// The place of the line under the slim strip, if there is a strip.
    pub fn strip_line(&self) -> Option<Rect> {
        let CardLayout::Strip(strip) = self.cards else { return None };
        Some(strip.inset(14.0, 4.0).cut_bottom(cards::strip_height(true) - cards::strip_height(false)))
    }

    pub fn has_side_cards(&self) -> bool {
        matches!(self.cards, CardLayout::Corners { .. })
    }
}

/// The space under the corner cards, for a scene's own.
pub struct Sides {
    pub left: Rect,
    pub right: Rect,
}

impl Hud<'_> {
    pub fn lay_out(&self, canvas: &mut Canvas, view: &BoardView) -> HudLayout {
        let is_narrow = canvas.is_narrow();
        let (margin, gap) = if is_narrow { (8.0, 6.0) } else { (16.0, 10.0) };
        let mut page = canvas.area().inset(margin, margin);
        let count = self.buttons.len();
        let row_width = if is_narrow { 0.0 } else { count as f32 * (BUTTON_WIDTH + gap) };
        let speech_width = (page.w - row_width).min(900.0);
        let speech_height = self.speech.height(canvas, speech_width);
        let mut foot = page.cut_bottom(speech_height);
        page.cut_bottom(gap);
        if !is_narrow {
            page.h += (speech_height - Speech::least_height(canvas)).min(SPEECH_LEEWAY);
        }

        let mut below_strip = page;
        let strip = below_strip.cut_top(cards::strip_height(self.line.is_some() || self.facts.records.moves.is_some()));
        below_strip.cut_top(gap);
        let buttons: Vec<Rect> = if is_narrow {
            let mut column = below_strip.cut_right(72.0);
            below_strip.cut_right(gap);
            let step = (column.h / count as f32).min(58.0).floor();
            let mut stack = column.cut_bottom(step * count as f32);
            (0..count).map(|_| stack.cut_top(step).cut_top(step - 7.0)).collect()
        } else {
            let row = foot.cut_right(row_width - gap).cut_bottom(BUTTON_HEIGHT);
            (0..count).map(|n| row.column(n, count, gap)).collect()
        };
        let speech = foot.cut_left(speech_width);

        let mut between = page;
        let left = between.cut_left(SIDE_WIDTH);
        let right = between.cut_right(SIDE_WIDTH);
        let between = between.inset(gap, 0.0);
        let is_ample =
            view.fitting_tile(between) >= (0.94 * view.fitting_tile(below_strip)).clamp(SCANT_TILE, AMPLE_TILE);
        if is_ample && !is_narrow {
            HudLayout { board: between, cards: CardLayout::Corners { left, right }, speech, buttons }
        } else {
            HudLayout { board: below_strip, cards: CardLayout::Strip(strip), speech, buttons }
        }
    }

    /// Goes over the board, whose backdrop fills the screen.
    pub fn draw(&self, canvas: &mut Canvas, layout: &HudLayout) -> Option<Sides> {
        let facts = &self.facts;
        let scoreboard = counts::scoreboard(self.session, facts.par);
        let caption = match &self.session.level().notes.author {
            Some(author) => say!("hud-caption-by", caption = facts.caption, author),
            None => facts.caption.clone(),
        };
        let cards = cards::Cards {
            caption: &caption,
            title: &facts.title,
            scoreboard,
            session: self.session,
            records: facts.records,
        };
        self.speech.draw(canvas, layout.speech, facts.setting);
        for (hint, &rect) in self.buttons.iter().zip(&layout.buttons) {
            widgets::key_button(canvas, rect, hint);
        }
        match layout.cards {
            CardLayout::Corners { mut left, mut right } => {
                cards.draw_title(canvas, &mut left);
                cards.draw_score(canvas, &mut right);
                Some(Sides { left, right })
            }
            CardLayout::Strip(strip) => {
                cards.draw_strip(canvas, strip, self.line.as_deref());
                None
            }
        }
    }
}
