//! Routes in a plain room. They are quick on any board, because a push moves one box one tile and a step can be walked back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::pushes::Routing;
use crate::coach::blocks::BiconnectedBlocks;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;

/// Measuring one walk may visit this many tiles divided by the size of the board. Up to 25×25 that is all of them.
const MEASURING_WORK: usize = 400_000;
/// On a board with more tiles the search is weighted A*. That is much faster, but the route may be a little longer.
const MOST_TILES_SEARCHED_EVENLY: usize = 50 * 50;
/// The cost that is assumed for a walk that is too long to measure.
const LONG_WAY_ROUND: usize = 64;

/// The shortest walk to a tile, with no push.
pub(super) fn walk(state: &PushState, to: Pos) -> Option<Vec<Dir>> {
    let open = open_tiles(state, None);
    Walker::new(&open).moves(state.avatar(), to, None)
}

fn open_tiles(state: &PushState, lifted_box: Option<Pos>) -> Grid<bool> {
    let tiles = state.tiles();
    Grid::from_fn(tiles.width(), tiles.height(), |pos| tiles[pos].is_free() || Some(pos) == lifted_box)
}

/// A box on a tile, and the push that brought it there.
type BoxArrival = (Pos, Dir);

/// Everywhere that one box of a plain room can be pushed while the others stay.
#[derive(Clone, Debug)]
pub struct BoxRoutes {
    origin: Pos,
    avatar: Pos,
    open: Grid<bool>,
    /// Homes where the box would lock or win, so that no route goes on from them.
    stops: Grid<bool>,
    blocks: BiconnectedBlocks,
    /// The pushes that can come first, each with the length of the walk to it.
    first_pushes: Vec<(Dir, usize)>,
    reached: Grid<[bool; 4]>,
    push_cost: usize,
}

impl BoxRoutes {
    /// A locked box, or a tile with no box, reaches nothing.
    pub fn new(state: &PushState, origin: Pos) -> BoxRoutes {
        let tiles = state.tiles();
        let avatar = state.avatar();
        let tile = tiles.get(origin).copied().unwrap_or(Tile::WALL);

        let is_last = state.loose_boxes() == usize::from(tile == Tile::BOX);
        let can_move = !state.is_won() && tile.has_box() && !state.is_locked(origin);
        let open = open_tiles(state, can_move.then_some(origin));
        let mut walker = Walker::new(&open);
        let first_pushes = Dir::ALL
            .into_iter()
            .filter(|&dir| can_move && open.get(origin.step(dir)) == Some(&true))
            .filter_map(|dir| {
                Some((dir, walker.distance(avatar, origin.step(dir.opposite()), Some(origin), usize::MAX)?))
            })
            .collect();
        let mut routes = BoxRoutes {
            stops: Grid::from_fn(tiles.width(), tiles.height(), |pos| {
                state.rules().locks_on(tiles[pos]) || (is_last && tiles[pos].is_home())
            }),
            blocks: BiconnectedBlocks::new(&open, avatar),
            reached: Grid::filled(tiles.width(), tiles.height(), [false; 4]),
            origin,
            avatar,
            open,
            first_pushes,
            push_cost: 1,
        };
        let mut pending: Vec<BoxArrival> =
            routes.first_pushes.iter().map(|&(dir, _)| (origin.step(dir), dir)).collect();
        while let Some((pos, dir)) = pending.pop() {
            if !std::mem::replace(&mut routes.reached[pos][dir as usize], true) {
                pending.extend(routes.pushes_after((pos, dir)).map(|next| (pos.step(next), next)));
            }
        }
        routes
    }

    pub(super) fn priced_by(self, routing: Routing) -> BoxRoutes {
        BoxRoutes { push_cost: routing.push_cost(), ..self }
    }

    /// The tile that the box stands on does not count.
    pub fn reaches(&self, pos: Pos) -> bool {
        pos != self.origin && self.reached.get(pos).is_some_and(|dirs| dirs.contains(&true))
    }

    /// The walks and pushes that bring the box there, as cheaply as can be found at once.
    pub fn moves_to(&self, target: Pos) -> Option<Vec<Dir>> {
        let mut walker = Walker::new(&self.open);
        let mut avatar = self.avatar;
        let mut pos = self.origin;
        let mut moves = Vec::new();
        for dir in self.pushes_to(target, &mut walker)? {
            moves.extend(walker.moves(avatar, pos.step(dir.opposite()), Some(pos))?);
            moves.push(dir);
            avatar = pos;
            pos = pos.step(dir);
        }
        Some(moves)
    }

