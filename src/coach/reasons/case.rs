//! A lost room that is being explained, and the trials that every reason makes on it.

use std::cell::OnceCell;
use std::time::Duration;

use super::barrier;
use crate::coach::attempt::{Attempt, replay};
use crate::coach::pieces::{self, Placed};
use crate::coach::push_graph::{PushGraph, PushedPosition, StuckTest};
use crate::coach::reach::MoverReach;
use crate::coach::remark::Annotation;
use crate::coach::static_deadlock::faults;
use crate::grid::Pos;
use crate::rules::push::PushState;
use crate::rules::{Position, Step};
use crate::solve::{Aim, Answer, SearchBudget, solve};

/// The most work for a graph that follows every push.
const WORK_FOR_ALL_PUSHES: usize = 150_000;
/// The part of the time that is left which solving one changed room may take.
const TRIAL: f32 = 0.4;
/// The most time for shortening a solution that will be drawn.
const SHORTENING: Duration = Duration::from_millis(15);

pub(super) struct LostRoom<'a> {
    /// The room as the player sees it.
    pub board: &'a PushState,
    /// The room with no pieces but `pieces` and the locked ones.
    pub state: PushState,
    /// In reading order.
    pub pieces: Vec<Placed>,
    /// Whether the room can be won with any one of them taken away.
    pub is_minimal: bool,
    pub budget: &'a SearchBudget,
    /// The boxes that were taken away.
    bystanders: Vec<Placed>,
    stuck_test: OnceCell<StuckTest>,
    every_play: OnceCell<Option<PushGraph>>,
}

/// The complete graph of every push, if it is small enough.
pub(super) fn every_push(state: &PushState, budget: &SearchBudget) -> Option<PushGraph> {
    Some(PushGraph::explore(state, None, WORK_FOR_ALL_PUSHES, budget)).filter(|graph| graph.is_complete)
}

/// A plain room with no boxes that can move but these.
pub(super) fn with_only(state: &PushState, kept: &[Placed]) -> PushState {
    let mut room = state.clone();
    for placed in pieces::movable(state) {
        room.set_tile(placed.at, state.tiles()[placed.at].without_box());
    }
    kept.iter().for_each(|placed| room.set_tile(placed.at, state.tiles()[placed.at]));
    room
}

impl<'a> LostRoom<'a> {
    pub fn new(board: &'a PushState, mut kept: Vec<Placed>, budget: &'a SearchBudget) -> LostRoom<'a> {
        kept.sort_by_key(|placed| placed.at);
        let state = if board.is_plain() { with_only(board, &kept) } else { board.clone() };
        let mut bystanders = pieces::movable(board);
        bystanders.retain(|placed| state.tiles()[placed.at].piece().is_none());
        let (stuck_test, every_play) = Default::default();
        LostRoom { board, state, pieces: kept, is_minimal: false, budget, bystanders, stuck_test, every_play }
    }

    /// All that the player can do on the whole board, however foolish, if it is little enough to list.
    pub fn every_play(&self) -> Option<&PushGraph> {
        self.every_play.get_or_init(|| every_push(self.board, self.budget)).as_ref()
    }

    /// Whether it is proven that no play on the whole board leads to such a position. Only then may a sentence say
    /// "never" with no condition.
    pub fn never(&self, happens: impl Fn(&PushedPosition) -> bool) -> bool {
        self.every_play().is_some_and(|graph| !graph.nodes.iter().any(happens))
    }

    pub fn stuck_test(&self) -> &StuckTest {
        self.stuck_test.get_or_init(|| StuckTest::new(&self.state))
    }

    /// A short solution of a changed room, if one is found in time.
    pub fn win(&self, changed: &PushState) -> Option<Vec<Step>> {
        if changed.loose_boxes() == 0 {
            return Some(Vec::new());
        }
        let position = Position::Push(changed.clone());
        if self.budget.is_spent() {
            return None;
        }
        let search = |aim, limits| match solve(&position, aim, &limits) {
            Answer::Solved { moves, .. } => Some(moves),
            Answer::Impossible | Answer::Unknown => None,
        };
        let first = search(Aim::First, self.budget.share(TRIAL))?;
        Some(replay(changed, &search(Aim::Short, self.budget.slice(SHORTENING)).unwrap_or(first)))
    }

    /// A walk in `state`. It goes round the boxes that were taken away if it can, since the player still sees them.
    pub fn walk(&self, state: &PushState, to: Pos) -> Vec<Step> {
        let mut crowded = state.clone();
        for placed in self.bystanders.iter().filter(|it| state.tiles()[it.at].is_free() && it.at != state.avatar()) {
            crowded.set_tile(placed.at, state.tiles()[placed.at].with_box());
        }
        let walks = [&crowded, state].into_iter().map(MoverReach::new).find(|walks| walks.reaches(to));
        walks.map(|walks| walks.steps_to(to)).unwrap_or_default()
    }

    /// These pushes from the room as it stands, with the walks between them.
    pub fn with_walks(&self, pushes: &[Step]) -> Vec<Step> {
        let mut state = self.state.clone();
        let mut steps = Vec::new();
        for push in pushes {
            steps.extend(self.walk(&state, push.from));
            steps.push(*push);
            state.apply(push);
        }
        steps
    }

    /// The way to a node, ending with a mark on whatever is stuck there.
    pub fn attempt_to(&self, graph: &PushGraph, node: usize) -> Attempt {
        Attempt::new(&self.state, &self.with_walks(&graph.pushes_to(node)), faults(&graph.nodes[node].stuck))
    }

    /// After `pushes`, follows the solution of an easier room up to the first move that goes otherwise in this one.
    pub fn attempt_following(&self, pushes: &[Step], solution: &[Step]) -> Attempt {
        let mut steps = self.with_walks(pushes);
        let mut state = self.state.clone();
        steps.iter().for_each(|step| state.apply(step));
        let mut ending = Vec::new();
        for step in solution {
            // A solution may walk through what is in the way here, though there is a way round.
            if step.push.is_none() && state.is_plain() {
                continue;
            }
            let walk = self.walk(&state, step.from);
            walk.iter().for_each(|step| state.apply(step));
            steps.extend(walk);
            if state.avatar() != step.from {
                ending.push(Annotation::Stand(step.from));
                if let Some(barrier) = barrier::between(&state, step.from, None) {
                    steps.extend(self.walk(&state, barrier.before));
                    ending.push(Annotation::Blocked(barrier.before, barrier.dir));
                }
                break;
            }
            match state.step(step.dir) {
                Ok(real) if real == *step => state.apply(step),
                Ok(real) => {
                    steps.push(real);
                    ending.push(Annotation::Fault(real.push.map_or(real.to, |push| push.to).into()));
                    break;
                }
                Err(_) => {
                    let is_piece_blocked = step.push.is_some() && !state.is_locked(step.to);
                    ending.push(Annotation::Blocked(if is_piece_blocked { step.to } else { step.from }, step.dir));
                    break;
                }
            }
            steps.push(*step);
        }
        Attempt::new(&self.state, &steps, ending)
    }
}
