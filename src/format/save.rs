//! Reading the notes of a save, and finding the start that its history leads from.

use std::sync::Arc;

use super::drawing::Drawing;
use super::entry::{Entry, Place};
use super::notes::Key;
use super::problem::{Problem, quoted};
use super::{moves, single};
use crate::grid::Pos;
use crate::level::{Board, Level, Maze, Rules, Side, WarpMap};
use crate::session::{Aids, Origin, Save, Session, SideMark};

/// Goes up when a save says something that an older release would misread.
pub const VERSION: u64 = 1;

type Start = Result<(Board, Option<Save>), Problem>;

pub fn read_push(entry: &mut Entry, drawing: Drawing, rules: Rules) -> Start {
    let letters = history(entry)?;
    if !letters.is_empty() {
        // Only their case tells pushes from steps, so the count of pushes shows whether it was kept.
        let capitals = letters.iter().filter(|letter| letter.is_ascii_uppercase()).count() as u64;
        let case_kept = number(entry, Key::Pushes).is_none_or(|pushes| pushes == capitals);
        let start = drawing.unwound(&letters).filter(|_| case_kept).and_then(|start| start.into_room(rules).ok());
        match start.map(Board::Push).filter(|board| replayed(board, None, &letters).is_some()) {
            Some(board) => return Ok((board, save(entry, &letters))),
            None => drop_history(entry, "it does not fit the board"),
        }
    }
    Ok((Board::Push(drawing.into_room(rules)?), save(entry, &[])))
}

pub fn read_warp(entry: &mut Entry, map: WarpMap, place: Option<Place>) -> Start {
    let board = Board::Warp(map.clone());
    let letters = history(entry)?;
    let off_start = |pos: &Pos| *pos != map.start();
    let from = entry.fields.get(Key::From).and_then(|field| position(&field.value));
    let fits = |session: &Session| {
        from.is_none_or(|from| map.is_open(from))
            && place.as_ref().is_none_or(|place| place.player == session.position().player())
    };
    let session = replayed(&board, from, &letters).filter(fits);
    if session.is_none() && !letters.is_empty() {
        drop_history(entry, "it does not lead to the player's place");
    }
    let mut save = save(entry, if session.is_some() { &letters } else { &[] });
    if place.is_some() || from.is_some() {
        let origin = &mut save.get_or_insert_default().origin;
        let (player, marked) = place.map_or((None, Vec::new()), |place| (Some(place.player), place.trail));
        origin.from = if session.is_some() { from } else { player }.filter(off_start);
        origin.trail = match session.and_then(|session| session.trail()) {
            Some(own) => earlier_trail(entry).unwrap_or_else(|| marked.into_iter().filter(|&pos| !own[pos]).collect()),
            None => marked,
        };
        origin.trail.retain(|&pos| map.is_open(pos));
    }
    Ok((board, save))
}

pub fn read_maze(entry: &mut Entry, maze: Maze) -> Start {
    let board = Board::Maze(maze.clone());
    let mut letters = history(entry)?;
    if !letters.is_empty() && replayed(&board, None, &letters).is_none() {
        drop_history(entry, "it does not fit the maze");
        // Only the history tells where the mouse stood, so it is back at the start with no moves made.
        entry.fields.remove(Key::Moves);
        letters.clear();
    }
    let mut save = save(entry, &letters);
    if let Some(Save { discoveries, .. }) = &mut save {
        discoveries.walls = sides(entry, Key::Found, &maze).into_iter().filter(|&side| maze.has_wall(side)).collect();
        for (key, mark) in [(Key::MarkedWalls, SideMark::Wall), (Key::MarkedOpen, SideMark::Open)] {
            discoveries.marks.extend(sides(entry, key, &maze).into_iter().map(|side| (side, mark)));
        }
    }
    Ok((board, save))
}

