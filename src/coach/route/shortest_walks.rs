//! Where the avatar can come to rest with no push, found breadth first through the game's own rules.

use crate::grid::{Dir, Grid, Pos};
use crate::rules::push::PushState;
use crate::rules::{Refusal, Step};

/// How many tiles the moves that are tried for one gesture may enter in all. A slide can cross the whole board, so
/// counting moves would not bound the time.
const MOST_WORK: usize = 1_000_000;
/// The rules follow an endless slide for at most this many laps before they refuse it.
const LAPS_TO_REFUSE: usize = 3;

/// The shortest walks from one tile. Later searches share its memory and its limit on work.
#[derive(Clone, Debug)]
pub struct ShortestWalks {
    /// For each tile reached but the first, the last move there and the tile that it was made from.
    last_moves: Grid<Option<(Pos, Dir)>>,
    /// The tiles reached, nearest first.
    reached: Vec<Pos>,
    work: usize,
}

impl ShortestWalks {
    pub fn new(state: &PushState) -> ShortestWalks {
        let mut walks = ShortestWalks::unexplored(state);
        walks.explore(&mut state.clone(), state.avatar(), &Dir::ALL, |_| false);
        walks
    }

    pub(super) fn unexplored(state: &PushState) -> ShortestWalks {
        let last_moves = Grid::filled(state.tiles().width(), state.tiles().height(), None);
        ShortestWalks { last_moves, reached: Vec::new(), work: 0 }
    }

    /// False if the limit on work was met, so that some tiles may have been missed.
    pub fn is_complete(&self) -> bool {
        self.work < MOST_WORK
    }

    pub fn reaches(&self, pos: Pos) -> bool {
        self.reached.first() == Some(&pos) || self.last_moves.get(pos).is_some_and(Option::is_some)
    }

    pub fn moves_to(&self, pos: Pos) -> Option<Vec<Dir>> {
        let last = self.reaches(pos).then(|| self.last_moves[pos])?;
        let backward = std::iter::successors(last, |&(from, _)| self.last_moves[from]);
        let mut moves: Vec<Dir> = backward.map(|(_, dir)| dir).collect();
        moves.reverse();
        Some(moves)
    }

    /// The fewest moves that take the avatar of `state` into this open wardrobe and out of the other, with no push.
    pub fn moves_through(&self, state: &PushState, wardrobe: Pos) -> Option<Vec<Dir>> {
        let mut probe = state.clone();
        let by_side = Dir::ALL.into_iter().filter_map(|dir| {
            let before = wardrobe.step(dir.opposite());
            let walk = self.moves_to(before)?;
            probe.set_avatar(before);
            probe.step(dir).is_ok_and(|step| step.push.is_none()).then(|| [walk, vec![dir]].concat())
        });
        by_side.min_by_key(Vec::len)
    }

    /// Forgets the last search, and walks from `start` by `dirs` until `is_done`. It leaves the avatar anywhere.
    pub(super) fn explore(
        &mut self,
        state: &mut PushState,
        start: Pos,
        dirs: &[Dir],
        is_done: impl Fn(&ShortestWalks) -> bool,
    ) {
        self.reached.drain(..).for_each(|pos| self.last_moves[pos] = None);
        self.reached.push(start);
        let mut next = 0;
        while let Some(&from) = self.reached.get(next).filter(|_| self.is_complete() && !is_done(self)) {
            next += 1;
            for &dir in dirs {
                if let Some(Step { to, push: None, .. }) = self.try_step(state, from, dir)
                    && !self.reaches(to)
                {
                    self.last_moves[to] = Some((from, dir));
                    self.reached.push(to);
                }
            }
        }
    }

    /// What a move would do with the avatar on `from`, where this puts him.
    pub(super) fn try_step(&mut self, state: &mut PushState, from: Pos, dir: Dir) -> Option<Step> {
        state.apply(&Step { dir, from: state.avatar(), to: from, distance: 0, push: None });
        let step = state.step(dir);
        self.work += match step {
            Ok(step) => step.distance as usize,
            Err(Refusal::EndlessLoop) => LAPS_TO_REFUSE * state.lap(dir).len(),
            Err(_) => 1,
        };
        step.ok()
    }
}
