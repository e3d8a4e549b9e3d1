//! `replay`: where a list of moves leads.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arguments::ReplayArguments;
use super::output::{CliResult, Failure, Printer};
use super::{input, picture};
use crate::format::{self, MAX_MOVES, Problem, Replacing};
use crate::grid::{Dir, Pos};
use crate::level::{Game, room_name};
use crate::rules::Refusal;
use crate::session::Session;
use crate::store::Store;
use crate::wording::{self, Worded};
use crate::words::count;

#[derive(Serialize)]
struct ReplayReport<'a> {
    ok: bool,
    won: bool,
    moves: u64,
    pushes: usize,
    refused: usize,
    row: u16,
    col: u16,
    board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<Cow<'static, str>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    /// Whether the lost letter is held, where the room has one.
    letter: Option<bool>,
    trail: Option<Vec<String>>,
    warnings: &'a [Problem],
}

/// The moves that were not accepted.
#[derive(Default)]
pub struct Refusals {
    count: usize,
    /// With its place in the list, from 1.
    first: Option<(usize, Dir, Refusal)>,
}

pub fn play(session: &mut Session, moves: &[Dir]) -> Refusals {
    let mut refusals = Refusals::default();
    for (place, &dir) in (1..).zip(moves) {
        match session.play(dir) {
            Ok(_) => {}
            Err(Refusal::AlreadyWon) => break,
            Err(refusal) => {
                refusals.count += 1;
                refusals.first.get_or_insert((place, dir, refusal));
            }
        }
    }
    refusals
}

pub fn run(arguments: &ReplayArguments, output: &mut Printer) -> CliResult {
    let moves = input::moves(&arguments.moves)?;
    let loaded = input::level(&arguments.choice)?;
    output.warn(&arguments.choice.file, &loaded.warnings)?;
    let mut session = loaded.session();
    let refusals = play(&mut session, &moves);
    let mut copy = None;
    if let Some(path) = &arguments.save {
        copy = save(&session, path, arguments).map_err(|problem| Failure::of_file(path, &problem))?;
    }
    let Pos { row, col } = session.position().player();
    let report = ReplayReport {
        ok: true,
        won: session.is_won(),
        moves: session.moves(),
        pushes: session.pushes(),
        refused: refusals.count,
        row,
        col,
        board: format::board_rows(session.position()),
        cells: format::cell_rows(session.position()),
        letter: session.level().notes.letter.map(|_| session.holds_letter()),
        trail: format::trail_rows(&session),
        warnings: &loaded.warnings,
    };
    output.report(&report, || for_people(&session, &refusals))?;
    output.say(arguments.save.iter().map(|path| format!("Saved to {}.", path.display())))?;
    output.say_copied(copy)
}

fn save(session: &Session, path: &Path, arguments: &ReplayArguments) -> Result<Option<PathBuf>, Problem> {
    if format::is_same_file(path, &arguments.choice.file) {
        return Err(Problem::verbatim("this is the level's own file; save under another name"));
    }
    if session.history().len() > MAX_MOVES {
        return Err(Problem::verbatim(
            "the history is past the limit of 10 million moves, so a save could not be read",
        ));
    }
    let replacing = Replacing { data_folder: &Store::default_root(), is_allowed: arguments.overwrite };
    format::write_keeping(path, format::save_text(session).as_bytes(), replacing)
}

fn for_people(session: &Session, refusals: &Refusals) -> Vec<String> {
    let refusal_noun = match session.level().board.game() {
        Game::Maze => "bump",
        Game::Mover | Game::Classic | Game::Warp => "refused move",
    };
    let mut lines = picture::draw(session, false);
    if let Some((place, dir, refusal)) = refusals.first {
        let what = count(refusals.count, refusal_noun);
        lines.push(format!("{what}, first at letter {place}: {}", (dir, refusal).words()));
    }
    let moves = count(session.moves(), "move");
    let player = session.position().player();
    lines.push(match session.level().board.game() {
        _ if session.is_won() => wording::moves::won(session.moves()),
        Game::Maze => format!("Not won after {moves}. The mouse is in {}.", room_name(player)),
        Game::Warp => format!("Not won after {moves}. The player is at row {}, column {}.", player.row, player.col),
        Game::Mover | Game::Classic => format!("Not won after {moves} and {}.", count(session.pushes(), "push")),
    });
    lines
}
