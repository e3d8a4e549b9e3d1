//! Everywhere that one box or sofa can be pushed in any room, found through the game's own rules.
//!
//! It is Dijkstra's search over pushes, with a walk before each and `Routing` sets the cost. The nearest places come
//! first, so on a huge board the limit on work cuts off only the far ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::shortest_walks::ShortestWalks;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Piece;
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step};

/// How much of a route one drag may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routing {
    /// The mover goes to one side of the piece, and from there presses one key only.
    Straight,
    /// Any route, with the fewest moves.
    Full,
    /// Any route, with the fewest pushes and then the fewest moves.
    FewestPushes,
}

impl Routing {
    /// What a push costs, where a step costs 1.
    pub(super) fn push_cost(self) -> usize {
        if self == Routing::FewestPushes { 1 << 32 } else { 1 }
    }
}

/// The tiles of a piece whose held half is on `place`.
pub(super) fn tiles_of(piece: Piece, place: Pos) -> Vec<Pos> {
    match piece {
        Piece::Box(_) => vec![place],
        Piece::Sofa(other) => vec![place, place.step(other)],
    }
}

/// One push of a route.
#[derive(Clone, Debug)]
struct RoutePush {
    /// The index of the push before it.
    earlier: Option<usize>,
    walk: Vec<Dir>,
    step: Step,
    /// Where it leaves the held half.
    place: Pos,
    /// Of the whole route so far.
    cost: usize,
}

#[derive(Clone, Debug)]
pub(super) struct PieceRoutes {
    pushes: Vec<RoutePush>,
    /// For each place, the index of the last push of the shortest route there.
    shortest: Grid<Option<u32>>,
    pub is_complete: bool,
}

impl PieceRoutes {
    pub fn new(start: &PushState, origin: Pos, piece: Piece, routing: Routing) -> PieceRoutes {
        let mut search = PushSearch {
            state: start.clone(),
            piece,
            place: origin,
            push_cost: routing.push_cost(),
            walks: ShortestWalks::unexplored(start),
            pushes: Vec::new(),
            pending: BinaryHeap::new(),
            settled: FxHashSet::default(),
        };
        let mut shortest = Grid::filled(start.tiles().width(), start.tiles().height(), None);
        search.add_pushes(None, start.avatar(), &Dir::ALL);
        while let Some(Reverse((_, index))) = search.pending.pop() {
            let RoutePush { step, place, .. } = search.pushes[index];
            if !search.settled.insert((place, step.to, step.dir)) {
                continue;
            }
            shortest[place].get_or_insert(index as u32);
            // No route goes on from a delivery, so a parcel unpacks only where it is put down.
            let goes_on = |push: Push| push.landing != Landing::Hole && push.unpacks().is_none();
            if search.walks.is_complete() && step.push.is_some_and(goes_on) {
                search.put_piece(place);
                let dirs: &[Dir] = match routing {
                    Routing::Straight => &[step.dir],
                    Routing::Full | Routing::FewestPushes => &Dir::ALL,
                };
                search.add_pushes(Some(index), step.to, dirs);
            }
        }
        shortest[origin] = None;
        PieceRoutes { is_complete: search.walks.is_complete(), pushes: search.pushes, shortest }
    }

    pub fn reaches(&self, place: Pos) -> bool {
        self.shortest.get(place).is_some_and(Option::is_some)
    }

    pub fn moves_to(&self, place: Pos) -> Option<Vec<Dir>> {
        let last = (*self.shortest.get(place)?)? as usize;
        let backward = std::iter::successors(Some(&self.pushes[last]), |push| Some(&self.pushes[push.earlier?]));
        let mut moves: Vec<Dir> =
            backward.flat_map(|push| [push.step.dir].into_iter().chain(push.walk.iter().rev().copied())).collect();
        moves.reverse();
        Some(moves)
    }

    /// The pushes that can come first, the nearest foremost, each with where it leaves the held half.
    pub fn first_pushes(&self) -> Vec<(Step, Pos)> {
        let mut first: Vec<&RoutePush> = self.pushes.iter().take_while(|push| push.earlier.is_none()).collect();
        first.sort_by_key(|push| push.cost);
        first.into_iter().map(|push| (push.step, push.place)).collect()
    }
}

struct PushSearch {
    /// The room, with the piece on `place`.
    state: PushState,
    piece: Piece,
    place: Pos,
    push_cost: usize,
    walks: ShortestWalks,
    pushes: Vec<RoutePush>,
    /// The cost and the index of each push that has yet to be followed.
    pending: BinaryHeap<Reverse<(usize, usize)>>,
    /// The places of the piece and the avatar after each push that has been followed, and its direction.
    settled: FxHashSet<(Pos, Pos, Dir)>,
}

impl PushSearch {
    fn put_piece(&mut self, place: Pos) {
        let push = Some(Push { piece: self.piece, to: place, landing: Landing::Floor });
        self.state.apply(&Step { dir: Dir::Up, from: self.state.avatar(), to: self.place, distance: 0, push });
        self.place = place;
    }

    /// Adds the pushes that the avatar can walk to and make, using only `dirs`.
    fn add_pushes(&mut self, earlier: Option<usize>, avatar: Pos, dirs: &[Dir]) {
        if self.state.is_won() {
            return;
        }
        let mut possible: Vec<(Step, Pos)> = Vec::new();
        for half in tiles_of(self.piece, self.place) {
            for &dir in dirs {
                let from = self.state.ahead(half, dir.opposite());
                if self.state.tiles().get(from).is_some_and(|tile| tile.is_free())
                    && let Some(step @ Step { push: Some(push), .. }) = self.walks.try_step(&mut self.state, from, dir)
                    && step.to == half
                {
                    possible.push((step, if half == self.place { push.to } else { self.place.step(dir) }));
                }
            }
        }
        possible.retain(|&(step, place)| !self.settled.contains(&(place, step.to, step.dir)));
        let reaches_all = |walks: &ShortestWalks| possible.iter().all(|(step, _)| walks.reaches(step.from));
        self.walks.explore(&mut self.state, avatar, dirs, reaches_all);
        for (step, place) in possible {
            let Some(walk) = self.walks.moves_to(step.from) else { continue };
            let cost = earlier.map_or(0, |index| self.pushes[index].cost) + walk.len() + self.push_cost;
            self.pending.push(Reverse((cost, self.pushes.len())));
            self.pushes.push(RoutePush { earlier, walk, step, place, cost });
        }
    }
}
