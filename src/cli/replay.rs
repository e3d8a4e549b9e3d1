//! `replay`: where a list of moves leads.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::arguments::ReplayArguments;
use super::output::{CliResult, Failure, Printer, Stop};
use super::{input, picture};
use crate::format::{self, MAX_MOVES, Problem, Replacing, ReverseMoves};
use crate::grid::{Dir, Pos};
use crate::level::{Game, Level, room_name};
use crate::rules::{Position, Refusal, Step};
use crate::session::{Move, Session};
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
    /// Whether the lost letter is held. Null where the level has none.
    letter: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<Vec<String>>,
    /// Only for a reverse game: its forward solution, if it wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    forward: Option<Option<String>>,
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
    count_refusals(moves.iter().map(|&dir| dir.into()), |_, made| session.play(made.dir()))
}

/// `make` is given each move with its place, counted from 1.
fn count_refusals(
    moves: impl Iterator<Item = Move>,
    mut make: impl FnMut(usize, Move) -> Result<Step, Refusal>,
) -> Refusals {
    let mut refusals = Refusals::default();
    for (place, made) in (1..).zip(moves) {
        let dir = made.dir();
        match make(place, made) {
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

fn play_in_reverse(level: &Level, text: &str, arguments: &ReplayArguments) -> Result<(Session, Refusals), Stop> {
    let ReverseMoves { moves, jump, mark } =
        ReverseMoves::parse(text).map_err(|problem| Stop::Usage(problem.to_string()))?;
    if arguments.save.is_some() {
        return Err(Stop::Usage("--save takes no reverse game".to_owned()));
    }
    let reversed =
        level.reversed().map_err(|why| Failure::of_file(&arguments.choice.file, &Problem::verbatim(why.words())))?;
    let mut session = Session::new(Arc::new(reversed));
    let refusals = count_refusals(moves.into_iter().take(mark.unwrap_or(usize::MAX)), |place, made| {
        // Only the first `jump` moves pass through boxes.
        let would_jump = matches!(session.position(), Position::Push(state)
            if state.can_jump() && state.tiles().get(state.avatar().step(made.dir())).is_some_and(|tile| tile.has_box()));
        if would_jump && place > jump { Err(Refusal::NoPushInReverse) } else { session.make(made) }
    });
    Ok((session, refusals))
}

pub fn run(arguments: &ReplayArguments, output: &mut Printer) -> CliResult {
    let text = input::moves_text(&arguments.moves)?;
    let forward = (!ReverseMoves::is_meant(&text)).then(|| format::parse_moves(&text));
    let forward = forward.transpose().map_err(|problem| Stop::Usage(problem.to_string()))?;
    let loaded = input::level(&arguments.choice)?;
    output.warn(&arguments.choice.file, &loaded.warnings)?;
    let (session, refusals) = match &forward {
        Some(moves) => {
            let mut session = loaded.session();
            let refusals = play(&mut session, moves);
            (session, refusals)
        }
        None => play_in_reverse(&loaded.level, &text, arguments)?,
    };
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
        forward: forward.is_none().then(|| session.turned_round().map(|game| game.lurd)),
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
        _ if session.level().board.is_reversed() => reverse_verdict(session, &moves),
        _ if session.is_won() => wording::moves::won(session.moves()),
        Game::Maze => format!("Not won after {moves}. The mouse is in {}.", room_name(player)),
        Game::Warp => format!("Not won after {moves}. The player is at row {}, column {}.", player.row, player.col),
        Game::Mover | Game::Classic => format!("Not won after {moves} and {}.", count(session.pushes(), "push")),
    });
    lines
}

fn reverse_verdict(session: &Session, moves: &str) -> String {
    let counts = format!("{moves} and {}", count(session.pushes(), "pull"));
    match (session.turned_round(), session.position()) {
        (Some(solution), _) => format!("Won in reverse after {counts}. The forward solution is {}", solution.lurd),
        (None, Position::Push(state)) if state.is_shut_off() => {
            format!("Not won after {counts}. The boxes are right, but the mover cannot walk to his start.")
        }
        (None, _) => format!("Not won after {counts}."),
    }
}
