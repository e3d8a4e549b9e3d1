//! A board of any game as it stands, behind one set of calls.

use super::push::PushState;
use super::{Refusal, Step, maze, slide};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Maze, WarpMap};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Push(PushState),
    Warp(WarpMap, Pos),
    Maze(Maze, Pos),
}

impl Position {
    pub fn start(board: &Board) -> Position {
        match board {
            Board::Push(room) => Position::Push(PushState::start(room)),
            Board::Warp(map) => Position::Warp(map.clone(), map.start()),
            Board::Maze(maze) => Position::Maze(maze.clone(), Maze::START),
        }
    }

    pub fn player(&self) -> Pos {
        match self {
            Position::Push(state) => state.avatar(),
            Position::Warp(_, player) | Position::Maze(_, player) => *player,
        }
    }

    pub fn is_won(&self) -> bool {
        match self {
            Position::Push(state) => state.is_won(),
            Position::Warp(map, player) => *player == map.finish(),
            Position::Maze(maze, player) => *player == maze.cheese(),
        }
    }

    /// What a move would do.
    #[inline(always)]
    pub fn step(&self, dir: Dir) -> Result<Step, Refusal> {
        match self {
            _ if self.is_won() => Err(Refusal::AlreadyWon),
            Position::Push(state) => state.step(dir),
            Position::Warp(map, player) => slide::step(map, *player, dir),
            Position::Maze(maze, player) => maze::step(maze, *player, dir),
        }
    }

    /// The same for a move that says whether it moves a box. That matters only in reverse, where it pulls.
    #[inline(always)]
    pub fn step_as(&self, dir: Dir, moves_box: bool) -> Result<Step, Refusal> {
        match self {
            Position::Push(state) if moves_box && state.is_reverse() && !state.is_won() => state.pull(dir),
            _ => self.step(dir),
        }
    }

    /// Makes a move that `step` accepted.
    #[inline(always)]
    pub fn apply(&mut self, step: &Step) {
        match self {
            Position::Push(state) => state.apply(step),
            Position::Warp(_, player) | Position::Maze(_, player) => *player = step.to,
        }
    }

    /// Takes back the last step that was applied.
    pub fn undo(&mut self, step: &Step) {
        match self {
            Position::Push(state) => state.undo(step),
            Position::Warp(_, player) | Position::Maze(_, player) => *player = step.from,
        }
    }

    pub fn play(&mut self, dir: Dir) -> Result<Step, Refusal> {
        self.step(dir).inspect(|step| self.apply(step))
    }

    /// The moves as LURD with pushes in upper case, if all are accepted and the last one wins.
    pub fn winning_lurd(&self, moves: &[Dir]) -> Option<String> {
        let mut position = self.clone();
        let lurd: Option<String> = moves.iter().map(|&dir| Some(position.play(dir).ok()?.letter())).collect();
        lurd.filter(|_| position.is_won())
    }
}