    fn pushes_after(&self, (pos, last): BoxArrival) -> impl Iterator<Item = Dir> {
        let is_open = |pos: Pos| self.open.get(pos) == Some(&true);
        Dir::ALL.into_iter().filter(move |&dir| {
            let push_from = pos.step(dir.opposite());
            !self.stops[pos]
                && is_open(pos.step(dir))
                && is_open(push_from)
                && self.blocks.can_go_round(pos, pos.step(last.opposite()), push_from)
        })
    }

    /// The pushes that bring the box to `target`, found by A*.
    fn pushes_to(&self, target: Pos, walker: &mut Walker) -> Option<Vec<Dir>> {
        if !self.reaches(target) {
            return None;
        }
        let most_tiles = (MEASURING_WORK / self.open.cells().len()).max(32);
        let heuristic_weight = if self.open.cells().len() > MOST_TILES_SEARCHED_EVENLY { 2 } else { 1 };
        // The queue takes the lowest estimate first, and of those the route that has come furthest.
        let entry = |cost: usize, from: Pos, dir: Dir, before: Option<Dir>| {
            let pos = from.step(dir);
            let rows = pos.row.abs_diff(target.row);
            let cols = pos.col.abs_diff(target.col);
            let aside = if matches!(dir, Dir::Left | Dir::Right) { rows } else { cols };
            let turn = if aside > 0 { 2 } else { 0 };
            let pushes = usize::from(rows + cols);
            // Only the moves are weighted, so the fewest pushes are exact on any board.
            let estimate = pushes * (self.push_cost - 1) + heuristic_weight * (pushes + turn);
            (Reverse(cost + estimate), cost, pos, dir, before)
        };
        let mut pending: BinaryHeap<_> =
            self.first_pushes.iter().map(|&(dir, walk)| entry(walk + self.push_cost, self.origin, dir, None)).collect();
        // For each arrival that is settled, the push before it unless it was the first.
        let mut earlier: Grid<[Option<Option<Dir>>; 4]> =
            Grid::filled(self.open.width(), self.open.height(), [None; 4]);
        while let Some((_, cost, pos, dir, before)) = pending.pop() {
            if earlier[pos][dir as usize].is_some() {
                continue;
            }
            earlier[pos][dir as usize] = Some(before);
            if pos == target {
                let back = |&(pos, dir): &BoxArrival| Some((pos.step(dir.opposite()), earlier[pos][dir as usize]??));
                let mut pushes: Vec<Dir> = std::iter::successors(Some((pos, dir)), back).map(|(_, dir)| dir).collect();
                pushes.reverse();
                return Some(pushes);
            }
            for next in self.pushes_after((pos, dir)).filter(|&next| earlier[pos.step(next)][next as usize].is_none()) {
                let walk = walker.distance(pos.step(dir.opposite()), pos.step(next.opposite()), Some(pos), most_tiles);
                pending.push(entry(cost + walk.unwrap_or(LONG_WAY_ROUND) + self.push_cost, pos, next, Some(dir)));
            }
        }
        None
    }
}

/// Breadth-first walks that share their memory, so that a short one is quick on a big board.
struct Walker<'a> {
    open: &'a Grid<bool>,
    /// The step by which the last walk entered each tile.
    entered_by: Grid<Option<Dir>>,
    /// The tiles of the last walk, each with its distance.
    visited: Vec<(Pos, usize)>,
}

impl<'a> Walker<'a> {
    fn new(open: &'a Grid<bool>) -> Walker<'a> {
        Walker { open, entered_by: Grid::filled(open.width(), open.height(), None), visited: Vec::new() }
    }

    /// Gives up after visiting `most_tiles` tiles.
    fn distance(&mut self, from: Pos, to: Pos, obstacle: Option<Pos>, most_tiles: usize) -> Option<usize> {
        self.visited.drain(..).for_each(|(pos, _)| self.entered_by[pos] = None);
        self.open.get(to).filter(|&&open| open)?;
        self.visited.push((from, 0));
        for index in 0..most_tiles {
            let (pos, steps) = *self.visited.get(index)?;
            if pos == to {
                return Some(steps);
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                let is_open = self.open.get(next) == Some(&true) && Some(next) != obstacle;
                if is_open && next != from && self.entered_by[next].is_none() {
                    self.entered_by[next] = Some(dir);
                    self.visited.push((next, steps + 1));
                }
            }
        }
        None
    }

    fn moves(&mut self, from: Pos, mut to: Pos, obstacle: Option<Pos>) -> Option<Vec<Dir>> {
        let mut moves = Vec::with_capacity(self.distance(from, to, obstacle, usize::MAX)?);
        while let Some(dir) = self.entered_by[to] {
            moves.push(dir);
            to = to.step(dir.opposite());
        }
        moves.reverse();
        Some(moves)
    }
}
