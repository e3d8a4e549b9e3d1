use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use sha2::{Digest, Sha256};

use super::*;
use crate::format::level_text;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Element, Label, MAZE_SIZES, Maze, Room, Tile, WarpMap, WarpTile};
use crate::rules::clues::{Settled, is_fair};
use crate::rules::maze::{route, shortest_route};
use crate::rules::{Position, slide};
use crate::testing::{picture, seeded};

fn made(recipe: Recipe) -> Level {
    generate(&recipe, &Cancel::default()).unwrap()
}

fn graded(kind: Kind, difficulty: u8, seed: u64) -> Level {
    made(Recipe::Graded { kind, difficulty, seed })
}

fn par(level: &Level) -> usize {
    level.notes.solution.as_ref().unwrap().len()
}

fn drawn(board: &Board) -> String {
    match board {
        Board::Push(room) if !room.is_plain() => {
            let text = level_text(&Level::new(board.clone(), ""));
            text.lines().filter(|line| line.contains(',')).collect::<Vec<_>>().join("|").replace(' ', "")
        }
        Board::Push(_) => picture(&Position::start(board)),
        Board::Warp(map) => map
            .tiles()
            .rows()
            .map(|row| row.iter().map(|tile| tile.symbol()).collect())
            .collect::<Vec<String>>()
            .join("|"),
        Board::Maze(maze) => maze.walls().map(|wall| wall.to_string()).collect::<Vec<_>>().join(" "),
    }
}

/// By the game's own rules and nothing cleverer.
fn fewest_moves(board: &Board) -> Option<usize> {
    let key = |position: &Position| match position {
        Position::Push(state) => (position.player(), state.tiles().cells().to_vec()),
        Position::Warp(..) | Position::Maze(..) => (position.player(), Vec::new()),
    };
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from([(Position::start(board), 0)]);
    while let Some((position, moves)) = pending.pop_front() {
        if position.is_won() {
            return Some(moves);
        }
        for dir in Dir::ALL {
            let mut next = position.clone();
            if next.play(dir).is_ok() && seen.insert(key(&next)) {
                pending.push_back((next, moves + 1));
            }
        }
    }
    None
}

#[test]
fn every_kind_is_won_in_its_true_par_which_rises_with_the_difficulty() {
    for kind in Kind::ALL {
        let medians: Vec<usize> = DIFFICULTIES
            .map(|difficulty| {
                let mut pars = [0, 1, u64::MAX].map(|seed| {
                    let level = graded(kind, difficulty, seed);
                    let solution = level.notes.solution.as_ref().unwrap();
                    assert_eq!(level.board.game(), kind.game());
                    assert!(Position::start(&level.board).winning_lurd(solution).is_some(), "{}", level.notes.title);
                    assert_eq!(fewest_moves(&level.board), Some(solution.len()), "{}", level.notes.title);
                    assert!(!solution.is_empty());
                    solution.len()
                });
                pars.sort_unstable();
                pars[1]
            })
            .collect();
        assert!(medians.is_sorted_by(|a, b| a < b) && medians[2] >= 2 * medians[0], "{kind:?}: {medians:?}");
    }
}

#[test]
fn even_the_smallest_levels_differ_from_seed_to_seed() {
    for kind in Kind::ALL {
        let boards: HashSet<Board> = (0..100).map(|seed| graded(kind, 1, seed).board).collect();
        assert!(boards.len() >= 98, "{kind:?}: {}", boards.len());
    }
}

