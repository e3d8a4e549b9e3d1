//! A level being played: history, undo, counts and discoveries, for every game.

mod care;
mod cursor;
mod history;
mod meeting;
#[cfg(test)]
mod reverse_tests;
mod saved_game;
mod saved_games;
mod score;
#[cfg(test)]
mod tests;
mod turning;
mod undo;

use std::sync::Arc;

use cursor::Cursor;
pub use history::{Aids, Continuation, Discoveries, History, Move, Origin, Run, SideMark};
pub use meeting::HalfGame;
pub use saved_game::{GameCounts, Provenance, SavedGame};
pub use saved_games::{GamesChange, RecordCounts, RecordKind, SavedGames};
pub use score::{Earned, LevelProgress, Medal, Score, medal};
pub use undo::Change;

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Level, Side};
use crate::rules::{Position, Refusal, Step, slide};

#[derive(Clone, Debug)]
pub struct Session {
    level: Arc<Level>,
    history: History,
    now: Cursor,
    /// Runs that lost a long redo list, as they were before, until they are taken to be kept as snapshots.
    cut_off: Vec<Run>,
    /// Maze: how many moves stood when a wall was last found. It is not stored, so reopening counts as a find.
    last_wall_found_at: usize,
}

impl Session {
    pub fn new(level: Arc<Level>) -> Session {
        let now = Cursor::new(&level, &Origin::default());
        Session { level, history: History::default(), now, cut_off: Vec::new(), last_wall_found_at: 0 }
    }

