//! Reverse play: the mover jumps to a tile of his choice, and then pulls the boxes back to where they start.

use std::collections::VecDeque;

use super::PushState;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Piece, Tile};
use crate::rules::{Landing, Push, Refusal, Step};

impl PushState {
    pub fn is_reverse(&self) -> bool {
        self.true_start.is_some()
    }

    /// In reverse: the tile that the mover must be able to walk to at the end.
    pub fn true_start(&self) -> Option<Pos> {
        self.true_start
    }

    /// In reverse: whether every box is on a target, but the mover cannot walk to his true start.
    pub fn is_shut_off(&self) -> bool {
        self.is_shut_off
    }

    /// Until the first pull the mover passes through boxes.
    pub fn can_jump(&self) -> bool {
        self.is_reverse() && self.pushes == 0
    }

    fn lets_mover_in(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|tile| tile.is_free() || tile.has_box() && self.can_jump())
    }

    /// A step that moves no box.
    pub(super) fn walk(&self, dir: Dir) -> Result<Step, Refusal> {
        let to = self.avatar.step(dir);
        match self.tiles.get(to) {
            _ if self.lets_mover_in(to) => Ok(Step { dir, from: self.avatar, to, distance: 1, push: None }),
            None => Err(Refusal::Edge),
            Some(&Tile::WALL) => Err(Refusal::Wall),
            Some(_) => Err(Refusal::NoPushInReverse),
        }
    }

    /// A step to a free tile, which the box behind the mover follows.
    pub fn pull(&self, dir: Dir) -> Result<Step, Refusal> {
        let step = self.walk(dir)?;
        let has_box = |pos: Pos| self.tiles.get(pos).is_some_and(|tile| tile.has_box());
        if has_box(step.from) {
            return Err(Refusal::OnABox);
        }
        if has_box(step.to) {
            return Err(Refusal::NoPushInReverse);
        }
        if !has_box(step.behind()) {
            return Err(Refusal::NothingToPull);
        }
        let landing = if self.tiles[step.from].is_home() { Landing::Home } else { Landing::Floor };
        Ok(Step { push: Some(Push { piece: Piece::BOX, to: step.from, landing }), ..step })
    }

    pub(super) fn apply_pull(&mut self, step: &Step) {
        self.pushes += 1;
        self.shift(step.behind(), step.from, step.to);
    }

    pub(super) fn undo_pull(&mut self, step: &Step) {
        self.pushes -= 1;
        self.shift(step.from, step.behind(), step.from);
    }

    fn shift(&mut self, box_from: Pos, box_to: Pos, mover_to: Pos) {
        self.lift(box_from, Piece::BOX);
        self.put(box_to, Piece::BOX);
        self.avatar = mover_to;
        let are_boxes_done = self.loose_boxes == 0 && self.pushes > 0;
        self.is_shut_off = are_boxes_done && self.true_start.and_then(|start| self.walk_to(start)).is_none();
    }

    /// A shortest way to a tile that moves no box, one tile at a step.
    pub fn walk_to(&self, to: Pos) -> Option<Vec<Dir>> {
        // For each tile that was reached: the step that led to it.
        let mut steps: Grid<Option<Dir>> = Grid::filled(self.tiles.width(), self.tiles.height(), None);
        let mut pending = VecDeque::from([self.avatar]);
        while let Some(pos) = pending.pop_front().filter(|&pos| pos != to) {
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if next != self.avatar && self.lets_mover_in(next) && steps[next].is_none() {
                    steps[next] = Some(dir);
                    pending.push_back(next);
                }
            }
        }
        let (mut way, mut pos) = (Vec::new(), to);
        while pos != self.avatar {
            let dir = (*steps.get(pos)?)?;
            way.push(dir);
            pos = pos.step(dir.opposite());
        }
        way.reverse();
        Some(way)
    }
}