/// Players have passed these codes on. If this fails, mend the generator and not the test.
#[test]
fn a_seed_gives_the_level_that_it_always_gave() {
    let seen = [
        drawn(&graded(Kind::Mover, 2, 7).board),
        drawn(&graded(Kind::House, 2, 7).board),
        drawn(&graded(Kind::Warp, 1, 7).board),
        drawn(&made(Recipe::Maze { clues: false, size: 4, walls: 8, seed: 1 }).board),
    ];
    assert_eq!(
        seen,
        [
            "   #####|####   #|#@  $  #|###. $ #|  #    #|  #.####|  ###   ",
            "X,X,X,X,,,|X,,,X,X,X,X|X,,,L1,L1,,X|X,H,H,B,,,X|X,H,^,,<,,X|X,,,,,A,X|X,X,X,X,X,X,X",
            ".......F|........|.....>..|<.X.....|........|.X.....C|X....^..|SCC.....",
            "a1|a2 a2|a3 a3|a4 b1|c1 b3|c3 c3|c4 c4|d4 d2|d3"
        ]
    );

    let every_grade = |kind| DIFFICULTIES.map(|difficulty| Recipe::Graded { kind, difficulty, seed: 2026 }).collect();
    let custom = |clues| {
        [(2, 1), (8, 30), (26, 625)].map(|(size, walls)| Recipe::Maze { clues, size, walls, seed: u64::MAX }).into()
    };
    let groups = Kind::ALL.map(every_grade).into_iter().chain([false, true].map(custom));
    assert_eq!(
        groups.map(fingerprint).collect::<Vec<_>>(),
        ["1c3fe706", "7eb5c0d7", "b92d531a", "c5e2ebdb", "bb919362", "75b19f8e", "baf3c6e4", "f4b2785f", "679d525a"]
    );
}

