//! `progress`: what the store holds for a level. It writes nothing.

use serde::Serialize;

use super::arguments::LevelChoice;
use super::input;
use super::output::{CliResult, Printer};
use crate::store::{self, PlayState, Store};
use crate::words::count;

#[derive(Serialize)]
struct ProgressReport {
    ok: bool,
    state: &'static str,
    history: String,
    best_moves: Option<u64>,
    warnings: Vec<String>,
}

pub fn run(choice: &LevelChoice, output: &mut Printer) -> CliResult {
    let loaded = input::level(choice)?;
    let progress = store::inspect(&Store::default_root(), &loaded);
    let report = ProgressReport {
        ok: true,
        state: progress.state.key(),
        history: progress.history.iter().map(|dir| dir.letter()).collect(),
        best_moves: progress.best_moves,
        warnings: loaded.warnings.into_iter().chain(progress.warning).collect(),
    };
    output.warn(&choice.file, &report.warnings)?;
    output.report(&report, || {
        let moves = count(report.history.len(), "move");
        let state = match progress.state {
            PlayState::New => "not played yet".to_owned(),
            PlayState::Playing => format!("under way, after {moves}"),
            PlayState::Won => format!("won in {moves}"),
        };
        let mut lines = vec![format!("{}: {state}.", loaded.level.notes.title)];
        lines.extend((!report.history.is_empty()).then(|| format!("  Moves: {}", report.history)));
        lines.extend(report.best_moves.map(|best| format!("  Best: {}", count(best, "move"))));
        lines
    })
}
