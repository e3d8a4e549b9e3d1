use std::collections::{BTreeMap, BTreeSet};

use super::{assert_refused, assert_warns, drawn, only};
use crate::format::{save_text, trail_rows};
use crate::grid::Pos;
use crate::level::{Game, Rules};
use crate::session::{Aids, Discoveries, SideMark};
use crate::testing::{dirs, maze, played, room, side, warp};

const WARP: &str = "0 2\n> . C F\n. X . v\nS > . ^\no o o F\no . . .\nS . . .\n";

#[test]
fn saves_of_version_1_still_open() {
    let session = only(include_str!("../../../tests/fixtures/saves/v1-room.txt")).session();
    assert_eq!(session.level().board, room("######|#@$ .#|#    #|######", Rules::Mover));
    assert_eq!((session.lurd().as_str(), session.moves(), session.aids().hinted), ("duR", 10, true));

    let session = only(include_str!("../../../tests/fixtures/saves/v1-sokoban.sok")).session();
    assert_eq!(session.level().board.id(), room("@$ .#|   ##", Rules::Mover).id());
    assert_eq!(session.lurd(), "R");

    let session = only(include_str!("../../../tests/fixtures/saves/v1-warp.txt")).session();
    assert_eq!(session.level().board, warp(">.CF|.X.v|S>.^"));
    assert_eq!((session.first_position().player(), session.lurd().as_str(), session.moves()), (Pos::new(0, 2), "d", 2));
    assert_eq!(trail_rows(&session).unwrap(), ["oooF", "o.o.", "S.o."]);

    let session = only(include_str!("../../../tests/fixtures/saves/v1-maze.txt")).session();
    assert_eq!(session.level().board, maze(3, true, "a1|a2 b2|c2"));
    assert_eq!((session.lurd().as_str(), session.aids()), ("dr", Aids { bumps: 1, peeked: true, ..Aids::default() }));
    let marks = BTreeMap::from([(side("b2|c2"), SideMark::Wall), (side("b2|b3"), SideMark::Open)]);
    assert_eq!(*session.discoveries(), Discoveries { walls: BTreeSet::from([side("a1|a2")]), marks });
}

#[test]
fn a_save_draws_the_game_as_it_stands() {
    let text = save_text(&played(room("#@$ .#", Rules::Mover), "r"));
    assert_eq!(text, "X, ,A,B,H,X\nTitle: Test\nSave-Version: 2\nMoves: 1\nPushes: 1\nHistory: R\n");
    let text = save_text(&played(warp(">.CF|.X.v|S>.^"), "u"));
    assert_eq!(text, format!("{WARP}Title: Test\nSave-Version: 2\nMoves: 1\nHistory: u\n"));
}

#[test]
fn a_board_of_one_row_keeps_its_scenery() {
    let session = played(room("#@$ .#$#", Rules::Classic), "r");
    assert_eq!(only(save_text(&session)).level.board, session.level().board);
}

#[test]
fn another_programs_save_starts_from_its_position_with_its_count() {
    for text in [
        "A,B,H\n17",
        "A,B,H\n\n17,,\n\n",
        "A,B,H\nMoves: 17",
        "#####\n#@$.#\n#####\n17\n",
        "maze 2\n17",
        &format!("{WARP}17"),
    ] {
        let loaded = only(text);
        assert_eq!((loaded.session().moves(), loaded.session().can_undo()), (17, false), "{text:?}");
        assert_ne!(loaded.level.notes.title, "17");
    }
    for text in [
        WARP.to_owned(),
        WARP.replace(' ', ","),
        WARP.replace("^\n", "^\n\n").to_uppercase(),
        format!("Ice\n0 2\n{}", WARP[4..].replace(' ', "")),
    ] {
        let session = only(&text).session();
        assert_eq!(session.position().player(), Pos::new(0, 2), "{text}");
        assert_eq!(trail_rows(&session).unwrap(), ["oooF", "o...", "S..."]);
    }
    assert_refused(&WARP.replace("0 2", "1 1"), "line 1: the player's place is off the map or on a box");
    assert_refused(&WARP.replace("0 2", "0 65538"), "line 1: the player's place is off the map");
}

#[test]
fn a_game_that_went_on_from_such_a_save_keeps_where_it_began() {
    let mut session = only(format!("{WARP}17")).session();
    session.play(dirs("l")[0]).unwrap();
    let text = save_text(&session);
    assert!(text.contains("Moves: 18\n") && text.contains("From: 0 2\n") && text.ends_with("History: l\n"), "{text}");
    assert_eq!(only(&text).session().save(), session.save());
}

#[test]
fn a_history_that_does_not_fit_is_dropped() {
    for history in ["RRR", "l", "U", "r\nPushes: 1", "rx", "3"] {
        let text = format!(" ,A,B,H\nMoves: 3\nHistory: {history}");
        assert_warns(&text, " @$.", "line 3: the history was dropped");
        assert_eq!((only(&text).session().moves(), only(&text).session().can_undo()), (3, false));
    }
    assert_warns(" , ,+,B\nHistory: RR", "  +$", "dropped");
    assert_warns(&format!("{WARP}History: r"), ">.CF/.X.v/S>.^", "dropped");
    assert_eq!(only(format!("{WARP}History: r")).session().position().player(), Pos::new(0, 2));
    assert_warns("maze 2\na1|a2\nMoves: 1\nHistory: r", "a1|a2", "dropped");
}

#[test]
fn a_history_may_be_packed_and_wrapped() {
    for text in
        [" , ,A,B,H\nHistory: lr\n2\n(lr)R\n", "History:\nlr2(lr)\nR\n , ,A,B,H\n", "maze 8\nHistory: 3\nr2d\nd\n1d\n"]
    {
        assert_eq!(only(text).session().history().len(), 7, "{text:?}");
    }
}

#[test]
fn doubtful_counts_and_newer_saves_warn() {
    assert_warns(" ,A,B,H\nMoves: 0\nHistory: R", " @$.", "less than the history's 1");
    assert_warns("A,B,H\nMoves: many", "@$.", "\"many\" is not a count");
    assert_warns("A,B,H\nMoves: 1\nSave-Version: 3", "@$.", "newer release");
}

#[test]
fn in_a_collection_a_count_makes_no_save() {
    let levels = super::entries("#@$.#\n#####\nMoves: 1\n\n#@$.#\n#####\n7");
    assert!(levels.iter().flatten().all(|loaded| loaded.save.is_none()));
}

#[test]
fn other_rules_keep_a_history_that_they_allow() {
    let stepped = only(save_text(&played(room("#@$ . #|#######", Rules::Classic), "r"))).with_rules(Rules::Mover);
    assert_eq!((stepped.level.board.game(), stepped.session().lurd().as_str()), (Game::Mover, "R"));
    assert!(stepped.warnings.is_empty());

    let crossed =
        only(save_text(&played(room("#@$.  .$ #|##########", Rules::Classic), "rr"))).with_rules(Rules::Mover);
    assert_eq!((crossed.level.board.game(), drawn(&crossed).as_str()), (Game::Mover, "#  +$ .$ #/##########"));
    assert_eq!((crossed.session().moves(), crossed.session().can_undo()), (2, false));
    assert!(crossed.warnings[0].contains("not possible under mover rules"));
}
