//! A known solution that the player may still be following.

use std::sync::Arc;

use super::pieces::Placed;
use super::reach::MoverReach;
use crate::grid::{Dir, Pos};
use crate::rules::Position;
use crate::rules::push::PushState;

#[derive(Clone, Debug)]
pub struct Plan {
    start: Arc<Position>,
    /// Empty unless they win from the start.
    moves: Arc<[Dir]>,
}

impl Plan {
    /// Moves that do not win make a plan that no position is on.
    pub fn new(position: &Position, moves: &[Dir]) -> Plan {
        let moves = if position.winning_lurd(moves).is_some() { moves } else { &[] };
        Plan { start: Arc::new(position.clone()), moves: moves.into() }
    }

    /// The moves that win from here by this plan, if the player is on it or can walk back to it.
    pub fn moves_from(&self, position: &Position) -> Option<Vec<Dir>> {
        match (&*self.start, position) {
            _ if position.is_won() => Some(Vec::new()),
            (Position::Push(start), Position::Push(now)) => self.pushes_from(start.clone(), now),
            (Position::Warp(ours, _), Position::Warp(theirs, _)) if ours == theirs => self.steps_from(position),
            (Position::Maze(ours, _), Position::Maze(theirs, _)) if ours == theirs => self.steps_from(position),
            (Position::Push(_) | Position::Warp(..) | Position::Maze(..), _) => None,
        }
    }

    fn steps_from(&self, now: &Position) -> Option<Vec<Dir>> {
        let mut replay = Position::clone(&self.start);
        let starts = self.moves.iter().map_while(|&dir| Some(replay.play(dir).ok()?.from));
        let (index, _) = starts.enumerate().filter(|&(_, from)| from == now.player()).last()?;
        Some(self.moves[index..].to_vec())
    }

    /// Rejoins at the last push that has the pieces as they stand and that the avatar can walk to.
    fn pushes_from(&self, mut replay: PushState, now: &PushState) -> Option<Vec<Dir>> {
        let shape = |state: &PushState| (state.rules(), state.tiles().width(), state.tiles().height());
        if shape(&replay) != shape(now) {
            return None;
        }
        let walks = MoverReach::new(now);
        let all_differences =
            |state: &PushState| now.tiles().iter().filter(|&(pos, &it)| state.tiles()[pos] != it).count();
        let mut differences = all_differences(&replay);
        let mut rejoin = None;
        for (index, &dir) in self.moves.iter().enumerate() {
            let step = replay.step(dir).ok()?;
            let Some((before, after)) = Placed::pushed_by(&step) else {
                replay.apply(&step);
                continue;
            };
            if differences == 0 && walks.reaches(step.from) && replay.loose_boxes() == now.loose_boxes() {
                rejoin = Some((index, step.from));
            }
            let changed = || before.tiles().chain(after.tiles().filter(|&pos| before.tiles().all(|left| left != pos)));
            let differing =
                |state: &PushState| changed().filter(|&pos: &Pos| state.tiles()[pos] != now.tiles()[pos]).count();
            differences -= differing(&replay);
            replay.apply(&step);
            differences += differing(&replay);
            // A line changes more tiles than the piece's own.
            if step.push.is_some_and(|push| push.unpacks().is_some()) {
                differences = all_differences(&replay);
            }
        }
        let (index, push_from) = rejoin?;
        Some(walks.steps_to(push_from).iter().map(|step| step.dir).chain(self.moves[index..].iter().copied()).collect())
    }
}
