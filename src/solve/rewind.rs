//! Finding the move that lost a game.

use std::time::{Duration, Instant};

use super::answer::{Aim, Answer};
use super::budget::{Limits, SearchBudget};
use super::by_game::solve;
use super::memory::TryGrow;
use crate::grid::Dir;
use crate::rules::{Position, Step};

/// The time for one position in each round. A position that is hard is put off, since an easy one may settle it.
const ROUNDS: [Option<Duration>; 3] = [Some(Duration::from_millis(60)), Some(Duration::from_millis(400)), None];
/// A round ends when this many positions have been put off.
const MOST_PUT_OFF: usize = 4;

/// How far to go back from a lost game, as the number of moves to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// The game can be won after these, and the next move loses it.
    Mistake(usize),
    /// The game can be won after these. The time ran out before the mistake was found.
    LastSafe(usize),
    /// The game is lost after the next move. No position was proven winnable in time.
    LostBy(usize),
    NeverWinnable,
}

/// For a game that is lost after `moves`, the most of them that can be kept so that it can still be won. `None` if it
/// never could be won, or if a search gave up. Refused moves are not counted.
pub fn rewind(first: &Position, moves: &[Dir], limits: &Limits) -> Option<usize> {
    match find_way_back(first, moves, |_| None, limits) {
        WayBack::Mistake(kept) => Some(kept),
        WayBack::LastSafe(_) | WayBack::LostBy(_) | WayBack::NeverWinnable => None,
    }
}

/// For a game that is lost after `moves`. `can_be_won` gives what the caller knows of a position with no search.
pub fn find_way_back(
    first: &Position,
    moves: &[Dir],
    can_be_won: impl Fn(&Position) -> Option<bool>,
    limits: &Limits,
) -> WayBack {
    let began = Instant::now();
    let left = || limits.time.map(|time| time.saturating_sub(began.elapsed()));
    let budget = SearchBudget::new(limits);
    let Some(mut game) = PlayedGame::new(first, moves, &budget) else {
        return WayBack::LostBy(moves.len().saturating_sub(1));
    };
    // The positions before the first `low` risky moves can be won, and those before the ones from `high` on cannot.
    let mut low = 0;
    let mut high = game.risky.len();
    for index in (0..high).rev().take_while(|_| limits.time.is_none_or(|time| began.elapsed() < time / 2)) {
        match can_be_won(game.before(index)) {
            Some(true) => low = index + 1,
            Some(false) => high = index,
            None => {}
        }
        if low > 0 {
            break;
        }
    }
    for slice in ROUNDS {
        let mut put_off: Vec<usize> = Vec::new();
        while put_off.len() < MOST_PUT_OFF && budget.check().is_ok() {
            // Binary search, or the nearest to it that has not been put off.
            let open = (low..high).filter(|index| !put_off.contains(index));
            let Some(index) = open.min_by_key(|index| index.abs_diff(low.midpoint(high))) else { break };
            let limits = Limits { time: slice.into_iter().chain(left()).min(), cancel: limits.cancel.clone() };
            match solve(game.before(index), Aim::First, &limits) {
                Answer::Solved { .. } => low = index + 1,
                Answer::Impossible => high = index,
                Answer::Unknown => put_off.push(index),
            }
        }
    }
    match (low, high) {
        (0, 0) => WayBack::NeverWinnable,
        (0, _) => WayBack::LostBy(game.risky[high - 1]),
        _ if low == high => WayBack::Mistake(game.risky[low - 1]),
        _ => WayBack::LastSafe(game.risky[low - 1]),
    }
}

/// A game whose position can be moved to and fro.
struct PlayedGame {
    position: Position,
    steps: Vec<Step>,
    /// How many of them `position` has had.
    made: usize,
    /// The number of moves made before each move that may have lost the game.
    risky: Vec<usize>,
}

impl PlayedGame {
    /// `None` if the budget runs out.
    fn new(first: &Position, moves: &[Dir], budget: &SearchBudget) -> Option<PlayedGame> {
        let mut game = PlayedGame { position: first.clone(), steps: Vec::new(), made: 0, risky: Vec::new() };
        for (count, &dir) in moves.iter().enumerate() {
            if count % 64 == 63 {
                budget.check().ok()?;
            }
            if let Ok(step) = game.position.play(dir) {
                if may_lose(first, &step) {
                    game.risky.try_push(game.made).ok()?;
                }
                game.steps.try_push(step).ok()?;
                game.made += 1;
            }
        }
        Some(game)
    }

    /// The position before a risky move.
    fn before(&mut self, index: usize) -> &Position {
        let wanted = self.risky[index];
        self.steps[wanted.min(self.made)..self.made].iter().rev().for_each(|step| self.position.undo(step));
        self.steps[self.made.min(wanted)..wanted].iter().for_each(|step| self.position.apply(step));
        self.made = wanted;
        &self.position
    }
}

/// A step that can be walked back cannot lose a game.
fn may_lose(game: &Position, step: &Step) -> bool {
    match game {
        Position::Push(state) => step.push.is_some() || !state.is_plain(),
        Position::Warp(..) => true,
        Position::Maze(..) => false,
    }
}
