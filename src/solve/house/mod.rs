//! The solver for rooms with ice, arrows, holes, sofas or parcels. Every move is made by the game's own rules, and every
//! pruning rule has its argument in docs/solver.md.

mod freeze;
mod graph;
mod greedy;
mod layout;
mod lower_bound;
#[cfg(test)]
mod parcel_tests;
mod prospects;
mod relaxed;
mod search;
mod stage;
mod tables;
#[cfg(test)]
mod tests;
mod walk;

pub use layout::DeliveryUse;

use super::answer::{Aim, Answer};
use super::budget::{Limits, OutOfBudget, SearchBudget};
use crate::grid::{Dir, Grid};
use crate::level::{Label, Piece};
use crate::rules::push::PushState;
use graph::{TileGraph, doorways};
use relaxed::{NO_WAY, RelaxedRoom};
use search::{HouseTask, Objective, search};

/// Each of `Aim::Short`'s tries for a shorter solution gives up after this much work.
const WORK_FOR_SHORT: u64 = 50_000;
/// If the fewest moves are out of its reach, it tries these weights in turn.
const WEIGHTS_FOR_SHORT: [u32; 3] = [6, 4, 3];
const ANY_WIN: HouseTask =
    HouseTask { objective: Objective::AnyWin, without: None, below: u32::MAX, most_work: u64::MAX };

/// Solves a position that is not yet won.
pub fn solve(state: &PushState, aim: Aim, budget: &SearchBudget) -> Result<Answer, OutOfBudget> {
    // The quick search is also the cheapest proof that there is no solution.
    let Some(mut best) = search(state, ANY_WIN, budget)? else { return Ok(Answer::Impossible) };
    let shorter = |best: &[Dir], objective: Objective, most_work: u64| {
        search(state, HouseTask { objective, below: best.len() as u32, most_work, ..ANY_WIN }, budget)
    };
    match aim {
        Aim::First => {}
        Aim::Short => {
            if let Ok(fewest) = shorter(&best, Objective::FewestMoves, WORK_FOR_SHORT) {
                return Ok(Answer::exact(fewest.or(Some(best))));
            }
            for weight in WEIGHTS_FOR_SHORT {
                let Ok(found) = shorter(&best, Objective::FewMoves(weight), WORK_FOR_SHORT) else { break };
                best = found.unwrap_or(best);
            }
        }
        Aim::Fewest => return Ok(Answer::exact(shorter(&best, Objective::FewestMoves, u64::MAX)?.or(Some(best)))),
    }
    Ok(unproven(Some(best)))
}

/// The fewest pushes from a position that is not yet won, and with those the fewest moves. `None` if it is lost.
pub fn fewest_pushes(state: &PushState, budget: &SearchBudget) -> Result<Option<Vec<Dir>>, OutOfBudget> {
    search(state, HouseTask { objective: Objective::FewestPushes, ..ANY_WIN }, budget)
}

fn unproven(found: Option<Vec<Dir>>) -> Answer {
    found.map_or(Answer::Impossible, |moves| Answer::Solved { moves, optimal: false })
}

/// Whether a room could be won without this use of its deliveries. If it can be won as it is, `Impossible` proves that
/// the use is needed. The moves of a `Solved` are for the changed rules, and need not replay.
pub fn solve_without(state: &PushState, unused: DeliveryUse, limits: &Limits) -> Answer {
    if state.is_won() {
        return Answer::exact(Some(Vec::new()));
    }
    let task = HouseTask { without: Some(unused), ..ANY_WIN };
    search(state, task, &SearchBudget::new(limits)).map_or(Answer::Unknown, unproven)
}

/// The tiles from which this box, or this half of a sofa, might still be delivered. `false` is a proof, whatever the
/// other pieces do. `true` is none.
pub fn deliverable_from(state: &PushState, piece: Piece) -> Grid<bool> {
    let graph = TileGraph::new(state);
    let room = RelaxedRoom::new(&graph, &layout::layout_of(state, &graph), &[], state.rules().has_lock());
    let costs = room.costs(piece, &room.targets(), |_, _| 1).from_tile;
    let tiles = state.tiles();
    Grid::from_fn(tiles.width(), tiles.height(), |pos| match (costs.get(graph.number(pos)), piece) {
        (Some(&cost), _) => cost != NO_WAY,
        (None, Piece::Box(_)) => tiles[pos].is_home(),
        (None, Piece::Sofa(other)) => tiles[pos].is_home() && tiles.get(pos.step(other)).is_some_and(|t| t.is_home()),
    })
}

/// The tiles inside the walls from which no box could be delivered. In a room with sofas alone, no sofa.
pub fn dead_tiles(state: &PushState) -> Grid<bool> {
    let tiles = state.tiles();
    let has = |piece: &Piece| tiles.cells().iter().any(|tile| tile.piece() == Some(*piece));
    let is_loose = |piece: &Piece| tiles.cells().iter().any(|tile| tile.piece() == Some(*piece) && !tile.is_home());
    let sofas: Vec<Piece> = Dir::ALL.map(Piece::Sofa).into_iter().filter(has).collect();
    let pieces = match sofas {
        _ if state.can_unpack() => {
            Label::ALL.map(Some).into_iter().chain([None]).map(Piece::Box).filter(is_loose).collect()
        }
        sofas if sofas.is_empty() || has(&Piece::BOX) => vec![Piece::BOX],
        sofas => sofas,
    };
    let live: Vec<Grid<bool>> = pieces.into_iter().map(|piece| deliverable_from(state, piece)).collect();
    let inside =
        tiles.flood_from([vec![state.avatar()], doorways(state)].concat(), |tile| tile.with_piece(None).takes_box());
    Grid::from_fn(tiles.width(), tiles.height(), |pos| {
        inside[pos] && !tiles[pos].is_home() && live.iter().all(|live| !live[pos])
    })
}
