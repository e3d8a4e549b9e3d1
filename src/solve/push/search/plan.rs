//! An order for filling the targets, found by emptying them with every other box out of the way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashSet;

use super::taste::{FirstOut, Taste};
use super::tree::Tree;
use crate::solve::budget::{Budget, Spent};
use crate::solve::push::bits::Bits;
use crate::solve::push::way::{Haul, Spot, Way};

/// Using a source out of turn counts as this many hauls that only make room.
const OUT_OF_TURN: i32 = 5;
/// The weights of a box that is still on a target, and of a separate area of floor.
const ON_TARGET: i32 = 16;
const AREA: i32 = 48;
/// One turn in this many goes to the emptiest stages.
const GREEDY_TURN: usize = 4;

/// Stages on the way to the end. Each has one box more than the last, or one box moved.
#[derive(Clone)]
pub struct Plan<const N: usize> {
    pub stages: Vec<Spot<N>>,
    /// How many boxes of the first stage it does not say how to bring.
    pub unplanned: usize,
}

impl<const N: usize> Plan<N> {
    /// Just the end.
    pub fn none(way: &Way<N>) -> Self {
        Plan { stages: vec![Spot { boxes: way.targets, reach: way.floor.open }], unplanned: usize::MAX }
    }
}

/// A position of the emptying. A box that gets to a source, where some box began, leaves the board and uses it up.
#[derive(Clone, Copy)]
struct Stage<const N: usize> {
    spot: Spot<N>,
    sources: Bits<N>,
    before: Option<usize>,
    detours: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    rank: Reverse<(i32, i32)>,
    stage: usize,
    haul: Haul,
    leaves: bool,
}

#[derive(Default)]
struct File {
    choices: BinaryHeap<Choice>,
    turns: u32,
}

/// How a box can get to the sources.
struct Exit {
    /// The haul to the source that lies farthest out, and its steps.
    haul: Haul,
    steps: i32,
    steps_to_nearest: i32,
    sources: i32,
}

struct Planner<'a, const N: usize> {
    way: &'a Way<N>,
    back: &'a mut Tree<N>,
    taste: Taste,
    budget: &'a Budget,
    stages: Vec<Stage<N>>,
    /// By boxes left, boxes on targets and areas.
    files: BTreeMap<[usize; 3], File>,
    /// A way out that is in turn is taken at once.
    urgent: Option<Choice>,
}

/// Plans for `way`, by moving boxes the way of `back`.
/// If `work` is not enough to empty the targets, the plan begins part of the way in.
pub fn plan<const N: usize>(
    way: &Way<N>,
    back: &mut Tree<N>,
    taste: Taste,
    work: u64,
    budget: &Budget,
) -> Result<Plan<N>, Spent> {
    let (mut roots, sources) = (back.way.roots(), back.way.targets);
    roots.sort_by_key(|root| root.reach.count());
    let mut planner = Planner { way, back, taste, budget, stages: Vec::new(), files: BTreeMap::new(), urgent: None };
    let (until, mut seen, mut best) = (budget.work() + work, FxHashSet::default(), (usize::MAX, 0));
    for turn in 0.. {
        let stage = match if planner.urgent.is_none() { roots.pop() } else { None } {
            Some(spot) => Stage { spot, sources, before: None, detours: 0 },
            None => match planner.choose(turn) {
                Some(choice) => planner.after(choice),
                None => break,
            },
        };
        budget.spend(4)?;
        if !seen.insert(stage.spot) || (stage.detours > 0 && planner.is_lost(&stage)?) {
            continue;
        }
        let is_done = stage.spot.boxes.is_within(&stage.sources) && stage.spot.reach.has(way.floor.avatar);
        best = best.min((if is_done { 0 } else { stage.spot.boxes.count() }, planner.stages.len()));
        planner.stages.push(stage);
        if best.0 == 0 || budget.work() > until {
            break;
        }
        planner.expand(&stage)?;
    }
    let path = std::iter::successors(Some(best.1), |&n| planner.stages[n].before);
    Ok(Plan { stages: path.map(|n| planner.stages[n].spot).collect(), unplanned: best.0 })
}

