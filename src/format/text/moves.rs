//! Move lists: LURD, plain or packed.

use super::run_length::{self, RunLengthFault};
use crate::format::limits::{MAX_MOVES, ReadBudget};
use crate::format::problem::{Problem, quoted};
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesFault {
    NoMove(char),
    Packing(RunLengthFault),
}

impl MovesFault {
    pub fn is_past_a_limit(self) -> bool {
        matches!(self, MovesFault::Packing(RunLengthFault::TooLong | RunLengthFault::TooDeep))
    }

    pub fn cause(self) -> String {
        match self {
            MovesFault::NoMove(letter) => format!("{} is not a move; use u, d, l and r", quoted(&letter.to_string())),
            MovesFault::Packing(RunLengthFault::Malformed) => run_length::MALFORMED.to_owned(),
            MovesFault::Packing(RunLengthFault::TooDeep) => run_length::TOO_DEEP.to_owned(),
            MovesFault::Packing(RunLengthFault::TooLong) => {
                "the move list is longer than the limit of 10 million moves".into()
            }
        }
    }
}

/// Letters from `udlr` in either case, with run-length counts and white space allowed.
pub fn parse_moves(text: &str) -> Result<Vec<Dir>, Problem> {
    letters(text, &mut ReadBudget::default()).map(|letters| dirs(&letters)).map_err(|fault| Problem::new(fault.cause()))
}

/// The unpacked letters, in the case they were written in.
pub fn letters(text: &str, budget: &mut ReadBudget) -> Result<Vec<u8>, MovesFault> {
    let mut packed = Vec::with_capacity(text.len());
    for c in text.chars() {
        match u8::try_from(c) {
            Ok(byte) if is_letter(byte) || run_length::is_syntax(byte) => packed.push(byte),
            _ if c.is_whitespace() || c == '\u{feff}' => {}
            _ => return Err(MovesFault::NoMove(c)),
        }
    }
    let mut letters = Vec::new();
    budget.spend_moves(run_length::unpack(&packed, MAX_MOVES, &mut letters).map_err(MovesFault::Packing)?);
    Ok(letters)
}

pub fn dirs(letters: &[u8]) -> Vec<Dir> {
    letters.iter().filter_map(|&letter| Dir::from_letter(letter.into())).collect()
}

fn is_letter(byte: u8) -> bool {
    matches!(byte.to_ascii_lowercase(), b'u' | b'd' | b'l' | b'r')
}

/// Whether a line could be part of a stored game, wrapped anywhere.
pub fn could_continue(text: &str) -> bool {
    text.bytes().all(|byte| is_letter(byte) || run_length::is_syntax(byte) || b" \t*[]".contains(&byte))
}

/// Whether a line holds moves and nothing else.
pub fn is_moves(text: &str) -> bool {
    could_continue(text) && text.bytes().any(is_letter)
}
