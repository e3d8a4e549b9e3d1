use std::sync::Arc;

use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{drawn, only};
use crate::format::{level_text, save_text, sokoban_text};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Level, Maze, Rules, Side};
use crate::session::{Session, SideMark};
use crate::testing::{dirs, maze, played, room, seeded, warp};

/// For each game: a board, detours that come back to its start, and moves that then win.
fn games() -> [(Board, [&'static str; 2], &'static str); 4] {
    [
        (room(" @$ .|     ", Rules::Mover), ["ldru", "du"], "rr"),
        (room("#######|#     #|#@$ . #|#     #|#######", Rules::Classic), ["rurrdlulld", "du"], "rr"),
        (warp("C.CF|....|S.C."), ["rl", "urdl"], "urr"),
        (maze(3, true, "b2|c2"), ["rdlu", "du"], "rrdd"),
    ]
}

/// Lengths around the 4,096 bytes at which other notes are cut, and up to 100,000.
fn any_length() -> impl Strategy<Value = usize> {
    prop_oneof![4088..4104_usize, 0..100_000_usize, Just(100_000)]
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn saves_and_exports_of_long_games_read_back_whole(length in any_length(), seed in any::<u64>()) {
        let mut random = Pcg32::new(seed, 0);
        for (board, detours, ending) in games() {
            let mut letters = String::new();
            while letters.len() < length {
                letters += detours[random.next_u32() as usize % 2];
            }
            let session = played(board.clone(), &letters[..length]);
            prop_assert_eq!(session.moves(), length as u64);
            let loaded = only(save_text(&session));
            prop_assert_eq!(&loaded.warnings, &[""; 0]);
            prop_assert_eq!(&loaded.level.board, &board);
            prop_assert!(loaded.session().save() == session.save());

            let mut level = Level::new(board, "Long");
            level.notes.solution = Some(dirs(&(letters + ending)));
            for text in sokoban_text(&level).into_iter().chain([level_text(&level)]) {
                prop_assert!(only(text).level.notes == level.notes);
            }
        }
    }
}

#[test]
fn long_lists_of_marks_and_trail_read_back_whole() {
    let mut marked = Session::new(Arc::new(Level::new(Board::Maze(Maze::new(26, false, []).unwrap()), "Marked")));
    Side::all(26).for_each(|side| marked.set_mark(side, Some(SideMark::Open)));
    let grid = |fill: &str| format!("{}\n", fill.repeat(40)).repeat(40);
    let mut trailed = only(format!("5 5\n{}{}Moves: 9", grid("."), grid("o"))).session();
    trailed.play(Dir::Up).unwrap();
    for session in [marked, trailed] {
        let text = save_text(&session);
        assert!(text.lines().any(|line| line.len() > 8000));
        assert_eq!(only(text).session().save(), session.save());
    }
}

#[test]
fn a_save_that_version_1_cut_short_warns() {
    let open = |text: &str| {
        let loaded = only(text);
        assert!(matches!(&loaded.warnings[..], [warning] if warning.contains("cut this save's History short")));
        loaded
    };
    let room = open(include_str!("../../../tests/fixtures/saves/v1-cut-room.txt"));
    assert_eq!(drawn(&room), "#######/#  @$.#/#######");
    assert_eq!((room.session().moves(), room.session().can_undo()), (4101, false));

    let warp = open(include_str!("../../../tests/fixtures/saves/v1-cut-warp.txt")).session();
    assert_eq!((warp.position().player(), warp.moves(), warp.can_undo()), (Pos::new(2, 1), 4097, false));

    let maze = open(include_str!("../../../tests/fixtures/saves/v1-cut-maze.txt")).session();
    assert_eq!((maze.moves(), maze.history().len()), (4096, 4096));
}

#[test]
fn other_notes_that_version_1_cut_short_warn() {
    let sides = Side::all(26).map(|side| side.to_string()).collect::<Vec<_>>().join(" ");
    let loaded = only(format!("maze 26\nSave-Version: 1\nMoves: 0\nMarked-Open: {}\nHistory:", &sides[..4096]));
    assert!(loaded.warnings[0].contains("cut this save's Marked-Open short"));
    assert_eq!(loaded.session().discoveries().marks.len(), sides[..4096].trim().matches(' ').count());

    let loaded = only(format!(" ,A,B,H\nSolution: {}", "lr".repeat(2048)));
    assert!(loaded.warnings[0].contains("cut at 4,096 moves"));
}

#[test]
fn a_whole_history_of_4096_moves_is_not_taken_for_a_cut_one() {
    let history = "du".repeat(2048);
    assert!(only(format!("maze 2\nSave-Version: 1\nMoves: 4096\nHistory: {history}")).warnings.is_empty());

    let mut continued = only("maze 2\nMoves: 7").session();
    dirs(&history).into_iter().for_each(|dir| assert!(continued.play(dir).is_ok()));
    let loaded = only(save_text(&continued));
    assert_eq!((loaded.session().save(), loaded.warnings), (continued.save(), Vec::new()));
}
