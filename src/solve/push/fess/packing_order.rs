//! The packing order: the order in which to fill the targets, with any parking that it needs.
//!
//! It is found backward. With every target filled, boxes are moved off one by one. A sink is a cell where some box
//! began. A box that reaches a sink leaves the board and uses the sink up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashSet;

use super::packing_params::PackingParams;
use super::tree::SearchTree;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::memory::TryGrow;
use crate::solve::push::bitboard::Bitboard;
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};

/// Using a near sink while far ones are unused is out of turn, and costs as much as this many parking moves.
const OUT_OF_TURN: i32 = 5;
/// The weights of a box that is still on a target, and of a separate area of floor.
const ON_TARGET: i32 = 16;
const AREA: i32 = 48;
/// One turn in this many goes to the positions with the fewest boxes left.
const GREEDY_TURN: usize = 4;

/// The stages that lead to the solved position. Each has one box more than the stage before it, or one box moved.
#[derive(Clone)]
pub struct PackingOrder<const N: usize> {
    pub stages: Vec<NormalizedPosition<N>>,
    /// The number of boxes that are already in place in the first stage. It is 0 for a complete order.
    pub unplanned: usize,
}

impl<const N: usize> PackingOrder<N> {
    /// An order with the solved position as its only stage.
    pub fn none(direction: &SearchDirection<N>) -> Self {
        PackingOrder {
            stages: vec![NormalizedPosition { boxes: direction.targets, reach: direction.floor.open }],
            unplanned: usize::MAX,
        }
    }
}

/// A position of the backward search, with the sinks that are still unused.
#[derive(Clone, Copy)]
struct PackingNode<const N: usize> {
    position: NormalizedPosition<N>,
    sinks: Bitboard<N>,
    before: Option<usize>,
    parking_moves: i32,
}

/// A macro move that either takes a box to a sink and removes it, or parks it to make room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PackingMove {
    rank: Reverse<(i32, i32)>,
    stage: usize,
    macro_move: MacroMove,
    removes_box: bool,
}

/// The queued moves of all positions with the same features.
#[derive(Default)]
struct PackingCell {
    queue: BinaryHeap<PackingMove>,
    turns: u32,
}

/// The routes of one box to the sinks.
struct SinkRoute {
    /// The macro move to the sink that is farthest from the targets. `steps` is its length.
    macro_move: MacroMove,
    steps: i32,
    steps_to_nearest: i32,
}

struct PackingSearch<'a, const N: usize> {
    direction: &'a SearchDirection<N>,
    back: &'a mut SearchTree<N>,
    params: PackingParams,
    budget: &'a SearchBudget,
    stages: Vec<PackingNode<N>>,
    /// The feature cells, keyed by the number of boxes left, of boxes on targets, and of areas.
    feature_cells: BTreeMap<[usize; 3], PackingCell>,
    /// The best move that removes a box by a sink that is in turn. It is made before any queued move.
    forced: Option<PackingMove>,
}

/// Finds a packing order for `direction` by searching in the opposite direction, that of `back`. If `work` is not
/// enough to empty the targets, the order is partial: its first stage already has some boxes in place.
pub fn find_packing_order<const N: usize>(
    direction: &SearchDirection<N>,
    back: &mut SearchTree<N>,
    params: PackingParams,
    work: u64,
    budget: &SearchBudget,
) -> Result<PackingOrder<N>, OutOfBudget> {
    let mut roots = back.direction.roots();
    let sinks = back.direction.targets;
    roots.sort_by_key(|root| root.reach.count());
    let (stages, feature_cells, forced) = Default::default();
    let mut search = PackingSearch { direction, back, params, budget, stages, feature_cells, forced };
    let until = budget.work() + work;
    let mut seen = FxHashSet::default();
    let mut best = (usize::MAX, 0);
    for turn in 0.. {
        let stage = match if search.forced.is_none() { roots.pop() } else { None } {
            Some(position) => PackingNode { position, sinks, before: None, parking_moves: 0 },
            None => match search.choose(turn) {
                Some(queued) => search.after(queued),
                None => break,
            },
        };
        budget.spend(4)?;
        seen.try_grow(1)?;
        if !seen.insert(stage.position) || (stage.parking_moves > 0 && search.is_lost(&stage)?) {
            continue;
        }
        let is_done =
            stage.position.boxes.is_subset(&stage.sinks) && stage.position.reach.contains(direction.floor.avatar);
        best = best.min((if is_done { 0 } else { stage.position.boxes.count() }, search.stages.len()));
        search.stages.try_push(stage)?;
        if best.0 == 0 || budget.work() > until {
            break;
        }
        search.expand(&stage)?;
    }
    let path = std::iter::successors(Some(best.1), |&n| search.stages[n].before);
    Ok(PackingOrder { stages: path.map(|n| search.stages[n].position).collect(), unplanned: best.0 })
}