fn fingerprint(recipes: Vec<Recipe>) -> String {
    let mut hash = Sha256::new();
    for level in recipes.into_iter().map(made) {
        hash.update(format!("{} {} {}\n", level.notes.title, drawn(&level.board), par(&level)));
    }
    hash.finalize()[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_room_is_closed_and_has_no_wall_to_spare() {
    for seed in 0..20 {
        let Board::Push(room) = graded(Kind::Classic, 2, seed).board else { panic!("not a room") };
        let inside = room.inside();
        let around =
            |pos: Pos| Dir::ALL.into_iter().flat_map(move |dir| [pos.step(dir), pos.step(dir).step(dir.clockwise())]);
        for (pos, &tile) in room.tiles().iter() {
            assert!(!inside[pos] || around(pos).all(|near| inside.contains(near)));
            let touches_inside = around(pos).any(|near| inside.get(near) == Some(&true));
            assert_eq!(tile == Tile::WALL, !inside[pos] && touches_inside);
        }
    }
}

#[test]
fn the_lock_changes_the_par_of_most_mover_rooms() {
    let lock_matters = |level: &Level| fewest_moves(&level.with_rules(Rules::Classic).board).unwrap() < par(level);
    let rooms = (0..20).map(|seed| graded(Kind::Mover, 2, seed)).filter(lock_matters).count();
    assert!(rooms >= 15, "{rooms} of 20");
}

#[test]
fn a_house_needs_each_of_its_elements_and_has_the_par_of_its_grade() {
    let mut seen = HashSet::new();
    for (difficulty, seeds, elements, pars) in [(1, 24, 1, 10..=16), (2, 12, 2, 18..=26), (4, 1, 3, 42..=58)] {
        for seed in 0..seeds {
            let level = graded(Kind::House, difficulty, seed);
            let Board::Push(room) = &level.board else { panic!("not a room") };
            let bare = |pos: Pos| super::house::ELEMENTS.into_iter().fold(room.tiles()[pos], Tile::without);
            let tiles = Grid::from_fn(room.tiles().width(), room.tiles().height(), bare);
            let plain = Room::new(tiles, room.avatar(), room.rules(), room.dialect()).ok();
            for plainer in room.elements().map(|element| room.without(element)).chain([plain]).flatten() {
                assert_ne!(fewest_moves(&Board::Push(plainer)), Some(par(&level)), "{}", level.notes.title);
            }
            assert_eq!(fewest_moves(&level.board), Some(par(&level)), "{}", level.notes.title);
            assert!(pars.contains(&par(&level)) && room.elements().count() == elements, "{}", level.notes.title);
            seen.extend(room.elements().filter(|_| difficulty == 1));
        }
    }
    assert_eq!(seen.len(), super::house::ELEMENTS.len());
}

#[test]
fn a_room_with_parcels_cannot_be_won_without_any_of_its_labels() {
    let mut seen = HashSet::new();
    for (difficulty, seeds, pars) in [(1, 12, 8..=14), (2, 8, 16..=24), (4, 2, 36..=50)] {
        for level in (0..seeds).map(|seed| graded(Kind::Parcels, difficulty, seed)) {
            let Board::Push(room) = &level.board else { panic!("not a room") };
            for label in Label::ALL.map(Element::Parcel).into_iter().filter(|&label| room.has(label)) {
                assert_eq!(fewest_moves(&Board::Push(room.without(label).unwrap())), None, "{}", level.notes.title);
                seen.insert(label);
            }
            assert_eq!(fewest_moves(&level.board), Some(par(&level)), "{}", level.notes.title);
            assert!(room.has_parcels() && pars.contains(&par(&level)), "{}", level.notes.title);
        }
    }
    assert_eq!(seen.len(), Label::ALL.len());
}

#[test]
fn every_tile_of_a_warp_map_changes_some_slide() {
    let slides = |map: &WarpMap| {
        let mut rests = vec![map.start()];
        let mut paths = Vec::new();
        while let Some(&from) = rests.get(paths.len()) {
            paths.push(Dir::ALL.map(|dir| slide::path(map, from, dir)));
            for step in Dir::ALL.into_iter().filter_map(|dir| slide::step(map, from, dir).ok()) {
                rests.extend((step.to != map.finish() && !rests.contains(&step.to)).then_some(step.to));
            }
        }
        paths
    };
    for seed in 0..10 {
        let Board::Warp(map) = graded(Kind::Warp, 2, seed).board else { panic!("not a map") };
        for (pos, _) in map.tiles().iter().filter(|(_, tile)| !".SF".contains(tile.symbol())) {
            let mut tiles = map.tiles().clone();
            tiles[pos] = WarpTile::Ice;
            assert!(slides(&WarpMap::new(tiles).unwrap()) != slides(&map), "seed {seed}, {pos:?}");
        }
    }
}

#[test]
fn graded_clue_mazes_are_fair_and_all_but_the_hardest_yield_to_counting() {
    for (difficulty, seed) in DIFFICULTIES.flat_map(|difficulty| (0..5).map(move |seed| (difficulty, seed))) {
        let Board::Maze(maze) = graded(Kind::ClueMaze, difficulty, seed).board else { panic!("not a maze") };
        let counted = Settled::by_counting(&maze);
        assert!(maze.has_clues() && is_fair(&maze));
        assert!(
            difficulty == 5
                || route(&maze, Maze::START, |side| counted.contains(side) && !maze.has_wall(side)).is_some()
        );
    }
}

#[test]
fn impossible_numbers_are_refused_with_the_allowed_range() {
    let refusal = |recipe| match generate(&recipe, &Cancel::default()) {
        Err(fault) => crate::wording::Worded::words(&fault),
        other => panic!("{other:?}"),
    };
    let maze = |size, walls| Recipe::Maze { clues: false, size, walls, seed: 1 };
    assert_eq!(refusal(maze(4, 10)), "a 4×4 maze can have 0 to 9 walls, not 10");
    assert_eq!(refusal(maze(1, 0)), "a maze's size must be 2 to 26, not 1");
    assert!(refusal(maze(usize::MAX, usual_walls(usize::MAX))).starts_with("a maze's size must be 2 to 26"));
    assert_eq!(
        refusal(Recipe::Graded { kind: Kind::Warp, difficulty: 0, seed: 1 }),
        "the difficulty must be 1 to 5, not 0"
    );
    assert_eq!(usual_walls(STANDARD_MAZE_SIZE), 8);
}

#[test]
fn cancelling_stops_every_kind() {
    let cancel = Cancel::default();
    cancel.cancel();
    for kind in Kind::ALL {
        assert_eq!(generate(&Recipe::Graded { kind, difficulty: 5, seed: 1 }, &cancel), Err(GenerateError::Cancelled));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_maze_has_its_walls_and_every_room_in_reach(clues: bool, size in MAZE_SIZES, ninths in 0..14_usize, seed: u64) {
        let walls = wall_range(size).end() * ninths.min(9) / 9;
        let level = made(Recipe::Maze { clues, size, walls, seed });
        let Board::Maze(maze) = &level.board else { panic!("not a maze") };
        prop_assert_eq!((maze.size(), maze.has_clues(), maze.walls().count()), (size, clues, walls));
        prop_assert!(maze.rooms().all(|room| shortest_route(maze, room).is_some()));
        prop_assert!(!clues || is_fair(maze));
        prop_assert_eq!(fewest_moves(&level.board), Some(par(&level)));
    }
}
