//! The verdict in words, and the panel that shows it.

use super::analyser::Analyser;
use crate::app::games::editor;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets;
use crate::draft::{LockEffect, Solution, Verdict};
use crate::generate::DIFFICULTIES;
use crate::words::{count, sentence};

pub struct VerdictPanel<'a> {
    tone: Tone,
    headline: &'static str,
    detail: String,
    solution: Option<&'a Solution>,
    /// What any level of this game needs, while the draft is not a level yet.
    needs: Option<&'static str>,
}

impl VerdictPanel<'_> {
    pub const HEIGHT: f32 = 176.0;

    pub fn of(analyser: &Analyser) -> VerdictPanel<'_> {
        let say = |tone, headline, detail: &str| VerdictPanel {
            tone,
            headline,
            detail: detail.to_owned(),
            solution: None,
            needs: None,
        };
        match analyser.analysis().map(|analysis| &analysis.verdict) {
            Some(Verdict::Missing(lacks)) => {
                let needs = analyser.analysis().map(|analysis| editor::tools(analysis.board.game()).needs);
                VerdictPanel { needs, ..say(Tone::Hint, "Not a level yet", &sentence(lacks)) }
            }
            Some(Verdict::AlreadyWon) => say(Tone::Hint, "Already won", "Every box starts on a home."),
            Some(Verdict::Impossible(loss)) => say(Tone::Trouble, "Impossible", &loss.reason),
            Some(Verdict::Solvable(solution)) => {
                let tone = if solution.is_fair == Some(false) { Tone::Hint } else { Tone::Good };
                VerdictPanel {
                    solution: Some(solution),
                    ..say(tone, "Solvable", &remark(solution, analyser.is_thinking()))
                }
            }
            _ if analyser.is_thinking() => say(Tone::Plain, "Still thinking", "You can go on drawing meanwhile."),
            _ => {
                say(Tone::Plain, "Too hard to tell", "The solver found no way to win, and no proof that there is none.")
            }
        }
    }

    pub fn in_a_line(&self) -> Notice {
        let figures = self.solution.map_or(String::new(), |solution| {
            let moves = solution.moves.len();
            let length =
                if solution.is_par { format!(": par {moves}") } else { format!(" in {}", count(moves, "move")) };
            format!("{length}, difficulty {} of {}", solution.difficulty, DIFFICULTIES.end())
        });
        Notice::new(self.tone, format!("{}{figures}. {}", self.headline, self.detail))
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        widgets::panel(canvas, rect);
        let mut inside = rect.inset(20.0, 14.0);
        let mut top = inside.cut_top(36.0);
        let mark = top.cut_left(30.0).offset(-4.0, 0.0);
        match self.tone {
            Tone::Good => widgets::icon(canvas, Sprite::Tick, mark.centred(20.0, 20.0), theme.good),
            Tone::Trouble => widgets::icon(canvas, Sprite::Warning, mark.centred(22.0, 22.0), theme.trouble),
            Tone::Hint => widgets::icon(canvas, Sprite::Pencil, mark.centred(20.0, 20.0), theme.accent),
            Tone::Plain => widgets::icon(canvas, Sprite::Search, mark.centred(20.0, 20.0), theme.quiet),
        }
        canvas.text(self.headline, Style::HEADING, theme.text, top);
        let (style, color) = match self.solution {
            Some(solution) => {
                draw_figures(canvas, inside.cut_top(64.0), solution);
                (Style::SMALL, theme.quiet)
            }
            None => (Style::BODY, theme.text),
        };
        inside.cut_top(6.0);
        if let Some(needs) = self.needs {
            canvas.paragraph(needs, Style::SMALL, theme.quiet, inside.cut_bottom(44.0), Align::Left);
        }
        let height = canvas.paragraph_height(&self.detail, style, inside.w, 4);
        canvas.paragraph(&self.detail, style, color, inside.cut_top(height), Align::Left);
    }
}

fn remark(solution: &Solution, is_thinking: bool) -> String {
    match (solution.lock, solution.is_fair) {
        (Some(LockEffect::RaisesPar { classic_par }), _) => {
            format!("The lock matters: under Classic rules, par would be {classic_par}.")
        }
        (Some(LockEffect::Punishes), _) => "The lock matters: a delivery too soon loses the game.".to_owned(),
        (Some(LockEffect::SamePar), _) => "The lock makes no difference to par.".to_owned(),
        (_, Some(true)) => "Fair: the numbers lead to the cheese with no bump.".to_owned(),
        (_, Some(false)) => "Not fair: the numbers leave the player to guess.".to_owned(),
        _ if solution.is_par => "No shorter way exists.".to_owned(),
        _ if is_thinking => "Still looking for a shorter way.".to_owned(),
        _ => "There may be a shorter way.".to_owned(),
    }
}

fn draw_figures(canvas: &mut Canvas, mut rect: Rect, solution: &Solution) {
    let theme = canvas.theme;
    let mut length = rect.cut_left(100.0);
    let mut grade = rect;
    canvas.text(&solution.moves.len().to_string(), Style::DISPLAY, theme.accent, length.cut_top(44.0));
    canvas.text(if solution.is_par { "par" } else { "moves" }, Style::SMALL, theme.quiet, length);
    let bars = grade.cut_top(44.0).inset(0.0, 9.0);
    let grades = *DIFFICULTIES.end();
    for step in DIFFICULTIES {
        let mut column = bars.column(usize::from(step - 1), grades.into(), 6.0);
        let bar = column.cut_bottom(6.0 + (bars.h - 6.0) * f32::from(step - 1) / f32::from(grades - 1));
        canvas.round(bar, 3.0, if step <= solution.difficulty { theme.good } else { theme.raised });
    }
    canvas.text(&format!("difficulty {} of {grades}", solution.difficulty), Style::SMALL, theme.quiet, grade);
}
