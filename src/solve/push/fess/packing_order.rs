//! An order for filling the targets, found by emptying them with every other box out of the way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashSet;

use super::packing_params::{PackingParams, RemovalOrder};
use super::tree::SearchTree;
use crate::solve::budget::{OutOfBudget, SearchBudget};
use crate::solve::push::bitboard::Bitboard;
use crate::solve::push::direction::{MacroMove, NormalizedPosition, SearchDirection};

/// Using a source out of turn counts as this many hauls that only make room.
const OUT_OF_TURN: i32 = 5;
/// The weights of a box that is still on a target, and of a separate area of floor.
const ON_TARGET: i32 = 16;
const AREA: i32 = 48;
/// One turn in this many goes to the emptiest stages.
const GREEDY_TURN: usize = 4;

/// Stages on the way to the end. Each has one box more than the last, or one box moved.
#[derive(Clone)]
pub struct PackingOrder<const N: usize> {
    pub stages: Vec<NormalizedPosition<N>>,
    /// How many boxes of the first stage it does not say how to bring.
    pub unplanned: usize,
}

impl<const N: usize> PackingOrder<N> {
    /// Just the end.
    pub fn none(direction: &SearchDirection<N>) -> Self {
        PackingOrder {
            stages: vec![NormalizedPosition { boxes: direction.targets, reach: direction.floor.open }],
            unplanned: usize::MAX,
        }
    }
}

/// A position of the emptying. A box that gets to a source, where some box began, leaves the board and uses it up.
#[derive(Clone, Copy)]
struct PackingNode<const N: usize> {
    position: NormalizedPosition<N>,
    sinks: Bitboard<N>,
    before: Option<usize>,
    parking_moves: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PackingMove {
    rank: Reverse<(i32, i32)>,
    stage: usize,
    macro_move: MacroMove,
    removes_box: bool,
}

#[derive(Default)]
struct PackingCell {
    queue: BinaryHeap<PackingMove>,
    turns: u32,
}

/// How a box can get to the sources.
struct SinkRoute {
    /// The haul to the source that lies farthest out, and its steps.
    macro_move: MacroMove,
    steps: i32,
    steps_to_nearest: i32,
    sinks: i32,
}

struct PackingSearch<'a, const N: usize> {
    direction: &'a SearchDirection<N>,
    back: &'a mut SearchTree<N>,
    packing_params: PackingParams,
    budget: &'a SearchBudget,
    stages: Vec<PackingNode<N>>,
    /// By boxes left, boxes on targets and areas.
    feature_cells: BTreeMap<[usize; 3], PackingCell>,
    /// A way out that is in turn is taken at once.
    forced: Option<PackingMove>,
}

