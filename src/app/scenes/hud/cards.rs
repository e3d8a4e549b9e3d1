//! The cards above a board: its title and how far it has come, the counts and the history.

use super::records;
use crate::app::games::{Count, Scoreboard};
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Control, Part, Pointer, Role};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, Weight};
use crate::app::ui::widgets;
use crate::session::{Aids, RecordCounts, Session};
use crate::wording::say;

const PADDING: f32 = 16.0;
/// The space between one card and the next below it.
const GAP: f32 = 20.0;
const STRIP: f32 = 52.0;
const STRIP_LINE: f32 = 22.0;
/// With more things to bring home than this, a bar stands for the row of icons.
const MOST_ICONS: usize = 9;
const NAME: Style = Style { size: 24.0, weight: Weight::Bold };

pub fn strip_height(has_line: bool) -> f32 {
    if has_line { STRIP + STRIP_LINE } else { STRIP }
}

pub struct Cards<'a> {
    pub caption: &'a str,
    pub title: &'a str,
    pub scoreboard: Scoreboard,
    pub session: &'a Session,
    pub records: RecordCounts,
}

impl Cards<'_> {
    /// Cuts the card off the top of `side`.
    pub fn draw_title(&self, canvas: &mut Canvas, side: &mut Rect) {
        let theme = canvas.theme;
        let width = side.w - 2.0 * PADDING;
        let caption = caption_lines(canvas, &self.caption.to_uppercase(), width);
        let status = self.status();
        let style = if canvas.width(self.title, NAME) <= width { NAME } else { Style::HEADING };
        let caption_height = caption.len() as f32 * Style::TAG.line_height();
        let title_height = canvas.paragraph_height(self.title, style, width, 3);
        let status_height = canvas.paragraph_height(&status, Style::LABEL, width, 3);
        let progress_height = if self.scoreboard.progress.is_some() { 28.0 } else { 2.0 };
        let card = side.cut_top(caption_height + title_height + progress_height + status_height + 2.0 * PADDING);
        side.cut_top(GAP);
        widgets::taped_card(canvas, card);
        let mut inside = card.inset(PADDING, PADDING).offset(0.0, 2.0);
        for line in &caption {
            canvas.text(line, Style::TAG, theme.accent, inside.cut_top(Style::TAG.line_height()));
        }
        canvas.paragraph(self.title, style, theme.text, inside.cut_top(title_height), Align::Left);
        self.draw_progress(canvas, inside.cut_top(progress_height));
        canvas.paragraph(&status, Style::LABEL, theme.quiet, inside, Align::Left);
    }

    /// Cuts the card off the top of `side`.
    pub fn draw_score(&self, canvas: &mut Canvas, side: &mut Rect) {
        let has_history = !self.session.run().moves.is_empty();
        let card = side.cut_top(if has_history { 106.0 } else { 86.0 } + records::height(&self.records));
        side.cut_top(GAP);
        widgets::taped_card(canvas, card);
        let mut inside = card.inset(6.0, 0.0);
        inside.cut_top(16.0);
        records::draw_rows(canvas, inside.cut_bottom(records::height(&self.records)), &self.records);
        self.draw_counts(canvas, inside.cut_top(56.0), Style::TITLE);
        if has_history {
            self.draw_history(canvas, inside.inset(14.0, 5.0));
        }
    }

    pub fn draw_strip(&self, canvas: &mut Canvas, card: Rect, line: Option<&str>) {
        let theme = canvas.theme;
        widgets::panel(canvas, card);
        let mut inside = card.inset(14.0, 0.0);
        let mut row = inside.cut_top(STRIP).inset(0.0, 5.0);
        self.draw_counts(canvas, row.cut_right(186.0).offset(8.0, 0.0), Style::HEADING);
        let mut middle = row.cut_right((row.w * 0.3).clamp(140.0, 320.0)).inset(8.0, 0.0);
        let history = middle.cut_bottom(18.0);
        if !self.session.run().moves.is_empty() {
            self.draw_history(canvas, history);
        }
        let statuses = [self.status(), self.scoreboard.status.clone()];
        match statuses.iter().find(|status| canvas.width(status, Style::LABEL) <= middle.w) {
            Some(status) => drop(canvas.text(status, Style::LABEL, theme.quiet, middle)),
            None => self.draw_progress(canvas, middle),
        }
        canvas.text(&self.caption.to_uppercase(), Style::TAG, theme.accent, row.cut_top(16.0));
        canvas.text(self.title, Style::HEADING, theme.text, row);
        if let Some(line) = line {
            canvas.text(line, Style::SMALL, theme.quiet, inside.offset(0.0, -4.0));
        } else {
            records::draw_line(canvas, inside.offset(0.0, -4.0), &self.records);
        }
    }

    fn status(&self) -> String {
        let status = &self.scoreboard.status;
        match self.session.aids() {
            Aids { peeked: true, .. } => say!("hud-status-peeked", status),
            Aids { hinted: true, .. } => say!("hud-status-hinted", status),
            _ => status.clone(),
        }
    }

    fn draw_counts(&self, canvas: &mut Canvas, rect: Rect, largest: Style) {
        let theme = canvas.theme;
        let counts = &self.scoreboard.counts;
        for (n, Count { value, label, is_highlighted }) in counts.iter().enumerate() {
            let mut cell = rect.column(n, counts.len(), 0.0);
            if n > 0 {
                canvas.round(Rect { x: cell.x - 1.0, w: 2.0, ..cell.inset(0.0, 6.0) }, 1.0, theme.raised);
            }
            canvas.centred(label, Style::LABEL, theme.quiet, cell.cut_bottom(18.0).inset(3.0, 0.0));
            let style = [largest, Style::HEADING].into_iter().find(|&style| canvas.width(value, style) <= cell.w - 6.0);
            let color = if *is_highlighted { theme.accent } else { theme.text };
            canvas.centred(value, style.unwrap_or(Style::LABEL), color, cell);
        }
    }

    /// An icon for each thing to bring home, filled in once it is there.
    fn draw_progress(&self, canvas: &mut Canvas, mut rect: Rect) {
        let Some((done, all)) = self.scoreboard.progress else { return };
        let theme = canvas.theme;
        if all > MOST_ICONS {
            let bar = rect.centred(rect.w, 8.0);
            canvas.round(bar, 4.0, theme.raised);
            return canvas.round(Rect { w: bar.w * done as f32 / all as f32, ..bar }, 4.0, theme.good);
        }
        let step = (rect.w / all as f32).min(25.0).floor();
        for n in 0..all {
            let icon = rect.cut_left(step).cut_left(step * 0.8);
            widgets::icon(canvas, if n < done { Sprite::HomeIcon } else { Sprite::EmptyHomeIcon }, icon, theme.good);
        }
    }

    fn draw_history(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        let (at, all) = (self.session.history().len(), self.session.run().moves.len());
        let control = Control::new(Role::Slider, say!("control-history"), Part::History, 0);
        let hovered = canvas.control(rect, control.value(say!("control-history-at", at, all)));
        let track = rect.centred(rect.w, 4.0);
        let reach = track.w * at as f32 / all as f32;
        let knob = Point::new(track.x + reach, track.centre().y);
        canvas.round(track, 2.0, theme.raised);
        canvas.round(Rect { w: reach, ..track }, 2.0, theme.quiet.mixed(theme.raised, 0.5));
        canvas.disc(knob, if hovered { 8.0 } else { 6.0 }, if hovered { theme.accent } else { theme.quiet });
        canvas.disc(knob, 3.0, theme.panel);
    }
}

/// A caption's parts, such as "3 of 10", are kept whole where they fit a line.
fn caption_lines(canvas: &mut Canvas, caption: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in caption.split(" · ").take(5) {
        match lines.last_mut() {
            Some(line) if canvas.width(&format!("{line} · {part}"), Style::TAG) <= width => {
                *line += &format!(" · {part}")
            }
            _ => lines.extend(canvas.wrap(part, Style::TAG, width, 2)),
        }
    }
    lines
}

/// How many moves stand at the point of the history bar that the pointer is on.
pub fn moves_at(pointer: Pointer, session: &Session) -> usize {
    let share = ((pointer.at.x - pointer.rect.x) / pointer.rect.w).clamp(0.0, 1.0);
    (f64::from(share) * session.run().moves.len() as f64).round() as usize
}
