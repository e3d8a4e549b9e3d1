use proptest::prelude::*;

use super::*;
use crate::level::Rules;
use crate::testing::{any_board, any_dirs, any_house, maze, played, room, seeded, side, warp};

fn hall(keys: &str) -> Session {
    played(room("@$    .|       ", Rules::Mover), keys)
}

#[test]
fn a_refused_move_is_not_counted() {
    let session = hall("uurl");
    assert_eq!((session.moves(), session.pushes(), session.lurd().as_str()), (2, 1, "Rl"));
}

#[test]
fn a_restart_at_the_start_clears_the_hints_and_undo_brings_them_back() {
    let mut session = hall("");
    session.note_hint();
    assert!(session.restart());
    assert!(!session.aids().hinted && !session.restart());
    session.undo();
    assert!(session.aids().hinted);
}

#[test]
fn undo_and_seek_reach_further_back_than_the_steps_that_are_kept() {
    let keys = format!("rr{}", "du".repeat(cursor::KEPT_STEPS));
    let mut session = hall(&keys);
    let mut undone = 0;
    while let Some(change) = session.undo() {
        assert!(matches!(change, Change::Steps(steps) if steps.len() == 1));
        undone += 1;
    }
    assert_eq!((undone, session.position()), (keys.len(), hall("").position()));
    session.seek(usize::MAX);
    session.seek(1);
    assert_eq!(session.position(), hall("r").position());
    for dir in crate::testing::dirs(&keys[1..]) {
        session.play_joined(dir).unwrap();
    }
    assert_eq!((session.undo(), session.position()), (Some(Change::Jump), hall("").position()));
}

#[test]
fn a_win_that_began_away_from_the_start_earns_no_medal() {
    let mut session = played(warp("..F|S.."), "");
    let origin = Origin { moves: 3, from: Some(Pos::new(0, 0)), trail: Vec::new() };
    assert!(session.load(&Continuation { origin, history: vec![Dir::Right], ..Continuation::default() }));
    assert_eq!((session.is_won(), session.medal(Some(2))), (true, Medal::None));
    assert_eq!(played(warp("..F|S.."), "ur").medal(Some(2)), Medal::Gold);
}

#[test]
fn a_restart_can_be_undone_and_redone() {
    let mut session = hall("rrd");
    assert!(session.restart());
    assert!(!session.restart());
    session.undo();
    assert_eq!(session.lurd(), "RRd");
    session.redo();
    assert_eq!(session.position(), hall("").position());
}

#[test]
fn a_new_move_drops_what_was_undone() {
    let mut session = hall("rr");
    session.undo();
    session.play(Dir::Down).unwrap();
    assert_eq!((session.redo(), session.lurd().as_str()), (None, "Rd"));
}

#[test]
fn one_undo_takes_back_a_whole_gesture() {
    let mut session = hall("rd");
    session.play_joined(Dir::Right).unwrap();
    session.undo();
    assert_eq!(session.lurd(), "R");
    session.redo();
    assert_eq!(session.lurd(), "Rdr");
}

#[test]
fn a_load_is_one_entry_until_play_goes_on() {
    let mut session = hall("d");
    assert!(session.load(&hall("rrr").save()));
    session.undo();
    assert_eq!(session.lurd(), "d");
    session.redo();
    session.play(Dir::Down).unwrap();
    session.undo();
    session.undo();
    assert_eq!(session.lurd(), "RR");
}

#[test]
fn a_load_over_a_game_that_was_all_undone_keeps_its_redo_list() {
    let mut session = hall("dr");
    session.seek(0);
    assert!(session.load(&hall("rrr").save()));
    session.undo();
    session.seek(usize::MAX);
    assert_eq!(session.lurd(), "dr");
}

#[test]
fn a_save_that_does_not_fit_changes_nothing() {
    let mut session = hall("d");
    assert!(!session.load(&Continuation { history: vec![Dir::Up], ..Continuation::default() }));
    assert_eq!(session.full_history(), hall("d").full_history());
}

#[test]
fn undo_shortens_the_trail() {
    let mut session = played(warp("F..|S.."), "ru");
    let entered = |session: &Session| session.trail().unwrap().cells().iter().filter(|&&entered| entered).count();
    assert_eq!(entered(&session), 3);
    session.undo();
    assert_eq!(entered(&session), 2);
}

#[test]
fn what_a_maze_gave_away_outlasts_undo_and_restart_but_a_win_ends_the_attempt() {
    let mut session = played(maze(2, false, "a1|a2"), "rd");
    session.restart();
    session.note_peek();
    session.undo();
    assert_eq!(session.aids(), Aids { bumps: 1, peeked: true, ..Aids::default() });
    session.play(Dir::Right).unwrap();
    session.restart();
    assert_eq!(session.aids(), Aids::default());
    assert!(session.discoveries().walls.contains(&side("a1|a2")));
}

#[test]
fn a_levels_id_never_changes_and_tells_the_rules_apart() {
    // The SHA-256 of "mover 3 1\n $.\n0 0 1".
    assert_eq!(
        room("@$.", Rules::Mover).id().to_string(),
        "df236ccda634ffdc42d85da3cbb87c9f5ecdb70d3a1787c0f7ce6904639f1e87"
    );
    assert_ne!(room("@$.", Rules::Mover).id(), room("@$.", Rules::Classic).id());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_inverts_any_move_and_redo_makes_it_again(board in prop_oneof![any_board(), any_house()], dirs in any_dirs(60)) {
        let mut session = played(board, "");
        for dir in dirs {
            let before = (session.position().clone(), session.trail());
            let Ok(step) = session.play(dir) else { continue };
            let after = (session.position().clone(), session.trail());
            prop_assert_eq!(session.undo(), Some(Change::Steps(vec![step])));
            prop_assert_eq!((session.position().clone(), session.trail()), before);
            session.redo();
            prop_assert_eq!((session.position().clone(), session.trail()), after);
        }
    }

    #[test]
    fn a_record_restores_the_game(board in prop_oneof![any_board(), any_house()], keys in prop::collection::vec(0..8_usize, 0..80)) {
        let mut session = played(board, "");
        for key in keys {
            let _ = match key {
                0..4 => session.play(Dir::ALL[key]).is_ok(),
                4 | 5 => session.undo().is_some(),
                6 => session.redo().is_some(),
                _ => session.restart(),
            };
        }
        let restored = Session::restore(session.level().clone(), session.full_history().clone()).unwrap();
        prop_assert_eq!((restored.position(), restored.full_history()), (session.position(), session.full_history()));
    }
}
