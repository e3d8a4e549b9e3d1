//! Best-first search over pushes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use super::budget::{Budget, Spent};
use super::{Aim, Answer};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Rules, Tile};
use crate::rules::push::PushState;

const FAR: u32 = u32::MAX;

fn distances(state: &PushState) -> Grid<u32> {
    let tiles = state.tiles();
    let locked = |tile: Tile| state.rules() == Rules::Mover && tile == Tile::BoxOnHome;
    let open = |pos: Pos| tiles.get(pos).is_some_and(|&tile| tile != Tile::Wall && !locked(tile));
    let mut distance = Grid::from_fn(tiles.width(), tiles.height(), |pos| if tiles[pos].is_home() { 0 } else { FAR });
    let mut pending: VecDeque<Pos> = tiles.positions().filter(|&pos| tiles[pos].is_home() && open(pos)).collect();
    while let Some(pos) = pending.pop_front() {
        for dir in Dir::ALL {
            let from = pos.step(dir);
            if open(from) && open(from.step(dir)) && distance[from] == FAR {
                distance[from] = distance[pos] + 1;
                pending.push_back(from);
            }
        }
    }
    distance
}

/// The floor from which no box can reach a home, under the state's rules.
pub fn dead_tiles(state: &PushState) -> Grid<bool> {
    let (tiles, distance) = (state.tiles(), distances(state));
    let inside = tiles.flood(state.avatar(), |&tile| tile != Tile::Wall);
    Grid::from_fn(tiles.width(), tiles.height(), |pos| inside[pos] && distance[pos] == FAR)
}

pub fn solve(start: &PushState, aim: Aim, budget: &Budget) -> Result<Answer, Spent> {
    let (tiles, distance) = (start.tiles(), distances(start));
    let inside = tiles.flood(start.avatar(), |&tile| tile != Tile::Wall);
    let boxes: Vec<Pos> = tiles.positions().filter(|&pos| inside[pos] && tiles[pos].has_box()).collect();
    let loose = boxes.iter().filter(|&&pos| tiles[pos] == Tile::Box).count();
    if loose < start.loose_boxes() || boxes.iter().any(|&pos| distance[pos] == FAR) {
        return Ok(Answer::Impossible);
    }
    let weight = if aim == Aim::Fewest { 1 } else { 5 };
    let most_nodes = 200_000_000 / (150 + 8 * boxes.len());
    let mut nodes = vec![(start.avatar(), boxes, 0, Dir::Up)];
    let mut best: FxHashMap<(Pos, Vec<Pos>), u32> = FxHashMap::default();
    let mut pending = BinaryHeap::from([(Reverse(0), 0, 0)]);
    while let Some((_, cost, mut index)) = pending.pop() {
        budget.check()?;
        if nodes.len() > most_nodes {
            return Err(Spent);
        }
        let (avatar, boxes, ..) = nodes[index].clone();
        for dir in Dir::ALL {
            let (to, mut boxes) = (avatar.step(dir), boxes.clone());
            if inside.get(to) != Some(&true) {
                continue;
            }
            let pushed = boxes.binary_search(&to);
            if let Ok(n) = pushed {
                let beyond = to.step(dir);
                let locked = start.rules() == Rules::Mover && tiles[to].is_home();
                if locked || distance.get(beyond).is_none_or(|&left| left == FAR) || boxes.contains(&beyond) {
                    continue;
                }
                boxes[n] = beyond;
                boxes.sort_unstable();
            }
            let left: u32 = boxes.iter().map(|&pos| distance[pos]).sum();
            if left == 0 && pushed.is_ok() {
                let mut moves = vec![dir];
                while index != 0 {
                    moves.push(nodes[index].3);
                    index = nodes[index].2;
                }
                moves.reverse();
                return Ok(Answer::Solved { moves, optimal: aim == Aim::Fewest });
            }
            let known = best.entry((to, boxes.clone())).or_insert(FAR);
            if *known == FAR || (aim == Aim::Fewest && cost + 1 < *known) {
                *known = cost + 1;
                pending.push((Reverse(cost + 1 + weight * left.max(1)), cost + 1, nodes.len()));
                nodes.push((to, boxes, index, dir));
            }
        }
    }
    Ok(Answer::Impossible)
}
