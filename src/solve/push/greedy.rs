//! The greedy search: each box in turn is pushed straight to the nearest empty home. On a large open floor that often
//! solves the level, and it is far quicker than ranking every macro move of every box.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use super::play_area::{PlayArea, pushes_to};
use crate::grid::{Dir, Grid, Pos};
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;

/// Where the box stands after a push, and the way that it was pushed.
type PushedBox = (Pos, Dir);

struct GreedySearch<'a> {
    budget: &'a SearchBudget,
    /// The tiles that the avatar and the box being moved can enter.
    free: Grid<bool>,
    /// For each tile, the number of the last walk that visited it and the step that entered it. Numbering the walks
    /// saves clearing the grid.
    visited: Grid<(u32, Dir)>,
    walks: u32,
}

/// A solution, or `None` if the greedy method fails. A failure does not prove the level impossible.
pub fn solve(play_area: &PlayArea, budget: &SearchBudget) -> Result<Option<Vec<Dir>>, OutOfBudget> {
    let squares = &play_area.squares;
    let free = Grid::from_fn(squares.width(), squares.height(), |pos| squares[pos].is_free());
    let visited = Grid::filled(squares.width(), squares.height(), (0, Dir::Up));
    let mut search = GreedySearch { budget, free, visited, walks: 0 };
    let mut loose: Vec<Pos> = play_area.boxes.iter().copied().filter(|&pos| squares[pos].has_loose_box()).collect();
    let mut empty: Vec<Pos> = play_area.homes.iter().copied().filter(|&pos| !squares[pos].has_box).collect();
    let mut avatar = play_area.avatar;
    let mut moves = Vec::new();
    // A box that cannot be delivered now is tried again after the next delivery.
    let mut waiting = Vec::new();
    let mut failures_left = loose.len();
    while let Some(nearest) = (0..loose.len()).min_by_key(|&n| loose[n].distance(avatar)) {
        budget.check()?;
        let from = loose.swap_remove(nearest);
        search.free[from] = true;
        let Some(landings) = search.route_box(from, avatar, &empty)? else {
            let Some(fewer) = failures_left.checked_sub(1) else { return Ok(None) };
            search.free[from] = false;
            failures_left = fewer;
            waiting.push(from);
            continue;
        };
        let mut at = from;
        for (landing, dir) in landings {
            let walk = search.walk(avatar, at.step(dir.opposite()), at)?.expect("the route took this walk");
            moves.try_grow(walk.len())?;
            moves.extend(walk);
            moves.try_push(dir)?;
            avatar = at;
            at = landing;
        }
        search.free[at] = false;
        empty.retain(|&home| home != at);
        loose.append(&mut waiting);
    }
    Ok((waiting.is_empty() && !moves.is_empty()).then_some(moves))
}

impl GreedySearch<'_> {
    /// The pushes that take a box to the first of `homes` that it can get to.
    fn route_box(&mut self, from: Pos, avatar: Pos, homes: &[Pos]) -> Result<Option<Vec<PushedBox>>, OutOfBudget> {
        let pushes_left = pushes_to(&self.free, homes);
        let mut before: FxHashMap<PushedBox, Option<PushedBox>> = FxHashMap::default();
        let mut pending = BinaryHeap::from([(Reverse((0, 0)), None)]);
        while let Some((_, last)) = pending.pop() {
            let (at, avatar) = last.map_or((from, avatar), |(at, dir): PushedBox| (at, at.step(dir.opposite())));
            if pushes_left[at] == Some(0) {
                let mut landings: Vec<PushedBox> = std::iter::successors(last, |landing| before[landing]).collect();
                landings.reverse();
                return Ok(Some(landings));
            }
            for dir in Dir::ALL {
                let landing = (at.step(dir), dir);
                if let Some(&Some(left)) = pushes_left.get(landing.0)
                    && !before.contains_key(&landing)
                    && let Some(walk) = self.walk(avatar, at.step(dir.opposite()), at)?
                {
                    before.try_push((landing, last))?;
                    pending.try_push((Reverse((left, walk.len())), Some(landing)))?;
                }
            }
        }
        Ok(None)
    }

    /// A shortest walk that goes round the box being moved.
    fn walk(&mut self, from: Pos, to: Pos, moving_box: Pos) -> Result<Option<Vec<Dir>>, OutOfBudget> {
        self.budget.check()?;
        if self.free.get(to) != Some(&true) {
            return Ok(None);
        }
        self.walks += 1;
        self.visited[from].0 = self.walks;
        self.visited[moving_box].0 = self.walks;
        let mut pending = VecDeque::from([from]);
        while self.visited[to].0 != self.walks {
            let Some(pos) = pending.pop_front() else { return Ok(None) };
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if self.free.get(next) == Some(&true) && self.visited[next].0 != self.walks {
                    self.visited[next] = (self.walks, dir);
                    pending.push_back(next);
                }
            }
        }
        let tiles = std::iter::successors(Some(to), |&pos| Some(pos.step(self.visited[pos].1.opposite())));
        let mut walk: Vec<Dir> = tiles.take_while(|&pos| pos != from).map(|pos| self.visited[pos].1).collect();
        walk.reverse();
        Ok(Some(walk))
    }
}