impl<const N: usize> Planner<'_, N> {
    fn choose(&mut self, turn: usize) -> Option<Choice> {
        self.urgent.take().or_else(|| {
            let mut files = self.files.values_mut().filter(|file| !file.choices.is_empty());
            let file =
                if turn.is_multiple_of(GREEDY_TURN) { files.next() } else { files.min_by_key(|file| file.turns) }?;
            file.turns += 1;
            file.choices.pop()
        })
    }

    fn after(&self, Choice { stage, haul, leaves, .. }: Choice) -> Stage<N> {
        let (floor, Stage { spot, sources, detours, .. }) = (&self.way.floor, self.stages[stage]);
        if leaves {
            let spot = Spot::among(floor, spot.boxes.without(haul.from()), spot.reach);
            Stage { spot, sources: sources.without(haul.to()), before: Some(stage), detours: 0 }
        } else {
            Stage { spot: self.back.way.after(&spot.boxes, haul), sources, before: Some(stage), detours: detours + 1 }
        }
    }

    fn is_lost(&mut self, stage: &Stage<N>) -> Result<bool, Spent> {
        self.back.deadlocks.is_lost(&self.back.way, &stage.spot, self.budget)
    }

    /// Queues the hauls of the newest stage.
    fn expand(&mut self, stage: &Stage<N>) -> Result<(), Spent> {
        let (way, back, floor, taste) = (self.way, &self.back.way, &self.way.floor, self.taste);
        let (number, boxes) = (self.stages.len() - 1, stage.spot.boxes);
        let areas_among = |boxes: Bits<N>| floor.areas(floor.open - boxes).count() as i32;
        let (areas, on_targets) = (areas_among(boxes), (boxes & way.targets).count());
        let farthest = stage.sources.cells().map(|cell| way.distance[cell]).max().unwrap_or(0);
        let choices = &mut self.files.entry([boxes.count(), on_targets, areas as usize]).or_default().choices;
        for from in back.movable(&stage.spot).cells() {
            let rank = |detours: i32, areas: i32| {
                let on_targets = on_targets as i32 - i32::from(way.targets.has(from));
                (stage.detours + detours) * taste.detour + areas * AREA + on_targets * ON_TARGET
            };
            let mut exit: Option<Exit> = None;
            back.hauls(&stage.spot, from, self.budget, |arrival| {
                let (haul, to, steps) = (arrival.haul, arrival.haul.to(), i32::from(arrival.steps));
                if self.back.deadlocks.is_plainly_lost(back, arrival.spot, to) {
                    return false;
                }
                if stage.sources.has(to) {
                    let exit = exit.get_or_insert(Exit { haul, steps, steps_to_nearest: steps, sources: 0 });
                    exit.sources += 1;
                    if way.distance[to] > way.distance[exit.haul.to()] {
                        (exit.haul, exit.steps) = (haul, steps);
                    }
                }
                let stays_on_target = i32::from(way.targets.has(to)) * ON_TARGET;
                let rank = rank(1, areas + arrival.more_areas) + stays_on_target + steps * taste.step;
                let rank = Reverse((rank, taste.whim(to) / 4 - steps));
                choices.push(Choice { rank, stage: number, haul, leaves: false });
                true
            })?;
            let Some(exit) = exit else { continue };
            let areas = areas_among(boxes.without(from));
            let open_sides = floor.sides_within(from, &(floor.open - boxes)).count_ones() as i32;
            let preference = match taste.first_out {
                FirstOut::ShortestHaul => exit.steps * 8 - open_sides,
                FirstOut::MostExposed => exit.steps_to_nearest * 8 - open_sides * 80,
                FirstOut::MostSources => exit.steps_to_nearest * 8 - exit.sources * 80,
                FirstOut::NearestToSource => i32::from(back.distance[from]) * 8,
            };
            // A box that stands on a source need never move, so it goes last.
            let order = i32::from(stage.sources.has(from)) * 12_000 + areas * 500 + preference + taste.whim(from);
            let choice = Choice { rank: Reverse((0, order)), stage: number, haul: exit.haul, leaves: true };
            if u32::from(way.distance[exit.haul.to()]) * 100 >= u32::from(farthest) * taste.in_turn_percent {
                self.urgent = self.urgent.max(Some(choice));
            } else {
                choices.push(Choice { rank: Reverse((rank(OUT_OF_TURN, areas), order)), ..choice });
            }
        }
        Ok(())
    }
}
