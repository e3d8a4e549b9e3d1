use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::grid::{Dir, Pos};
use crate::level::{Board, Level, Maze, Rules};
use crate::session::Session;
use crate::testing::{any_house, any_maze, room, seeded};

fn dirs() -> impl Strategy<Value = Vec<Dir>> {
    prop::collection::vec(prop::sample::select(&Dir::ALL[..]), 1..20)
}

/// All that can be asked of a maze.
fn all_words(session: &Session, maze: &Maze) -> Vec<String> {
    let survey = Survey { session, reveals: false };
    let rooms = maze.rooms().flat_map(|room| [survey.under_cursor(room), vec![survey.row(room)]].concat());
    [survey.beside(), survey.in_sight(), survey.list(&survey.things()), rooms.collect()].concat()
}

#[test]
fn ground_beyond_the_walls_is_not_called_floor() {
    let board = room("  #####|###@$.#|#     #|#######", Rules::Classic);
    let session = Session::new(Arc::new(Level::new(board, "")));
    let survey = Survey { session: &session, reveals: false };
    assert_eq!([(0, 1), (2, 1)].map(|(row, col)| survey.tile(Pos::new(row, col))), ["outside", "floor"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_maze_sounds_the_same_without_the_walls_that_are_not_found(board in any_maze(), dirs in dirs()) {
        let Board::Maze(maze) = board else { unreachable!() };
        let play = |maze: &Maze| {
            let mut session = Session::new(Arc::new(Level::new(Board::Maze(maze.clone()), "")));
            dirs.iter().for_each(|&dir| _ = session.play(dir));
            session
        };
        let maze = Maze::new(maze.size(), false, maze.walls()).unwrap();
        let session = play(&maze);
        let bare = Maze::new(maze.size(), false, session.discoveries().walls.iter().copied()).unwrap();
        prop_assert_eq!(all_words(&session, &maze), all_words(&play(&bare), &bare));
    }

    #[test]
    fn every_move_in_a_house_is_told(board in any_house(), dirs in dirs()) {
        let mut session = Session::new(Arc::new(Level::new(board, "")));
        for dir in dirs {
            let (before, stood) = (session.position().clone(), session.history().len());
            let foreseen = preview(dir, Survey { session: &session, reveals: false });
            prop_assert_eq!(session.play(dir).is_ok(), !foreseen.is_empty());
            let told = moves_made(&before, &session.history()[stood..], Survey { session: &session, reveals: false });
            prop_assert_eq!(told.is_some_and(|told| !told.is_empty()), !foreseen.is_empty());
        }
    }
}
