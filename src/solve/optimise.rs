//! Shortening a given solution, in every game.

use super::answer::{Aim, Answer, Metric, Optimised, OptimiserTask};
use super::budget::{Limits, SearchBudget};
use super::by_game::solve_within;
use super::{house, push};
use crate::grid::Dir;
use crate::rules::{Position, Step};

/// The best solution that can be made of `moves` within the limits, or `None` if they do not win. It is never worse
/// than they are, and cancelling gives the best so far.
pub fn optimise(position: &Position, moves: &[Dir], task: &OptimiserTask, limits: &Limits) -> Option<Optimised> {
    let budget = SearchBudget::new(limits);
    let start = winning_steps(position, moves)?;
    let shortened = match position {
        Position::Push(state) if state.is_plain() && !start.is_empty() => push::optimise(state, &start, task, &budget),
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => None,
    };
    let found = shortened.or_else(|| search_afresh(position, task, &budget));
    let rank = |steps: &[Step]| task.metric.rank(steps.len(), steps.iter().filter(|step| step.push.is_some()).count());
    let optimal = found.as_ref().is_some_and(|found| found.optimal);
    // The rules have the last word on whatever a search has found.
    Some(match found.and_then(|found| winning_steps(position, &found.moves)) {
        Some(steps) => {
            let best = if rank(&steps) < rank(&start) { steps } else { start };
            Optimised { moves: best.iter().map(|step| step.dir).collect(), optimal }
        }
        None => Optimised { moves: moves.to_vec(), optimal: false },
    })
}

fn winning_steps(position: &Position, moves: &[Dir]) -> Option<Vec<Step>> {
    let mut position = position.clone();
    let steps: Option<Vec<Step>> = moves.iter().map(|&dir| position.play(dir).ok()).collect();
    steps.filter(|_| position.is_won())
}

/// For boards that the optimiser of plain rooms cannot take: a search that ignores the given moves.
fn search_afresh(position: &Position, task: &OptimiserTask, budget: &SearchBudget) -> Option<Optimised> {
    if let Position::Push(state) = position
        && task.metric == Metric::Pushes
        && !state.is_plain()
        && !state.is_won()
        && let Ok(Some(moves)) = house::fewest_pushes(state, budget)
    {
        return Some(Optimised { moves, optimal: true });
    }
    let moves_decide = match position {
        Position::Push(state) => task.metric == Metric::Moves || state.is_won(),
        Position::Warp(..) | Position::Maze(..) => true,
    };
    let mut found = None;
    for aim in [Aim::Short, Aim::Fewest] {
        if let Answer::Solved { moves, optimal } = solve_within(1, position, aim, budget) {
            found = Some(Optimised { moves, optimal: optimal && moves_decide });
            if optimal {
                break;
            }
        }
    }
    found
}
