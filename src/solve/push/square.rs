//! The push solver's view of a room's tiles. No other file of the solver reads a `Tile`.

use crate::grid::Grid;
use crate::level::{Ground, Mark, Piece, Rules, Tile};
use crate::rules::push::PushState;

/// All that the push solver knows about one tile.
#[derive(Clone, Copy)]
pub struct Square {
    pub is_wall: bool,
    pub is_home: bool,
    pub has_box: bool,
    /// A box that comes to rest here can never move again.
    pub locks: bool,
}

impl Square {
    /// The solver's proofs assume that a push moves one box by one tile, and that any step can be walked back.
    /// A new ground, mark or piece must fail to compile here, so these matches have no catch-all arm. A room with an
    /// element that breaks either assumption needs another search: see docs/solver.md.
    fn of(tile: Tile, rules: Rules) -> Square {
        let is_wall = match tile.ground() {
            Ground::Floor => false,
            Ground::Wall => true,
            Ground::Ice | Ground::Carpet | Ground::Arrow(_) => not_plain(),
        };
        let is_home = match tile.mark() {
            None => false,
            Some(Mark::Home) => true,
            Some(Mark::Hole | Mark::FilledHole) => not_plain(),
        };
        let has_box = match tile.piece() {
            None => false,
            Some(Piece::Box(_)) => true,
            Some(Piece::Sofa(_)) => not_plain(),
        };
        Square { is_wall, is_home, has_box, locks: rules.locks_on(tile) }
    }

    /// Whether this is a wall or a locked box, which no play can change.
    pub fn is_fixed(self) -> bool {
        self.is_wall || (self.has_box && self.locks)
    }

    pub fn is_free(self) -> bool {
        !self.is_wall && !self.has_box
    }

    pub fn has_loose_box(self) -> bool {
        self.has_box && !self.is_home
    }
}

fn not_plain() -> ! {
    unreachable!("the push solver is given plain rooms only")
}

pub fn squares(state: &PushState) -> Grid<Square> {
    let tiles = state.tiles();
    Grid::from_fn(tiles.width(), tiles.height(), |pos| Square::of(tiles[pos], state.rules()))
}
