//! A best-first search over single moves, for boards too large for bitboards. It suits only a few boxes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::assignment::{Assignment, MOST_BOXES};
use super::bitboard::mix;
use super::direction::UNREACHABLE;
use super::hash_index::HashIndex;
use super::play_area::{PlayArea, pushes_to};
use crate::grid::{Dir, Grid, Pos};

use crate::solve::answer::{Aim, Answer};
use crate::solve::budget::{MOST_BYTES, OutOfBudget, SearchBudget};
use crate::solve::memory::{TryGrow, try_filled};

/// The most entries in the table of pushes from each tile to each home.
const MOST_COSTS: usize = 8 << 20;
/// When any solution will do, the search is weighted A*: a push that is left counts as this many moves.
const HEURISTIC_WEIGHT: u32 = 8;

#[derive(Clone, Copy)]
struct MoveNode {
    layout: u32,
    avatar: Pos,
    parent: u32,
    moves: u32,
}

/// Every layout of boxes seen so far, stored once as a sorted list, with a lower bound on the pushes that it needs.
struct LayoutTable<'a> {
    play_area: &'a PlayArea,
    /// A row for each tile, with the pushes from there to each home.
    costs: Vec<u16>,
    assignment: Assignment,
    boxes: Vec<Pos>,
    pushes_left: Vec<u32>,
    index: HashIndex,
}

impl LayoutTable<'_> {
    fn get(&self, layout: u32) -> &[Pos] {
        let count = self.play_area.boxes.len();
        &self.boxes[layout as usize * count..][..count]
    }

    fn number(&mut self, boxes: &[Pos], budget: &SearchBudget) -> Result<u32, OutOfBudget> {
        let digest = mix(FxBuildHasher.hash_one(boxes));
        if let Some(known) = self.index.find(digest, |n| self.get(n as u32) == boxes) {
            return Ok(known as u32);
        }
        budget.check()?;
        let rows = boxes.iter().map(|pos| usize::from(pos.row) * self.play_area.squares.width() + usize::from(pos.col));
        self.index.insert(digest, self.pushes_left.len())?;
        self.pushes_left.try_push(self.assignment.least_cost(&self.costs, self.play_area.homes.len(), rows))?;
        self.boxes.try_grow(boxes.len())?;
        self.boxes.extend(boxes);
        Ok(self.pushes_left.len() as u32 - 1)
    }

    /// Estimates the moves that are left, including the walk to the nearest box worth pushing. For `Aim::Fewest` the
    /// estimate is never too high and never 0, so the first win found is a shortest one.
    fn estimate(&self, MoveNode { layout, avatar, .. }: MoveNode, aim: Aim) -> u32 {
        let skip_boxes_on_homes = self.play_area.has_lock || aim != Aim::Fewest;
        let boxes =
            self.get(layout).iter().filter(|&&pos| !(skip_boxes_on_homes && self.play_area.squares[pos].is_home));
        let walk = boxes.map(|pos| pos.distance(avatar) as u32 - 1).min();
        let pushes = self.pushes_left[layout as usize].max(1);
        let walk = walk.unwrap_or(0);
        if aim == Aim::Fewest { pushes + walk } else { HEURISTIC_WEIGHT * pushes + 2 * walk }
    }
}

pub fn solve(play_area: &PlayArea, aim: Aim, budget: &SearchBudget) -> Result<Answer, OutOfBudget> {
    let squares = &play_area.squares;
    let open = &play_area.walkable;
    let live = pushes_to(open, &play_area.homes);
    if play_area.boxes.iter().any(|&pos| live[pos].is_none()) {
        return Ok(Answer::Impossible);
    }
    let mut layouts = LayoutTable {
        play_area,
        costs: costs(open, play_area, budget)?,
        assignment: Assignment::default(),
        boxes: Vec::new(),
        pushes_left: Vec::new(),
        index: HashIndex::new(),
    };
    let first =
        MoveNode { layout: layouts.number(&play_area.boxes, budget)?, avatar: play_area.avatar, parent: 0, moves: 0 };
    let mut nodes = vec![first];
    let mut index = HashIndex::new();
    let mut boxes = Vec::new();
    let mut pending = BinaryHeap::from([(Reverse(0), 0, 0_u32)]);
    while let Some((_, moves, number)) = pending.pop() {
        budget.spend(1)?;
        let tables = size_of_val(&nodes[..]) + size_of_val(pending.as_slice()) + size_of_val(&layouts.boxes[..]);
        if tables + index.bytes() + layouts.index.bytes() > MOST_BYTES / 2 {
            return Err(OutOfBudget);
        }
        let MoveNode { layout, avatar, .. } = nodes[number as usize];
        for dir in Dir::ALL.into_iter().filter(|&dir| open.get(avatar.step(dir)) == Some(&true)) {
            let mut next = MoveNode { layout, avatar: avatar.step(dir), parent: number, moves: moves + 1 };
            if let Ok(pushed) = layouts.get(layout).binary_search(&next.avatar) {
                layouts.get(layout).clone_into(&mut boxes);
                let beyond = next.avatar.step(dir);
                let is_locked = squares[next.avatar].locks;
                if is_locked || live.get(beyond).is_none_or(Option::is_none) || boxes.contains(&beyond) {
                    continue;
                }
                boxes[pushed] = beyond;
                boxes.sort_unstable();
                if boxes.iter().all(|&pos| squares[pos].is_home) {
                    return Ok(Answer::Solved { moves: path(&nodes, next), optimal: aim == Aim::Fewest });
                }
                next.layout = layouts.number(&boxes, budget)?;
            }
            let key = |node: &MoveNode| (node.layout, node.avatar);
            let digest = mix(FxBuildHasher.hash_one(key(&next)));
            let number = match index.find(digest, |n| key(&nodes[n]) == key(&next)) {
                Some(known) if aim != Aim::Fewest || nodes[known].moves <= next.moves => continue,
                Some(known) => known,
                None => {
                    index.insert(digest, nodes.len())?;
                    nodes.try_push(next)?;
                    nodes.len() - 1
                }
            };
            nodes[number] = next;
            let left = layouts.estimate(next, aim);
            pending.try_push((Reverse(next.moves + left), next.moves, number as u32))?;
        }
    }
    Ok(Answer::Impossible)
}

fn costs(open: &Grid<bool>, play_area: &PlayArea, budget: &SearchBudget) -> Result<Vec<u16>, OutOfBudget> {
    let homes = play_area.homes.len();
    let tiles = open.cells().len();
    if play_area.boxes.len() > MOST_BOXES || homes * tiles > MOST_COSTS {
        return Err(OutOfBudget);
    }
    let mut costs = try_filled(UNREACHABLE, homes * tiles)?;
    for (n, &home) in play_area.homes.iter().enumerate() {
        budget.check()?;
        let pushes = pushes_to(open, &[home]);
        let column = costs.iter_mut().skip(n).step_by(homes);
        column.zip(pushes.cells()).for_each(|(cost, pushes)| *cost = pushes.unwrap_or(UNREACHABLE));
    }
    Ok(costs)
}

fn path(nodes: &[MoveNode], last: MoveNode) -> Vec<Dir> {
    let before = |node: &MoveNode| (node.moves > 0).then(|| nodes[node.parent as usize]);
    let tiles: Vec<Pos> = std::iter::successors(Some(last), before).map(|node| node.avatar).collect();
    tiles.windows(2).rev().filter_map(|pair| pair[1].dir_to(pair[0])).collect()
}
