//! `solve`: a solution to each level, or the proof that there is none.

use std::borrow::Cow;
use std::path::Path;
use std::time::Instant;

use serde::Serialize;

use super::arguments::SolveArguments;
use super::output::{CliResult, Printer};
use super::why::{self, LostGame, WhyReport};
use super::{input, replay};
use crate::format::{Loaded, Problem};
use crate::grid::Dir;
use crate::rules::Position;
use crate::solve::{self, Aim, Answer, Limits, Metric, Optimised, OptimiserTask};
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum SolveResult {
    Solved,
    Impossible,
    Unknown,
}

#[derive(Serialize)]
struct SolveReport<'a> {
    file: Cow<'a, str>,
    level: usize,
    ok: bool,
    title: &'a str,
    result: SolveResult,
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
    optimal: bool,
    /// The best solution in hand when no proof was found for `--optimal`.
    best_found: Option<String>,
    ms: u128,
    /// Left out unless the game is lost after `--after`.
    #[serde(flatten)]
    lost: Option<LostGame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<WhyReport>,
    warnings: &'a [Problem],
}

pub fn run(arguments: &SolveArguments, output: &mut Printer) -> CliResult {
    let after = arguments.after.as_deref().map(input::moves).transpose()?;
    let is_one_file = arguments.choice.is_one_file();
    let mut verdicts = Vec::new();
    let mut attempts = 0;
    input::each_chosen(&arguments.choice, arguments.choice.level, output, |path, levels, output| {
        attempts += levels.len();
        output.say((!is_one_file).then(|| format!("{}:", path.display())))?;
        // A folder has a bar of its own, which counts files.
        let has_bar = arguments.choice.paths.iter().any(|named| named == path);
        if has_bar {
            output.expect_work(levels.len(), "solving");
        }
        for (number, entry) in &levels {
            match entry {
                Ok(loaded) => {
                    output.warn(path, &loaded.warnings)?;
                    let report = attempt((path, *number), loaded, after.as_deref(), arguments);
                    output.report(&report, || for_people(&report, loaded, arguments))?;
                    verdicts.push(report.result);
                }
                Err(failure) => output.fail(failure)?,
            }
            if has_bar { output.piece_done()? } else { output.flush()? }
        }
        if has_bar {
            output.end_work();
        }
        Ok(())
    })?;
    let [solved, impossible, unknown] = [SolveResult::Solved, SolveResult::Impossible, SolveResult::Unknown]
        .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    output.say((attempts > 1).then(|| format!("{solved} solved, {impossible} impossible, {unknown} unknown.")))
}

pub fn pushes_in(lurd: &str) -> usize {
    lurd.bytes().filter(u8::is_ascii_uppercase).count()
}

/// What is added to a line about a solution that is proven best.
pub fn proof_in_words(optimal: bool, metric: Metric, has_pushes: bool) -> String {
    let counted = if has_pushes { metric } else { Metric::Moves };
    if optimal { format!("; no solution has fewer {}", counted.key()) } else { String::new() }
}

/// A solution that is shortened a little, or for as long as the arguments ask.
fn search(position: &Position, arguments: &SolveArguments, time_left: impl Fn() -> Limits) -> Answer {
    let threads = arguments.effort.threads.into();
    let Some(metric) = arguments.effort.metric.or(arguments.optimal.then_some(Metric::Moves)) else {
        return solve::solve_on(threads, position, Aim::Short, &time_left());
    };
    let first = solve::solve_on(threads, position, Aim::First, &time_left());
    let Answer::Solved { moves, .. } = &first else { return first };
    let task = OptimiserTask { wants_proof: arguments.optimal, threads, ..OptimiserTask::new(metric) };
    let best = solve::optimise(position, moves, &task, &time_left());
    best.map_or(Answer::Unknown, |Optimised { moves, optimal }| Answer::Solved { moves, optimal })
}

fn attempt<'a>(
    (path, number): (&'a Path, usize),
    loaded: &'a Loaded,
    after: Option<&[Dir]>,
    arguments: &SolveArguments,
) -> SolveReport<'a> {
    let began = Instant::now();
    let time_left = || Limits::time(arguments.effort.time_limit.saturating_sub(began.elapsed()));
    let mut session = loaded.session();
    let first = session.position().clone();
    let made_before = session.history().len();
    replay::play(&mut session, after.unwrap_or_default());

    let mut best_found = None;
    let (result, solution, optimal) = match search(session.position(), arguments, time_left) {
        // No solution is printed that the rules have not replayed.
        Answer::Solved { moves, optimal } => match session.position().winning_lurd(&moves) {
            Some(lurd) if arguments.optimal && !optimal => {
                best_found = Some(lurd);
                (SolveResult::Unknown, None, false)
            }
            Some(lurd) => (SolveResult::Solved, Some(lurd), optimal),
            None => (SolveResult::Unknown, None, false),
        },
        Answer::Impossible => (SolveResult::Impossible, None, false),
        Answer::Unknown => (SolveResult::Unknown, None, false),
    };
    let why = (result == SolveResult::Impossible).then(|| why::explain(&session, &time_left()));
    let is_lost = after.is_some() && result == SolveResult::Impossible;
    let lost = is_lost.then(|| why::look_back(&session, &first, made_before, &time_left()));
    SolveReport {
        file: path.to_string_lossy(),
        level: number,
        ok: true,
        title: &loaded.level.notes.title,
        result,
        moves: solution.as_ref().map(String::len),
        pushes: solution.as_deref().map(pushes_in),
        solution,
        optimal,
        best_found,
        ms: began.elapsed().as_millis(),
        lost,
        why,
        warnings: &loaded.warnings,
    }
}

fn for_people(report: &SolveReport, loaded: &Loaded, arguments: &SolveArguments) -> Vec<String> {
    let verdict = match (report.result, &report.lost) {
        (SolveResult::Solved, _) => {
            let moves = count(report.moves.unwrap_or(0), "move");
            let pushes = report.pushes.filter(|_| loaded.level.board.rules().is_some());
            let metric = arguments.effort.metric.unwrap_or(Metric::Moves);
            let proof = proof_in_words(report.optimal, metric, pushes.is_some());
            let pushes = pushes.map(|pushes| format!(" with {}", count(pushes, "push"))).unwrap_or_default();
            format!("solved in {moves}{pushes}{proof}")
        }
        (SolveResult::Impossible, Some(lost)) => lost.verdict(),
        (SolveResult::Impossible, None) => "impossible".to_owned(),
        (SolveResult::Unknown, _) => match &report.best_found {
            Some(lurd) => {
                let counts = format!("{} with {}", count(lurd.len(), "move"), count(pushes_in(lurd), "push"));
                format!("unknown; no proof was found, and the best solution found takes {counts}")
            }
            None => "unknown; the search ran out of time or memory".to_owned(),
        },
    };
    let mut lines = vec![format!("Level {} ({}): {verdict} [{} ms]", report.level, report.title, report.ms)];
    lines.extend(
        report
            .solution
            .iter()
            .chain(&report.best_found)
            .filter(|lurd| !lurd.is_empty())
            .map(|lurd| format!("  {lurd}")),
    );
    lines.extend(report.why.iter().map(WhyReport::reason));
    lines
}
