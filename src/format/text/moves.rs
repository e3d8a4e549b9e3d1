//! Move lists: LURD, plain or packed.

use super::run_length::{self, RunLengthFault};
use crate::format::limits::{MAX_DEPTH, MAX_MOVES, ReadBudget};
use crate::format::problem::{Cause, Problem, quoted};
use crate::grid::Dir;

/// With no heading that names a game, fewer letters than this that do not win are a word, such as "Dull".
pub const SHORTEST_BARE_GAME: usize = 8;
const COLUMNS: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesFault {
    NoMove(char),
    LaterJump,
    Packing(RunLengthFault),
}

impl MovesFault {
    pub const MALFORMED: MovesFault = MovesFault::Packing(RunLengthFault::Malformed);
    pub const TOO_LONG: MovesFault = MovesFault::Packing(RunLengthFault::TooLong);

    pub fn is_past_a_limit(self) -> bool {
        matches!(self, MovesFault::Packing(RunLengthFault::TooLong | RunLengthFault::TooDeep))
    }

    pub fn cause(self) -> Cause {
        match self {
            MovesFault::NoMove(letter) => Cause::NoMove { letter: quoted(&letter.to_string()) },
            MovesFault::LaterJump => Cause::LaterJump,
            MovesFault::Packing(RunLengthFault::Malformed) => Cause::BadPacking,
            MovesFault::Packing(RunLengthFault::TooDeep) => Cause::GroupsTooDeep,
            MovesFault::Packing(RunLengthFault::TooLong) => Cause::TooManyMoves,
        }
    }
}

/// Letters from `udlr` in either case, with run-length counts and white space allowed.
pub fn parse_moves(text: &str) -> Result<Vec<Dir>, Problem> {
    letters(text, &mut ReadBudget::default()).map(|letters| dirs(&letters)).map_err(|fault| Problem::new(fault.cause()))
}

/// The unpacked letters, in the case they were written in.
pub fn letters(text: &str, budget: &mut ReadBudget) -> Result<Vec<u8>, MovesFault> {
    unpacked(text, is_letter, budget)
}

/// A saved game's moves.
pub struct MarkedMoves {
    pub dirs: Vec<Dir>,
    /// How many stand before the `*`, if there is one.
    pub mark: Option<usize>,
}

/// As `letters`, with any `*`.
pub fn marked_letters(text: &str, budget: &mut ReadBudget) -> Result<Vec<u8>, MovesFault> {
    unpacked(text, |byte| is_letter(byte) || byte == b'*', budget)
}

pub fn marked(text: &str, budget: &mut ReadBudget) -> Result<MarkedMoves, MovesFault> {
    let letters = marked_letters(text, budget)?;
    Ok(MarkedMoves { dirs: dirs(&letters), mark: letters.iter().position(|&byte| byte == b'*') })
}

fn unpacked(text: &str, is_wanted: impl Fn(u8) -> bool, budget: &mut ReadBudget) -> Result<Vec<u8>, MovesFault> {
    let mut packed = Vec::with_capacity(text.len());
    for c in text.chars() {
        match u8::try_from(c) {
            Ok(byte) if is_wanted(byte) || run_length::is_syntax(byte) => packed.push(byte),
            _ if c.is_whitespace() || c == '\u{feff}' => {}
            _ => return Err(MovesFault::NoMove(c)),
        }
    }
    let mut letters = Vec::new();
    budget.spend_moves(run_length::unpack(&packed, MAX_MOVES, &mut letters).map_err(MovesFault::Packing)?);
    Ok(letters)
}

/// The ways to read a stored game, the likeliest first, each with its counts before the letters.
/// Replay decides which is meant.
///
/// Some programs put a count after its letter, as in `d1r2`. A last number may also be the next level's title.
pub fn readings(game: &str) -> Vec<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let game: String = game.split_whitespace().collect();
    let mut readings = vec![game.trim_end_matches(is_digit).to_owned()];
    if game.contains(is_digit) && !game.starts_with(is_digit) {
        readings.extend(counts_moved_forward(&game));
        if game.ends_with(is_digit) {
            readings.reverse();
        }
    }
    readings
}

/// `d2(ul)3` becomes `2d3(ul)`. `None` if a count follows no letter or group.
pub fn counts_moved_forward(game: &str) -> Option<String> {
    // Built backwards, so that a count is met before what it repeats.
    let mut reversed = String::with_capacity(game.len());
    let mut group_counts: Vec<String> = Vec::new();
    let mut count = String::new();
    for c in game.chars().rev() {
        if c.is_ascii_digit() {
            count.push(c);
            continue;
        }
        reversed.push(c);
        match c {
            ')' if group_counts.len() < MAX_DEPTH => group_counts.push(std::mem::take(&mut count)),
            '(' if count.is_empty() => reversed.push_str(&group_counts.pop()?),
            '(' | ')' => return None,
            _ => reversed.extend(count.drain(..)),
        }
    }
    Some(reversed.chars().rev().collect())
}

pub fn dirs(letters: &[u8]) -> Vec<Dir> {
    letters.iter().filter_map(|&letter| Dir::from_letter(letter.into())).collect()
}

fn is_letter(byte: u8) -> bool {
    matches!(byte.to_ascii_lowercase(), b'u' | b'd' | b'l' | b'r')
}

/// Whether a line could be part of a stored game, wrapped anywhere.
pub fn could_continue(text: &str) -> bool {
    text.bytes().all(|byte| is_letter(byte) || run_length::is_syntax(byte) || b" \t\n*[]".contains(&byte))
}

/// Whether a line holds moves and nothing else.
pub fn is_moves(text: &str) -> bool {
    could_continue(text) && text.bytes().any(is_letter)
}

/// Whether a line is moves but for a slip or two, so that it belongs to the block above it.
pub fn is_mistyped(text: &str) -> bool {
    let letters = text.bytes().filter(|&byte| is_letter(byte)).count();
    let slips = text.chars().filter(|c| !could_continue(c.encode_utf8(&mut [0; 4]))).count();
    letters >= 2 * slips.max(1) && slips <= 1 + letters / 16 && !text.contains(' ')
}

/// Whether text that is not read as moves would look like some to a person: `u,r,r,d`, `up right right` or `↑→→`.
pub fn looks_like_moves(text: &str, is_announced: bool) -> bool {
    let (mut moves, mut others) = (text.chars().filter(|c| ('←'..='↓').contains(c)).count(), 0);
    for word in text.split(|c: char| !c.is_alphabetic()) {
        if ["up", "down", "left", "right"].iter().any(|name| word.eq_ignore_ascii_case(name)) {
            moves += 1;
        } else {
            let letters = word.bytes().filter(|&byte| is_letter(byte)).count();
            moves += letters;
            others += word.len() - letters;
        }
    }
    moves >= if is_announced { 2 } else { SHORTEST_BARE_GAME } && 8 * others <= moves
}

/// Moves in lines as long as other programs write them, each with its line end.
pub fn wrapped(moves: &str) -> String {
    moves.as_bytes().chunks(COLUMNS).map(|line| format!("{}\n", String::from_utf8_lossy(line))).collect()
}