    /// Goes on from a stored history; `None` if it does not fit the level. Replay decides what is a push.
    pub fn restore(level: Arc<Level>, mut history: History) -> Option<Session> {
        if history.cursor > history.runs.get(history.run)?.moves.len() {
            return None;
        }
        for run in &mut history.runs {
            let mut cursor = Cursor::new(&level, &run.origin);
            for made in &mut run.moves {
                *made = Move::new(made.dir(), cursor.advance(*made).ok()?.push.is_some(), made.joined());
            }
        }
        let mut session = Session::new(level);
        let discoveries = std::mem::take(&mut history.discoveries);
        session.history = history;
        session.learn(&discoveries);
        session.enter_run(session.history.run, session.history.cursor);
        Some(session)
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn full_history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The position that this run's history begins at.
    pub fn first_position(&self) -> Position {
        Cursor::new(&self.level, &self.run().origin).position
    }

    pub fn is_won(&self) -> bool {
        self.position().is_won()
    }

    /// The run being played, its undone moves included.
    pub fn run(&self) -> &Run {
        &self.history.runs[self.history.run]
    }

    /// The moves that stand.
    pub fn history(&self) -> &[Move] {
        &self.run().moves[..self.history.cursor]
    }

    pub fn dirs(&self) -> Vec<Dir> {
        self.history().iter().map(|made| made.dir()).collect()
    }

    /// The moves that stand, with pushes in upper case.
    pub fn lurd(&self) -> String {
        self.history().iter().map(|made| made.letter()).collect()
    }

    /// The move count, with those that another program's save had counted.
    pub fn moves(&self) -> u64 {
        self.run().origin.moves.saturating_add(self.history.cursor as u64)
    }

    pub fn pushes(&self) -> usize {
        match self.position() {
            Position::Push(state) => state.pushes(),
            Position::Warp(..) | Position::Maze(..) => 0,
        }
    }

    /// Whether a move that stands has picked up the room's lost letter.
    pub fn holds_letter(&self) -> bool {
        self.now.letter_visits > 0
    }

    /// How many of the moves that stand entered the letter's tile.
    pub fn letter_visits(&self) -> usize {
        self.now.letter_visits
    }

    pub fn aids(&self) -> Aids {
        self.run().aids
    }

    pub fn discoveries(&self) -> &Discoveries {
        &self.history.discoveries
    }

    #[inline(always)]
    pub fn play(&mut self, dir: Dir) -> Result<Step, Refusal> {
        self.make(dir.into())
    }

    /// Plays a move that one undo takes back together with the move before it.
    #[cfg(test)]
    pub fn play_joined(&mut self, dir: Dir) -> Result<Step, Refusal> {
        self.make(Move::new(dir, false, true))
    }

    /// Plays a move that in reverse may be a pull.
    ///
    /// Inlined with all that it calls, since copying the step from call to call would halve the speed of a replay.
    #[inline(always)]
    pub fn make(&mut self, wanted: Move) -> Result<Step, Refusal> {
        let outcome = self.now.advance(wanted);
        match outcome {
            Ok(step) => {
                if self.can_redo() {
                    self.forget_undone();
                }
                let made = Move::new(step.dir, step.push.is_some(), wanted.joined() && self.history.cursor > 0);
                let run = self.run_mut();
                run.moves.push(made);
                run.just_loaded = false;
                self.last_wall_found_at = self.last_wall_found_at.min(self.history.cursor);
                self.history.cursor += 1;
                if matches!(self.position(), Position::Maze(..))
                    && !self.aids().careless
                    && self.has_walked_in_a_circle()
                {
                    self.run_mut().aids.careless = true;
                }
            }
            Err(Refusal::Bump(wall)) => {
                self.run_mut().aids.bumps = self.aids().bumps.saturating_add(1);
                if wall.is_some_and(|wall| self.history.discoveries.walls.insert(wall)) {
                    self.last_wall_found_at = self.history.cursor;
                } else {
                    self.run_mut().aids.careless = true;
                }
            }
            Err(_) => {}
        }
        outcome
    }

    pub fn note_hint(&mut self) {
        self.run_mut().aids.hinted = true;
    }

    /// To be called for moves that the player did not make. Like a hint, it lasts until a restart.
    pub fn note_paste(&mut self) {
        self.run_mut().aids.pasted = true;
    }

    pub fn note_peek(&mut self) {
        self.run_mut().aids.peeked = true;
    }

    pub fn set_mark(&mut self, side: Side, mark: Option<SideMark>) {
        match mark {
            Some(mark) => self.history.discoveries.marks.insert(side, mark),
            None => self.history.discoveries.marks.remove(&side),
        };
    }

    /// Warp: the distinct slides that stand, each as its first tile and direction.
    pub fn slides(&self) -> impl Iterator<Item = (Pos, Dir)> {
        self.now.slides()
    }

    /// Warp: every tile entered so far.
    pub fn trail(&self) -> Option<Grid<bool>> {
        let Board::Warp(map) = &self.level.board else { return None };
        let mut trail = Grid::filled(map.tiles().width(), map.tiles().height(), false);
        let earlier = self.run().origin.trail.iter().copied().filter(|&pos| map.is_open(pos));
        for pos in earlier.chain(self.slides().flat_map(|(from, dir)| slide::path(map, from, dir))) {
            trail[pos] = true;
        }
        Some(trail)
    }

    /// What a save file of this game holds. It knows only one kind of help, so pasted moves count as a hint there.
    pub fn save(&self) -> Continuation {
        Continuation {
            origin: self.run().origin.clone(),
            history: self.dirs(),
            aids: Aids { hinted: self.aids().is_helped(), pasted: false, careless: false, ..self.aids() },
            discoveries: self.discoveries().clone(),
        }
    }

    fn run_mut(&mut self) -> &mut Run {
        &mut self.history.runs[self.history.run]
    }

    /// Takes on the walls and marks that fit this maze.
    fn learn(&mut self, found: &Discoveries) {
        let Board::Maze(maze) = &self.level.board else { return };
        let known = &mut self.history.discoveries;
        known.walls.extend(found.walls.iter().filter(|&&side| maze.has_wall(side)));
        known.marks.extend(found.marks.iter().filter(|(side, _)| side.fits(maze.size())));
    }
}
