//! A reverse game as text: its jump in brackets, and then its moves, of which a capital pulls.

use super::moves::{self, MovesFault};
use crate::format::limits::ReadBudget;
use crate::format::problem::Problem;
use crate::grid::Dir;
use crate::session::{Move, SavedGame};

pub struct ReverseMoves {
    pub moves: Vec<Move>,
    /// How many of them are the jump.
    pub jump: usize,
    /// How many stand before the `*`, if there is one.
    pub mark: Option<usize>,
}

impl ReverseMoves {
    /// Only the bracket tells a reverse game from a forward one.
    pub fn is_meant(text: &str) -> bool {
        text.contains('[')
    }

    pub fn parse(text: &str) -> Result<ReverseMoves, Problem> {
        ReverseMoves::read(text, &mut ReadBudget::default()).map_err(|fault| Problem::new(fault.cause()))
    }

    pub(in crate::format) fn read(text: &str, budget: &mut ReadBudget) -> Result<ReverseMoves, MovesFault> {
        let (before, rest) = text.split_once('[').ok_or(MovesFault::MALFORMED)?;
        let (jump, rest) = rest.split_once(']').ok_or(MovesFault::MALFORMED)?;
        let mut letters = moves::marked_letters(before, budget)?;
        if rest.contains('[') || letters.iter().any(|&letter| letter != b'*') {
            return Err(MovesFault::LaterJump);
        }
        letters.extend(moves::marked_letters(jump, budget)?.to_ascii_lowercase());
        let jump = moves::dirs(&letters).len();
        letters.extend(moves::marked_letters(rest, budget)?);
        let made = |&letter: &u8| Some(Move::new(Dir::from_letter(letter.into())?, letter.is_ascii_uppercase(), false));
        let mark = letters.iter().position(|&letter| letter == b'*');
        Ok(ReverseMoves { moves: letters.iter().filter_map(made).collect(), jump, mark })
    }
}

/// All the steps before the first pull are written as the jump.
pub fn text_of(game: &SavedGame) -> String {
    let mut text = game.lurd.clone();
    let jump = text.find(char::is_uppercase).unwrap_or(text.len());
    text.insert(jump, ']');
    if game.position < game.lurd.len() {
        text.insert(game.position + usize::from(game.position >= jump), '*');
    }
    format!("[{text}")
}
