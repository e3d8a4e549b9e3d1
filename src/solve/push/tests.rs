//! On small rooms the first strategy does all the work, so each part of the solver is also compared on its own with
//! breadth-first search.

use super::assignment::Assignment;
use super::bitboard::Bitboard;
use super::bound::PushBounds;
use super::direction::SearchDirection;
use super::fess::{Method, Portfolio, Strategy, strategies};
use super::floor::Floor;
use super::play_area::PlayArea;
use super::{greedy, house, route};
use crate::rules::Position;
use crate::solve::budget::SearchBudget;
use crate::solve::tests::assert_right;
use crate::solve::tests::reference::{RandomRooms, best_counts, fewest_moves};
use crate::solve::{Aim, Answer, Limits, Metric};

/// Calls `check` with seeded rooms that counting does not show to be lost, and the fewest moves of each.
fn for_rooms(seed: u64, mut check: impl FnMut(&Position, &PlayArea, Option<usize>)) {
    let mut random = RandomRooms(seed);
    let mut winnable = 0;
    let mut lost = 0;
    for position in (0..2000).map(|_| random.position()) {
        let Position::Push(state) = &position else { unreachable!() };
        let play_area = PlayArea::new(state);
        if !play_area.is_hopeless() {
            let fewest = fewest_moves(&position);
            check(&position, &play_area, fewest);
            winnable += usize::from(fewest.is_some());
            lost += usize::from(fewest.is_none());
        }
    }
    assert!(winnable > 300 && lost > 300, "{winnable} winnable and {lost} lost rooms were checked");
}

fn unlimited() -> SearchBudget {
    SearchBudget::new(&Limits::default())
}

#[test]
fn every_strategy_is_right_alone() {
    let mut repairs = 0;
    for_rooms(3, |position, play_area, fewest| {
        let floor: Floor<2> = Floor::new(play_area);
        for strategy in strategies(&floor, 0) {
            let is_repair = matches!(strategy.method, Method::Repair);
            if is_repair && fewest.is_none() {
                continue;
            }
            repairs += usize::from(is_repair);
            let mut portfolio = Portfolio::new(floor, 0);
            let budget = unlimited();
            let goals = portfolio.solve(&[Strategy { first_round: 0, ..strategy }], &budget).unwrap();
            let answer = goals.map_or(Answer::Impossible, |goals| {
                let pushes = route::all_pushes(&portfolio.into_forward().0, &goals, &budget).unwrap();
                Answer::Solved { moves: route::moves(&floor, &pushes), optimal: false }
            });
            assert_right(position, Aim::First, &answer, fewest);
        }
    });
    assert!(repairs > 100, "the repair search won only {repairs} rooms");
}

#[test]
fn no_bound_is_too_high_anywhere_along_a_game() {
    let mut random = RandomRooms(8);
    let mut raised_by_crossings = 0;
    for_rooms(4, |start, play_area, _| {
        let direction: SearchDirection<2> = SearchDirection::new(Floor::new(play_area), false);
        let mut position = start.clone();
        let mut boxes = direction.floor.boxes;
        let mut bounds = None;
        for _ in 0..30 {
            let Ok(step) = position.play(random.dir()) else { continue };
            let Some(push) = step.push else { continue };
            let Some((moves, _)) = best_counts(&position, Metric::Moves).filter(|_| !position.is_won()) else { return };
            let (pushes, _) = best_counts(&position, Metric::Pushes).unwrap();
            let bounds = bounds.get_or_insert_with(|| PushBounds::new(&direction, &unlimited()).unwrap());
            let (from, to) = (play_area.cell(step.to), play_area.cell(push.to));
            let [by_pushes, by_trips] =
                [&bounds.pushes, &bounds.round_trips].map(|bound| bound.after_push(bound.sum(&boxes), from, to));
            boxes = boxes.without(from).with(to);
            let crossings = bounds.crossings.as_ref().map_or(0, |bound| bound.moves_left(&boxes, from));
            assert!(by_pushes as usize <= pushes && by_trips.max(crossings) as usize <= moves, "{position:?}");
            raised_by_crossings += usize::from(crossings > by_trips.max(by_pushes));
        }
    });
    assert!(raised_by_crossings > 20, "the crossings were the best bound only {raised_by_crossings} times");
}

#[test]
fn the_search_for_big_boards_is_right_on_small_ones() {
    for_rooms(5, |position, _, fewest| {
        let Position::Push(state) = position else { unreachable!() };
        for aim in [Aim::First, Aim::Fewest] {
            assert_right(position, aim, &house::solve(state, aim, &unlimited()).unwrap(), fewest);
        }
    });
}

#[test]
fn the_greedy_search_wins_whenever_it_answers() {
    let mut answers = 0;
    for_rooms(7, |position, play_area, _| {
        if let Some(moves) = greedy::solve(play_area, &unlimited()).unwrap() {
            assert!(position.winning_lurd(&moves).is_some(), "{moves:?} in {position:?}");
            answers += 1;
        }
    });
    assert!(answers > 500, "only {answers} answers");
}

#[test]
fn an_assignment_is_the_cheapest_of_all() {
    fn cheapest(rows: &[&[u16]], taken: u32) -> u32 {
        let Some((row, rest)) = rows.split_first() else { return 0 };
        let free = (0..row.len()).filter(|home| taken >> home & 1 == 0);
        free.map(|home| u32::from(row[home]) + cheapest(rest, taken | 1 << home)).min().unwrap()
    }
    let mut random = RandomRooms(6);
    let [mut assignment, mut updated] = [(); 2].map(|()| Assignment::default());
    let table = Vec::from_iter((0..144).map(|_| random.below(20) as u16));
    for _ in 0..1000 {
        let homes = 1 + random.below(6);
        let boxes = 1 + random.below(homes);
        let costs: Vec<u16> =
            (0..boxes * homes).map(|_| [random.below(20) as u16, u16::MAX][random.below(5) / 4]).collect();
        let rows: Vec<&[u16]> = costs.chunks(homes).collect();
        assert_eq!(assignment.least_cost(&costs, homes, 0..boxes), cheapest(&rows, 0));
        let mut sets = [Bitboard::<1>::EMPTY; 2];
        while let Some(set) = sets.iter_mut().find(|set| set.count() < boxes) {
            *set = set.with(random.below(12));
        }
        updated.update(&table, 12, sets, &unlimited()).unwrap();
        let costs = Vec::from_iter(
            sets[0].cells().flat_map(|row| sets[1].cells().map(move |column| row * 12 + column)).map(|n| table[n]),
        );
        let sum: u32 = updated.pairs().map(|(row, column)| u32::from(table[row * 12 + column])).sum();
        assert_eq!(sum, cheapest(&Vec::from_iter(costs.chunks(boxes)), 0));
    }
}
