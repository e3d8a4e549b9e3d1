//! Pushing boxes, with or without the lock.

use super::{Push, Refusal, Step};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Piece, Room, Rules, Tile};

/// A room as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PushState {
    tiles: Grid<Tile>,
    avatar: Pos,
    rules: Rules,
    loose_boxes: usize,
    pushes: usize,
}

impl PushState {
    pub fn start(room: &Room) -> PushState {
        PushState {
            tiles: room.tiles().clone(),
            avatar: room.avatar(),
            rules: room.rules(),
            loose_boxes: room.loose_boxes(),
            pushes: 0,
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

    /// Boxes that are off a home, scenery aside.
    pub fn loose_boxes(&self) -> usize {
        self.loose_boxes
    }

    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// Whether a piece stands here that can never move again.
    pub fn is_locked(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|&tile| tile.has_box() && self.rules.locks_on(tile))
    }

    /// With no lock, a level that starts with every box home still needs a push.
    pub fn is_won(&self) -> bool {
        self.loose_boxes == 0 && (self.rules.has_lock() || self.pushes > 0)
    }

    pub fn step(&self, dir: Dir) -> Result<Step, Refusal> {
        let to = self.avatar.step(dir);
        let tile = self.tiles.get(to).ok_or(Refusal::Edge)?;
        let push = match tile.piece() {
            None if tile.is_free() => None,
            None => return Err(Refusal::Wall),
            Some(Piece::Box) => Some(self.push_box(to, dir)?),
        };
        Ok(Step { dir, from: self.avatar, to, push })
    }

    fn push_box(&self, from: Pos, dir: Dir) -> Result<Push, Refusal> {
        let to = from.step(dir);
        match self.tiles.get(to) {
            _ if self.is_locked(from) => Err(Refusal::BoxLocked),
            Some(tile) if tile.is_free() => Ok(Push { to, onto_home: tile.is_home() }),
            _ if self.is_locked(to) => Err(Refusal::BoxBlockedByLocked),
            _ => Err(Refusal::BoxBlocked),
        }
    }

    /// Makes a move that `step` accepted.
    pub fn apply(&mut self, step: &Step) {
        if let Some(push) = step.push {
            self.move_box(step.to, push.to);
            self.pushes += 1;
        }
        self.avatar = step.to;
    }

    /// Takes back the last step that was applied.
    pub fn undo(&mut self, step: &Step) {
        if let Some(push) = step.push {
            self.move_box(push.to, step.to);
            self.pushes -= 1;
        }
        self.avatar = step.from;
    }

    fn move_box(&mut self, from: Pos, to: Pos) {
        self.loose_boxes += usize::from(self.tiles[from].is_home());
        self.loose_boxes -= usize::from(self.tiles[to].is_home());
        self.tiles[from] = self.tiles[from].without_box();
        self.tiles[to] = self.tiles[to].with_box();
    }
}
