//! A position that can be walked forward and back one move at a time.

use rustc_hash::FxHashMap;

use super::{Move, Origin};
use crate::grid::{Dir, Pos};
use crate::level::Board;
use crate::rules::{Position, Refusal, Step};

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub position: Position,
    /// Where each slide began: unlike a step, a slide cannot be retraced from its end.
    slide_starts: Vec<Pos>,
    /// Each slide tried so far, so that a long one is traced once however often it is made.
    slides: FxHashMap<(Pos, Dir), Slide>,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    outcome: Result<Step, Refusal>,
    times_standing: usize,
}

impl Cursor {
    pub fn new(board: &Board, origin: &Origin) -> Cursor {
        let mut position = Position::start(board);
        if let (Position::Warp(map, player), Some(from)) = (&mut position, origin.from)
            && map.is_open(from)
        {
            *player = from;
        }
        Cursor { position, slide_starts: Vec::new(), slides: FxHashMap::default() }
    }

    pub fn advance(&mut self, dir: Dir) -> Result<Step, Refusal> {
        let Position::Warp(_, from) = self.position else {
            return self.position.play(dir);
        };
        let slide = self
            .slides
            .entry((from, dir))
            .or_insert_with(|| Slide { outcome: self.position.step(dir), times_standing: 0 });
        let step = slide.outcome?;
        slide.times_standing += 1;
        self.slide_starts.push(from);
        self.position.apply(&step);
        Ok(step)
    }

    /// Takes back `last`, which must be the last move made.
    pub fn retreat(&mut self, last: Move) -> Step {
        let (dir, to) = (last.dir(), self.position.player());
        let (player, from) = match &mut self.position {
            Position::Push(state) => return state.take_back(dir, last.pushed()),
            Position::Maze(_, player) => (player, to.step(dir.opposite())),
            Position::Warp(_, player) => {
                let from = self.slide_starts.pop().unwrap_or(to);
                self.slides.entry((from, dir)).and_modify(|slide| slide.times_standing -= 1);
                (player, from)
            }
        };
        *player = from;
        Step { dir, from, to, push: None }
    }

    /// The distinct slides that stand, each as its first tile and direction.
    pub fn slides(&self) -> impl Iterator<Item = (Pos, Dir)> {
        self.slides.iter().filter(|(_, slide)| slide.times_standing > 0).map(|(&start, _)| start)
    }
}
