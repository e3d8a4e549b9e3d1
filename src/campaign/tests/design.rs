//! The levels are worth playing: each chapter keeps to its idea, and the climb is steady.

use super::measures::{
    has_spare_homes, lock_lengthens_par, lock_matters, lock_punishes_a_delivery, room, score, solution_steps,
    unused_tiles,
};
use super::{BuiltInLevel, assert_all, chapters_of, entries, entries_in};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Game, Maze, Tile, WarpMap, WarpTile};
use crate::rules::{Refusal, Step, clues, maze, slide};

fn map(entry: &BuiltInLevel) -> &WarpMap {
    let Board::Warp(map) = &entry.level.board else { panic!("{} is no map", entry.name()) };
    map
}

fn maze(entry: &BuiltInLevel) -> &Maze {
    let Board::Maze(maze) = &entry.level.board else { panic!("{} is no maze", entry.name()) };
    maze
}

fn of_game(game: Game) -> impl Iterator<Item = &'static BuiltInLevel> {
    entries().filter(move |entry| entry.game() == game)
}

fn rooms() -> impl Iterator<Item = &'static BuiltInLevel> {
    of_game(Game::Mover).chain(of_game(Game::Classic))
}

#[test]
fn outside_the_buildings_difficulty_rises_within_each_chapter_and_from_one_to_the_next() {
    for game in Game::ALL {
        let mut before = (0.0, 0.0);
        for chapter in chapters_of(game).filter(|chapter| chapter.building.is_none()) {
            let scores: Vec<f64> = entries_in(game, chapter.key).map(score).collect();
            assert!(scores.is_sorted(), "{}: {scores:.1?}", chapter.key);
            let mean = scores.iter().sum::<f64>() / scores.len() as f64;
            let peak = scores[scores.len() - 1];
            // Each of these begins another kind of puzzle than those before it.
            let starts_afresh = ["tricky-floors", "old-addresses", "in-the-dark"].contains(&chapter.key);
            let rises = mean > before.0 && peak > before.1;
            assert!(starts_afresh || rises, "{}: {:.1?} after {before:.1?}", chapter.key, (mean, peak));
            before = (mean, peak);
        }
    }
}

#[test]
fn the_first_three_levels_of_a_game_are_quick() {
    for (game, hardest) in [(Game::Mover, 7.0), (Game::Classic, 10.0), (Game::Warp, 6.0), (Game::Maze, 20.0)] {
        assert_all(of_game(game).take(3), |entry| entry.solution().len() <= 12 && score(entry) <= hardest);
    }
}

#[test]
fn after_the_first_chapter_random_keys_almost_never_win() {
    let later = of_game(Game::Classic).chain(of_game(Game::Warp)).filter(|entry| entry.chapter_index > 0);
    assert_all(later, |entry| entry.graph().random_win_chance(200) < 0.05);
}

#[test]
fn the_push_chapters_keep_to_their_ideas() {
    let mover = |chapter| entries_in(Game::Mover, chapter);
    assert_all(mover("the-lock").chain(mover("the-big-move")), lock_matters);
    assert_all(mover("building-walls"), lock_punishes_a_delivery);
    assert_all(mover("homes-in-the-way"), lock_lengthens_par);
    assert_all(mover("spare-homes"), has_spare_homes);
    assert_all(mover("tricky-floors"), |entry| !room(entry).is_plain());
    assert_all(mover("the-big-move"), |entry| entry.level.board.size() == (15, 15));
    assert_all(entries_in(Game::Classic, "passing-through"), |entry| {
        solution_steps(entry).iter().any(|step| step.push.is_some() && room(entry).tiles()[step.to].is_home())
    });
    assert_all(entries_in(Game::Classic, "out-and-back"), |entry| room(entry).loose_boxes() == 1);
}

#[test]
fn the_warp_chapters_keep_to_their_ideas() {
    let some_step = |chapter, holds: fn(&WarpMap, &Step) -> bool| {
        assert_all(entries_in(Game::Warp, chapter), |entry| {
            solution_steps(entry).iter().any(|step| holds(map(entry), step))
        });
    };
    some_step("arrows", |map, step| {
        slide::path(map, step.from, step.dir).iter().any(|&at| matches!(map.tiles()[at], WarpTile::Arrow(_)))
    });
    some_step("choice-tiles", |map, step| map.tiles()[step.to] == WarpTile::Choice);
    some_step("at-rest", |map, step| matches!(map.tiles()[step.from], WarpTile::Arrow(dir) if dir != step.dir));
    some_step("loops", |map, step| {
        Dir::ALL.into_iter().any(|dir| slide::step(map, step.from, dir) == Err(Refusal::EndlessLoop))
    });
    assert_all(entries_in(Game::Warp, "no-way-back"), |entry| entry.graph().blunders().count() >= 3);
}

#[test]
fn many_warp_maps_are_standard() {
    let standard = of_game(Game::Warp).filter(|entry| {
        let map = map(entry);
        (entry.level.board.size(), map.start(), map.finish()) == ((8, 8), Pos::new(7, 0), Pos::new(0, 7))
    });
    assert!(standard.count() >= 18);
}

#[test]
fn every_floor_tile_is_on_the_solution_or_in_some_push() {
    assert_all(rooms().filter(|entry| !entry.is_whole_house()), |entry| {
        // A room that was made for a building may keep two tiles that only square off its shape.
        let was_in_town = ["old-addresses", "return-visits"].contains(&entry.chapter.key);
        unused_tiles(entry) <= if entry.chapter.building.is_some() || was_in_town { 2 } else { 0 }
    });
}

#[test]
fn walls_stand_exactly_round_the_inside() {
    assert_all(rooms(), |entry| {
        let inside = room(entry).inside();
        room(entry).tiles().iter().filter(|&(at, _)| !inside[at]).all(|(at, &tile)| {
            let mut around = Dir::ALL.into_iter().flat_map(|dir| [at.step(dir), at.step(dir).step(dir.clockwise())]);
            tile == if around.any(|near| inside.get(near) == Some(&true)) { Tile::WALL } else { Tile::FLOOR }
        })
    });
}

#[test]
fn the_mazes_open_with_the_standard_one_and_then_those_with_clues() {
    let first = maze(of_game(Game::Maze).next().unwrap());
    assert_eq!((first.size(), first.walls().count(), first.has_clues()), (4, 8, false));
    assert_all(of_game(Game::Maze).skip(1).take(10), |entry| maze(entry).has_clues());
}

#[test]
fn no_room_of_a_maze_is_cut_off() {
    assert_all(of_game(Game::Maze), |entry| {
        maze(entry).rooms().all(|room| maze::shortest_route(maze(entry), room).is_some())
    });
}

#[test]
fn ten_mazes_have_clues_and_reasoning_finds_their_par() {
    let with_clues = || of_game(Game::Maze).filter(|entry| maze(entry).has_clues());
    assert!(with_clues().count() >= 10);
    assert_all(with_clues(), |entry| clues::is_fair(maze(entry)));
    assert_all(with_clues(), |entry| {
        let settled = clues::settled_sides(maze(entry));
        let on_settled_side = |step: &Step| maze(entry).side(step.from, step.dir).is_some_and(|s| settled.contains(&s));
        solution_steps(entry).iter().all(on_settled_side)
    });
}
