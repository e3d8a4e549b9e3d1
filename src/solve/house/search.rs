//! A* over single moves. A position is a stage, a layout and the avatar's tile.

use std::rc::Rc;

use super::graph::TileGraph;
use super::greedy::GreedyEstimate;
use super::layout::{DeliveryUse, LayoutSet, Occupant, layout_of};
use super::lower_bound::LayoutBound;
use super::stage::{Stage, Stages};
use super::tables::{PositionCosts, StackedQueue, UNSEEN};
use super::walk::{append_walk_backwards, effort, layout_mask};
use crate::grid::Dir;
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step};
use crate::solve::budget::{MOST_BYTES, OutOfBudget, SearchBudget};
use crate::solve::memory::{OutOfMemory, TryGrow};

/// For the fewest pushes, a cost holds the pushes in its upper half and the moves in its lower half.
const PUSH_BEFORE_MOVES: u32 = 1 << 16;
/// That search gives up when a half gets this far, well before moves could outweigh a push.
const HALVES_TOO_FULL: u32 = 0x8000_8000;
/// Effort counts the positions, tiles and pieces looked at. This much of it is one unit of the budget's work.
const EFFORT_PER_WORK: usize = 128;
/// The limits are checked after this much effort.
const EFFORT_PER_CHECK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Delivers one piece after another where it can, and looks at no position twice.
    AnyWin,
    /// Weighted A*, in which a push that is left counts as this many moves. It looks at no position twice.
    FewMoves(u32),
    FewestMoves,
    /// Of the solutions with the fewest pushes, one with the fewest moves.
    FewestPushes,
}

impl Objective {
    fn cost_of_push(self) -> u32 {
        match self {
            Objective::AnyWin | Objective::FewMoves(_) | Objective::FewestMoves => 1,
            Objective::FewestPushes => PUSH_BEFORE_MOVES + 1,
        }
    }
}

/// What one search is to do.
#[derive(Clone, Copy)]
pub struct HouseTask {
    pub objective: Objective,
    pub without: Option<DeliveryUse>,
    /// Only a solution that costs less than this is wanted.
    pub below: u32,
    /// The search gives up after this much work.
    pub most_work: u64,
}

/// A position, and how it was reached.
#[derive(Clone, Copy)]
struct HouseVisit {
    layout: u32,
    avatar: u32,
    cost: u32,
    /// The place in `pushes` of the last push.
    last_push: u32,
}

/// A push that led somewhere new, with the position just after it. The walk before it is found again at the end.
#[derive(Clone, Copy)]
struct PushRecord {
    layout: u32,
    avatar: u32,
    dir: Dir,
    earlier: u32,
}

#[derive(Clone, Copy)]
struct LayoutFacts {
    bound: LayoutBound,
    greedy: GreedyEstimate,
    mask: u64,
    stage: u32,
}

struct HouseSearch<'a> {
    /// The first stage's, for the numbers of the tiles.
    graph: &'a TileGraph,
    task: HouseTask,
    budget: &'a SearchBudget,
    effort: usize,
    /// Deliveries then often open and shut whole chambers, which is worth watching for.
    has_parcels: bool,
    stages: Stages,
    /// What the tables of costs of all stages hold.
    table_bytes: usize,
    layouts: LayoutSet,
    /// `None` for a layout that is lost.
    facts: Vec<Option<LayoutFacts>>,
    costs: PositionCosts,
    /// The first stands for the start.
    pushes: Vec<PushRecord>,
    waiting: StackedQueue<HouseVisit>,
    new_layout: Vec<Occupant>,
    /// The best winning push so far. Its cost is `task.below`.
    win: Option<PushRecord>,
}

