//! Where a forward and a reverse game meet, and the solution that they make together.

use super::history::Move;
use super::{Provenance, SavedGame, Session};
use crate::grid::Dir;
use crate::level::Board;
use crate::rules::Position;
use crate::rules::push::PushState;

/// A game of either direction, as it stood after its last push or pull.
#[derive(Clone, Debug)]
pub struct HalfGame {
    state: PushState,
    moves: Vec<Move>,
    is_own_play: bool,
}

impl HalfGame {
    fn new(position: Position, mut moves: Vec<Move>, provenance: Provenance) -> Option<HalfGame> {
        let Position::Push(mut state) = position else { return None };
        while let Some(step) = moves.pop_if(|made| !made.pushed()) {
            state.set_avatar(state.avatar().step(step.dir().opposite()));
        }
        Some(HalfGame { state, moves, is_own_play: provenance == Provenance::Played })
    }

    /// For a room that has a reverse.
    pub fn of(session: &Session) -> Option<HalfGame> {
        HalfGame::new(session.position().clone(), session.history().to_vec(), Provenance::of(session.aids()))
    }

    pub fn of_saved(board: &Board, game: &SavedGame) -> Option<HalfGame> {
        let moves: Vec<Move> = game.moves().take(game.position).collect();
        HalfGame::new(game.standing_position(board)?, moves, game.provenance)
    }

    /// Whether it has moved a box and is not yet won.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && !self.state.is_won()
    }

    /// The solution of the forward `board`, if the two games meet.
    pub fn joined(&self, other: &HalfGame, board: &Board) -> Option<SavedGame> {
        let (forward, reverse) = if self.state.is_reverse() { (other, self) } else { (self, other) };
        let first_pull = reverse.moves.iter().position(|made| made.pushed())?;
        let mut tiles = forward.state.tiles().cells().iter().zip(reverse.state.tiles().cells());
        if !tiles.all(|(ours, theirs)| ours.has_box() == theirs.has_box()) {
            return None;
        }
        let mut dirs: Vec<Dir> = forward.moves.iter().map(|made| made.dir()).collect();
        dirs.extend(forward.state.walk_to(reverse.state.avatar())?);
        dirs.extend(reverse.moves[first_pull..].iter().rev().map(|made| made.dir().opposite()));
        let provenance = if self.is_own_play && other.is_own_play { Provenance::Played } else { Provenance::Helped };
        SavedGame::solution(board, &dirs, provenance)
    }
}

impl SavedGame {
    /// The forward solution of a game that wins on the `reversed` board.
    pub fn turned_round(&self, reversed: &Board) -> Option<SavedGame> {
        if !(self.wins && self.is_reverse) {
            return None;
        }
        let board = reversed.reversed().ok()?;
        let start = HalfGame::new(Position::start(&board), Vec::new(), Provenance::Played)?;
        let whole = HalfGame::of_saved(reversed, &SavedGame { position: self.lurd.len(), ..self.clone() })?;
        Some(SavedGame { provenance: self.provenance, name: self.name.clone(), ..whole.joined(&start, &board)? })
    }
}

impl Session {
    /// The forward solution of a reverse game that is won.
    pub fn turned_round(&self) -> Option<SavedGame> {
        if !self.is_won() {
            return None;
        }
        self.snapshot()?.turned_round(&self.level.board)
    }
}
