//! `solve`: a solution to each level, or the proof that there is none.

use std::time::Instant;

use serde::Serialize;

use super::arguments::Solve;
use super::output::{CliResult, Printer};
use super::{input, replay};
use crate::format::Loaded;
use crate::grid::Dir;
use crate::solve::{self, Aim, Answer, Limits};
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
    level: usize,
    ok: bool,
    title: &'a str,
    result: SolveResult,
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
    optimal: bool,
    ms: u128,
    /// Left out unless the game is lost after `--after`, and null where no number of moves is known to be safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    rewind: Option<Option<usize>>,
    warnings: &'a [String],
}

pub fn run(arguments: &Solve, output: &mut Printer) -> CliResult {
    let after = arguments.after.as_deref().map(input::moves).transpose()?;
    let levels = input::levels(&arguments.choice)?;
    let mut verdicts = Vec::new();
    output.expect_work(levels.len(), "solving");
    for (number, entry) in &levels {
        match entry {
            Ok(loaded) => {
                output.warn(&arguments.choice.file, &loaded.warnings)?;
                let report = attempt(*number, loaded, after.as_deref(), arguments);
                output.report(&report, || for_people(&report, loaded))?;
                verdicts.push(report.result);
            }
            Err(failure) => output.fail(failure)?,
        }
        output.piece_done()?;
    }
    output.end_work();
    let [solved, impossible, unknown] = [SolveResult::Solved, SolveResult::Impossible, SolveResult::Unknown]
        .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    output.say((levels.len() > 1).then(|| format!("{solved} solved, {impossible} impossible, {unknown} unknown.")))
}

fn attempt<'a>(number: usize, loaded: &'a Loaded, after: Option<&[Dir]>, arguments: &Solve) -> SolveReport<'a> {
    let began = Instant::now();
    let time_left = || Limits::time(arguments.time_limit.saturating_sub(began.elapsed()));
    let mut session = loaded.session();
    let first = session.position().clone();
    let made_before = session.history().len();
    replay::play(&mut session, after.unwrap_or_default());

    let aim = if arguments.optimal { Aim::Fewest } else { Aim::Short };
    let (result, solution, optimal) = match solve::solve(session.position(), aim, &time_left()) {
        // No solution is printed that the rules have not replayed.
        Answer::Solved { moves, optimal } => match session.position().winning_lurd(&moves) {
            Some(lurd) => (SolveResult::Solved, Some(lurd), optimal),
            None => (SolveResult::Unknown, None, false),
        },
        Answer::Impossible => (SolveResult::Impossible, None, false),
        Answer::Unknown => (SolveResult::Unknown, None, false),
    };
    let is_lost = after.is_some() && result == SolveResult::Impossible;
    let rewind = is_lost.then(|| solve::rewind(&first, &session.dirs()[made_before..], &time_left()));
    SolveReport {
        level: number,
        ok: true,
        title: &loaded.level.notes.title,
        result,
        moves: solution.as_ref().map(String::len),
        pushes: solution.as_ref().map(|lurd| lurd.bytes().filter(u8::is_ascii_uppercase).count()),
        solution,
        optimal,
        ms: began.elapsed().as_millis(),
        rewind,
        warnings: &loaded.warnings,
    }
}

fn for_people(report: &SolveReport, loaded: &Loaded) -> Vec<String> {
    let verdict = match (report.result, report.rewind) {
        (SolveResult::Solved, _) => {
            let moves = count(report.moves.unwrap_or(0), "move");
            let pushes = report.pushes.filter(|_| loaded.level.board.rules().is_some());
            let pushes = pushes.map(|pushes| format!(" with {}", count(pushes, "push"))).unwrap_or_default();
            format!("solved in {moves}{pushes}{}", if report.optimal { "; no solution has fewer moves" } else { "" })
        }
        (SolveResult::Impossible, Some(Some(kept))) => {
            format!("lost after these moves; keep {kept} of them and it can still be won")
        }
        (SolveResult::Impossible, Some(None)) => "impossible after these moves, with no way back found".to_owned(),
        (SolveResult::Impossible, None) => "impossible".to_owned(),
        (SolveResult::Unknown, _) => "unknown; the search ran out of time or memory".to_owned(),
    };
    let mut lines = vec![format!("Level {} ({}): {verdict} [{} ms]", report.level, report.title, report.ms)];
    lines.extend(report.solution.iter().filter(|lurd| !lurd.is_empty()).map(|lurd| format!("  {lurd}")));
    lines
}