/// A solution for a position that is not yet won. `None` proves that the task has none, unless it looks at no position
/// twice and has a limit on the cost.
pub fn search(state: &PushState, task: HouseTask, budget: &SearchBudget) -> Result<Option<Vec<Dir>>, OutOfBudget> {
    budget.check()?;
    let graph = &Rc::new(TileGraph::new(state));
    let first = layout_of(state, graph);
    let loose = first.iter().filter(|occupant| occupant.is_loose(graph)).count();
    if first.is_empty() || loose < state.loose_boxes() {
        return Ok(None);
    }
    let mut search = HouseSearch {
        graph,
        task,
        budget,
        effort: 0,
        has_parcels: state.tiles().cells().iter().any(|tile| tile.label().is_some()),
        stages: Stages::new(
            state,
            graph.clone(),
            &first,
            task.without,
            task.objective == Objective::FewestMoves,
            budget,
        )?,
        table_bytes: 0,
        layouts: LayoutSet::new(first.len()),
        facts: Vec::new(),
        costs: PositionCosts::new(graph.size()),
        pushes: Vec::new(),
        waiting: StackedQueue::new(),
        new_layout: first,
        win: None,
    };
    search.enter_new_layout(
        PushRecord { layout: 0, avatar: graph.number(state.avatar()) as u32, dir: Dir::Up, earlier: 0 },
        0,
        0,
    )?;
    search.run()?;
    search.win.map(|win| search.moves_to(win)).transpose()
}

