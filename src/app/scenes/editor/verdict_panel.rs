//! The verdict in words, and the panel that shows it.

use super::analyser::Analyser;
use crate::app::games::editor;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets;
use crate::draft::{DraftBoard, ElementReport, LetterReach, LockEffect, Need, Solution, Verdict};
use crate::generate::DIFFICULTIES;
use crate::level::Element;
use crate::solve::DeliveryUse;
use crate::wording::{Worded, listed, paragraph, say, sentence};

pub struct VerdictPanel<'a> {
    tone: Tone,
    headline: String,
    detail: String,
    solution: Option<&'a Solution>,
    /// What any level of this game needs, while the draft is not a level yet.
    needs: Option<String>,
}

impl VerdictPanel<'_> {
    /// It follows the board, not the verdict, so that the commands below stay put while the solver thinks.
    pub fn height(board: &DraftBoard) -> f32 {
        if board.is_plain() && board.letter().is_none() { 176.0 } else { 212.0 }
    }

    pub fn of(analyser: &Analyser) -> VerdictPanel<'_> {
        let say = |tone, headline, detail: String| VerdictPanel { tone, headline, detail, solution: None, needs: None };
        match analyser.analysis().map(|analysis| &analysis.verdict) {
            Some(Verdict::Missing(lacks)) => {
                let needs = analyser.analysis().map(|analysis| editor::needs(analysis.board.game()));
                VerdictPanel { needs, ..say(Tone::Hint, say!("verdict-not-a-level"), sentence(&lacks.words())) }
            }
            Some(Verdict::AlreadyWon) => {
                say(Tone::Hint, say!("verdict-already-won"), say!("verdict-already-won-detail"))
            }
            Some(Verdict::Impossible(loss)) => say(Tone::Trouble, say!("verdict-impossible"), loss.reason.words()),
            Some(Verdict::Solvable(solution)) => {
                let is_flawed = solution.is_fair == Some(false) || solution.letter == Some(LetterReach::Unreachable);
                let tone = if is_flawed { Tone::Hint } else { Tone::Good };
                let mut remarks: Vec<String> = solution.letter.map(remark_on_letter).into_iter().collect();
                remarks.push(remark(solution, analyser.is_thinking()));
                VerdictPanel { solution: Some(solution), ..say(tone, say!("verdict-solvable"), paragraph(remarks)) }
            }
            _ if analyser.is_thinking() => say(Tone::Plain, say!("verdict-thinking"), say!("verdict-thinking-detail")),
            _ => say(Tone::Plain, say!("verdict-too-hard"), say!("verdict-too-hard-detail")),
        }
    }

    pub fn in_a_line(&self) -> Notice {
        let (headline, detail) = (&self.headline, &self.detail);
        let text = match self.solution {
            None => say!("verdict-line", headline, detail),
            Some(Solution { moves, is_par, difficulty, .. }) => {
                say!("verdict-solvable-line", moves = moves.len(), is_par, difficulty, detail)
            }
        };
        Notice::new(self.tone, text)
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
        canvas.text(&self.headline, Style::HEADING, theme.text, top);
        let (style, color) = match self.solution {
            Some(solution) => {
                draw_figures(canvas, inside.cut_top(64.0), solution);
                (Style::SMALL, theme.quiet)
            }
            None => (Style::BODY, theme.text),
        };
        inside.cut_top(6.0);
        if let Some(needs) = &self.needs {
            canvas.paragraph(needs, Style::SMALL, theme.quiet, inside.cut_bottom(44.0), Align::Left);
        }
        let height = canvas.paragraph_height(&self.detail, style, inside.w, 4);
        canvas.paragraph(&self.detail, style, color, inside.cut_top(height), Align::Left);
    }
}

fn remark(solution: &Solution, is_thinking: bool) -> String {
    match (solution.lock, solution.is_fair) {
        _ if !solution.elements.matters.is_empty() => remark_on_elements(solution, is_thinking),
        (Some(LockEffect::RaisesPar { classic_par }), _) => say!("verdict-lock-raises-par", classic_par),
        (Some(LockEffect::Punishes), _) => say!("verdict-lock-punishes"),
        (Some(LockEffect::SamePar), _) => say!("verdict-lock-idle"),
        (_, Some(true)) => say!("verdict-fair"),
        (_, Some(false)) => say!("verdict-unfair"),
        _ if solution.is_par => say!("verdict-shortest"),
        _ if is_thinking => say!("verdict-still-shortening"),
        _ => say!("verdict-maybe-shorter"),
    }
}

