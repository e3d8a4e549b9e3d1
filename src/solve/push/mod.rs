//! The solver of the two push games.

mod assignment;
mod bits;
mod courier;
mod deadlock;
mod fewest;
mod floor;
mod index;
mod route;
mod search;
mod shorten;
mod survey;
#[cfg(test)]
mod tests;
mod way;
mod wide;

pub use survey::dead_tiles;

use super::budget::{Budget, Spent};
use super::{Aim, Answer};
use crate::rules::push::PushState;
use floor::Floor;
use search::{ROSTER, Team};
use survey::Survey;

/// `Aim::Short` also tries for the fewest moves, on levels of so few boxes and for so many layouts of them.
const FEW_BOXES: usize = 6;
const BRIEF_TRY: usize = 250;
/// A floor is roomy when its tiles times its boxes come to more than this.
const ROOMY: usize = 8000;
/// The words of the largest set of cells.
const MOST_WORDS: usize = 42;

/// `state` is not yet won.
pub fn solve(state: &PushState, aim: Aim, budget: &Budget) -> Result<Answer, Spent> {
    let survey = Survey::new(state);
    if survey.is_hopeless() {
        return Ok(Answer::Impossible);
    }
    let words = survey.cells().div_ceil(64);
    let is_wide = survey.stride() >= 64 || words > MOST_WORDS;
    if aim != Aim::Fewest
        && (is_wide || survey.open.len() * survey.boxes.len() > ROOMY)
        && let Some(moves) = courier::deliver_all(state, &survey, budget)?
    {
        return Ok(Answer::Solved { moves, optimal: false });
    }
    // Each size of set has its own machine code, so that small boards pay for few words.
    match words {
        _ if is_wide => wide::solve(state, &survey, aim, budget),
        0..=2 => solve_in::<2>(&survey, aim, budget),
        3..=4 => solve_in::<4>(&survey, aim, budget),
        5..=6 => solve_in::<6>(&survey, aim, budget),
        7..=10 => solve_in::<10>(&survey, aim, budget),
        _ => solve_in::<MOST_WORDS>(&survey, aim, budget),
    }
}

fn solve_in<const N: usize>(survey: &Survey, aim: Aim, budget: &Budget) -> Result<Answer, Spent> {
    let floor: Floor<N> = Floor::new(survey);
    let mut team = Team::new(floor);
    let Some(legs) = team.solve(&ROSTER, budget)? else { return Ok(Answer::Impossible) };
    let (way, mut deadlocks) = team.disband();
    let mut shoves = route::all_shoves(&way, &legs, budget)?;
    if aim != Aim::First {
        // Cut short, it still leaves a solution.
        let _ = shorten::shorten(&way, &mut shoves, budget);
    }
    let moves = route::moves(&floor, &shoves);
    let most_layouts = match aim {
        Aim::Fewest => usize::MAX,
        Aim::Short if survey.boxes.len() <= FEW_BOXES => BRIEF_TRY,
        _ => return Ok(Answer::Solved { moves, optimal: false }),
    };
    match fewest::fewer_than(&way, &mut deadlocks, moves.len(), most_layouts, budget) {
        Ok(fewer) => Ok(Answer::exact(Some(fewer.map_or(moves, |shoves| route::moves(&floor, &shoves))))),
        Err(Spent) if aim == Aim::Short => Ok(Answer::Solved { moves, optimal: false }),
        Err(Spent) => Err(Spent),
    }
}
