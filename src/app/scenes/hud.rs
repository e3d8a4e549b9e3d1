//! The frame round a board that is played, won or watched: title, counts, history, message and keys.

use crate::app::games::{Count, Scoreboard, counts};
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Part, Pointer, Target};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::Notice;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style};
use crate::app::ui::widgets::{self, KeyHint};
use crate::session::Session;

const SIDE_WIDTH: f32 = 288.0;
const MESSAGE_PADDING: f32 = 60.0;
const MOST_MESSAGE_LINES: usize = 6;

/// What the session does not know of its level.
#[derive(Clone)]
pub struct LevelFacts {
    pub title: String,
    pub caption: String,
    pub par: Option<u64>,
    /// What earns the star, where that is not par.
    pub star: Option<String>,
}

pub struct Hud<'a> {
    pub facts: LevelFacts,
    pub session: &'a Session,
    pub hints: Vec<KeyHint>,
    pub notice: Option<Notice>,
    /// Stands in for the side panel in a narrow window.
    pub line: &'a str,
    /// A medal to go with `line`.
    pub badge: Option<(Sprite, Color)>,
}

/// The space that the HUD leaves for the scene.
pub struct HudAreas {
    pub board: Rect,
    /// What is left of the side column; `None` in a narrow window.
    pub side: Option<Rect>,
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas) -> HudAreas {
        let mut page = widgets::page(canvas);
        let gap = widgets::gap(canvas);
        widgets::key_bar(canvas, &mut page, &self.hints);
        let notes = &self.session.level().notes;
        let caption = match &notes.author {
            Some(author) => format!("{} · by {author}", self.facts.caption),
            None => self.facts.caption.clone(),
        };
        let title = &self.facts.title;
        let scoreboard = counts::scoreboard(self.session, self.facts.par, self.facts.star.as_deref());
        let side = if canvas.is_narrow() {
            let beside = widgets::heading(canvas, &mut page, &caption, title, 204.0);
            Hud::draw_counts(canvas, &scoreboard.counts, beside, Style::HEADING);
            let mut line = page.cut_top(22.0);
            if let Some((sprite, color)) = self.badge {
                widgets::icon(canvas, sprite, line.cut_left(24.0).centred(18.0, 18.0).offset(-3.0, 0.0), color);
            }
            canvas.text(self.line, Style::SMALL, self.badge.map_or(canvas.theme.quiet, |(_, color)| color), line);
            let mut history = page.cut_top(18.0);
            history.cut_right(6.0);
            self.draw_history(canvas, history);
            None
        } else {
            let mut side = page.cut_right(SIDE_WIDTH);
            side.cut_bottom(gap / 2.0);
            page.cut_right(2.0 * gap);
            widgets::heading(canvas, &mut page, &caption, title, 0.0);
            self.draw_card(canvas, side.cut_top(176.0), scoreboard);
            side.cut_top(gap);
            Some(side)
        };
        let height = self.message_height(canvas, page.w);
        let slot = page.cut_bottom(height + gap / 2.0).cut_top(height);
        if let Some(notice) = &self.notice {
            widgets::message(canvas, slot, notice);
        }
        HudAreas { board: page.inset(0.0, gap * 0.75), side }
    }

    /// The board gives way to a message that needs more than two lines.
    fn message_height(&self, canvas: &mut Canvas, width: f32) -> f32 {
        let text = self.notice.as_ref().map_or("", |notice| &notice.text);
        let needed = canvas.paragraph_height(text, Style::SMALL, width - MESSAGE_PADDING, MOST_MESSAGE_LINES);
        if needed > widgets::MESSAGE_HEIGHT { needed + 12.0 } else { widgets::MESSAGE_HEIGHT }
    }

    fn draw_counts(canvas: &mut Canvas, counts: &[Count], rect: Rect, largest: Style) {
        for (n, Count { value, label, is_highlighted }) in counts.iter().enumerate() {
            let mut cell = rect.column(n, counts.len(), 0.0);
            canvas.centred(label, Style::SMALL, canvas.theme.quiet, cell.cut_bottom(18.0));
            let style = [largest, Style::HEADING].into_iter().find(|&style| canvas.width(value, style) <= cell.w - 6.0);
            canvas.centred(
                value,
                style.unwrap_or(Style::LABEL),
                if *is_highlighted { canvas.theme.accent } else { canvas.theme.text },
                cell,
            );
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Rect, scoreboard: Scoreboard) {
        let theme = canvas.theme;
        widgets::panel(canvas, card);
        let mut inside = card.inset(24.0, 16.0);
        Hud::draw_counts(canvas, &scoreboard.counts, inside.cut_top(64.0).inset(-12.0, 0.0), Style::DISPLAY);
        self.draw_history(canvas, inside.cut_bottom(24.0));
        inside.cut_top(12.0);
        let aids = self.session.aids();
        let mut words = inside.inset(0.0, 3.0);
        if let Some((done, all)) = scoreboard.progress {
            draw_progress(canvas, words.cut_top(12.0).centred(words.w, 8.0), done, all);
        }
        let mut text = scoreboard.status;
        text += if aids.peeked {
            " · peeked"
        } else if aids.hinted {
            " · hints used"
        } else {
            ""
        };
        let is_long = canvas.width(&text, Style::SMALL) > words.w;
        canvas.paragraph(&text, if is_long { Style::CAPTION } else { Style::SMALL }, theme.quiet, words, Align::Left);
    }

    fn draw_history(&self, canvas: &mut Canvas, mut rect: Rect) {
        let theme = canvas.theme;
        canvas.text("History", Style::SMALL, theme.quiet, rect.cut_left(64.0));
        let hovered = canvas.target(rect, Target::Part(Part::History, 0));
        let track = rect.centred(rect.w, 4.0);
        let made = self.session.run().moves.len();
        let reach = track.w * self.session.history().len() as f32 / made.max(1) as f32;
        canvas.round(track, 2.0, theme.raised);
        canvas.round(Rect { w: reach, ..track }, 2.0, theme.quiet);
        let knob: Color = if hovered {
            theme.accent
        } else if made == 0 {
            theme.raised
        } else {
            theme.text
        };
        canvas.disc(Point::new(track.x + reach, track.centre().y), if hovered { 8.0 } else { 6.0 }, knob);
    }
}

/// How many moves stand at the point of the history bar that the pointer is on.
pub fn moves_at(pointer: Pointer, session: &Session) -> usize {
    let share = ((pointer.at.x - pointer.rect.x) / pointer.rect.w).clamp(0.0, 1.0);
    (f64::from(share) * session.run().moves.len() as f64).round() as usize
}

/// A pip for each thing to do, or one bar where there are too many.
fn draw_progress(canvas: &mut Canvas, rect: Rect, done: usize, all: usize) {
    if all > 12 {
        canvas.round(rect, 4.0, canvas.theme.raised);
        return canvas.round(Rect { w: rect.w * done as f32 / all as f32, ..rect }, 4.0, canvas.theme.good);
    }
    for n in 0..all {
        canvas.round(rect.column(n, all, 6.0), 4.0, if n < done { canvas.theme.good } else { canvas.theme.raised });
    }
}
