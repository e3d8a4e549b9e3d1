//! A position that can be walked forward and back one move at a time.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::history::{Move, Origin};
use crate::grid::{Dir, Pos};
use crate::level::Level;
use crate::rules::{Position, Refusal, Step};

/// How many steps are kept for undo. To go further back the session replays its moves from the start, so that a long
/// history costs one byte a move.
pub(super) const KEPT_STEPS: usize = 1 << 14;

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub position: Position,
    /// The last steps made, oldest first.
    recent: VecDeque<Step>,
    /// Warp: each slide tried so far, so that a long one is traced once however often it is made.
    slides: FxHashMap<(Pos, Dir), KnownSlide>,
    letter: Option<Pos>,
    /// How many of the moves that stand entered the letter's tile.
    pub letter_visits: usize,
}

#[derive(Clone, Copy, Debug)]
struct KnownSlide {
    outcome: Result<Step, Refusal>,
    /// How often it occurs among the moves that are not undone.
    times_made: usize,
}

impl Cursor {
    pub fn new(level: &Level, origin: &Origin) -> Cursor {
        let mut position = Position::start(&level.board);
        if let (Position::Warp(map, player), Some(from)) = (&mut position, origin.from)
            && map.is_open(from)
        {
            *player = from;
        }
        Cursor {
            position,
            recent: VecDeque::new(),
            slides: FxHashMap::default(),
            letter: level.notes.letter,
            letter_visits: 0,
        }
    }

    #[inline(always)]
    pub fn advance(&mut self, made: Move) -> Result<Step, Refusal> {
        let dir = made.dir();
        // A step that shares its way with those of the general rules passes through memory, which slows a long replay.
        if let Position::Push(state) = &self.position
            && !made.pushed()
            && !state.is_won()
            && let Some(step) = state.plain_step(dir)
        {
            return Ok(self.take(step));
        }
        let step = match self.position {
            Position::Push(_) | Position::Maze(..) => self.position.step_as(dir, made.pushed())?,
            Position::Warp(_, from) => {
                let slide = self
                    .slides
                    .entry((from, dir))
                    .or_insert_with(|| KnownSlide { outcome: self.position.step(dir), times_made: 0 });
                let step = slide.outcome?;
                slide.times_made += 1;
                step
            }
        };
        Ok(self.take(step))
    }

    #[inline(always)]
    fn take(&mut self, step: Step) -> Step {
        if let Some(letter) = self.letter {
            self.letter_visits += self.visits(step, letter);
        }
        self.position.apply(&step);
        if self.recent.len() == KEPT_STEPS {
            self.recent.pop_front();
        }
        self.recent.push_back(step);
        step
    }

    /// 1 if a step from this position enters the tile, and else 0.
    #[cold]
    fn visits(&self, step: Step, tile: Pos) -> usize {
        usize::from(matches!(&self.position, Position::Push(state) if state.walks_over(&step, tile)))
    }

    /// How many times `retreat` can be called.
    pub fn steps_kept(&self) -> usize {
        self.recent.len()
    }

    /// Takes back the last step.
    pub fn retreat(&mut self) -> Option<Step> {
        let step = self.recent.pop_back()?;
        self.position.undo(&step);
        self.letter_visits -= self.letter.map_or(0, |letter| self.visits(step, letter));
        if let Some(slide) = self.slides.get_mut(&(step.from, step.dir)) {
            slide.times_made -= 1;
        }
        Some(step)
    }

    /// The distinct slides that are not undone, each as its first tile and direction.
    pub fn slides(&self) -> impl Iterator<Item = (Pos, Dir)> {
        self.slides.iter().filter(|(_, slide)| slide.times_made > 0).map(|(&start, _)| start)
    }
}
