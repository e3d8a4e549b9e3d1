//! Reading a maze: its size, then its walls.

use std::collections::BTreeSet;

use super::parsed::{LocatedBoard, ParsedBoard};
use crate::format::problem::{Cause, Problem, ReadWarnings, quoted};
use crate::format::text::lines::{Line, Lines, is_comment, starts_with_ignoring_case};
use crate::format::text::moves::could_continue;
use crate::format::text::notes::{NoteLine, is_game_text};
use crate::format::text::spreadsheet::SEPARATORS;
use crate::grid::Pos;
use crate::level::{MAZE_SIZES, Maze, Side, room_name};
use crate::rules::maze::shortest_route;

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// The first word and what follows it. A bar is a word by itself.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    let end = if text.starts_with('|') { 1 } else { text.find(|c| is_gap(c) || c == '|').unwrap_or(text.len()) };
    text.split_at(end)
}

/// The row's letter and the column's digits, from `b3` or `3b`.
fn room_parts(word: &str) -> Option<(u8, &str)> {
    let (letter, digits) = match word.as_bytes() {
        [letter, ..] if letter.is_ascii_alphabetic() => (letter, &word[1..]),
        [.., letter] if letter.is_ascii_alphabetic() => (letter, &word[..word.len() - 1]),
        _ => return None,
    };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| (letter.to_ascii_lowercase(), digits))
}

fn room(word: &str, size: usize) -> Result<Pos, Cause> {
    let (letter, digits) = room_parts(word).ok_or_else(|| Cause::NoMazeRoom { word: quoted(word) })?;
    match (usize::from(letter - b'a'), digits.parse::<usize>()) {
        (row, Ok(col)) if row < size && (1..=size).contains(&col) => Ok(Pos::new(row, col - 1)),
        _ => {
            let last = room_name(Pos::new(size - 1, size - 1));
            Err(Cause::OutsideMaze { word: quoted(word), last })
        }
    }
}

/// The sides that a line lists, in a maze of this size.
pub fn sides_in(mut text: &str, size: usize) -> impl Iterator<Item = Result<Side, Cause>> {
    let mut word = move || {
        let (word, rest) = first_word(text);
        text = rest;
        word
    };
    std::iter::from_fn(move || {
        let (first, bar, second) = (Some(word()).filter(|word| !word.is_empty())?, word(), word());
        Some(room(first, size).and_then(|from| {
            if bar != "|" || second.is_empty() {
                return Err(Cause::HalfWall { word: quoted(first) });
            }
            Side::between(from, room(second, size)?)
                .ok_or_else(|| Cause::NotNeighbours { first: quoted(first), second: quoted(second) })
        }))
    })
}

fn begins_with_wall(text: &str) -> bool {
    let (word, rest) = first_word(text);
    room_parts(word).is_some() && first_word(rest).0 == "|"
}

/// What follows the word `maze` that begins a line.
fn after_keyword(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_gap);
    starts_with_ignoring_case(text, "maze").then(|| &text[4..]).filter(|rest| !rest.starts_with(char::is_alphabetic))
}

/// The line `maze 6 clues`.
struct MazeHeader<'a> {
    size: &'a str,
    clues: bool,
    /// Walls that follow on the same line.
    walls: &'a str,
}

fn header(text: &str) -> Option<MazeHeader<'_>> {
    let (size, rest) = first_word(after_keyword(text)?);
    let (word, after) = first_word(rest);
    let clues = word.eq_ignore_ascii_case("clues");
    let walls = if clues { after } else { rest };
    let is_number = !size.is_empty() && size.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && (first_word(walls).0.is_empty() || begins_with_wall(walls))).then_some(MazeHeader {
        size,
        clues,
        walls,
    })
}

/// Whether a line shows its file to be a maze, or an attempt at one.
pub fn is_maze_line(text: &str) -> bool {
    let is_attempt = |rest: &str| first_word(first_word(rest).1).0.len() <= 5 && rest.len() < 24;
    begins_with_wall(text) || header(text).is_some() || after_keyword(text).is_some_and(is_attempt)
}

