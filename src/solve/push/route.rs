//! Turns macro moves into single pushes, and pushes into the avatar's moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::bitboard::{Bitboard, CellIndex};
use super::direction::{SearchDirection, UNREACHABLE};
use super::floor::{BoxSide, Floor, opposite, sides_in};
use crate::grid::Dir;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;

/// What one macro move of a solution must achieve: the box goes from one cell to another, and the avatar ends somewhere
/// in `end`. The pushes that do so are still to be chosen.
pub struct MacroGoal<const N: usize> {
    pub from: CellIndex,
    pub to: CellIndex,
    pub end: Bitboard<N>,
}

/// One push of the box on `cell`, from `side`. It leaves the avatar on `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SinglePush {
    pub cell: CellIndex,
    pub side: BoxSide,
}

/// The boxes and the exact cell of the avatar, which matters when moves are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ExactPosition<const N: usize> {
    pub boxes: Bitboard<N>,
    pub avatar: CellIndex,
}

impl<const N: usize> ExactPosition<N> {
    pub fn start(floor: &Floor<N>) -> Self {
        ExactPosition { boxes: floor.boxes, avatar: floor.avatar }
    }

    pub fn after(&self, floor: &Floor<N>, push: SinglePush) -> Self {
        let to = floor.beside(push.cell, opposite(push.side));
        ExactPosition { boxes: self.boxes.without(push.cell).with(to), avatar: push.cell }
    }

    /// Makes the pushes and counts the moves. `None` if one cannot be made, or they take more than `most_moves`.
    pub fn replay(
        &mut self,
        direction: &SearchDirection<N>,
        pushes: &[SinglePush],
        most_moves: usize,
    ) -> Option<usize> {
        let floor = &direction.floor;
        let mut moves = 0;
        for &push in pushes {
            let free = floor.open - self.boxes;
            let push_from = floor.beside(push.cell, push.side);
            if !(self.boxes.contains(push.cell)
                && free.contains(push_from)
                && direction.can_step(push.cell, push.side, &free))
            {
                return None;
            }
            let mut distance_layers = floor.distance_layers(Bitboard::only(self.avatar), free).take(most_moves - moves);
            moves += 1 + distance_layers.position(|layer| layer.contains(push_from))?;
            *self = self.after(floor, push);
        }
        Some(moves)
    }
}

/// The pushes that achieve a goal in the fewest moves, found by A*. There is always at least one push.
pub fn pushes_for<const N: usize>(
    direction: &SearchDirection<N>,
    position: &ExactPosition<N>,
    goal: &MacroGoal<N>,
    budget: &SearchBudget,
) -> Result<Option<Vec<SinglePush>>, OutOfBudget> {
    let floor = &direction.floor;
    let space = floor.open - position.boxes.without(goal.from);
    let pushes_left = direction.distances(Bitboard::only(goal.to), &space);
    let mut before: FxHashMap<SinglePush, Option<SinglePush>> = FxHashMap::default();
    let mut pending = BinaryHeap::from([(Reverse(0), 0, None, None)]);
    while let Some((_, moves, last, previous)) = pending.pop() {
        budget.spend(4)?;
        let (cell, avatar) = match last {
            Some(push) if before.contains_key(&push) => continue,
            Some(push @ SinglePush { cell, side }) => {
                before.insert(push, previous);
                (direction.ahead(cell, side), cell)
            }
            None => (goal.from, position.avatar),
        };
        if last.is_some() && cell == goal.to && goal.end.contains(avatar) {
            let mut path: Vec<SinglePush> = std::iter::successors(last, |push| before[push]).collect();
            path.reverse();
            return Ok(Some(path));
        }
        let is_useful = |&side: &BoxSide| {
            direction.can_step(cell, side, &space)
                && pushes_left[direction.ahead(cell, side)] != UNREACHABLE
                && !before.contains_key(&SinglePush { cell, side })
        };
        let mut wanted =
            sides_in(floor.sides_within(cell, &space)).filter(is_useful).fold(0, |all, side| all | 1 << side);
        for (walked, layer) in floor.distance_layers(Bitboard::only(avatar), space.without(cell)).enumerate() {
            let sides = floor.sides_within(cell, &layer) & wanted;
            for side in sides_in(sides) {
                let moves = moves + walked + 1;
                let left = usize::from(pushes_left[direction.ahead(cell, side)]);
                pending.push((Reverse(moves + left), moves, Some(SinglePush { cell, side }), last));
            }
            wanted &= !sides;
            if wanted == 0 {
                break;
            }
        }
    }
    Ok(None)
}

/// The pushes of a whole solution.
pub fn all_pushes<const N: usize>(
    direction: &SearchDirection<N>,
    goals: &[MacroGoal<N>],
    budget: &SearchBudget,
) -> Result<Vec<SinglePush>, OutOfBudget> {
    let mut position = ExactPosition::start(&direction.floor);
    let mut all = Vec::new();
    for goal in goals {
        for push in pushes_for(direction, &position, goal, budget)?.expect("the search made this macro move") {
            position = position.after(&direction.floor, push);
            all.try_push(push)?;
        }
    }
    Ok(all)
}

/// The avatar's moves: a shortest walk to each push and then the push, up to the first push that wins.
pub fn moves<const N: usize>(floor: &Floor<N>, pushes: &[SinglePush]) -> Vec<Dir> {
    let mut position = ExactPosition::start(floor);
    let mut moves = Vec::new();
    for &push in pushes {
        let walk = floor.walk(position.avatar, floor.beside(push.cell, push.side), floor.open - position.boxes);
        moves.extend(walk.expect("the search made this push"));
        moves.push(Dir::ALL[opposite(push.side)]);
        position = position.after(floor, push);
        if position.boxes.is_subset(&floor.homes) {
            break;
        }
    }
    moves
}
