//! Pushing boxes and sofas, with or without the lock, over floor, ice, arrows and holes, and through wardrobes.

mod pull;

use std::hash::{Hash, Hasher};

use super::parcels::{LockedWardrobes, Unpacking};
use super::{Landing, Push, Refusal, Step, slide};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Label, Mark, Piece, Room, Rules, Tile};

/// A room as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PushState {
    tiles: Grid<Tile>,
    avatar: Pos,
    rules: Rules,
    is_plain: bool,
    loose_boxes: usize,
    /// In reverse it counts the pulls.
    pushes: usize,
    /// Only in reverse.
    true_start: Option<Pos>,
    is_shut_off: bool,
    wardrobes: LockedWardrobes,
    /// Each tile whose ground or mark a push changed, as it was before, with the count of pushes until then.
    covered: Past<(usize, Pos, Tile)>,
    facings: Past<(Pos, Dir)>,
}

/// A record of how a position came about. It makes no two positions differ.
#[derive(Clone, Debug)]
struct Past<T>(Vec<T>);

impl<T> PartialEq for Past<T> {
    fn eq(&self, _: &Past<T>) -> bool {
        true
    }
}

impl<T> Eq for Past<T> {}

impl<T> Hash for Past<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl PushState {
    pub fn start(room: &Room) -> PushState {
        PushState {
            tiles: room.tiles().clone(),
            avatar: room.avatar(),
            rules: room.rules(),
            is_plain: room.is_plain(),
            loose_boxes: room.loose_boxes(),
            pushes: 0,
            true_start: room.is_reversed().then_some(room.avatar()),
            is_shut_off: false,
            wardrobes: if room.is_plain() { LockedWardrobes::default() } else { LockedWardrobes::of(room.tiles()) },
            covered: Past(Vec::new()),
            facings: Past(Vec::new()),
        }
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn avatar(&self) -> Pos {
        self.avatar
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the room has no `Element`. Only then does a push move one box by one tile, and can every
    /// other move be walked back.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Boxes and sofa halves that are off a home, scenery aside.
    pub fn loose_boxes(&self) -> usize {
        self.loose_boxes
    }

    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// Whether a parcel is still loose, so that ground, homes and which tile is next to which may yet change.
    pub fn can_unpack(&self) -> bool {
        !self.is_plain && self.tiles.cells().iter().any(|tile| tile.label().is_some() && !tile.is_home())
    }

    /// The homes on which parcels have unpacked, each with the way that it did. No rule reads it.
    pub fn facings(&self) -> &[(Pos, Dir)] {
        &self.facings.0
    }

    /// The two wardrobes, in reading order, once both are locked.
    pub fn open_wardrobes(&self) -> Option<[Pos; 2]> {
        self.wardrobes.open()
    }

    /// The tile that a thing enters when it leaves `from`: the next one, or the one beyond the other open wardrobe.
    #[inline]
    pub fn ahead(&self, from: Pos, dir: Dir) -> Pos {
        let next = from.step(dir);
        self.wardrobes.other(next).map_or(next, |other| other.step(dir))
    }

    /// Whether a piece stands here that can never move again.
    pub fn is_locked(&self, pos: Pos) -> bool {
        let locks = |pos: Pos| self.rules.locks_on(self.tiles[pos]);
        match self.tiles.get(pos).and_then(|tile| tile.piece()) {
            None => false,
            Some(Piece::Box(_)) => locks(pos),
            Some(Piece::Sofa(other)) => locks(pos) && locks(pos.step(other)),
        }
    }

    /// With no lock, a level that starts with every box home still needs a push.
    pub fn is_won(&self) -> bool {
        self.loose_boxes == 0 && (self.rules.has_lock() || self.pushes > 0) && !self.is_shut_off
    }

    #[inline(always)]
    pub fn step(&self, dir: Dir) -> Result<Step, Refusal> {
        self.plain_step(dir).map_or_else(|| self.any_step(dir), Ok)
    }

    /// The step, if it is one onto bare floor or a home. Most moves are, and a long replay is mostly this test.
    #[inline(always)]
    pub fn plain_step(&self, dir: Dir) -> Option<Step> {
        let to = self.avatar.step(dir);
        let is_plain = matches!(self.tiles.get(to), Some(&(Tile::FLOOR | Tile::HOME)));
        is_plain.then_some(Step { dir, from: self.avatar, to, distance: 1, push: None })
    }

    fn any_step(&self, dir: Dir) -> Result<Step, Refusal> {
        if self.is_reverse() {
            return self.walk(dir);
        }
        let from = self.avatar;
        let ahead = self.ahead(from, dir);
        let tile = self.tiles.get(ahead).ok_or(Refusal::Edge)?;
        match tile.piece() {
            None if tile.is_open_hole() => Err(Refusal::Hole),
            None => {
                let (to, distance) = self.slide_end(from, dir, Tile::is_free)?.ok_or(Refusal::Wall)?;
                Ok(Step { dir, from, to, distance, push: None })
            }
            Some(piece) => {
                let (push, distance) = match piece {
                    Piece::Box(_) => self.push_box(piece, ahead, dir)?,
                    Piece::Sofa(other) => (self.push_sofa(ahead, other, dir)?, 1),
                };
                Ok(Step { dir, from, to: ahead, distance, push: Some(push) })
            }
        }
    }

    /// The push, and how many tiles the box enters. The box's own tile blocks it, since the avatar will stand there.
    fn push_box(&self, piece: Piece, from: Pos, dir: Dir) -> Result<(Push, u32), Refusal> {
        if self.is_locked(from) {
            return Err(Refusal::BoxLocked);
        }
        let (to, distance) =
            self.slide_end(from, dir, Tile::takes_box)?.ok_or_else(|| self.blocked_by(self.ahead(from, dir)))?;
        let landing = match self.tiles[to].mark() {
            Some(Mark::Home) => Landing::Home,
            Some(Mark::Hole) => Landing::Hole,
            Some(Mark::FilledHole) | None => Landing::Floor,
        };
        Ok((Push { piece, to, landing }, distance))
    }

    fn push_sofa(&self, from: Pos, other: Dir, dir: Dir) -> Result<Push, Refusal> {
        if self.is_locked(from) {
            return Err(Refusal::SofaLocked);
        }
        let halves = [from, from.step(other)];
        let entered = halves.map(|half| half.step(dir));
        let is_open = |pos: Pos| halves.contains(&pos) || self.tiles.get(pos).is_some_and(|tile| tile.is_free());
        if let Some(&obstacle) = entered.iter().find(|&&pos| !is_open(pos)) {
            return Err(self.blocked_by(obstacle));
        }
        let is_home = entered.iter().all(|&pos| self.tiles[pos].is_home());
        Ok(Push {
            piece: Piece::Sofa(other),
            to: entered[0],
            landing: if is_home { Landing::Home } else { Landing::Floor },
        })
    }

    fn blocked_by(&self, obstacle: Pos) -> Refusal {
        let Some(tile) = self.tiles.get(obstacle) else { return Refusal::BoxBlocked };
        match tile.piece() {
            Some(_) if !self.is_locked(obstacle) => Refusal::BlockedByLoosePiece,
            Some(_) if self.wardrobes.other(obstacle).is_some() => Refusal::SofaBlockedByWardrobe,
            Some(Piece::Box(_)) => Refusal::BoxBlockedByLocked,
            Some(Piece::Sofa(_)) => Refusal::BlockedByLockedSofa,
            None if tile.is_open_hole() => Refusal::SofaBlockedByHole,
            None => Refusal::BoxBlocked,
        }
    }

    /// Where a thing that leaves `from` comes to rest, and how many tiles it enters. `None` if it cannot leave.
    #[inline]
    fn slide_end(&self, from: Pos, dir: Dir, can_enter: fn(Tile) -> bool) -> Result<Option<(Pos, u32)>, Refusal> {
        if self.is_plain {
            let to = from.step(dir);
            return Ok(self.tiles.get(to).is_some_and(|&tile| can_enter(tile)).then_some((to, 1)));
        }
        slide::end(self.tiles_entered(from, dir, can_enter))
    }

    fn tiles_entered(&self, from: Pos, dir: Dir, can_enter: fn(Tile) -> bool) -> impl Iterator<Item = (Pos, Dir)> {
        let open_ahead = move |pos: Pos, dir: Dir| {
            Some(self.ahead(pos, dir)).filter(|&next| self.tiles.get(next).is_some_and(|&tile| can_enter(tile)))
        };
        slide::tiles_entered(from, dir, open_ahead, |pos, dir| self.tiles[pos].ground().onward(dir))
    }

    /// The tiles entered, in order, by the pushed piece or with no push by the avatar, each with the way it was going.
    /// It reads the ground and the wardrobes alone, so it holds in any position with the same parcels unpacked as
    /// before the step.
    pub fn entries(&self, step: &Step) -> impl Iterator<Item = (Pos, Dir)> {
        let from = if step.push.is_some() { step.to } else { step.from };
        self.tiles_entered(from, step.dir, |_| true).take(step.distance as usize)
    }

    /// The tiles of `entries`.
    pub fn path(&self, step: &Step) -> Vec<Pos> {
        self.entries(step).map(|(pos, _)| pos).collect()
    }

    /// Whether the avatar enters this tile in a step, also in mid-slide. It holds where `entries` does.
    pub fn walks_over(&self, step: &Step, tile: Pos) -> bool {
        step.to == tile || step.push.is_none() && self.entries(step).any(|(pos, _)| pos == tile)
    }

    /// The way that a step's slide would have gone on, had nothing stood there. `None` if it ends on firm ground.
    pub fn blocked(&self, step: &Step) -> Option<Dir> {
        let is_sofa = step.push.is_some_and(|push| !push.piece.is_box());
        let (end, dir) = self.entries(step).last().filter(|_| !is_sofa)?;
        self.tiles[end].ground().onward(dir)
    }

    /// What a step that is not yet applied would unpack.
    pub fn unpacking(&self, step: &Step) -> Option<Unpacking> {
        let label = step.push?.unpacks()?;
        let (home, dir) = self.entries(step).last()?;
        let is_passed = |&pos: &Pos| {
            pos != home && self.tiles.get(pos).is_some_and(|&tile| tile != Tile::WALL) && !self.is_locked(pos)
        };
        let ahead = std::iter::successors(Some(home), |&pos| Some(self.ahead(pos, dir))).skip(1);
        let line = if label == Label::Wardrobe { Vec::new() } else { ahead.take_while(is_passed).collect() };
        Some(Unpacking { label, home, dir, line })
    }

    /// For a move that is refused as endless: one lap of the box that stands ahead, or with none there of the avatar.
    pub fn lap(&self, dir: Dir) -> Vec<Pos> {
        let ahead = self.ahead(self.avatar, dir);
        slide::one_lap(match self.tiles.get(ahead) {
            Some(tile) if tile.has_box() => self.tiles_entered(ahead, dir, Tile::takes_box),
            _ => self.tiles_entered(self.avatar, dir, Tile::is_free),
        })
    }

    /// Makes a move that `step` accepted.
    #[inline(always)]
    pub fn apply(&mut self, step: &Step) {
        match step.push {
            None => self.avatar = step.to,
            Some(push) => self.apply_push(*step, push),
        }
    }

    /// It takes a copy of the step, so that a plain step of a long replay can stay in registers.
    #[inline(never)]
    fn apply_push(&mut self, step: Step, push: Push) {
        if self.is_reverse() {
            return self.apply_pull(&step);
        }
        let unpacking = if push.unpacks().is_some() { self.unpacking(&step) } else { None };
        self.lift(step.to, push.piece);
        match push.landing {
            Landing::Hole => self.cover(push.to, self.tiles[push.to].with_mark(Some(Mark::FilledHole))),
            Landing::Home if push.is_gone() => {}
            Landing::Floor | Landing::Home => self.put(push.to, push.piece),
        }
        if let Some(unpacking) = unpacking {
            self.unpack(&unpacking);
        }
        self.pushes += 1;
        self.avatar = step.to;
    }

    /// Takes back the last step that was applied.
    pub fn undo(&mut self, step: &Step) {
        if let Some(push) = step.push {
            if self.is_reverse() {
                return self.undo_pull(step);
            }
            self.pushes -= 1;
            while let Some((_, pos, tile)) = self.covered.0.pop_if(|(pushes, ..)| *pushes == self.pushes) {
                self.tiles[pos] = tile;
            }
            if !push.is_gone() {
                self.lift(push.to, push.piece);
            }
            if push.unpacks().is_some() {
                self.facings.0.pop();
            }
            self.wardrobes.remove(push.to);
            self.put(step.to, push.piece);
        }
        self.avatar = step.from;
    }

    /// For a search that sets up positions of its own. The caller keeps sofas whole and the avatar on a free tile.
    pub fn set_tile(&mut self, pos: Pos, tile: Tile) {
        let loose = |tile: Tile| usize::from(tile.piece().is_some() && !tile.is_home());
        self.loose_boxes = self.loose_boxes + loose(tile) - loose(self.tiles[pos]);
        self.tiles[pos] = tile;
        self.wardrobes.remove(pos);
        if tile.is_locked_wardrobe() {
            self.wardrobes.insert(pos);
        }
    }

    /// See `set_tile`.
    pub fn set_avatar(&mut self, pos: Pos) {
        self.avatar = pos;
    }

    #[cold]
    fn unpack(&mut self, &Unpacking { label, home, dir, ref line }: &Unpacking) {
        self.facings.0.push((home, dir));
        match label {
            Label::Wardrobe => self.wardrobes.insert(home),
            Label::Rug => self.cover(home, label.laid_on(Tile::FLOOR, dir)),
            Label::Fridge | Label::Treadmill => {}
        }
        for &pos in line {
            self.cover(pos, label.laid_on(self.tiles[pos], dir));
        }
    }

    /// Changes a tile as part of the push being made, so that undoing the push brings the old one back.
    fn cover(&mut self, pos: Pos, tile: Tile) {
        self.covered.0.push((self.pushes, pos, std::mem::replace(&mut self.tiles[pos], tile)));
    }

    fn lift(&mut self, pos: Pos, piece: Piece) {
        self.set_piece(pos, None);
        if let Piece::Sofa(other) = piece {
            self.set_piece(pos.step(other), None);
        }
    }

    fn put(&mut self, pos: Pos, piece: Piece) {
        self.set_piece(pos, Some(piece));
        if let Piece::Sofa(other) = piece {
            self.set_piece(pos.step(other), Some(Piece::Sofa(other.opposite())));
        }
    }

    /// Puts a piece on an empty tile, or takes one off, and keeps the count of loose ones.
    fn set_piece(&mut self, pos: Pos, piece: Option<Piece>) {
        let tile = &mut self.tiles[pos];
        *tile = tile.with_piece(piece);
        match piece {
            Some(_) => self.loose_boxes += usize::from(!tile.is_home()),
            None => self.loose_boxes -= usize::from(!tile.is_home()),
        }
    }
}