/// Whether a line below the header is meant as walls, however mistyped.
fn is_meant_as_walls(text: &str, follows_moves: bool) -> bool {
    let is_remark = (is_comment(text) && !text.starts_with(";;") && !text.trim_end().ends_with(';'))
        || text.trim_start().starts_with('#');
    let first_name = text.trim_start_matches(is_gap).split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
    // `3r` and `d2` are also moves, where a long list is wrapped.
    let names_room = room_parts(first_name).is_some() && !(could_continue(text) && follows_moves);
    !is_remark && NoteLine::parse(text.trim_start_matches(is_gap)).is_none() && (text.contains('|') || names_room)
}

/// The last header above the walls. An earlier one is a title such as "Maze 3".
fn find_header<'a>(lines: &Lines<'a>, warnings: &mut ReadWarnings) -> Result<(Line<'a>, MazeHeader<'a>), Problem> {
    let (mut found, mut title, mut attempt): (Option<(Line, MazeHeader)>, _, _) = (None, None, None);
    for line in lines.clone().filter(|line| !is_comment(line.text) || line.text.trim_end().ends_with(';')) {
        if let Some(header) = header(line.text) {
            title = found.replace((line, header)).map(|(earlier, _)| earlier);
        } else if begins_with_wall(line.text) {
            attempt = attempt.or(Some(line));
            if found.is_some() {
                break;
            }
        } else if after_keyword(line.text).is_some() {
            attempt = Some(line);
        }
    }
    if let Some(title) = title {
        warnings.add_at(title.number, Cause::NotTheSize { text: quoted(title.text.trim()) });
    }
    found.ok_or(Problem { line: attempt.map(|line| line.number), cause: Cause::NoMazeSize })
}

pub(super) fn read(lines: &Lines, warnings: &mut ReadWarnings) -> Result<LocatedBoard, Problem> {
    let (top, MazeHeader { size, clues, walls: first_walls }) = find_header(lines, warnings)?;
    let out_of_range = || Problem::at(top.number, Cause::WrongMazeSize { size: quoted(size) });
    let size = size.parse().ok().filter(|size| MAZE_SIZES.contains(size)).ok_or_else(out_of_range)?;

    let mut walls: BTreeSet<Side> = BTreeSet::new();
    let mut taken: Vec<usize> = Vec::new();
    let mut repeated: Option<(usize, Side)> = None;
    let mut follows_moves = false;
    for line in lines.clone() {
        let text = match line.number {
            number if number == top.number => first_walls,
            number if number < top.number && begins_with_wall(line.text) && !is_comment(line.text) => line.text,
            number if number < top.number => continue,
            number if header(line.text).is_some() && !is_comment(line.text) => {
                return Err(Problem::at(number, Cause::SecondMaze));
            }
            _ if is_meant_as_walls(line.text, follows_moves) => line.text,
            _ => {
                follows_moves |= NoteLine::parse(line.text).is_some() || is_game_text(line.text.trim());
                continue;
            }
        };
        taken.push(line.number);
        for side in sides_in(text, size) {
            let side = side.map_err(|cause| Problem::at(line.number, cause))?;
            if !walls.insert(side) {
                repeated.get_or_insert((line.number, side));
            }
        }
    }
    if let Some((line, side)) = repeated {
        warnings.add_at(line, Cause::WallTwice { wall: side.to_string() });
    }
    let maze = Maze::new(size, clues, walls).ok_or_else(out_of_range)?;
    if shortest_route(&maze, Maze::START).is_none() {
        warnings.add(Cause::CheeseCutOff);
    }
    let padding = top.text.trim_end_matches(' ').chars().last().filter(|last| SEPARATORS.contains(last));
    let separator = padding.or(top.text.starts_with('"').then_some(','));
    Ok(LocatedBoard { board: ParsedBoard::Maze(maze), lines: taken, separator })
}