/// Plans for `direction`, by moving boxes the way of `back`.
/// If `work` is not enough to empty the targets, the plan begins part of the way in.
pub fn find_packing_order<const N: usize>(
    direction: &SearchDirection<N>,
    back: &mut SearchTree<N>,
    packing_params: PackingParams,
    work: u64,
    budget: &SearchBudget,
) -> Result<PackingOrder<N>, OutOfBudget> {
    let (mut roots, sinks) = (back.direction.roots(), back.direction.targets);
    roots.sort_by_key(|root| root.reach.count());
    let mut search = PackingSearch {
        direction,
        back,
        packing_params,
        budget,
        stages: Vec::new(),
        feature_cells: BTreeMap::new(),
        forced: None,
    };
    let (until, mut seen, mut best) = (budget.work() + work, FxHashSet::default(), (usize::MAX, 0));
    for turn in 0.. {
        let stage = match if search.forced.is_none() { roots.pop() } else { None } {
            Some(position) => PackingNode { position, sinks, before: None, parking_moves: 0 },
            None => match search.choose(turn) {
                Some(queued) => search.after(queued),
                None => break,
            },
        };
        budget.spend(4)?;
        if !seen.insert(stage.position) || (stage.parking_moves > 0 && search.is_lost(&stage)?) {
            continue;
        }
        let is_done =
            stage.position.boxes.is_subset(&stage.sinks) && stage.position.reach.contains(direction.floor.avatar);
        best = best.min((if is_done { 0 } else { stage.position.boxes.count() }, search.stages.len()));
        search.stages.push(stage);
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
            let mut feature_cells =
                self.feature_cells.values_mut().filter(|feature_cell| !feature_cell.queue.is_empty());
            let feature_cell = if turn.is_multiple_of(GREEDY_TURN) {
                feature_cells.next()
            } else {
                feature_cells.min_by_key(|feature_cell| feature_cell.turns)
            }?;
            feature_cell.turns += 1;
            feature_cell.queue.pop()
        })
    }

    fn after(&self, PackingMove { stage, macro_move, removes_box, .. }: PackingMove) -> PackingNode<N> {
        let (floor, PackingNode { position, sinks, parking_moves, .. }) = (&self.direction.floor, self.stages[stage]);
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

    /// Queues the hauls of the newest stage.
    fn expand(&mut self, stage: &PackingNode<N>) -> Result<(), OutOfBudget> {
        let (direction, back, floor, packing_params) =
            (self.direction, &self.back.direction, &self.direction.floor, self.packing_params);
        let (number, boxes) = (self.stages.len() - 1, stage.position.boxes);
        let areas_among = |boxes: Bitboard<N>| floor.areas(floor.open - boxes).count() as i32;
        let (areas, on_targets) = (areas_among(boxes), (boxes & direction.targets).count());
        let farthest = stage.sinks.cells().map(|cell| direction.distance[cell]).max().unwrap_or(0);
        let queue = &mut self.feature_cells.entry([boxes.count(), on_targets, areas as usize]).or_default().queue;
        for from in back.movable(&stage.position).cells() {
            let rank = |parking_moves: i32, areas: i32| {
                let on_targets = on_targets as i32 - i32::from(direction.targets.contains(from));
                (stage.parking_moves + parking_moves) * packing_params.parking_cost
                    + areas * AREA
                    + on_targets * ON_TARGET
            };
            let mut to_sink: Option<SinkRoute> = None;
            back.macro_moves(&stage.position, from, self.budget, |successor| {
                let (macro_move, to, steps) =
                    (successor.macro_move, successor.macro_move.to(), i32::from(successor.steps));
                if self.back.deadlocks.is_quick_deadlock(back, successor.position, to) {
                    return false;
                }
                if stage.sinks.contains(to) {
                    let to_sink =
                        to_sink.get_or_insert(SinkRoute { macro_move, steps, steps_to_nearest: steps, sinks: 0 });
                    to_sink.sinks += 1;
                    if direction.distance[to] > direction.distance[to_sink.macro_move.to()] {
                        (to_sink.macro_move, to_sink.steps) = (macro_move, steps);
                    }
                }
                let stays_on_target = i32::from(direction.targets.contains(to)) * ON_TARGET;
                let rank = rank(1, areas + successor.more_areas) + stays_on_target + steps * packing_params.step;
                let rank = Reverse((rank, packing_params.tie_break(to) / 4 - steps));
                queue.push(PackingMove { rank, stage: number, macro_move, removes_box: false });
                true
            })?;
            let Some(to_sink) = to_sink else { continue };
            let areas = areas_among(boxes.without(from));
            let open_sides = floor.sides_within(from, &(floor.open - boxes)).count_ones() as i32;
            let preference = match packing_params.removal_order {
                RemovalOrder::ShortestMove => to_sink.steps * 8 - open_sides,
                RemovalOrder::MostExposed => to_sink.steps_to_nearest * 8 - open_sides * 80,
                RemovalOrder::MostSinks => to_sink.steps_to_nearest * 8 - to_sink.sinks * 80,
                RemovalOrder::NearestToSink => i32::from(back.distance[from]) * 8,
            };
            // A box that stands on a source need never move, so it goes last.
            let order = i32::from(stage.sinks.contains(from)) * 12_000
                + areas * 500
                + preference
                + packing_params.tie_break(from);
            let queued = PackingMove {
                rank: Reverse((0, order)),
                stage: number,
                macro_move: to_sink.macro_move,
                removes_box: true,
            };
            if u32::from(direction.distance[to_sink.macro_move.to()]) * 100
                >= u32::from(farthest) * packing_params.in_turn_percent
            {
                self.forced = self.forced.max(Some(queued));
            } else {
                queue.push(PackingMove { rank: Reverse((rank(OUT_OF_TURN, areas), order)), ..queued });
            }
        }
        Ok(())
    }
}