impl<const N: usize> PackingSearch<'_, N> {
    fn choose(&mut self, turn: usize) -> Option<PackingMove> {
        self.forced.take().or_else(|| {
            let mut feature_cells = self.feature_cells.values_mut().filter(|group| !group.queue.is_empty());
            let group = if turn.is_multiple_of(GREEDY_TURN) {
                feature_cells.next()
            } else {
                feature_cells.min_by_key(|group| group.turns)
            }?;
            group.turns += 1;
            group.queue.pop()
        })
    }

    fn after(&self, PackingMove { stage, macro_move, removes_box, .. }: PackingMove) -> PackingNode<N> {
        let floor = &self.direction.floor;
        let PackingNode { position, sinks, parking_moves, .. } = self.stages[stage];
        if removes_box {
            let position = NormalizedPosition::among(floor, position.boxes.without(macro_move.from()), position.reach);
            PackingNode { position, sinks: sinks.without(macro_move.to()), before: Some(stage), parking_moves: 0 }
        } else {
            PackingNode {
                position: self.back.direction.after(&position.boxes, macro_move),
                sinks,
                before: Some(stage),
                parking_moves: parking_moves + 1,
            }
        }
    }

    fn is_lost(&mut self, stage: &PackingNode<N>) -> Result<bool, OutOfBudget> {
        self.back.deadlocks.is_lost(&self.back.direction, &stage.position, self.budget)
    }

    /// Queues the macro moves of the newest position.
    fn expand(&mut self, stage: &PackingNode<N>) -> Result<(), OutOfBudget> {
        let direction = self.direction;
        let back = &self.back.direction;
        let floor = &self.direction.floor;
        let params = self.params;
        let number = self.stages.len() - 1;
        let boxes = stage.position.boxes;
        let areas_among = |boxes: Bitboard<N>| floor.areas(floor.open - boxes).count() as i32;
        let areas = areas_among(boxes);
        let on_targets = (boxes & direction.targets).count();
        let farthest = stage.sinks.cells().map(|cell| direction.distance[cell]).max().unwrap_or(0);
        let queue = &mut self.feature_cells.entry([boxes.count(), on_targets, areas as usize]).or_default().queue;
        for from in back.movable(&stage.position).cells() {
            let rank = |parking_moves: i32, areas: i32| {
                let on_targets = on_targets as i32 - i32::from(direction.targets.contains(from));
                (stage.parking_moves + parking_moves) * params.parking_cost + areas * AREA + on_targets * ON_TARGET
            };
            let mut to_sink: Option<SinkRoute> = None;
            back.macro_moves(&stage.position, from, self.budget, |successor| {
                let macro_move = successor.macro_move;
                let to = successor.macro_move.to();
                let steps = i32::from(successor.steps);
                if self.back.deadlocks.is_quick_deadlock(back, successor.position, to) {
                    return Ok(false);
                }
                if stage.sinks.contains(to) {
                    let to_sink = to_sink.get_or_insert(SinkRoute { macro_move, steps, steps_to_nearest: steps });
                    if direction.distance[to] > direction.distance[to_sink.macro_move.to()] {
                        to_sink.macro_move = macro_move;
                        to_sink.steps = steps;
                    }
                }
                let stays_on_target = i32::from(direction.targets.contains(to)) * ON_TARGET;
                let rank = rank(1, areas + successor.more_areas) + stays_on_target + steps * params.step;
                let rank = Reverse((rank, params.tie_break(to) / 4 - steps));
                queue.try_push(PackingMove { rank, stage: number, macro_move, removes_box: false })?;
                Ok(true)
            })?;
            let Some(to_sink) = to_sink else { continue };
            let areas = areas_among(boxes.without(from));
            let open_sides = floor.sides_within(from, &(floor.open - boxes)).count_ones() as i32;
            let preference = match params.exposed_first {
                true => to_sink.steps_to_nearest * 8 - open_sides * 80,
                false => to_sink.steps * 8 - open_sides,
            };
            // A box that stands on a sink need never move, so it is removed last.
            let order =
                i32::from(stage.sinks.contains(from)) * 12_000 + areas * 500 + preference + params.tie_break(from);
            let queued = PackingMove {
                rank: Reverse((0, order)),
                stage: number,
                macro_move: to_sink.macro_move,
                removes_box: true,
            };
            if u32::from(direction.distance[to_sink.macro_move.to()]) * 100
                >= u32::from(farthest) * params.in_turn_percent
            {
                self.forced = self.forced.max(Some(queued));
            } else {
                queue.try_push(PackingMove { rank: Reverse((rank(OUT_OF_TURN, areas), order)), ..queued })?;
            }
        }
        Ok(())
    }
}
