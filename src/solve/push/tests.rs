//! On small rooms the first searcher does all the work, so each part is also held against plain search by itself.

use super::assignment::Assignment;
use super::floor::Floor;
use super::search::{Member, ROSTER, Team};
use super::survey::Survey;
use super::way::Way;
use super::{courier, deadlock, fewest, route, shorten, wide};
use crate::level::Rules;
use crate::rules::Position;
use crate::rules::push::PushState;
use crate::solve::budget::Budget;
use crate::solve::tests::assert_right;
use crate::solve::tests::reference::{Dice, fewest_moves};
use crate::solve::{Aim, Answer, Limits};
use crate::testing::{dirs, room};

/// Shows `check` seeded rooms that are not plainly lost, each with its fewest moves.
fn for_rooms(seed: u64, mut check: impl FnMut(&Position, &PushState, &Survey, Option<usize>)) {
    let mut dice = Dice(seed);
    for position in (0..2000).map(|_| dice.position()) {
        let Position::Push(state) = &position else { unreachable!() };
        let survey = Survey::new(state);
        if !survey.is_hopeless() {
            check(&position, state, &survey, fewest_moves(&position));
        }
    }
}

fn unlimited() -> Budget {
    Budget::new(&Limits::default())
}

#[test]
fn every_searcher_is_right_alone() {
    for_rooms(3, |position, _, survey, fewest| {
        let floor: Floor<2> = Floor::new(survey);
        for member in ROSTER.iter().filter(|member| !(member.style.pulls && floor.has_spare_homes)) {
            let (mut team, budget) = (Team::new(floor), unlimited());
            let legs = team.solve(&[Member { first_round: 0, ..*member }], &budget).unwrap();
            let answer = legs.map_or(Answer::Impossible, |legs| {
                let shoves = route::all_shoves(&team.disband().0, &legs, &budget).unwrap();
                Answer::Solved { moves: route::moves(&floor, &shoves), optimal: false }
            });
            assert_right(position, Aim::First, &answer, fewest);
        }
    });
}

#[test]
fn the_fewest_moves_are_found_with_no_solution_to_beat() {
    for_rooms(4, |position, _, survey, fewest| {
        let way: Way<2> = Way::new(Floor::new(survey), false);
        let shoves = fewest::fewer_than(&way, &mut deadlock::Deadlocks::new(&way), 1000, usize::MAX, &unlimited());
        let answer = Answer::exact(shoves.unwrap().map(|shoves| route::moves(&way.floor, &shoves)));
        assert_right(position, Aim::Fewest, &answer, fewest);
    });
}

#[test]
fn the_search_for_big_boards_is_right_on_small_ones() {
    for_rooms(5, |position, state, survey, fewest| {
        for aim in [Aim::First, Aim::Fewest] {
            assert_right(position, aim, &wide::solve(state, survey, aim, &unlimited()).unwrap(), fewest);
        }
    });
}

#[test]
fn the_courier_wins_whenever_it_answers() {
    let mut answers = 0;
    for_rooms(7, |position, state, survey, _| {
        if let Some(moves) = courier::deliver_all(state, survey, &unlimited()).unwrap() {
            assert!(position.winning_lurd(&moves).is_some(), "{moves:?} in {position:?}");
            answers += 1;
        }
    });
    assert!(answers > 500, "only {answers} answers");
}

#[test]
fn shortening_joins_hauls_and_drops_needless_ones() {
    let mut position = Position::start(&room("       | @$  . |       |  $ .  ", Rules::Classic));
    let Position::Push(state) = &position else { unreachable!() };
    let survey = Survey::new(state);
    let way: Way<2> = Way::new(Floor::new(&survey), false);
    let steps = dirs("rdldrrrurrdlulllurr").into_iter().map(|dir| position.play(dir).unwrap());
    let pushes = steps.filter(|step| step.push.is_some());
    let mut shoves: Vec<route::Shove> =
        pushes.map(|step| route::Shove { cell: survey.cell(step.to), side: step.dir.opposite() as usize }).collect();
    assert!(position.is_won());
    shorten::shorten(&way, &mut shoves, &unlimited()).unwrap();
    assert_eq!(route::moves(&way.floor, &shoves).len(), 10);
}

#[test]
fn an_assignment_is_the_cheapest_of_all() {
    fn cheapest(rows: &[&[u16]], taken: u32) -> u32 {
        let Some((row, rest)) = rows.split_first() else { return 0 };
        let free = (0..row.len()).filter(|home| taken >> home & 1 == 0);
        free.map(|home| u32::from(row[home]) + cheapest(rest, taken | 1 << home)).min().unwrap()
    }
    let (mut dice, mut assignment) = (Dice(6), Assignment::default());
    for _ in 0..1000 {
        let homes = 1 + dice.below(6);
        let boxes = 1 + dice.below(homes);
        let costs: Vec<u16> =
            (0..boxes * homes).map(|_| [dice.below(20) as u16, u16::MAX][dice.below(5) / 4]).collect();
        let rows: Vec<&[u16]> = costs.chunks(homes).collect();
        assert_eq!(assignment.least_cost(&costs, homes, 0..boxes), cheapest(&rows, 0));
    }
}