/// The letters of the `History:` note, or none.
fn history(entry: &mut Entry) -> Result<Vec<u8>, Problem> {
    let Some(field) = entry.fields.get(Key::History) else { return Ok(Vec::new()) };
    if !entry.budget.has_moves() {
        return Err(Problem::at(field.line, "the file's move lists pass the limit of 10 million moves several times"));
    }
    // A closing count on the next line was taken for a wrapped part of the history.
    let closing = entry.fields.closing_number.as_ref().and_then(|number| field.value.strip_suffix(&number.value));
    match moves::letters(closing.unwrap_or(&field.value), entry.budget) {
        Ok(letters) => Ok(letters),
        Err(fault) if fault.is_past_a_limit() => Err(Problem::at(field.line, fault.cause())),
        Err(fault) => {
            drop_history(entry, &fault.cause());
            Ok(Vec::new())
        }
    }
}

fn drop_history(entry: &mut Entry, why: &str) {
    if let Some(field) = entry.fields.get(Key::History) {
        entry.warn(field.line, format!("the history was dropped, and with it undo: {why}"));
    }
}

/// The game after these moves, if all are accepted.
fn replayed(board: &Board, from: Option<Pos>, letters: &[u8]) -> Option<Session> {
    let mut session = Session::new(Arc::new(Level::new(board.clone(), "")));
    let origin = Origin { from, ..Origin::default() };
    session.load(&Save { origin, history: moves::dirs(letters), ..Save::default() }).then_some(session)
}

/// What every game's save holds; `None` for a plain level.
fn save(entry: &mut Entry, letters: &[u8]) -> Option<Save> {
    if let (Some(field), None) = (entry.fields.closing_number.take(), entry.fields.get(Key::History)) {
        entry.fields.set_default(Key::Moves, field);
    }
    let line = [Key::Moves, Key::History].into_iter().find_map(|key| entry.fields.get(key))?.line;
    if number(entry, Key::SaveVersion).is_some_and(|version| version > VERSION) {
        entry.warnings.push("this save is from a newer release; some of it may be left out".to_owned());
    }
    let made = letters.len() as u64;
    let counted = number(entry, Key::Moves).unwrap_or(made);
    if counted < made {
        entry.warn(line, format!("the count of {counted} is less than the history's {made}, which was taken instead"));
    }
    let says_yes = |key: Key| {
        entry.fields.text(key).is_some_and(|text| !matches!(text.to_lowercase().as_str(), "no" | "false" | "0"))
    };
    let (peeked, hinted) = (says_yes(Key::Peeked), says_yes(Key::Hinted));
    Some(Save {
        origin: Origin { moves: counted.saturating_sub(made), ..Origin::default() },
        history: moves::dirs(letters),
        aids: Aids { bumps: number(entry, Key::Bumps).unwrap_or(0), peeked, hinted },
        ..Save::default()
    })
}

fn number(entry: &mut Entry, key: Key) -> Option<u64> {
    let field = entry.fields.get(key)?;
    let number = field.value.parse().ok();
    if number.is_none() {
        entry.warn(field.line, format!("{} is not a count, so {} was ignored", quoted(&field.value), key.name()));
    }
    number
}

/// Exactly `N` numbers, apart by white space or a spreadsheet's separators.
pub fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let words = text.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    words.take(N + 1).map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?.try_into().ok()
}

/// `row col`. Numbers too large for any board give a position that no board contains.
pub fn position(text: &str) -> Option<Pos> {
    let [row, col] = numbers(text)?.map(|number| number.min(u16::MAX.into()));
    Some(Pos::new(row, col))
}

fn earlier_trail(entry: &Entry) -> Option<Vec<Pos>> {
    entry.fields.get(Key::FromTrail)?.value.split('/').map(position).collect()
}

fn sides(entry: &mut Entry, key: Key, maze: &Maze) -> Vec<Side> {
    let Some(field) = entry.fields.get(key) else { return Vec::new() };
    let sides: Result<Vec<Side>, String> = single::sides_in(&field.value, maze.size()).collect();
    let line = field.line;
    sides.unwrap_or_else(|cause| {
        entry.warn(line, format!("{} was ignored: {cause}", key.name()));
        Vec::new()
    })
}
