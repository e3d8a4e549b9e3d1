//! Recognising what looks like Sokoban but is not, so that it is refused and never played wrongly.

use std::collections::BTreeSet;

use super::row::{is_player, is_prose, is_wall};
use crate::format::drawing::DrawnRoom;
use crate::format::problem::{Cause, Problem, quoted};
use crate::format::text::lines::{Line, Lines, is_comment, unquote};
use crate::format::text::moves::is_moves;
use crate::format::text::note_set::{NoteSet, NoteValue};
use crate::format::text::notes::NoteKey;

/// Fewer lines than this are not taken for a board that cannot be read.
const FEWEST_ROWS: usize = 3;
/// A PuzzleScript game names its sections well before this line, so a long file is not searched to its end.
const SCRIPT_HEADER_LINES: usize = 20_000;
/// A board needs a player, a box and a home.
pub const FEWEST_SYMBOLS: usize = 3;

/// Lines that draw a board which cannot be read.
pub struct ForeignBoard<'a> {
    pub last: Line<'a>,
    pub problem: Problem,
}

/// On failure: the number of the last line looked at. No such board begins on or above it.
type Search<'a> = Result<ForeignBoard<'a>, usize>;

fn body<'a>(line: Line<'a>) -> &'a str {
    unquote(line.text).1.trim_ascii()
}

/// The number at the start or the end of a row that has no run-length counts.
fn row_number(text: &str) -> Option<usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    let tiles = text.trim_matches(is_digit);
    if tiles.len() == text.len() || tiles.contains(is_digit) || !tiles.bytes().any(is_wall) || is_comment(text) {
        return None;
    }
    text.split(|c| !is_digit(c)).find(|digits| !digits.is_empty())?.parse().ok().filter(|_| !is_prose(tiles))
}

/// Rows that are numbered one by one, up or down, from `first` on. Read as counts, the numbers would stretch the board.
pub fn numbered_rows<'a>(first: Line<'a>, below: &Lines<'a>) -> Search<'a> {
    let start = row_number(body(first)).ok_or(first.number)?;
    let mut last = first;
    let mut has_player = first.text.bytes().any(is_player);
    let mut previous = start;
    for (distance, line) in (1..).zip(below.clone()) {
        match row_number(body(line)) {
            Some(number) if number.abs_diff(start) == distance && number.abs_diff(previous) == 1 => previous = number,
            // The board goes on with no number, so those above were counts.
            _ if body(line).contains("##") && !is_comment(body(line)) && !is_prose(body(line)) => {
                return Err(last.number);
            }
            _ => break,
        }
        last = line;
        has_player |= line.text.bytes().any(is_player);
    }
    // `3#`, `4#` and `5#` are counts, but nobody writes a count of 0 or 1.
    let touches_wall = body(first).trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['#', 'W']);
    let are_counts = touches_wall && body(first).starts_with(|c: char| c.is_ascii_digit()) && start.min(previous) > 1;
    if last.number - first.number + 1 < FEWEST_ROWS || !has_player || are_counts {
        return Err(last.number);
    }
    Ok(ForeignBoard { last, problem: Problem::at(first.number, Cause::NumberedRows) })
}

/// A board from `first` on whose wall is neither `#` nor `W`. Frames of punctuation are left alone: they are banners.
pub fn other_walls<'a>(first: Line<'a>, below: &Lines<'a>) -> Search<'a> {
    let could_be_wall = |c: &char| c.is_alphanumeric() || "%&".contains(*c) || !c.is_ascii();
    let wall = body(first).chars().next().filter(could_be_wall).ok_or(first.number)?;
    let is_all_wall = |line: Line| body(line).chars().all(|c| c == wall || c == ' ') && body(line).chars().count() > 2;
    if !is_all_wall(first) {
        return Err(first.number);
    }
    let is_row = |text: &str| text.starts_with(wall) && text.ends_with(wall) && !is_prose(text) && !is_moves(text);
    let mut symbols: BTreeSet<char> = BTreeSet::new();
    let mut last = first;
    for line in below.clone().take_while(|&line| is_row(body(line))) {
        symbols.extend(body(line).chars().filter(|&c| c != wall && c != ' '));
        last = line;
    }
    if symbols.len() < FEWEST_SYMBOLS || !is_all_wall(last) {
        return Err(last.number);
    }
    Ok(ForeignBoard {
        last,
        problem: Problem::at(first.number, Cause::NoSokobanTile { tile: quoted(&wall.to_string()) }),
    })
}

/// Refuses a level whose `Game:` note names another game. With no such note, it refuses a Hexoban board.
pub fn check_game(drawing: Result<DrawnRoom, Problem>, notes: &NoteSet) -> Result<DrawnRoom, Problem> {
    let refusal = |line: usize, game: &str| Problem::at(line, Cause::OtherGame { game: game.to_owned() });
    match (notes.get(NoteKey::Game).filter(|note| !is_moves(&note.value)), drawing) {
        (Some(NoteValue { value, line }), _) if !names_sokoban(value) => Err(refusal(*line, &quoted(value))),
        (None, Ok(drawing)) if drawing.looks_like_hexoban() => Err(refusal(drawing.line, "Hexoban")),
        (_, drawing) => drawing,
    }
}

fn names_sokoban(game: &str) -> bool {
    const NAMES: [&str; 8] = ["sokoban", "classic", "mover", "boxxle", "boxworld", "сокобан", "倉庫番", "推箱子"];
    let letters: String = game.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    letters.is_empty() || (NAMES.iter().any(|name| letters.contains(name)) && !letters.contains("hex"))
}

/// Refuses a PuzzleScript game, whose levels often use Sokoban's characters with other meanings.
pub fn check_puzzlescript(text: &str) -> Result<(), Problem> {
    let mut has_script_header = false;
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next().filter(|line| line.number <= SCRIPT_HEADER_LINES) {
        let text = body(line);
        let is = |section: &str| text.eq_ignore_ascii_case(section);
        // A Sokoban collection may have a heading `Levels` too, but then its boards have boxes.
        let has_no_boxes = || {
            let mut rows = lines.clone().map(body).filter(|row| row.starts_with('#')).peekable();
            rows.peek().is_some() && rows.all(|row| !row.contains(['$', 'b']))
        };
        if is("collisionlayers") || is("winconditions") || (is("levels") && has_script_header && has_no_boxes()) {
            return Err(Problem::at(line.number, Cause::PuzzleScript));
        } else if is("levels") {
            break;
        }
        has_script_header |= text.starts_with("===") || text.starts_with("title ");
    }
    Ok(())
}
