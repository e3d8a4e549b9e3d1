mod optimiser;
pub mod reference;

use std::time::Duration;

use proptest::prelude::*;

use super::{Aim, Answer, Limits, dead_tiles, rewind, solve};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Room, Rules, Tile};
use crate::rules::Position;
use crate::testing::{any_board, any_dirs, any_maze, any_warp, dirs, room, seeded};
use reference::{RandomRooms, fewest_moves};

pub const AIMS: [Aim; 3] = [Aim::First, Aim::Short, Aim::Fewest];

/// Holds an answer against the known fewest moves, and replays it.
#[track_caller]
pub fn assert_right(position: &Position, aim: Aim, answer: &Answer, fewest: Option<usize>) {
    let is_right = match (answer, fewest) {
        (Answer::Impossible, None) => true,
        (Answer::Solved { moves, optimal }, Some(fewest)) => {
            position.winning_lurd(moves).is_some() && if *optimal { moves.len() == fewest } else { aim != Aim::Fewest }
        }
        _ => false,
    };
    assert!(is_right, "{aim:?} gave {answer:?} where the fewest is {fewest:?} in {position:?}");
}

#[track_caller]
pub fn assert_fewest(position: &Position, fewest: Option<usize>) {
    for aim in AIMS {
        assert_right(position, aim, &solve(position, aim, &Limits::default()), fewest);
    }
}

fn start(rows: &str, rules: Rules) -> Position {
    Position::start(&room(rows, rules))
}

/// An open square with the avatar in a corner and boxes down the diagonal, each two tiles left of a home.
fn open_room(side: usize, boxes: usize, rules: Rules) -> Position {
    let mut tiles = Grid::filled(side, side, Tile::FLOOR);
    for n in 1..=boxes {
        tiles[Pos::new(n, n)] = Tile::BOX;
        tiles[Pos::new(n, n + 2)] = Tile::HOME;
    }
    Position::start(&Board::Push(Room::new(tiles, Pos::new(0, 0), rules, Dialect::Room).unwrap()))
}

#[test]
fn rooms_agree_with_plain_search() {
    let mut random = RandomRooms(1);
    let mut winnable = 0;
    for _ in 0..5000 {
        let position = random.position();
        let fewest = fewest_moves(&position);
        assert_fewest(&position, fewest);
        winnable += usize::from(fewest.is_some());
    }
    assert!((1000..4000).contains(&winnable), "{winnable} of the rooms can be won");
}

#[test]
fn rewind_agrees_with_plain_search() {
    let mut random = RandomRooms(2);
    let mut mistakes = 0;
    for _ in 0..1000 {
        let first = random.room();
        let keys = Vec::from_iter((0..30).map(|_| random.dir()));
        mistakes += usize::from(assert_rewinds(&first, &keys).is_some());
    }
    assert!(mistakes > 100, "only {mistakes} games had a mistake");
}

/// Checks the rewind of a game if it is lost, and gives it.
pub fn assert_rewinds(first: &Position, keys: &[Dir]) -> Option<usize> {
    let mut position = first.clone();
    let mut positions = vec![first.clone()];
    positions.extend(keys.iter().filter_map(|&dir| position.play(dir).ok().map(|_| position.clone())));
    let first_lost = positions.partition_point(|position| fewest_moves(position).is_some());
    let kept = first_lost.checked_sub(1).filter(|_| first_lost < positions.len());
    if first_lost < positions.len() {
        assert_eq!(rewind(first, keys, &Limits::default()), kept, "{keys:?} from {first:?}");
    }
    kept
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn maps_and_mazes_agree_with_plain_search(board in prop_oneof![any_warp(), any_maze()], keys in any_dirs(12)) {
        let first = Position::start(&board);
        assert_fewest(&first, fewest_moves(&first));
        assert_rewinds(&first, &keys);
    }

    #[test]
    fn scattered_boards_are_decided_and_solutions_replay(board in any_board()) {
        let position = Position::start(&board);
        match solve(&position, Aim::Short, &Limits::default()) {
            Answer::Solved { moves, .. } => prop_assert!(position.winning_lurd(&moves).is_some()),
            answer => prop_assert_eq!(answer, Answer::Impossible),
        }
    }
}

