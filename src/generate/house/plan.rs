//! A house room before its pieces and the avatar are placed, and the ways in which hill climbing changes it.

use crate::generate::random::SeededRng;
use crate::generate::tiles::{TileSet, any_of, beside, count, each, is_connected, rectangle, shift, walled};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Dialect, Element, Ground, Mark, Piece, Room, Rules, Tile};

/// The shapes that a sheet of ice can have, either way up.
const ICE_SHAPES: [[usize; 2]; 8] = [[3, 1], [4, 1], [2, 2], [3, 2], [3, 2], [4, 2], [3, 3], [4, 3]];
/// Walls may cut a sheet of ice down to this many tiles.
const LEAST_ICE: usize = 3;
/// The floor may have this many tiles fewer than the outline allows.
const FLOOR_SLACK: usize = 4;

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HousePieces {
    pub boxes: TileSet,
    pub sofa: TileSet,
    pub open_holes: TileSet,
}

/// What a seed settles before the search begins.
pub struct HouseOutline {
    pub sides: [usize; 2],
    pub floor_tiles: usize,
    pub boxes: usize,
    pub has_ice: bool,
    pub arrows: usize,
    pub holes: usize,
    pub has_sofa: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HousePlan {
    /// Every tile that is not a wall.
    pub floor: TileSet,
    /// One rectangle. What of it is floor with no arrow or hole is ice.
    sheet: TileSet,
    /// The arrows that point each way.
    pub arrows: [TileSet; 4],
    pub holes: TileSet,
    box_homes: TileSet,
    sofa_homes: TileSet,
    pub boxes: usize,
    /// The way from the sofa's first half to its second, if there is a sofa.
    pub sofa: Option<Dir>,
}

impl HousePlan {
    /// `None` if the parts did not fit.
    pub fn random(outline: &HouseOutline, rng: &mut SeededRng) -> Option<HousePlan> {
        let area = rectangle(outline.sides[0], outline.sides[1]);
        let mut plan = HousePlan {
            floor: area,
            sheet: if outline.has_ice { any_sheet(outline, rng) } else { 0 },
            arrows: [0; 4],
            holes: 0,
            box_homes: 0,
            sofa_homes: 0,
            boxes: outline.boxes,
            sofa: None,
        };
        while count(plan.floor) > outline.floor_tiles {
            plan.floor &= !any_block([1 + rng.below(3), 1 + rng.below(2)], outline, rng);
        }
        if outline.has_sofa {
            plan.place_sofa_homes(rng);
        }
        (0..outline.holes).for_each(|_| plan.holes |= any_of(plan.unmarked() & !plan.sheet, rng));
        (outline.holes..outline.boxes).for_each(|_| plan.box_homes |= any_of(plan.unmarked(), rng));
        (0..outline.arrows).for_each(|_| plan.place_arrow(rng));
        plan.fits(outline).then_some(plan)
    }

    /// A copy with one part moved. `None` if it no longer fits the outline, or nothing changed.
    pub fn mutated(self, outline: &HouseOutline, rng: &mut SeededRng) -> Option<HousePlan> {
        let mut plan = self;
        let walls = rectangle(outline.sides[0], outline.sides[1]) & beside(plan.floor) & !plan.floor;
        match rng.below(10) {
            0 => plan.floor ^= any_of(plan.unmarked(), rng),
            1 => plan.floor ^= any_of(walls, rng),
            2 | 3 => plan.floor ^= any_of(plan.unmarked(), rng) | any_of(walls, rng),
            4 | 5 => plan.box_homes ^= any_of(plan.box_homes, rng) | any_of(plan.unmarked(), rng),
            6 => plan.holes ^= any_of(plan.holes, rng) | any_of(plan.unmarked() & !plan.sheet, rng),
            7 if outline.has_ice => plan.sheet = any_sheet(outline, rng),
            8 if outline.has_sofa => plan.place_sofa_homes(rng),
            _ => {
                let old = any_of(plan.all_arrows(), rng);
                plan.arrows = plan.arrows.map(|arrows| arrows & !old);
                plan.place_arrow(rng);
            }
        }
        (plan != self && plan.fits(outline)).then_some(plan)
    }

    fn place_arrow(&mut self, rng: &mut SeededRng) {
        let dir = rng.pick(&Dir::ALL);
        self.arrows[dir as usize] |= any_of(self.unmarked(), rng);
    }

