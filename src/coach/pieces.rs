//! Boxes and sofas as whole things, and the facts about them that hold on any ground.

use serde::Serialize;

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Label, Piece, Tile};
use crate::rules::Step;
use crate::rules::push::PushState;

/// A piece where it stands. A sofa is placed by its upper or left half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    pub at: Pos,
    pub piece: Piece,
}

impl Placed {
    /// The whole of the piece that has a part on this tile.
    pub(super) fn new(at: Pos, piece: Piece) -> Placed {
        match piece {
            Piece::Sofa(other @ (Dir::Up | Dir::Left)) => {
                Placed { at: at.step(other), piece: Piece::Sofa(other.opposite()) }
            }
            Piece::Box(_) | Piece::Sofa(_) => Placed { at, piece },
        }
    }

    pub fn on(state: &PushState, pos: Pos) -> Option<Placed> {
        Some(Placed::new(pos, state.tiles().get(pos)?.piece()?))
    }

    /// The piece that a move pushes, before and after.
    pub(super) fn pushed_by(step: &Step) -> Option<(Placed, Placed)> {
        step.push.map(|push| (Placed::new(step.to, push.piece), Placed::new(push.to, push.piece)))
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let other = match self.piece {
            Piece::Box(_) => None,
            Piece::Sofa(other) => Some(self.at.step(other)),
        };
        std::iter::once(self.at).chain(other)
    }

    pub(super) fn covers(self, pos: Pos) -> bool {
        self.tiles().any(|own| own == pos)
    }

    /// The tiles next to it on one side.
    pub(super) fn beside(self, side: Dir) -> impl Iterator<Item = Pos> {
        self.tiles().map(move |pos| pos.step(side)).filter(move |&pos| !self.covers(pos))
    }

    /// Whether it would count as delivered here.
    pub(super) fn is_delivered(self, state: &PushState) -> bool {
        self.tiles().all(|pos| state.tiles()[pos].is_home() || self.piece.is_box() && state.tiles()[pos].is_open_hole())
    }

    /// Whether some push has a clear tile for the mover behind it, and clear tiles ahead.
    pub(super) fn has_room(self, is_clear: impl Fn(Pos) -> bool) -> bool {
        Dir::ALL.into_iter().any(|dir| self.beside(dir).all(&is_clear) && self.beside(dir.opposite()).any(&is_clear))
    }

    pub(super) fn is_cornered(self, state: &PushState) -> bool {
        // The other wardrobe cannot open before this one is home.
        let is_wardrobe = self.piece.label() == Some(Label::Wardrobe) && !state.is_locked(self.at);
        !self.has_room(|pos| !(is_solid(state, pos) || is_wardrobe && state.is_locked(pos)))
    }

    /// Whether the wardrobes are open, and still leave it no push. A sofa does not fit into one.
    pub(super) fn is_cornered_past_wardrobes(self, state: &PushState) -> bool {
        let is_clear = |pos: Pos| !is_solid(state, pos) && !state.is_locked(pos) && !self.covers(pos);
        let beyond = |side: Dir| self.beside(side).map(move |pos| state.ahead(pos.step(side.opposite()), side));
        let can_go = |dir: Dir| match self.piece {
            Piece::Box(_) => beyond(dir).all(is_clear),
            Piece::Sofa(_) => self.beside(dir).all(is_clear),
        };
        state.open_wardrobes().is_some()
            && !Dir::ALL.into_iter().any(|dir| can_go(dir) && beyond(dir.opposite()).any(is_clear))
    }

    pub(super) fn noun(self) -> Noun {
        match self.piece {
            Piece::Box(_) => Noun::Box,
            Piece::Sofa(_) => Noun::Sofa,
        }
    }
}

/// Whether a parcel with this label has yet to be delivered.
pub(super) fn has_loose(state: &PushState, label: Label) -> bool {
    !state.is_plain() && state.tiles().cells().iter().any(|tile| tile.label() == Some(label) && !tile.is_home())
}

