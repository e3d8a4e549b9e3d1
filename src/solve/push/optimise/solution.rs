//! A solution as its pushes, with the cost of each part.

use std::sync::{Arc, Mutex, PoisonError};

use crate::grid::Dir;
use crate::solve::answer::{Metric, OnBetter};
use crate::solve::push::direction::SearchDirection;
use crate::solve::push::floor::Floor;
use crate::solve::push::route::{self, ExactPosition, SinglePush};

/// What the metric counts first in the upper half, and what breaks ties in the lower half. So costs add and compare as
/// plain numbers.
pub type RankedCost = u64;

#[inline]
pub fn ranked_cost(metric: Metric, moves: u32, pushes: u32) -> RankedCost {
    let (first, second) = metric.rank(moves, pushes);
    u64::from(first) << 32 | u64::from(second)
}

#[inline]
pub fn first_count(cost: RankedCost) -> u32 {
    (cost >> 32) as u32
}

pub struct PushSolution {
    pub pushes: Vec<SinglePush>,
    /// The cost of each number of pushes from the start, with the shortest walks between them.
    pub costs: Vec<RankedCost>,
}

impl PushSolution {
    /// The pushes must be legal and must win. Any that follow the win are dropped.
    fn new<const N: usize>(direction: &SearchDirection<N>, mut pushes: Vec<SinglePush>, metric: Metric) -> Self {
        let mut position = ExactPosition::start(&direction.floor);
        let mut costs = vec![0];
        for (made, &push) in pushes.iter().enumerate() {
            let moves = position.replay(direction, &[push], usize::MAX).expect("a solution replays");
            costs.push(costs[made] + ranked_cost(metric, moves as u32, 1));
            if position.boxes.is_subset(&direction.targets) {
                break;
            }
        }
        pushes.truncate(costs.len() - 1);
        PushSolution { pushes, costs }
    }

    pub fn cost(&self) -> RankedCost {
        self.costs[self.pushes.len()]
    }
}

/// The best solution so far, which all threads share.
pub struct Incumbent<'a, const N: usize> {
    pub metric: Metric,
    floor: Floor<N>,
    best: Mutex<Arc<PushSolution>>,
    on_better: Option<OnBetter<'a>>,
}

impl<'a, const N: usize> Incumbent<'a, N> {
    pub fn new(
        direction: &SearchDirection<N>,
        pushes: Vec<SinglePush>,
        metric: Metric,
        on_better: Option<OnBetter<'a>>,
    ) -> Self {
        let best = Mutex::new(Arc::new(PushSolution::new(direction, pushes, metric)));
        let incumbent = Incumbent { metric, floor: direction.floor, best, on_better };
        incumbent.announce(&incumbent.best());
        incumbent
    }

    pub fn best(&self) -> Arc<PushSolution> {
        Arc::clone(&self.best.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Keeps these winning pushes if they are better.
    pub fn offer(&self, direction: &SearchDirection<N>, pushes: Vec<SinglePush>) {
        let offered = PushSolution::new(direction, pushes, self.metric);
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if offered.cost() < best.cost() {
            self.announce(&offered);
            *best = Arc::new(offered);
        }
    }

    pub fn moves(&self) -> Vec<Dir> {
        route::moves(&self.floor, &self.best().pushes)
    }

    fn announce(&self, solution: &PushSolution) {
        if let Some(on_better) = self.on_better {
            // Ranking swaps the two counts or leaves them, so ranking again puts them back.
            let (moves, pushes) = self.metric.rank(first_count(solution.cost()), solution.cost() as u32);
            on_better(moves as usize, pushes as usize);
        }
    }
}
