//! Breadth-first search over the tiles where a Warp player can rest.

use std::collections::VecDeque;

use super::budget::{OutOfBudget, SearchBudget};
use crate::grid::{Dir, Grid, Pos};
use crate::level::WarpMap;
use crate::rules::{Step, slide};

pub fn shortest_route(map: &WarpMap, start: Pos, budget: &SearchBudget) -> Result<Option<Vec<Dir>>, OutOfBudget> {
    let mut arrival: Grid<Option<Step>> = Grid::filled(map.tiles().width(), map.tiles().height(), None);
    let mut pending = VecDeque::from([start]);
    while let Some(pos) = pending.pop_front() {
        if pos == map.finish() {
            let steps = std::iter::successors(arrival[pos], |step| arrival[step.from]);
            let mut route: Vec<Dir> = steps.map(|step| step.dir).collect();
            route.reverse();
            return Ok(Some(route));
        }
        budget.check()?;
        for step in Dir::ALL.into_iter().filter_map(|dir| slide::step(map, pos, dir).ok()) {
            if step.to != start && arrival[step.to].is_none() {
                arrival[step.to] = Some(step);
                pending.push_back(step.to);
            }
        }
    }
    Ok(None)
}
