//! Where a box or sofa that the player holds can be put down.

use std::cell::OnceCell;

use super::plain::BoxRoutes;
use super::pushes::{PieceRoutes, Routing, tiles_of};
use crate::coach::pieces::Placed;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Piece;
use crate::rules::push::PushState;
use crate::solve::dead_tiles;

/// Why a piece cannot be put down on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DropFault {
    NoRoute,
    /// No straight push leads there, and the drag may make no other.
    NotStraight,
    /// The search met its limit on work before it found a route.
    TooFar,
    DeadCorner,
    /// The box could be pushed on from there, but never to a home.
    DeadTile,
}

#[derive(Clone, Debug)]
enum RouteTable {
    Plain(Box<BoxRoutes>),
    General(PieceRoutes),
}

/// The routes of one piece while the others stay. A sofa's *place* is the tile of the half that it is held by.
#[derive(Clone, Debug)]
pub struct DragRoutes {
    state: PushState,
    origin: Pos,
    piece: Piece,
    routing: Routing,
    table: RouteTable,
    dead: OnceCell<Grid<bool>>,
}

impl DragRoutes {
    /// `None` if no piece stands there.
    pub fn new(state: &PushState, origin: Pos, routing: Routing) -> Option<DragRoutes> {
        let piece = state.tiles().get(origin)?.piece()?;
        let table = match routing {
            Routing::Full | Routing::FewestPushes if state.is_plain() => {
                RouteTable::Plain(Box::new(BoxRoutes::new(state, origin).priced_by(routing)))
            }
            _ => RouteTable::General(PieceRoutes::new(state, origin, piece, routing)),
        };
        Some(DragRoutes { state: state.clone(), origin, piece, routing, table, dead: OnceCell::new() })
    }

    pub fn origin(&self) -> Pos {
        self.origin
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Whether the piece can be put down anywhere.
    pub fn check_any(&self) -> Result<(), DropFault> {
        let places = self.state.tiles().positions().filter(|&place| self.reaches(place));
        self.first_live(places, DropFault::NoRoute).map(drop)
    }

    /// Whether the piece can be put down with some part of it on this tile.
    pub fn is_lit(&self, tile: Pos) -> bool {
        self.places_covering(tile).any(|place| self.fault_at(place).is_none())
    }

    /// The place that is meant by letting go on a tile. A box that would only slide across it goes on to where it stops.
    pub fn place_for(&self, tile: Pos) -> Result<Pos, DropFault> {
        let if_none = match (&self.table, self.routing) {
            (RouteTable::General(routes), _) if !routes.is_complete => DropFault::TooFar,
            (_, Routing::Straight) => DropFault::NotStraight,
            (_, Routing::Full | Routing::FewestPushes) => DropFault::NoRoute,
        };
        self.first_live(self.places_covering(tile).chain(self.slide_across(tile)), if_none)
    }

    /// The first of these places that is not dead. They are called a dead corner only if all of them are.
    fn first_live(&self, places: impl Iterator<Item = Pos>, if_none: DropFault) -> Result<Pos, DropFault> {
        let mut fault = if_none;
        for place in places {
            match self.fault_at(place) {
                None => return Ok(place),
                Some(found) if fault != DropFault::DeadTile => fault = found,
                Some(_) => {}
            }
        }
        Err(fault)
    }

    fn fault_at(&self, place: Pos) -> Option<DropFault> {
        if self.is_dead_corner(place) {
            return Some(DropFault::DeadCorner);
        }
        let is_dead = self.state.is_plain() && self.dead.get_or_init(|| dead_tiles(&self.state))[place];
        is_dead.then_some(DropFault::DeadTile)
    }

    /// The walks and pushes that bring the piece to a place.
    pub fn moves_to(&self, place: Pos) -> Option<Vec<Dir>> {
        match &self.table {
            RouteTable::Plain(routes) => routes.moves_to(place),
            RouteTable::General(routes) => routes.moves_to(place),
        }
    }

    fn reaches(&self, place: Pos) -> bool {
        match &self.table {
            RouteTable::Plain(routes) => routes.reaches(place),
            RouteTable::General(routes) => routes.reaches(place),
        }
    }

    /// The places in reach where the piece covers this tile, best first: one that delivers it, then by its held half.
    fn places_covering(&self, tile: Pos) -> impl Iterator<Item = Pos> {
        let by_other_half = match self.piece {
            Piece::Box(_) => None,
            Piece::Sofa(other) => Some(tile.step(other.opposite())),
        };
        let mut places: Vec<Pos> =
            [tile].into_iter().chain(by_other_half).filter(|&place| self.reaches(place)).collect();
        places.sort_by_key(|&place| !self.delivers(place));
        places.into_iter()
    }

    fn delivers(&self, place: Pos) -> bool {
        let tiles = self.state.tiles();
        tiles_of(self.piece, place).into_iter().all(|half| tiles[half].is_home() || tiles[half].is_open_hole())
    }

    /// Where a first push ends that sends the box across this tile.
    fn slide_across(&self, tile: Pos) -> Option<Pos> {
        let RouteTable::General(routes) = &self.table else { return None };
        let mut slides = routes.first_pushes().into_iter().filter(|(step, _)| step.distance > 1);
        slides.find(|(step, _)| self.state.path(step).contains(&tile)).map(|(_, place)| place)
    }

    /// Whether the piece would be undelivered there, with walls and locked pieces ruling out every push.
    fn is_dead_corner(&self, place: Pos) -> bool {
        let placed = Placed::new(place, self.piece);
        !self.delivers(place) && (placed.is_cornered(&self.state) || placed.is_cornered_past_wardrobes(&self.state))
    }
}
