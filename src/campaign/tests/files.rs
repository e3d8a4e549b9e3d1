//! The level files are sound.

use std::collections::{HashMap, HashSet};

use super::{assert_all, chapters_of, entries};
use crate::campaign::{FOLDERS, GROUPS, chapters};
use crate::format;
use crate::grid::{Grid, Pos};
use crate::level::{Board, Element, Game, Ground, Mark, Piece, Tile, WarpTile};
use crate::rules::Position;
use crate::solve::{Aim, Answer, Limits, solve};

#[test]
fn every_file_is_one_level_of_its_game_and_reads_with_no_warning() {
    for folder in FOLDERS {
        for (name, text) in folder.files {
            let path = format!("levels/{}/*{}/{name}", folder.group, folder.key);
            let read = format::read_text(text, name).unwrap_or_else(|problem| panic!("{}", problem.describe(&path)));
            let [entry] = &read.entries[..] else { panic!("{path} holds {} levels", read.entries.len()) };
            let loaded = entry.as_ref().unwrap_or_else(|broken| panic!("{}", broken.problem.describe(&path)));
            assert_eq!([&read.warnings[..], &loaded.warnings[..]].concat(), [""; 0], "{path}");
            assert!(GROUPS.contains(&(folder.group, loaded.level.board.game())), "{path}");
            assert!(loaded.save.is_none(), "{path} is a save");
            assert!(text.lines().any(|line| line.starts_with("Title: ")), "{path} has no title");
        }
    }
    assert_eq!(entries().count(), FOLDERS.iter().map(|folder| folder.files.len()).sum::<usize>());
}

#[test]
fn every_game_has_its_levels_in_chapters_of_six_to_ten() {
    for (game, least) in [(Game::Mover, 120), (Game::Classic, 30), (Game::Warp, 40), (Game::Maze, 20)] {
        assert!(chapters_of(game).map(|chapter| chapter.levels.len()).sum::<usize>() >= least, "{game:?}");
    }
    for chapter in chapters().iter().filter(|chapter| chapter.key != "the-standard-maze") {
        let least = if chapter.key == "movers-house" { 2 } else { 6 };
        assert!((least..=10).contains(&chapter.levels.len()), "{}", chapter.key);
    }
    assert!(chapters().is_sorted_by_key(|chapter| chapter.game));
}

/// Progress is filed under a level's id. The list holds the id and title of every level that was ever released.
#[test]
fn every_released_level_is_still_there_under_its_id() {
    let levels = chapters().iter().flat_map(|chapter| &chapter.levels);
    let present: HashSet<String> = levels.map(|level| format!("{} {}", level.board.id(), level.notes.title)).collect();
    let released: HashSet<&str> = include_str!("../../../tests/fixtures/released-levels.txt").lines().collect();
    assert!(released.len() >= 227, "a line has gone from the list");
    assert_eq!(released.into_iter().filter(|&line| !present.contains(line)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn titles_and_tips_fit_and_every_chapter_opens_with_a_tip() {
    assert_all(entries(), |entry| entry.level.notes.title.chars().count() <= 18);
    assert_all(entries(), |entry| entry.level.notes.tip.as_ref().is_none_or(|tip| tip.chars().count() <= 80));
    for chapter in chapters() {
        assert!(chapter.levels[0].notes.tip.is_some(), "{}", chapter.key);
    }
    let mut titles = HashSet::new();
    for entry in entries() {
        assert!(titles.insert(&entry.level.notes.title), "{} repeats a title", entry.name());
    }
}

#[test]
fn every_stored_solution_wins_and_none_is_shorter() {
    assert_all(entries(), |entry| Position::start(&entry.level.board).winning_lurd(entry.solution()).is_some());
    assert_all(entries(), |entry| {
        let answer = solve(&Position::start(&entry.level.board), Aim::Fewest, &Limits::default());
        matches!(answer, Answer::Solved { moves, optimal: true } if moves.len() == entry.solution().len())
    });
}

#[test]
fn no_level_but_a_whole_house_has_too_many_positions() {
    assert_all(entries().filter(|entry| !entry.is_whole_house()), |entry| entry.graph().positions() > 1);
}

#[test]
fn no_two_levels_are_alike_when_turned_or_mirrored() {
    let mut seen = HashMap::new();
    for entry in entries() {
        let twin = seen.insert(shape(&entry.level.board), entry.name());
        assert_eq!(twin, None, "{}", entry.name());
    }
}

#[test]
fn a_shape_is_the_same_however_the_board_lies() {
    use crate::level::Rules::{Classic, Mover};
    use crate::testing::{maze, room, warp};
    assert_eq!(shape(&room("@$.|# #", Mover)), shape(&room(".#|$@| #", Classic)));
    assert_ne!(shape(&room("@$.|# #", Mover)), shape(&room("@$.|## ", Mover)));
    assert_eq!(shape(&warp("X.F|S.^")), shape(&warp(">F|..|SX")));
    assert_ne!(shape(&warp("X.F|S.^")), shape(&warp("<F|..|SX")));
    assert_eq!(shape(&maze(3, false, "a1|a2")), shape(&maze(3, true, "a1|b1")));
}

/// The least of a board's eight turned and mirrored pictures. Rules, clues and where the avatar starts do not count.
fn shape(board: &Board) -> (usize, Vec<char>) {
    let mut picture = picture(board);
    let mut views = Vec::new();
    for turn in 0..8 {
        let width = picture.width();
        let height = picture.height();
        picture = if turn % 2 == 0 {
            Grid::from_fn(height, width, |at| swap(picture[Pos { row: at.col, col: at.row }], "^<>v", "<^v>"))
        } else {
            Grid::from_fn(width, height, |at| swap(picture[Pos { col: width as u16 - 1 - at.col, ..at }], "<>", "><"))
        };
        views.push((picture.width(), picture.cells().to_vec()));
    }
    views.into_iter().min().unwrap()
}

fn swap(symbol: char, from: &str, to: &str) -> char {
    from.chars().zip(to.chars()).find(|&(old, _)| old == symbol).map_or(symbol, |(_, new)| new)
}

/// An arrow keeps its own symbol, so that it turns with the board.
fn symbol(tile: Tile) -> char {
    match tile.parts() {
        (Ground::Arrow(dir), ..) => WarpTile::Arrow(dir).symbol(),
        (.., Some(Piece::Sofa(_))) => 'L',
        (_, Some(Mark::Hole), _) => 'U',
        _ => Element::ALL.into_iter().fold(tile, Tile::without).sokoban_symbol().unwrap(),
    }
}

fn picture(board: &Board) -> Grid<char> {
    let (width, height) = board.size();
    match board {
        Board::Push(room) => Grid::from_fn(width, height, |at| symbol(room.tiles()[at])),
        Board::Warp(map) => Grid::from_fn(width, height, |at| WarpTile::symbol(map.tiles()[at])),
        Board::Maze(maze) => {
            let mut picture = Grid::filled(2 * width - 1, 2 * height - 1, ' ');
            for (a, b) in maze.walls().map(|wall| wall.rooms()) {
                picture[Pos { row: a.row + b.row, col: a.col + b.col }] = '|';
            }
            picture
        }
    }
}
