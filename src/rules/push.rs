//! Pushing boxes, with or without the lock.

use super::{Push, Refusal, Step};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Room, Rules, Tile};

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

    /// Under Classic rules a level that starts with every box home still needs a push.
    pub fn is_won(&self) -> bool {
        self.loose_boxes == 0 && (self.rules == Rules::Mover || self.pushes > 0)
    }

    pub fn step(&self, dir: Dir) -> Result<Step, Refusal> {
        let to = self.avatar.step(dir);
        let push = match self.tiles.get(to).ok_or(Refusal::Edge)? {
            Tile::Wall => return Err(Refusal::Wall),
            Tile::Floor | Tile::Home => None,
            Tile::BoxOnHome if self.rules == Rules::Mover => return Err(Refusal::BoxLocked),
            Tile::Box | Tile::BoxOnHome => {
                let beyond = to.step(dir);
                let tile = self.tiles.get(beyond).filter(|tile| tile.is_free()).ok_or(Refusal::BoxBlocked)?;
                Some(Push { to: beyond, onto_home: tile.is_home() })
            }
        };
        Ok(Step { dir, from: self.avatar, to, push })
    }

    /// Makes a move that `step` accepted.
    pub fn apply(&mut self, step: &Step) {
        if let Some(push) = step.push {
            self.move_box(step.to, push.to);
            self.pushes += 1;
        }
        self.avatar = step.to;
    }

    /// Takes back the last move, and says what it had done.
    pub fn take_back(&mut self, dir: Dir, pushed: bool) -> Step {
        let to = self.avatar;
        let push = pushed.then(|| Push { to: to.step(dir), onto_home: self.tiles[to.step(dir)].is_home() });
        if let Some(push) = push {
            self.move_box(push.to, to);
            self.pushes -= 1;
        }
        self.avatar = to.step(dir.opposite());
        Step { dir, from: self.avatar, to, push }
    }

    fn move_box(&mut self, from: Pos, to: Pos) {
        self.loose_boxes += usize::from(self.tiles[from].is_home());
        self.loose_boxes -= usize::from(self.tiles[to].is_home());
        self.tiles[from] = self.tiles[from].without_box();
        self.tiles[to] = self.tiles[to].with_box();
    }
}
