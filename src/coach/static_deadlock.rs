//! Deadlocks that can be seen without a search, and so on a board of any size: corners, frozen pieces, walls with too
//! few homes, and whatever is cut off. Each holds on any ground, and so whatever lines are laid later. A wardrobe that
//! is open or may yet open counts as floor.

use super::loss::Loss;
use super::pieces::{self, Placed, is_solid, noun};
use super::reason::Reason;
use super::remark::Annotation;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Element, Label, Tile};
use crate::rules::push::PushState;

const AXES: [Dir; 2] = [Dir::Right, Dir::Down];

pub(super) fn find(state: &PushState) -> Option<Loss> {
    let movable = pieces::movable(state);
    let loose = movable.iter().copied().filter(|placed| !placed.is_delivered(state)).collect();
    let analysis = RoomAnalysis { state, inside: pieces::inside(state), movable, loose };
    analysis
        .walled_off()
        .or_else(|| analysis.cornered())
        .or_else(|| analysis.cornered_by_wardrobe())
        .or_else(|| analysis.frozen())
        .or_else(|| analysis.along_a_wall())
        .or_else(|| analysis.cut_off())
}

pub(super) fn faults(pieces: &[Placed]) -> Vec<Annotation> {
    pieces.iter().map(|&placed| Annotation::Fault(placed.into())).collect()
}

/// A room prepared for the deadlock tests, in which locked pieces count as walls.
struct RoomAnalysis<'a> {
    state: &'a PushState,
    inside: Grid<bool>,
    movable: Vec<Placed>,
    /// Those of them that have yet to be delivered.
    loose: Vec<Placed>,
}