/// Whether a locked wardrobe stands here that is open, or may yet open.
pub(super) fn is_door(state: &PushState, pos: Pos) -> bool {
    state.tiles()[pos].is_locked_wardrobe() && (state.open_wardrobes().is_some() || has_loose(state, Label::Wardrobe))
}

/// Whether nothing can ever enter this tile: it is off the board, a wall, or a locked piece that is no door.
pub(super) fn is_solid(state: &PushState, pos: Pos) -> bool {
    state.tiles().get(pos).is_none_or(|&tile| tile == Tile::WALL) || state.is_locked(pos) && !is_door(state, pos)
}

/// The tiles from which all play spreads: the mover's, and each door.
pub(super) fn entrances(state: &PushState) -> Vec<Pos> {
    let doors = (!state.is_plain()).then(|| state.tiles().positions().filter(|&pos| is_door(state, pos)));
    doors.into_iter().flatten().chain([state.avatar()]).collect()
}

/// The tiles that no wall parts from the mover, or from a door.
pub(super) fn inside(state: &PushState) -> Grid<bool> {
    state.tiles().flood_from(entrances(state), |&tile| tile != Tile::WALL)
}

/// The tiles that are joined to the mover's by `open` ones, also through the wardrobes if they are open now.
pub(super) fn joined(state: &PushState, open: impl Fn(Tile) -> bool) -> Grid<bool> {
    let mut joined = Grid::filled(state.tiles().width(), state.tiles().height(), false);
    let mut pending = vec![state.avatar()];
    while let Some(pos) = pending.pop() {
        if state.tiles().get(pos).is_some_and(|&tile| open(tile)) && !std::mem::replace(&mut joined[pos], true) {
            pending.extend(Dir::ALL.map(|dir| state.ahead(pos, dir)));
        }
    }
    joined
}

/// The pieces inside the walls that are not locked, in reading order.
pub(super) fn movable(state: &PushState) -> Vec<Placed> {
    let inside = inside(state);
    let unlocked = inside.positions().filter(|&pos| inside[pos] && !state.is_locked(pos));
    unlocked.filter_map(|pos| Placed::on(state, pos).filter(|placed| placed.at == pos)).collect()
}

/// The tiles of the pieces that can never move, because each is in the way of another. Every piece starts as frozen,
/// and one is cleared when it has room for a push. This holds on any ground, since only a push starts a piece moving:
/// no line does.
pub(super) fn frozen_tiles(state: &PushState, movable: &[Placed]) -> Grid<bool> {
    let mut frozen = Grid::filled(state.tiles().width(), state.tiles().height(), false);
    movable.iter().flat_map(|placed| placed.tiles()).for_each(|pos| frozen[pos] = true);
    let mut pending = movable.to_vec();
    while let Some(placed) = pending.pop() {
        if frozen[placed.at] && placed.has_room(|pos| !is_solid(state, pos) && !frozen[pos]) {
            placed.tiles().for_each(|pos| frozen[pos] = false);
            let neighbours = Dir::ALL.into_iter().flat_map(|side| placed.beside(side));
            pending.extend(neighbours.filter_map(|pos| Placed::on(state, pos)));
        }
    }
    frozen
}

/// The room with this piece gone, and bare ground in place of any home under it.
pub(super) fn opened(state: &PushState, placed: Placed) -> PushState {
    let mut state = state.clone();
    for pos in placed.tiles() {
        state.set_tile(pos, state.tiles()[pos].with_piece(None).with_mark(None));
    }
    state
}

/// What a sentence calls one or more pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Noun {
    Box,
    Sofa,
    Mixed,
}

pub(super) fn noun(pieces: &[Placed]) -> Noun {
    let first = pieces.first().map_or(Noun::Box, |first| first.noun());
    if pieces.iter().all(|placed| placed.noun() == first) { first } else { Noun::Mixed }
}
