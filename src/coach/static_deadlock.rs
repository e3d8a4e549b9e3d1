//! Deadlocks that can be seen without a search, and so on a board of any size: corners, frozen boxes, walls with too
//! few homes, and whatever is cut off.

use super::loss::Loss;
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;
use crate::rules::push::PushState;
use crate::words::{capital, count};

const AXES: [Dir; 2] = [Dir::Right, Dir::Down];

pub(super) fn find(state: &PushState) -> Option<Loss> {
    let analysis = RoomAnalysis::new(state);
    analysis
        .walled_off()
        .or_else(|| analysis.cornered())
        .or_else(|| analysis.frozen())
        .or_else(|| analysis.along_a_wall())
        .or_else(|| analysis.cut_off())
}

/// A room prepared for the deadlock tests, in which locked boxes count as walls.
pub(super) struct RoomAnalysis<'a> {
    state: &'a PushState,
    /// The tiles that no wall separates from the avatar.
    pub inside: Grid<bool>,
    /// The boxes inside that have yet to get home.
    pub loose: Vec<Pos>,
}

impl<'a> RoomAnalysis<'a> {
    pub fn new(state: &'a PushState) -> RoomAnalysis<'a> {
        let tiles = state.tiles();
        let inside = tiles.flood(state.avatar(), |&tile| tile != Tile::WALL);
        let loose = tiles.positions().filter(|&pos| inside[pos] && tiles[pos] == Tile::BOX).collect();
        RoomAnalysis { state, inside, loose }
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.state.tiles().get(pos).copied().unwrap_or(Tile::WALL)
    }

    pub fn is_locked(&self, pos: Pos) -> bool {
        self.state.is_locked(pos)
    }

    fn is_solid(&self, pos: Pos) -> bool {
        self.tile(pos) == Tile::WALL || self.is_locked(pos)
    }

    /// Whether something solid rules out every push along this axis.
    fn is_pinned(&self, pos: Pos, axis: Dir) -> bool {
        beside(pos, axis).into_iter().any(|next| self.is_solid(next))
    }

    /// The locked box that pins this tile, unless a wall does so anyway.
    fn pinning_lock(&self, pos: Pos, axis: Dir) -> Option<Pos> {
        let both = beside(pos, axis);
        both.into_iter().find(|&next| self.is_locked(next)).filter(|_| both.iter().all(|&p| self.tile(p) != Tile::WALL))
    }

    fn walled_off(&self) -> Option<Loss> {
        // A walled-off box that is only scenery is not in `loose_boxes`, and loses nothing.
        (self.loose.len() < self.state.loose_boxes()).then(|| {
            let sealed = self.inside.positions().filter(|&pos| !self.inside[pos] && self.tile(pos) == Tile::BOX);
            let sealed: Vec<Pos> = sealed.collect();
            let reason = format!("Walls keep you from {}.", these_boxes(sealed.len()));
            Loss::new(sealed, reason)
        })
    }

    fn cornered(&self) -> Option<Loss> {
        let stuck = *self.loose.iter().find(|&&pos| AXES.iter().all(|&axis| self.is_pinned(pos, axis)))?;
        let locks: Vec<Pos> = AXES.into_iter().filter_map(|axis| self.pinning_lock(stuck, axis)).collect();
        let reason = match locks.len() {
            0 => "This box is in a corner, and can never be pushed out.".to_owned(),
            locks => format!("This box is cornered by {}.", those_locked(locks).to_lowercase()),
        };
        Some(Loss::new(locks.into_iter().chain([stuck]), reason))
    }

    /// Finds a freeze deadlock. Every box starts as frozen, and one is cleared when both its neighbours on an axis are
    /// free. The boxes that remain block each other.
    fn frozen(&self) -> Option<Loss> {
        let tiles = self.state.tiles();
        let mut frozen =
            Grid::from_fn(tiles.width(), tiles.height(), |pos| tiles[pos].has_box() && !self.is_locked(pos));
        let mut pending: Vec<Pos> = tiles.positions().filter(|&pos| frozen[pos]).collect();
        while let Some(pos) = pending.pop() {
            let has_room = |axis| beside(pos, axis).into_iter().all(|next| !self.is_solid(next) && !frozen[next]);
            if frozen.get(pos) == Some(&true) && AXES.into_iter().any(has_room) {
                frozen[pos] = false;
                pending.extend(Dir::ALL.map(|dir| pos.step(dir)));
            }
        }
        let group = frozen.flood(*self.loose.iter().find(|&&pos| frozen[pos])?, |&frozen| frozen);
        let boxes = group.positions().filter(|&pos| group[pos]);
        Some(Loss::new(boxes, "These boxes are frozen together: each is in the way of another."))
    }

    /// Finds a line along a wall that has more boxes than homes. No box can be pushed off such a line.
    fn along_a_wall(&self) -> Option<Loss> {
        AXES.into_iter().find_map(|along| {
            let begins_stretch = |&pos: &Pos| !self.is_solid(pos) && self.is_solid(pos.step(along.opposite()));
            let mut starts = self.inside.positions().filter(|&pos| self.inside[pos]).filter(begins_stretch);
            starts.find_map(|start| self.crowded_stretch(start, along))
        })
    }

    fn crowded_stretch(&self, start: Pos, along: Dir) -> Option<Loss> {
        let stretch = std::iter::successors(Some(start), |pos| Some(pos.step(along)));
        let stretch: Vec<Pos> = stretch.take_while(|&pos| !self.is_solid(pos)).collect();
        let boxes: Vec<Pos> = stretch.iter().copied().filter(|&pos| self.tile(pos).has_box()).collect();
        let homes = stretch.iter().filter(|&&pos| self.tile(pos).is_home()).count();
        if boxes.len() <= homes || !stretch.iter().all(|&pos| self.is_pinned(pos, along.clockwise())) {
            return None;
        }
        let ends = [start.step(along.opposite()), stretch.last()?.step(along)];
        let free = if ends.into_iter().any(|end| self.is_locked(end)) { "free " } else { "" };
        let homes = if homes == 0 { format!("no {free}home") } else { format!("only {}", count(homes, "home")) };
        let reason =
            format!("{} can never leave the wall, which has {homes} along it.", capital(&these_boxes(boxes.len())));
        Some(Loss::new(boxes, reason))
    }

    /// Boxes or homes that the avatar could not get to even if every loose box were gone.
    fn cut_off(&self) -> Option<Loss> {
        let tiles = self.state.tiles();
        let open = Grid::from_fn(tiles.width(), tiles.height(), |pos| !self.is_solid(pos));
        let region = open.flood(self.state.avatar(), |&open| open);
        let boxes: Vec<Pos> = self.loose.iter().copied().filter(|&pos| !region[pos]).collect();
        let (near, far): (Vec<Pos>, Vec<Pos>) =
            tiles.positions().filter(|&pos| self.inside[pos] && tiles[pos] == Tile::HOME).partition(|&pos| region[pos]);
        if boxes.is_empty() && near.len() >= self.loose.len() {
            return None;
        }
        let lost = if boxes.is_empty() { &far } else { &boxes };
        let locks = lost.first().map(|&beyond| self.locks_between(&region, beyond)).unwrap_or_default();
        if locks.is_empty() {
            let reason = "Walls keep the boxes from the homes that they need.";
            let homes = tiles.positions().filter(|&pos| tiles[pos] == Tile::HOME && !region[pos]);
            return Some(Loss::new(homes, reason));
        }
        let subject = those_locked(locks.len());
        let s = if locks.len() == 1 { "s" } else { "" };
        let reason = match boxes.len() {
            0 if near.is_empty() && far.len() == 1 => format!("{subject} cut{s} off the last home."),
            0 if far.len() == 1 => format!("{subject} cut{s} off a home that you need."),
            0 => format!("{subject} cut{s} off homes that you need."),
            all if all == self.loose.len() => format!("{subject} shut{s} you in, away from {}.", these_boxes(all)),
            some => format!("{subject} cut{s} you off from {}.", these_boxes(some)),
        };
        Some(Loss::new(locks.into_iter().chain(lost.iter().copied()), reason))
    }

    /// The locked boxes at the rim of `region` through which `beyond` could once be reached.
    fn locks_between(&self, region: &Grid<bool>, beyond: Pos) -> Vec<Pos> {
        let touches = |area: &Grid<bool>, pos: Pos| Dir::ALL.iter().any(|&dir| area.get(pos.step(dir)) == Some(&true));
        let is_rim = |pos: Pos| self.is_locked(pos) && touches(region, pos);
        let outer =
            Grid::from_fn(region.width(), region.height(), |pos| self.inside[pos] && !region[pos] && !is_rim(pos));
        let far_side = outer.flood(beyond, |&outer| outer);
        region.positions().filter(|&pos| is_rim(pos) && touches(&far_side, pos)).collect()
    }
}

fn beside(pos: Pos, axis: Dir) -> [Pos; 2] {
    [pos.step(axis), pos.step(axis.opposite())]
}

pub(super) fn these_boxes(number: usize) -> String {
    if number == 1 { "this box".to_owned() } else { format!("these {number} boxes") }
}

fn those_locked(number: usize) -> &'static str {
    if number == 1 { "That locked box" } else { "Those locked boxes" }
}
