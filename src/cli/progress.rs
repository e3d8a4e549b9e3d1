//! `progress`: what the store holds for each level. It writes only what it takes over from older progress and
//! from conflict copies.

use std::path::Path;

use serde::Serialize;

use super::arguments::LevelsChoice;
use super::input;
use super::output::{CliResult, Printer};
use crate::format::{Loaded, Problem};
use crate::library::Profile;
use crate::session::{RecordKind, SavedGame};
use crate::store::{self, PlayState, Store};
use crate::wording::Worded;
use crate::words::count;

#[derive(Serialize)]
struct ProgressReport<'a> {
    file: &'a str,
    level: usize,
    ok: bool,
    title: &'a str,
    state: &'static str,
    history: String,
    best_moves: Option<u64>,
    best_moves_solution: Option<String>,
    best_moves_origin: Option<&'static str>,
    best_pushes: Option<u32>,
    best_pushes_solution: Option<String>,
    best_pushes_origin: Option<&'static str>,
    snapshots: usize,
    warnings: Vec<Problem>,
}

pub fn run(choice: &LevelsChoice, output: &mut Printer) -> CliResult {
    let is_one_file = choice.is_one_file();
    let mut store = Store::open(Store::default_root());
    store.merge_conflict_copies_of::<Profile>();
    input::each_chosen(choice, choice.level.or(is_one_file.then_some(1)), output, |path, levels, output| {
        levels.into_iter().try_for_each(|(number, entry)| match entry {
            Ok(loaded) => report((path, number), &loaded, is_one_file, &mut store, output),
            Err(failure) => output.fail(&failure),
        })
    })
}

fn report(
    (path, level): (&Path, usize),
    loaded: &Loaded,
    is_alone: bool,
    store: &mut Store,
    output: &mut Printer,
) -> CliResult {
    let progress = store::inspect(store.root(), loaded);
    if progress.has_wins_to_take_over {
        store.take_over(loaded);
        store.flush();
    }
    let [by_moves, by_pushes] = RecordKind::ALL.map(|kind| progress.games.best(kind));
    let trouble = progress.trouble.as_ref().map(|(path, trouble)| Problem::verbatim(trouble.describe(path)));
    let report = ProgressReport {
        file: &path.to_string_lossy(),
        level,
        ok: true,
        title: &loaded.level.notes.title,
        state: progress.state.key(),
        history: progress.history.iter().map(|dir| dir.letter()).collect(),
        best_moves: progress.best_moves,
        best_moves_solution: by_moves.map(|game| game.lurd.clone()),
        best_moves_origin: by_moves.map(|game| game.provenance.key()),
        best_pushes: by_pushes.map(|game| game.counts.pushes),
        best_pushes_solution: by_pushes.map(|game| game.lurd.clone()),
        best_pushes_origin: by_pushes.map(|game| game.provenance.key()),
        snapshots: progress.games.all().iter().filter(|game| game.is_snapshot()).count(),
        warnings: loaded.warnings.iter().cloned().chain(trouble).collect(),
    };
    output.warn(path, &report.warnings)?;
    output.report(&report, || {
        let moves = count(report.history.len(), "move");
        let state = match progress.state {
            PlayState::New if by_moves.is_some() => "solved".to_owned(),
            PlayState::New => "not played yet".to_owned(),
            PlayState::Playing => format!("under way, after {moves}"),
            PlayState::Won => format!("won in {moves}"),
        };
        let place = if is_alone { String::new() } else { format!("{} level {level}: ", report.file) };
        let mut lines = vec![format!("{place}{}: {state}.", report.title)];
        lines.extend((is_alone && !report.history.is_empty()).then(|| format!("  Moves: {}", report.history)));
        lines.extend(by_moves.map(|game| format!("  Best: {}", record_text(game))));
        let other = by_pushes.filter(|&game| Some(game) != by_moves);
        lines.extend(other.map(|game| format!("  Fewest pushes: {}", record_text(game))));
        lines
    })
}

fn record_text(game: &SavedGame) -> String {
    format!("{} ({})", game.counts.words(), game.provenance.key())
}