    fn place_sofa_homes(&mut self, rng: &mut SeededRng) {
        let dir = rng.pick(&[Dir::Right, Dir::Down]);
        self.sofa_homes = 0;
        let second = any_of(self.unmarked() & shift(self.unmarked(), dir), rng);
        self.sofa_homes = second | shift(second, dir.opposite());
        self.sofa = Some(dir);
    }

    fn fits(&self, outline: &HouseOutline) -> bool {
        let points_at_floor = |dir: Dir| {
            let arrows = self.arrows[dir as usize];
            count(shift(arrows, dir) & self.floor & !self.arrows[dir.opposite() as usize]) == count(arrows)
        };
        (outline.floor_tiles - FLOOR_SLACK..=outline.floor_tiles).contains(&count(self.floor))
            && is_connected(self.floor)
            && count(self.holes) == outline.holes
            && count(self.box_homes) == outline.boxes - outline.holes
            && count(self.all_arrows()) == outline.arrows
            && Dir::ALL.into_iter().all(points_at_floor)
            && outline.has_sofa == (self.sofa_homes != 0)
            && (!outline.has_ice || count(self.ice()) >= LEAST_ICE && is_connected(self.ice()))
    }

    /// The plan with plain floor in place of an element.
    pub fn without(mut self, element: Element) -> HousePlan {
        self.sheet = self.ice();
        match element {
            Element::Ice => self.sheet = 0,
            Element::Arrow => self.arrows = [0; 4],
            Element::Hole => self.holes = 0,
            Element::Sofa => self.sofa = None,
            Element::Carpet | Element::Parcel(_) => {}
        }
        self
    }

    /// How many of the four elements it has.
    pub fn elements(&self) -> usize {
        [self.ice() != 0, self.all_arrows() != 0, self.holes != 0, self.sofa.is_some()].map(usize::from).iter().sum()
    }

    pub fn ice(&self) -> TileSet {
        self.sheet & self.floor & !self.all_arrows() & !self.holes
    }

    pub fn all_arrows(&self) -> TileSet {
        self.arrows.iter().fold(0, |all, arrows| all | arrows)
    }

    pub fn homes(&self) -> TileSet {
        self.box_homes | self.sofa_homes
    }

    /// The floor, icy or not, with no home, hole or arrow.
    pub fn unmarked(&self) -> TileSet {
        self.floor & !self.homes() & !self.holes & !self.all_arrows()
    }

    /// The finished room, inside its walls.
    pub fn walled_room(&self, pieces: HousePieces, avatar: TileSet) -> Room {
        let (tiles, place) = walled(self.floor);
        self.furnish(tiles, place, pieces, avatar)
    }

    /// The room on a board of walls, where `place` gives each tile's position.
    pub fn furnish(
        &self,
        mut tiles: Grid<Tile>,
        place: impl Fn(TileSet) -> Pos,
        pieces: HousePieces,
        avatar: TileSet,
    ) -> Room {
        let mut change = |set: TileSet, changed: &dyn Fn(Tile) -> Tile| {
            each(set).map(&place).for_each(|pos| tiles[pos] = changed(tiles[pos]));
        };
        change(self.floor, &|_| Tile::FLOOR);
        change(self.ice(), &|tile| tile.with_ground(Ground::Ice));
        for dir in Dir::ALL {
            change(self.arrows[dir as usize], &|tile| tile.with_ground(Ground::Arrow(dir)));
            change(pieces.sofa & shift(pieces.sofa, dir.opposite()), &|tile| tile.with_piece(Some(Piece::Sofa(dir))));
        }
        change(self.homes(), &|tile| tile.with_mark(Some(Mark::Home)));
        change(self.holes, &|tile| tile.with_mark(Some(Mark::Hole)));
        change(pieces.boxes, &Tile::with_box);
        Room::new(tiles, place(avatar), Rules::Mover, Dialect::Room).expect("a start has a target for each piece")
    }
}

fn any_sheet(outline: &HouseOutline, rng: &mut SeededRng) -> TileSet {
    any_block(rng.pick(&ICE_SHAPES), outline, rng)
}

/// A rectangle of these sides, either way up, somewhere in the outline.
fn any_block(mut sides: [usize; 2], outline: &HouseOutline, rng: &mut SeededRng) -> TileSet {
    rng.shuffle(&mut sides);
    let mut block = rectangle(sides[0], sides[1]);
    for (axis, dir) in [Dir::Right, Dir::Down].into_iter().enumerate() {
        (0..rng.below(outline.sides[axis] - sides[axis] + 1)).for_each(|_| block = shift(block, dir));
    }
    block
}