fn remark_on_letter(reach: LetterReach) -> String {
    match reach {
        LetterReach::OnTheWay => say!("verdict-letter-on-the-way"),
        LetterReach::Fetchable => say!("verdict-letter-fetchable"),
        LetterReach::Unreachable => say!("verdict-letter-unreachable"),
        LetterReach::Unknown => say!("verdict-letter-unknown"),
    }
}

fn remark_on_elements(solution: &Solution, is_thinking: bool) -> String {
    let report = &solution.elements;
    let has_role = report.needs.iter().any(|&(_, need)| need != Need::NotNeeded);
    let lock_matters = !has_role && solution.lock.is_some_and(|lock| lock != LockEffect::SamePar);
    let lock = lock_matters.then(|| say!("verdict-lock-matters"));
    let parcels = &report.needed_parcels;
    let needed = (!parcels.is_empty())
        .then(|| say!("verdict-parcels-needed", parcels = listed(parcels.iter().map(Element::words))));
    let sentences = needed.into_iter().chain(which_matter(report, is_thinking)).chain(roles(report)).chain(lock);
    paragraph(sentences)
}

/// Such as "Ice and holes matter. Arrows make no difference to par."
fn which_matter(report: &ElementReport, is_thinking: bool) -> impl Iterator<Item = String> {
    [Some(true), Some(false), None].into_iter().filter_map(move |matters| {
        let those = report.matters.iter().filter(|(it, is)| *is == matters && !report.needed_parcels.contains(it));
        let those: Vec<Element> = those.map(|&(it, _)| it).collect();
        let elements = listed(those.iter().map(Element::words));
        let is_ice = those == [Element::Ice];
        let text = match matters {
            _ if those.is_empty() => return None,
            Some(true) => say!("verdict-elements-matter", elements, is_ice),
            Some(false) => say!("verdict-elements-idle", elements, is_ice),
            None if is_thinking => say!("verdict-elements-on-trial", elements, is_ice),
            None => say!("verdict-elements-unknown", elements, is_ice),
        };
        Some(sentence(&text))
    })
}

/// What a delivered box is needed or used as, or else what it is not needed as.
fn roles(report: &ElementReport) -> Vec<String> {
    let role = |wanted: fn(Need) -> bool| match report
        .needs
        .iter()
        .filter(|(_, need)| wanted(*need))
        .collect::<Vec<_>>()[..]
    {
        [] => None,
        [(DeliveryUse::Stopper, _)] => Some("stopper"),
        [(DeliveryUse::Bridge, _)] => Some("bridge"),
        _ => Some("both"),
    };
    let needed = role(|need| need == Need::Needed).map(|role| say!("verdict-role-needed", role));
    let used = role(|need| matches!(need, Need::Used { .. })).map(|role| say!("verdict-role-used", role));
    match (needed, used) {
        (None, None) => role(|_| true).map(|role| say!("verdict-role-not-needed", role)).into_iter().collect(),
        (needed, used) => needed.into_iter().chain(used).collect(),
    }
}

fn draw_figures(canvas: &mut Canvas, mut rect: Rect, solution: &Solution) {
    let theme = canvas.theme;
    let mut length = rect.cut_left(100.0);
    let mut grade = rect;
    canvas.text(&solution.moves.len().to_string(), Style::DISPLAY, theme.accent, length.cut_top(44.0));
    let unit = if solution.is_par { say!("verdict-par") } else { say!("verdict-moves", moves = solution.moves.len()) };
    canvas.text(&unit, Style::SMALL, theme.quiet, length);
    let bars = grade.cut_top(44.0).inset(0.0, 9.0);
    let grades = *DIFFICULTIES.end();
    for step in DIFFICULTIES {
        let mut column = bars.column(usize::from(step - 1), grades.into(), 6.0);
        let bar = column.cut_bottom(6.0 + (bars.h - 6.0) * f32::from(step - 1) / f32::from(grades - 1));
        canvas.round(bar, 3.0, if step <= solution.difficulty { theme.good } else { theme.raised });
    }
    canvas.text(&say!("verdict-difficulty", difficulty = solution.difficulty), Style::SMALL, theme.quiet, grade);
}
