//! A room with parcels at its start, and the ways in which hill climbing changes it.

use super::ground::ParcelGround;
use crate::generate::random::SeededRng;
use crate::generate::tiles::{TileSet, any_of, beside, count, each, is_connected, rectangle, shift, walled};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Dialect, Label, Mark, Piece, Room, Rules, Tile};

pub const MOST_PIECES: usize = 4;
/// The floor may have this many tiles fewer than the outline allows.
const FLOOR_SLACK: usize = 6;

/// What is settled before a climb begins.
pub struct ParcelOutline {
    pub sides: [usize; 2],
    pub floor_tiles: usize,
    /// A label for each loose box. A lone wardrobe gets another that is locked from the start.
    pub labels: &'static [Option<Label>],
    pub most_holes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParcelPlan {
    /// Every tile that is not a wall.
    pub floor: TileSet,
    pub avatar: TileSet,
    pub holes: TileSet,
    /// Those that are empty.
    pub homes: TileSet,
    locked: TileSet,
    locked_label: Option<Label>,
    /// One that the room does not have is on no tile.
    boxes: [(TileSet, Option<Label>); MOST_PIECES],
}

impl ParcelPlan {
    /// `None` if the parts did not fit.
    pub fn random(outline: &ParcelOutline, rng: &mut SeededRng) -> Option<ParcelPlan> {
        let mut plan = ParcelPlan {
            floor: rectangle(outline.sides[0], outline.sides[1]),
            avatar: 0,
            holes: 0,
            homes: 0,
            locked: 0,
            locked_label: Some(Label::Wardrobe),
            boxes: [(0, None); MOST_PIECES],
        };
        while count(plan.floor) > outline.floor_tiles {
            let first = any_of(plan.floor, rng);
            plan.floor &= !first & !any_of(beside(first), rng);
        }
        for (n, &label) in outline.labels.iter().enumerate() {
            // Ice is seldom needed but to take a box over one home to the next.
            let is_paired = n == 1 && outline.labels.contains(&Some(Label::Fridge));
            plan.homes |= any_of(plan.empty() & if is_paired { beside(plan.homes) } else { plan.floor }, rng);
            plan.boxes[n] = (any_of(plan.empty() & plan.ground().live_tiles(true), rng), label);
        }
        if outline.labels.iter().filter(|&&label| label == Some(Label::Wardrobe)).count() == 1 {
            plan.locked = any_of(plan.empty(), rng);
        }
        (0..outline.most_holes).for_each(|_| plan.holes |= any_of(plan.empty(), rng));
        plan.avatar = any_of(plan.empty(), rng);
        plan.fits(outline).then_some(plan)
    }

    /// A copy with one part moved, half the time to a tile next to it. `None` if it no longer fits the outline.
    pub fn mutated(self, outline: &ParcelOutline, rng: &mut SeededRng) -> Option<ParcelPlan> {
        let mut plan = self;
        let walls = rectangle(outline.sides[0], outline.sides[1]) & beside(plan.floor) & !plan.floor;
        let move_one = |tiles: &mut TileSet, rng: &mut SeededRng| {
            let from = any_of(*tiles, rng);
            let to = any_of(self.empty() & if rng.below(2) == 0 { beside(from) } else { self.floor }, rng);
            *tiles ^= if from == 0 || to == 0 { 0 } else { from | to };
        };
        match rng.below(14) {
            0 => plan.floor ^= any_of(plan.empty(), rng),
            1 => plan.floor ^= any_of(walls, rng),
            2 | 3 => plan.floor ^= any_of(plan.empty(), rng) | any_of(walls, rng),
            4 | 5 => move_one(&mut plan.homes, rng),
            6 => move_one(&mut plan.holes, rng),
            7 => move_one(&mut plan.locked, rng),
            8 => move_one(&mut plan.avatar, rng),
            9 => {
                let [one, other] = [(); 2].map(|()| rng.below(outline.labels.len()));
                (plan.boxes[one].0, plan.boxes[other].0) = (self.boxes[other].0, self.boxes[one].0);
            }
            10 => plan.holes ^= any_of(if rng.below(2) == 0 { plan.holes } else { plan.empty() }, rng),
            _ => move_one(&mut plan.boxes[rng.below(outline.labels.len())].0, rng),
        }
        plan.fits(outline).then_some(plan)
    }

    fn fits(&self, outline: &ParcelOutline) -> bool {
        (outline.floor_tiles - FLOOR_SLACK..=outline.floor_tiles).contains(&count(self.floor))
            && count(self.holes) <= outline.most_holes
            && is_connected(self.floor)
            && [self.boxes().count(), count(self.homes)] == [outline.labels.len(); 2]
            && (!outline.labels.contains(&Some(Label::Fridge)) || self.has_guarded_home())
    }

    /// Whether some home can be pushed into only from another.
    fn has_guarded_home(&self) -> bool {
        let floor = self.ground().floor;
        let pushed_into =
            |from: TileSet| Dir::ALL.into_iter().fold(0, |ends, dir| ends | shift(shift(floor, dir) & from, dir));
        self.homes & pushed_into(self.homes) & !pushed_into(floor & !self.homes) != 0
    }

    /// The plan with plain boxes in place of those with this label.
    pub fn without(self, label: Label) -> ParcelPlan {
        let plain = |own: Option<Label>| own.filter(|&own| own != label);
        let boxes = self.boxes.map(|(tile, own)| (tile, plain(own)));
        ParcelPlan { boxes, locked_label: plain(self.locked_label), ..self }
    }

    pub fn boxes(&self) -> impl Iterator<Item = (TileSet, Option<Label>)> {
        self.boxes.into_iter().filter(|&(tile, _)| tile != 0)
    }

    pub fn ground(&self) -> ParcelGround {
        let wardrobes = if self.locked_label.is_some() { self.locked } else { 0 };
        let floor = self.floor & !self.locked;
        ParcelGround { floor, homes: self.homes, holes: self.holes, wardrobes, ..ParcelGround::default() }
    }

    /// The floor with nothing on it.
    pub fn empty(&self) -> TileSet {
        let taken = self.avatar | self.holes | self.homes | self.locked;
        self.floor & !self.boxes().fold(taken, |taken, (tile, _)| taken | tile)
    }

    /// The finished room, inside its walls. With wardrobes every tile counts as inside, so no floor is left beyond them.
    pub fn walled_room(&self) -> Room {
        let (tiles, place) = walled(self.floor);
        let has_wardrobes = self.boxes().any(|(_, label)| label == Some(Label::Wardrobe));
        self.furnish(if has_wardrobes { Grid::filled(tiles.width(), tiles.height(), Tile::WALL) } else { tiles }, place)
    }

    /// The room on a board of walls, where `place` gives each tile's position.
    pub fn furnish(&self, mut tiles: Grid<Tile>, place: impl Fn(TileSet) -> Pos) -> Room {
        let mut put = |set: TileSet, tile: Tile| each(set).for_each(|one| tiles[place(one)] = tile);
        put(self.floor, Tile::FLOOR);
        put(self.homes, Tile::HOME);
        put(self.holes, Tile::FLOOR.with_mark(Some(Mark::Hole)));
        put(self.locked, Tile::HOME.with_piece(Some(Piece::Box(self.locked_label))));
        self.boxes().for_each(|(tile, label)| put(tile, Tile::FLOOR.with_piece(Some(Piece::Box(label)))));
        Room::new(tiles, place(self.avatar), Rules::Mover, Dialect::Room).expect("a plan has a home for each box")
    }
}
