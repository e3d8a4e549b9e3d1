//! `optimise`: a shorter solution from a given or a stored one.

use std::time::Instant;

use serde::Serialize;

use super::arguments::OptimiseArguments;
use super::input;
use super::output::{CliResult, Failure, Printer};
use super::solve::{proof_in_words, pushes_in};
use crate::format::{Loaded, Problem};
use crate::grid::Dir;
use crate::library::record_for;
use crate::rules::Position;
use crate::session::{Provenance, SavedGame};
use crate::solve::{self, Limits, Metric, OptimiserTask};
use crate::store::Store;
use crate::words::count;

#[derive(Serialize)]
struct OptimiseReport<'a> {
    level: usize,
    ok: bool,
    title: &'a str,
    from_moves: u32,
    from_pushes: u32,
    solution: String,
    moves: usize,
    pushes: usize,
    optimal: bool,
    kept: bool,
    ms: u128,
    warnings: &'a [Problem],
}

pub fn run(arguments: &OptimiseArguments, output: &mut Printer) -> CliResult {
    let choice = &arguments.choice;
    let metric = arguments.effort.metric.unwrap_or(Metric::Moves);
    let given = arguments.solution.as_deref().map(input::moves).transpose()?;
    let mut levels = input::levels(choice)?;
    let mut store = arguments.keep.then(|| Store::open(Store::default_root()));
    if given.is_some() {
        levels.truncate(1);
    } else if levels.len() > 1 {
        levels.retain(|(_, entry)| {
            entry.as_ref().map_or(true, |loaded| stored(loaded, metric, store.as_mut()).is_some())
        });
    }
    let failure = |cause: &str| Failure::of_file(&choice.file, &Problem::verbatim(cause));
    if levels.is_empty() {
        return Err(failure("no level has a stored solution that wins; give one with --solution, or use solve").into());
    }
    output.expect_work(levels.len(), "optimising");
    for (number, entry) in &levels {
        match entry {
            Ok(loaded) => {
                output.warn(&choice.file, &loaded.warnings)?;
                match start_of(loaded, given.as_deref(), metric, store.as_mut()) {
                    Ok(start) => {
                        let mut report = shorten(*number, loaded, &start, metric, arguments);
                        if let Some(store) = &mut store {
                            report.kept = keep(loaded, &start, &report.solution, store);
                            super::import::check_stored(store, output)?;
                        }
                        output.report(&report, || for_people(&report, metric))?;
                    }
                    Err(cause) => output.fail(&failure(&cause).of_level(*number, Some(&loaded.level.notes.title)))?,
                }
            }
            Err(failure) => output.fail(failure)?,
        }
        output.piece_done()?;
    }
    Ok(())
}

/// The best solution for this metric: the file's, or the player's in `store`.
fn stored(loaded: &Loaded, metric: Metric, store: Option<&mut Store>) -> Option<SavedGame> {
    let kind = record_for(metric);
    let own = store.and_then(|store| {
        store.take_over(loaded);
        let games = store.saved_games(&loaded.level.board);
        games.best(kind).filter(|_| games.counts().is_solved).cloned()
    });
    let block = loaded.games.best(kind).map(SavedGame::dirs);
    let candidates = [block, loaded.level.notes.solution.clone()].into_iter().flatten();
    let winners = candidates.filter_map(|dirs| SavedGame::solution(&loaded.level.board, &dirs, Provenance::Imported));
    own.into_iter().chain(winners).min_by_key(|game| kind.rank(game.counts))
}

/// True if it took a record. A solution that could not be shortened is not called optimised.
fn keep(loaded: &Loaded, start: &SavedGame, solution: &str, store: &mut Store) -> bool {
    let provenance = if solution == start.lurd { start.provenance } else { Provenance::Optimised };
    let dirs: Vec<Dir> = solution.chars().filter_map(Dir::from_letter).collect();
    store.take_over(loaded);
    !store.keep_solution(&loaded.level.board, &dirs, provenance).is_empty()
}

fn start_of(
    loaded: &Loaded,
    given: Option<&[Dir]>,
    metric: Metric,
    store: Option<&mut Store>,
) -> Result<SavedGame, String> {
    let Some(moves) = given else {
        let cause = "this level has no stored solution that wins; give one with --solution, or use solve";
        return stored(loaded, metric, store).ok_or_else(|| cause.to_owned());
    };
    match SavedGame::replay(&loaded.level.board, moves, Provenance::Imported) {
        Ok(game) if game.wins => Ok(game),
        Ok(_) => Err("these moves do not win".to_owned()),
        Err(index) => Err(format!("these moves do not win, because move {} cannot be made", index + 1)),
    }
}

fn shorten<'a>(
    number: usize,
    loaded: &'a Loaded,
    start: &SavedGame,
    metric: Metric,
    arguments: &OptimiseArguments,
) -> OptimiseReport<'a> {
    let began = Instant::now();
    let position = Position::start(&loaded.level.board);
    let task = OptimiserTask { threads: arguments.effort.threads.into(), ..OptimiserTask::new(metric) };
    let best = solve::optimise(&position, &start.dirs(), &task, &Limits::time(arguments.effort.time_limit));
    let replayed = best.and_then(|best| Some((position.winning_lurd(&best.moves)?, best.optimal)));
    let (solution, optimal) = replayed.unwrap_or_else(|| (start.lurd.clone(), false));
    OptimiseReport {
        level: number,
        ok: true,
        title: &loaded.level.notes.title,
        from_moves: start.counts.moves,
        from_pushes: start.counts.pushes,
        moves: solution.len(),
        pushes: pushes_in(&solution),
        solution,
        optimal,
        kept: false,
        ms: began.elapsed().as_millis(),
        warnings: &loaded.warnings,
    }
}

fn for_people(report: &OptimiseReport, metric: Metric) -> Vec<String> {
    let OptimiseReport { level, title, from_moves, from_pushes, moves, pushes, ms, .. } = *report;
    let mut counts = format!("{}, from {from_moves}", count(moves, "move"));
    if from_pushes > 0 {
        counts += &format!("; {}, from {from_pushes}", count(pushes, "push"));
    }
    let proof = proof_in_words(report.optimal, metric, from_pushes > 0);
    let kept = if report.kept { "; kept" } else { "" };
    vec![format!("Level {level} ({title}): {counts}{proof}{kept} [{ms} ms]"), format!("  {}", report.solution)]
}
