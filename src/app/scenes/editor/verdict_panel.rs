//! The verdict in words, and the panel that shows it.

use super::analyser::Analyser;
use crate::app::games::editor;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets;
use crate::draft::{DraftBoard, ElementReport, LockEffect, Need, Solution, Verdict};
use crate::generate::DIFFICULTIES;
use crate::level::Element;
use crate::solve::DeliveryUse;
use crate::wording::Worded;
use crate::words::{count, sentence, sentences};

pub struct VerdictPanel<'a> {
    tone: Tone,
    headline: &'static str,
    detail: String,
    solution: Option<&'a Solution>,
    /// What any level of this game needs, while the draft is not a level yet.
    needs: Option<&'static str>,
}

impl VerdictPanel<'_> {
    /// It follows the board, not the verdict, so that the commands below stay put while the solver thinks.
    pub fn height(board: &DraftBoard) -> f32 {
        if board.is_plain() { 176.0 } else { 212.0 }
    }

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
                VerdictPanel { needs, ..say(Tone::Hint, "Not a level yet", &sentence(&lacks.words())) }
            }
            Some(Verdict::AlreadyWon) => say(Tone::Hint, "Already won", "Every box starts on a home."),
            Some(Verdict::Impossible(loss)) => say(Tone::Trouble, "Impossible", &loss.reason.words()),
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
        _ if !solution.elements.matters.is_empty() => remark_on_elements(solution, is_thinking),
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

fn remark_on_elements(solution: &Solution, is_thinking: bool) -> String {
    let report = &solution.elements;
    let has_role = report.needs.iter().any(|&(_, need)| need != Need::NotNeeded);
    let lock_matters = !has_role && solution.lock.is_some_and(|lock| lock != LockEffect::SamePar);
    let parts = [which_matter(report, is_thinking), roles(report), lock_matters.then(|| "the lock matters".to_owned())];
    sentences(&parts.into_iter().flatten().collect::<Vec<String>>())
}

/// Such as "ice and holes matter; arrows do not".
fn which_matter(report: &ElementReport, is_thinking: bool) -> Option<String> {
    let those = |wanted: Option<bool>, if_one: &str, if_more: &str| {
        let elements: Vec<Element> = report.matters.iter().filter(|(_, is)| *is == wanted).map(|&(it, _)| it).collect();
        let names: Vec<&str> = elements.iter().map(|element| element.plural()).collect();
        let verb = if elements == [Element::Ice] { if_one } else { if_more };
        listed(&names).map(|names| format!("{names} {verb}"))
    };
    let needed = those(Some(true), "matters", "matter");
    let idle = match needed {
        Some(_) => those(Some(false), "does not", "do not"),
        None => those(Some(false), "makes no difference to par", "make no difference to par"),
    };
    let open = if is_thinking {
        those(None, "is being tried", "are being tried")
    } else {
        those(None, "may matter", "may matter")
    };
    Some([needed, idle, open].into_iter().flatten().collect::<Vec<String>>().join("; ")).filter(|text| !text.is_empty())
}

fn roles(report: &ElementReport) -> Option<String> {
    let those = |wanted: fn(Need) -> bool| -> Vec<&str> {
        let roles = report.needs.iter().filter(|(_, need)| wanted(*need));
        roles
            .map(|(role, _)| match role {
                DeliveryUse::Stopper => "a stopper",
                DeliveryUse::Bridge => "a bridge",
            })
            .collect()
    };
    let needed = listed(&those(|need| need == Need::Needed));
    let used = listed(&those(|need| matches!(need, Need::Used { .. })));
    match (needed, used, &those(|need| need == Need::NotNeeded)[..]) {
        (Some(needed), Some(used), _) => Some(format!("a delivered box is needed as {needed}, and used as {used}")),
        (Some(needed), None, _) => Some(format!("a delivered box is needed as {needed}")),
        (None, Some(used), _) => Some(format!("the solution uses a delivered box as {used}")),
        (None, None, []) => None,
        (None, None, [role]) => Some(format!("no delivered box is needed as {role}")),
        (None, None, _) => Some("no stopper or bridge is needed".to_owned()),
    }
}

/// "a", "a and b", "a, b and c".
fn listed(names: &[&str]) -> Option<String> {
    let (last, others) = names.split_last()?;
    Some(if others.is_empty() { (*last).to_owned() } else { format!("{} and {last}", others.join(", ")) })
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
