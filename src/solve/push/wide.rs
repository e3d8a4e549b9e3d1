//! A plain search, move by move, for boards too big for sets of cells. It suits a few boxes only.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::assignment::{Assignment, MOST_BOXES};
use super::bits::mix;
use super::index::Index;
use super::survey::{Survey, pushes_to, walkable};
use super::way::FAR;
use crate::grid::{Dir, Grid, Pos};
use crate::rules::push::PushState;
use crate::solve::budget::{Budget, MOST_BYTES, Spent};
use crate::solve::{Aim, Answer};

/// The most entries in the table of pushes from each tile to each home.
const MOST_COSTS: usize = 8 << 20;
/// How much more a push that is left counts than a move made, when any solution will do.
const HASTE: u32 = 8;

#[derive(Clone, Copy)]
struct State {
    layout: u32,
    avatar: Pos,
    parent: u32,
    moves: u32,
}

/// Each layout of boxes once, sorted, with the fewest pushes that it needs.
struct Layouts<'a> {
    state: &'a PushState,
    survey: &'a Survey,
    /// For each tile a row: the pushes from there to each home.
    costs: Vec<u16>,
    assignment: Assignment,
    boxes: Vec<Pos>,
    pushes_left: Vec<u32>,
    index: Index,
}

impl Layouts<'_> {
    fn get(&self, layout: u32) -> &[Pos] {
        let count = self.survey.boxes.len();
        &self.boxes[layout as usize * count..][..count]
    }

    fn number(&mut self, boxes: &[Pos], budget: &Budget) -> Result<u32, Spent> {
        let digest = mix(FxBuildHasher.hash_one(boxes));
        if let Some(known) = self.index.find(digest, |n| self.get(n as u32) == boxes) {
            return Ok(known as u32);
        }
        budget.check()?;
        let rows = boxes.iter().map(|pos| usize::from(pos.row) * self.state.tiles().width() + usize::from(pos.col));
        self.index.insert(digest, self.pushes_left.len());
        self.pushes_left.push(self.assignment.least_cost(&self.costs, self.survey.homes.len(), rows));
        self.boxes.extend(boxes);
        Ok(self.pushes_left.len() as u32 - 1)
    }

    /// The moves that are left, counting the walk to the nearest box that could be of use. For `Aim::Fewest` it is
    /// never too many, and never 0, so the first win that turns up is a shortest one.
    fn estimate(&self, State { layout, avatar, .. }: State, aim: Aim) -> u32 {
        let may_rest = self.survey.lock || aim != Aim::Fewest;
        let boxes = self.get(layout).iter().filter(|&&pos| !(may_rest && self.state.tiles()[pos].is_home()));
        let walk = boxes.map(|pos| pos.distance(avatar) as u32 - 1).min();
        let (pushes, walk) = (self.pushes_left[layout as usize].max(1), walk.unwrap_or(0));
        if aim == Aim::Fewest { pushes + walk } else { HASTE * pushes + 2 * walk }
    }
}

pub fn solve(start: &PushState, survey: &Survey, aim: Aim, budget: &Budget) -> Result<Answer, Spent> {
    let (tiles, open) = (start.tiles(), walkable(start));
    let live = pushes_to(&open, &survey.homes);
    if survey.boxes.iter().any(|&pos| live[pos].is_none()) {
        return Ok(Answer::Impossible);
    }
    let mut layouts = Layouts {
        state: start,
        survey,
        costs: costs(&open, survey, budget)?,
        assignment: Assignment::default(),
        boxes: Vec::new(),
        pushes_left: Vec::new(),
        index: Index::new(),
    };
    let first = State { layout: layouts.number(&survey.boxes, budget)?, avatar: survey.avatar, parent: 0, moves: 0 };
    let (mut states, mut index, mut boxes) = (vec![first], Index::new(), Vec::new());
    let mut pending = BinaryHeap::from([(Reverse(0), 0, 0_u32)]);
    while let Some((_, moves, number)) = pending.pop() {
        budget.spend(1)?;
        let tables = size_of_val(&states[..]) + size_of_val(pending.as_slice()) + size_of_val(&layouts.boxes[..]);
        if tables + index.bytes() + layouts.index.bytes() > MOST_BYTES / 2 {
            return Err(Spent);
        }
        let State { layout, avatar, .. } = states[number as usize];
        for dir in Dir::ALL.into_iter().filter(|&dir| open.get(avatar.step(dir)) == Some(&true)) {
            let mut next = State { layout, avatar: avatar.step(dir), parent: number, moves: moves + 1 };
            if let Ok(pushed) = layouts.get(layout).binary_search(&next.avatar) {
                layouts.get(layout).clone_into(&mut boxes);
                let beyond = next.avatar.step(dir);
                let is_locked = survey.lock && tiles[next.avatar].is_home();
                if is_locked || live.get(beyond).is_none_or(Option::is_none) || boxes.contains(&beyond) {
                    continue;
                }
                boxes[pushed] = beyond;
                boxes.sort_unstable();
                if boxes.iter().all(|&pos| tiles[pos].is_home()) {
                    return Ok(Answer::Solved { moves: path(&states, next), optimal: aim == Aim::Fewest });
                }
                next.layout = layouts.number(&boxes, budget)?;
            }
            let key = |state: &State| (state.layout, state.avatar);
            let digest = mix(FxBuildHasher.hash_one(key(&next)));
            let number = match index.find(digest, |n| key(&states[n]) == key(&next)) {
                Some(known) if aim != Aim::Fewest || states[known].moves <= next.moves => continue,
                Some(known) => known,
                None => {
                    index.insert(digest, states.len());
                    states.push(next);
                    states.len() - 1
                }
            };
            states[number] = next;
            let left = layouts.estimate(next, aim);
            pending.push((Reverse(next.moves + left), next.moves, number as u32));
        }
    }
    Ok(Answer::Impossible)
}

fn costs(open: &Grid<bool>, survey: &Survey, budget: &Budget) -> Result<Vec<u16>, Spent> {
    let (homes, tiles) = (survey.homes.len(), open.cells().len());
    if survey.boxes.len() > MOST_BOXES || homes * tiles > MOST_COSTS {
        return Err(Spent);
    }
    let mut costs = vec![FAR; homes * tiles];
    for (n, &home) in survey.homes.iter().enumerate() {
        budget.check()?;
        let pushes = pushes_to(open, &[home]);
        let column = costs.iter_mut().skip(n).step_by(homes);
        column.zip(pushes.cells()).for_each(|(cost, pushes)| *cost = pushes.unwrap_or(FAR));
    }
    Ok(costs)
}

fn path(states: &[State], last: State) -> Vec<Dir> {
    let before = |state: &State| (state.moves > 0).then(|| states[state.parent as usize]);
    let tiles: Vec<Pos> = std::iter::successors(Some(last), before).map(|state| state.avatar).collect();
    tiles.windows(2).rev().filter_map(|pair| pair[1].dir_to(pair[0])).collect()
}