#[test]
fn the_lock_keeps_a_box_from_crossing_a_home() {
    assert_fewest(&start("      |@$ $..", Rules::Mover), None);
    assert_fewest(&start("      |@$ $..", Rules::Classic), Some(15));
}

#[test]
fn a_classic_level_that_starts_home_needs_a_push() {
    assert_fewest(&start("     | @*  |     ", Rules::Classic), Some(6));
    assert_fewest(&start("@* ", Rules::Classic), None);
    assert_fewest(&start("@* ", Rules::Mover), Some(0));
}

#[test]
fn a_sealed_box_is_scenery_only_in_sokoban_text() {
    assert_fewest(&start("@$.#$.", Rules::Classic), Some(1));
    assert_fewest(&start("@$.#$.", Rules::Mover), None);
}

#[test]
fn boards_of_every_size_give_the_same_par() {
    let fewest = fewest_moves(&open_room(6, 2, Rules::Classic));
    for side in [6, 10, 14, 18, 24, 25, 50, 51, 62, 63, 256] {
        assert_fewest(&open_room(side, 2, Rules::Classic), fewest);
    }
}

#[test]
fn long_thin_boards_are_solved_either_way_up() {
    for length in [60, 61, 62, 63, 64, 256] {
        let corridor = format!("@${}.", " ".repeat(length - 3));
        let shaft: Vec<String> = corridor.chars().map(String::from).collect();
        assert_fewest(&start(&corridor, Rules::Mover), Some(length - 2));
        assert_fewest(&start(&shaft.join("|"), Rules::Mover), Some(length - 2));
    }
}

#[test]
fn more_homes_than_one_word_has_bits_are_matched() {
    let rows = format!("  @    |  $ $  |       |{}", vec!["#.###.#"; 35].join("|"));
    for rules in [Rules::Mover, Rules::Classic] {
        let position = start(&rows, rules);
        assert_fewest(&position, fewest_moves(&position));
    }
}

#[test]
fn a_board_too_big_is_unknown_unless_it_is_plain() {
    let plain = open_room(256, 70, Rules::Classic);
    let Answer::Solved { moves, optimal: false } = solve(&plain, Aim::Short, &Limits::default()) else { panic!() };
    assert!(plain.winning_lurd(&moves).is_some());
    assert_eq!(solve(&plain, Aim::Fewest, &Limits::default()), Answer::Unknown);
    // Each pair of boxes is stuck, but with so many boxes on so wide a floor nothing looks for that.
    let stuck = start(&format!("@{}", " $$..".repeat(40)), Rules::Classic);
    assert_eq!(solve(&stuck, Aim::First, &Limits::default()), Answer::Unknown);
}

#[test]
fn no_time_and_cancelling_give_unknown_and_no_rewind() {
    let cancelled = Limits::default();
    cancelled.cancel.cancel();
    for limits in [cancelled, Limits::time(Duration::ZERO)] {
        for side in [15, 100] {
            let position = open_room(side, 6, Rules::Mover);
            AIMS.into_iter().for_each(|aim| assert_eq!(solve(&position, aim, &limits), Answer::Unknown));
            assert_eq!(rewind(&position, &dirs("ddru"), &limits), None);
        }
    }
    assert_eq!(rewind(&open_room(15, 6, Rules::Mover), &dirs("ddru"), &Limits::default()), Some(3));
}

#[test]
fn dead_tiles_follow_the_rules() {
    let dead = |rules| {
        let position = start("#       | @$ * . |#       ", rules);
        let Position::Push(state) = &position else { unreachable!() };
        let dead = dead_tiles(state);
        let rows = dead.rows().map(|row| row.iter().map(|&dead| if dead { 'x' } else { '-' }).collect::<String>());
        rows.collect::<Vec<_>>().join("|")
    };
    assert_eq!(dead(Rules::Classic), "-xxxxxxx|x------x|-xxxxxxx");
    assert_eq!(dead(Rules::Mover), "-xxxxxxx|xxxx-x-x|-xxxxxxx");
}
