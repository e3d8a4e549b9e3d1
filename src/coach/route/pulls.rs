//! Where a box that is dragged in reverse play can be pulled, and in which moves.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::pushes::Routing;
use crate::grid::{Dir, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;
use crate::session::Move;

/// On a board so open that the search would pass this, only the nearer tiles are lit.
const MOST_PLACES: usize = 150_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PullPlace {
    held: Pos,
    mover: Pos,
    has_pulled: bool,
}

pub struct PullRoutes {
    origin: Pos,
    /// The move that first led to each place, and where it was made.
    arrivals: FxHashMap<PullPlace, Option<(PullPlace, Move)>>,
    /// By the box's tile, the place that takes the fewest moves.
    nearest: FxHashMap<Pos, PullPlace>,
}

impl PullRoutes {
    pub fn new(state: &PushState, origin: Pos, routing: Routing) -> PullRoutes {
        let start = PullPlace { held: origin, mover: state.avatar(), has_pulled: false };
        let mut routes = PullRoutes { origin, arrivals: FxHashMap::default(), nearest: FxHashMap::default() };
        routes.arrivals.insert(start, None);
        let mut pending = VecDeque::from([start]);
        while routes.arrivals.len() < MOST_PLACES
            && let Some(place) = pending.pop_front()
        {
            let is_floor = |pos: Pos| state.tiles().get(pos).is_some_and(|&tile| tile != Tile::WALL);
            let is_free =
                |pos: Pos| is_floor(pos) && pos != place.held && (pos == origin || !state.tiles()[pos].has_box());
            for dir in Dir::ALL {
                let mover = place.mover.step(dir);
                let jumps = state.can_jump() && !place.has_pulled && is_floor(mover);
                let walks = jumps || is_free(mover) && !(place.has_pulled && routing == Routing::Straight);
                let pulls = place.held.step(dir) == place.mover && is_free(place.mover) && is_free(mover);
                let walked = walks.then_some((PullPlace { mover, ..place }, false));
                let pulled = pulls.then_some((PullPlace { held: place.mover, mover, has_pulled: true }, true));
                for (next, is_pull) in walked.into_iter().chain(pulled) {
                    if let Entry::Vacant(arrival) = routes.arrivals.entry(next) {
                        arrival.insert(Some((place, Move::new(dir, is_pull, false))));
                        routes.nearest.entry(next.held).or_insert(next);
                        pending.push_back(next);
                    }
                }
            }
        }
        routes.nearest.remove(&origin);
        routes
    }

    pub fn origin(&self) -> Pos {
        self.origin
    }

    pub fn is_empty(&self) -> bool {
        self.nearest.is_empty()
    }

    pub fn is_lit(&self, pos: Pos) -> bool {
        self.nearest.contains_key(&pos)
    }

    pub fn moves_to(&self, pos: Pos) -> Option<Vec<Move>> {
        let last = self.arrivals[self.nearest.get(&pos)?];
        let mut moves =
            Vec::from_iter(std::iter::successors(last, |(from, _)| self.arrivals[from]).map(|(_, made)| made));
        moves.reverse();
        Some(moves)
    }
}