impl RoomAnalysis<'_> {
    fn is_solid(&self, pos: Pos) -> bool {
        is_solid(self.state, pos)
    }

    /// A side of this tile on which something solid rules out every push along the axis. A wall goes before a lock.
    fn pin(&self, pos: Pos, axis: Dir) -> Option<(Pos, Dir)> {
        let solid = [axis, axis.opposite()].into_iter().filter(|&side| self.is_solid(pos.step(side)));
        solid.min_by_key(|&side| self.state.is_locked(pos.step(side))).map(|side| (pos, side))
    }

    fn pins(&self, pieces: &[Placed]) -> Vec<(Pos, Dir)> {
        let tiles = pieces.iter().flat_map(|placed| placed.tiles());
        tiles.flat_map(|pos| AXES.into_iter().filter_map(move |axis| self.pin(pos, axis))).collect()
    }

    fn walled_off(&self) -> Option<Loss> {
        let is_loose = |pos: Pos| self.state.tiles()[pos].piece().is_some() && !self.state.tiles()[pos].is_home();
        let (near, far): (Vec<Pos>, Vec<Pos>) =
            self.inside.positions().filter(|&pos| is_loose(pos)).partition(|&pos| self.inside[pos]);
        // A walled-off box that is only scenery is not in `loose_boxes`, and loses nothing.
        if near.len() >= self.state.loose_boxes() {
            return None;
        }
        let sealed = [Placed::on(self.state, *far.first()?)?];
        let picture = [faults(&sealed), vec![Annotation::Within(marked(&self.inside))]].concat();
        Some(Loss::new(Reason::WalledOff { piece: noun(&sealed) }, &sealed, picture))
    }

    fn cornered(&self) -> Option<Loss> {
        let stuck = [*self.loose.iter().find(|placed| placed.is_cornered(self.state))?];
        let mut pins = self.pins(&stuck);
        // A loose wardrobe is pinned by the other, which cannot open without it.
        for axis in AXES.into_iter().filter(|&axis| stuck[0].piece.is_box() && self.pin(stuck[0].at, axis).is_none()) {
            let sides = [axis, axis.opposite()].map(|side| (stuck[0].at, side));
            pins.extend(sides.into_iter().find(|&(pos, side)| self.state.is_locked(pos.step(side))));
        }
        let mut locks: Vec<Placed> =
            pins.iter().filter_map(|&(pos, side)| Placed::on(self.state, pos.step(side))).collect();
        locks.dedup();
        let reason = match locks.len() {
            0 => Reason::Corner { piece: noun(&stuck) },
            count => Reason::CorneredByLocks { piece: noun(&stuck), lock: noun(&locks), locks: count },
        };
        let picture = [faults(&stuck), vec![Annotation::Pins(pins)], faults(&locks)].concat();
        Some(Loss::new(reason, &stuck, picture))
    }

    fn cornered_by_wardrobe(&self) -> Option<Loss> {
        let stuck = *self.loose.iter().find(|placed| placed.is_cornered_past_wardrobes(self.state))?;
        let mut picture = [faults(&[stuck]), vec![Annotation::Pins(self.pins(&[stuck]))]].concat();
        for (pos, side) in stuck.tiles().flat_map(|pos| Dir::ALL.map(|side| (pos, side))) {
            let beyond = self.state.ahead(pos, side);
            let other = beyond.step(side.opposite());
            if beyond != pos.step(side) && !stuck.piece.is_box() {
                picture.push(Annotation::Blocked(pos, side));
            } else if beyond != pos.step(side) && (self.is_solid(beyond) || beyond == pos) {
                picture.extend([Annotation::Route(vec![pos, pos.step(side)]), Annotation::Blocked(other, side)]);
            }
        }
        Some(Loss::new(Reason::CorneredByWardrobe { piece: stuck.noun() }, &[stuck], picture))
    }

    fn frozen(&self) -> Option<Loss> {
        let frozen = pieces::frozen_tiles(self.state, &self.movable);
        let group = frozen.flood(self.loose.iter().find(|placed| frozen[placed.at])?.at, |&frozen| frozen);
        let group: Vec<Placed> = self.movable.iter().copied().filter(|placed| group[placed.at]).collect();
        let reason = Reason::Frozen { piece: noun(&group), count: group.len() };
        let picture = [faults(&group), vec![Annotation::Pins(self.pins(&group))]].concat();
        Some(Loss::new(reason, &group, picture))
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
        let tiles = self.state.tiles();
        let stretch = std::iter::successors(Some(start), |pos| Some(pos.step(along)));
        let stretch: Vec<Pos> = stretch.take_while(|&pos| !self.is_solid(pos)).collect();
        let boxes = stretch.iter().filter(|&&pos| tiles[pos].has_box()).filter_map(|&at| Placed::on(self.state, at));
        let boxes: Vec<Placed> = boxes.collect();
        let homes = stretch.iter().filter(|&&pos| tiles[pos].is_home()).count();
        // An arrow can turn a box off the line, a hole can take it, and any home may get a door. A belt that is laid
        // later runs along the line or into its wall.
        let has_way_out = |&pos: &Pos| {
            let tile = tiles[pos];
            let may_be_door =
                tile.is_locked_wardrobe() || tile.is_home() && pieces::has_loose(self.state, Label::Wardrobe);
            tile.has(Element::Arrow) || tile.is_open_hole() || may_be_door
        };
        if boxes.len() <= homes || stretch.iter().any(has_way_out) {
            return None;
        }
        let pins: Vec<(Pos, Dir)> =
            stretch.iter().map(|&pos| self.pin(pos, along.clockwise())).collect::<Option<_>>()?;
        let ends = [start.step(along.opposite()), stretch.last()?.step(along)];
        let ends_at_lock = ends.into_iter().any(|end| self.state.is_locked(end));
        let is_along_lock = pins.iter().any(|&(pos, side)| self.state.is_locked(pos.step(side)));
        let reason = Reason::Wall { count: boxes.len(), homes, is_along_lock, ends_at_lock };
        let picture = [faults(&boxes), vec![Annotation::Pins(pins), Annotation::Within(stretch)]].concat();
        Some(Loss::new(reason, &boxes, picture))
    }

    /// Pieces or homes that the mover could not get to even if every piece that can move were gone.
    fn cut_off(&self) -> Option<Loss> {
        let tiles = self.state.tiles();
        let open = Grid::from_fn(tiles.width(), tiles.height(), |pos| !self.is_solid(pos));
        let region = open.flood_from(pieces::entrances(self.state), |&open| open);
        let mine = Annotation::Within(marked(&region));
        if let Some(&lost) = self.loose.iter().find(|placed| !region[placed.at]) {
            let locks = self.locks_between(&region, lost.at);
            let reason = Reason::PieceCutOff { piece: lost.noun(), lock: noun(&locks), locks: locks.len() };
            let picture = [faults(&locks), vec![mine, Annotation::Subject(lost.into())]].concat();
            return Some(Loss::new(reason, &[lost], picture));
        }
        let is_free_home =
            |&pos: &Pos| !self.state.is_locked(pos) && (tiles[pos].is_home() || tiles[pos].is_open_hole());
        let (near, far): (Vec<Pos>, Vec<Pos>) = tiles.positions().filter(is_free_home).partition(|&pos| region[pos]);
        let waiting: Vec<Placed> = self.movable.iter().copied().filter(|placed| region[placed.at]).collect();
        if near.len() >= waiting.iter().flat_map(|placed| placed.tiles()).count() {
            return None;
        }
        // With nothing cut off, a rug has covered what is missing.
        if far.is_empty() {
            let reason = Reason::TooFewLeft { piece: noun(&waiting), count: waiting.len(), left: near.len() };
            let homes = near.iter().map(|&home| Annotation::Subject(home.into()));
            return Some(Loss::new(reason, &waiting, faults(&waiting).into_iter().chain(homes).collect()));
        }
        let behind_locks: Vec<Pos> = far.iter().copied().filter(|&pos| self.inside[pos]).collect();
        let mut locks: Vec<Placed> = Vec::new();
        for lock in behind_locks.iter().take(8).flat_map(|&home| self.locks_between(&region, home)) {
            if !locks.contains(&lock) {
                locks.push(lock);
            }
        }
        let lost = if locks.is_empty() { &far } else { &behind_locks };
        let reason = Reason::HomesCutOff {
            lock: noun(&locks),
            locks: locks.len(),
            count: lost.len(),
            are_holes: lost.iter().all(|&pos| tiles[pos].is_open_hole()),
            is_last: near.is_empty() && far.len() == 1,
        };
        let mut picture = [faults(&locks), vec![mine]].concat();
        let mark = if locks.is_empty() { Annotation::Fault } else { Annotation::Subject };
        picture.extend(lost.iter().map(|&home| mark(home.into())));
        Some(Loss::new(reason, &waiting, picture))
    }

    /// The locked pieces at the rim of `region` through which `beyond` could once be reached.
    fn locks_between(&self, region: &Grid<bool>, beyond: Pos) -> Vec<Placed> {
        let touches = |area: &Grid<bool>, placed: Placed| {
            Dir::ALL.into_iter().flat_map(|side| placed.beside(side)).any(|pos| area.get(pos) == Some(&true))
        };
        let rim = |pos: Pos| Placed::on(self.state, pos).filter(|&it| self.is_solid(pos) && touches(region, it));
        let outer = Grid::from_fn(region.width(), region.height(), |pos| {
            self.state.tiles()[pos] != Tile::WALL && !region[pos] && rim(pos).is_none()
        });
        let far_side = outer.flood(beyond, |&outer| outer);
        region.positions().filter_map(|pos| rim(pos).filter(|&it| it.at == pos && touches(&far_side, it))).collect()
    }
}

pub(super) fn marked(area: &Grid<bool>) -> Vec<Pos> {
    area.positions().filter(|&pos| area[pos]).collect()
}