impl HouseSearch<'_> {
    fn run(&mut self) -> Result<(), OutOfBudget> {
        let last_work = self.budget.work().saturating_add(self.task.most_work);
        while let Some((estimate, visit)) = self.waiting.pop() {
            let is_settled = match self.task.objective {
                Objective::AnyWin | Objective::FewMoves(_) => self.win.is_some(),
                Objective::FewestPushes if estimate & HALVES_TOO_FULL != 0 => return Err(OutOfBudget),
                Objective::FewestMoves | Objective::FewestPushes => estimate >= self.task.below,
            };
            if is_settled {
                break;
            }
            self.effort += 4;
            if self.effort >= EFFORT_PER_CHECK {
                self.budget.spend((std::mem::take(&mut self.effort) / EFFORT_PER_WORK) as u64)?;
                if self.budget.work() > last_work || self.bytes() > MOST_BYTES {
                    return Err(OutOfBudget);
                }
            }
            if *self.costs.of(visit.layout, visit.avatar)? == visit.cost {
                self.expand(visit)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn expand(&mut self, visit: HouseVisit) -> Result<(), OutOfBudget> {
        let Some(facts) = self.facts[visit.layout as usize] else { return Ok(()) };
        let clear_moves = self.stages.list[facts.stage as usize].clear_moves.from(visit.avatar as usize);
        for (dir, clear) in Dir::ALL.into_iter().zip(clear_moves) {
            let to = if clear.way & facts.mask == 0 { Some(clear.to) } else { self.ask_the_rules(visit, dir)? };
            if let Some(avatar) = to {
                self.reach(HouseVisit { avatar, cost: visit.cost + 1, ..visit }, &facts)?;
            }
        }
        Ok(())
    }

    /// Gives the tile where a move ends if it pushes nothing. A push is followed up here.
    fn ask_the_rules(&mut self, visit: HouseVisit, dir: Dir) -> Result<Option<u32>, OutOfBudget> {
        let avatar = self.graph.pos(visit.avatar as usize);
        let state = &mut self.set_up(visit.layout).bench.state;
        state.set_avatar(avatar);
        let outcome = state.step(dir);
        self.effort += effort(&outcome, self.graph) + self.new_layout.len();
        match outcome {
            Ok(step @ Step { push: Some(push), .. }) => self.follow_push(visit, &step, push).map(|()| None),
            Ok(step) => Ok(Some(self.graph.number(step.to) as u32)),
            Err(_) => Ok(None),
        }
    }

    /// Gives the layout's stage, with the layout on its bench.
    fn set_up(&mut self, layout: u32) -> &mut Stage {
        let stage = &mut self.stages.list[self.layouts.stage(layout) as usize];
        if stage.layout_on_bench.replace(layout) != Some(layout) {
            stage.bench.set_up(self.layouts.get(layout as usize));
        }
        stage
    }

    fn follow_push(&mut self, visit: HouseVisit, step: &Step, push: Push) -> Result<(), OutOfBudget> {
        let cost = visit.cost + self.task.objective.cost_of_push();
        let mut stage = self.layouts.stage(visit.layout);
        let Stage { bench, bounds, .. } = &mut self.stages.list[stage as usize];
        let is_dead = bounds.freeze.is_dead(push.piece, self.graph.number(push.to));
        if is_dead || cost >= self.task.below || bench.forbids(push) {
            return Ok(());
        }
        let avatar = self.graph.number(step.to);
        let record = PushRecord { layout: 0, avatar: avatar as u32, dir: step.dir, earlier: visit.last_push };
        if push.landing != Landing::Floor && bench.is_won_by(step) {
            self.task.below = cost;
            self.win = Some(record);
            return Ok(());
        }
        bench.layout_after(avatar, push, &mut self.new_layout);
        if push.landing != Landing::Floor && push.piece.label().is_some() {
            self.effort += self.graph.size();
            stage = self.stages.after(stage, step, push.piece, self.budget)?;
        }
        self.enter_new_layout(record, stage, cost)
    }

    /// Reaches the position that `record` describes, whose layout is `new_layout`.
    fn enter_new_layout(&mut self, record: PushRecord, stage: u32, cost: u32) -> Result<(), OutOfBudget> {
        let layout = self.layouts.number(stage, &self.new_layout)?;
        if layout == self.facts.len() {
            let Stage { bounds, graph, .. } = &mut self.stages.list[stage as usize];
            let bound = bounds.of(&self.new_layout, self.budget)?;
            self.table_bytes += bounds.take_new_bytes();
            let avatar = self.graph.pos(record.avatar as usize);
            let layouts_like = |bound| if self.has_parcels { bounds.layouts_like(bound) } else { 0 };
            let facts = bound.map(|bound| LayoutFacts {
                bound,
                greedy: GreedyEstimate::new(graph, &self.new_layout, bound.pushes, avatar).after(layouts_like(bound)),
                mask: layout_mask(&self.new_layout),
                stage,
            });
            self.facts.try_push(facts)?;
        }
        let visit =
            HouseVisit { layout: layout as u32, avatar: record.avatar, cost, last_push: self.pushes.len() as u32 };
        let bounds = &self.stages.list[stage as usize].bounds;
        if let Some(facts) = self.facts[layout]
            && !(self.has_parcels && bounds.is_walled_off(facts.bound, &self.new_layout, record.avatar as usize))
            && self.reach(visit, &facts)?
        {
            self.pushes.try_push(PushRecord { layout: visit.layout, ..record })?;
        }
        Ok(())
    }

    /// Queues a position unless it has been reached as well before, and says whether it did.
    #[inline(always)]
    fn reach(&mut self, visit: HouseVisit, facts: &LayoutFacts) -> Result<bool, OutOfMemory> {
        let known = self.costs.of(visit.layout, visit.avatar)?;
        if *known <= visit.cost {
            return Ok(false);
        }
        let left = match self.task.objective {
            Objective::AnyWin | Objective::FewMoves(_) if *known != UNSEEN => return Ok(false),
            Objective::AnyWin => facts.greedy.moves_left(self.graph.pos(visit.avatar as usize)),
            Objective::FewMoves(weight) => weight.saturating_mul(facts.bound.pushes),
            Objective::FewestMoves => {
                self.stages.list[facts.stage as usize].bounds.moves(facts.bound, visit.avatar as usize)
            }
            Objective::FewestPushes => facts.bound.pushes.saturating_mul(self.task.objective.cost_of_push()),
        };
        *known = visit.cost;
        self.waiting.push(visit.cost.saturating_add(left), visit)?;
        Ok(true)
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&self.facts[..]) + size_of_val(&self.pushes[..]) + self.waiting.bytes();
        lists + self.layouts.bytes() + self.costs.bytes() + self.stages.bytes() + self.table_bytes
    }

    /// The pushes that led to the win, with the shortest walk before each.
    fn moves_to(&mut self, win: PushRecord) -> Result<Vec<Dir>, OutOfBudget> {
        let mut moves: Vec<Dir> = Vec::new();
        let mut push = win;
        loop {
            let earlier = self.pushes[push.earlier as usize];
            let from = self.graph.pos(earlier.avatar as usize);
            let budget = self.budget;
            let Stage { graph, bench, .. } = self.set_up(earlier.layout);
            let behind = graph.pos(graph.next(push.avatar as usize, push.dir.opposite()));
            moves.try_push(push.dir)?;
            append_walk_backwards(&mut bench.state, (from, behind), &mut moves, budget)?;
            if push.earlier == 0 {
                moves.reverse();
                return Ok(moves);
            }
            push = earlier;
        }
    }
}
