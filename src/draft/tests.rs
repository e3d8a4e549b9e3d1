use proptest::prelude::*;

use super::*;
use crate::format::{level_text, read_text, sokoban_text};
use crate::grid::Dir;
use crate::level::{Board, Element, Game, Level, Rules, Side, WarpTile};
use crate::rules::Position;
use crate::solve::{DeliveryUse, Limits};
use crate::testing::{any_board, any_house, any_room, any_warp, dirs, house, maze, room, seeded, warp};

fn draft_of(board: Board) -> DraftBoard {
    DraftBoard::of(&Level::new(board, "Test"))
}

fn edited(mut draft_board: DraftBoard, edits: impl IntoIterator<Item = Edit>) -> DraftBoard {
    edits.into_iter().for_each(|edit| edit.apply_to(&mut draft_board));
    draft_board
}

#[test]
fn a_copy_keeps_the_notes_that_the_editor_has_no_field_for() {
    let text = "A,B,H\nTitle: Hall\nAuthor: Ann\nAuthor: Bob\nFurniture: bed\nA sketch:\n    indented line\n";
    let loaded = read_text(text, "").unwrap().entries.remove(0).unwrap();
    let stored = serde_json::to_string(&DraftBoard::of(&loaded.level)).unwrap();
    assert_eq!(level_text(&serde_json::from_str::<DraftBoard>(&stored).unwrap().level().unwrap()), text);
}

#[track_caller]
fn assert_edit(board: Board, edits: impl IntoIterator<Item = Edit>, expected: &str) {
    let stored = serde_json::to_value(edited(draft_of(board), edits)).unwrap();
    assert_eq!(
        *stored.get("rows").unwrap_or(&stored["cells"]),
        serde_json::json!(expected.split('|').collect::<Vec<_>>())
    );
}

fn at(col: usize) -> Pos {
    Pos::new(0, col)
}

fn mover(rows: &str) -> Board {
    room(rows, Rules::Mover)
}

#[test]
fn a_home_stays_under_what_is_painted_or_dragged() {
    assert_edit(mover("@$.."), [Edit::Paint(at(2), Brush::BOX), Edit::Paint(at(3), Brush::Avatar)], " $*+");
    assert_edit(mover("@$. "), [Edit::Fill(at(1), at(0), Brush::HOME)], "+*. ");
    assert_edit(mover("+*  "), [Edit::Move(at(0), at(2)), Edit::Move(at(1), at(3))], "..@$");
    assert_edit(mover("@*  "), [Edit::Paint(at(1), Brush::Eraser), Edit::Fill(at(2), at(3), Brush::Avatar)], "   @");
}

#[test]
fn what_is_painted_on_a_wall_takes_its_place() {
    let edits = [(3, Brush::BOX), (4, Brush::HOME), (5, Brush::Avatar)].map(|(col, brush)| Edit::Paint(at(col), brush));
    assert_eq!(edited(draft_of(mover("@$.###")), edits), draft_of(mover(" $.$.@")));
}

#[test]
fn a_walled_room_is_resized_inside_its_wall() {
    let walled = || mover("#####|#@$.#|#   #|#####");
    assert_edit(walled(), [Edit::Grow(Dir::Left)], "######|# @$.#|#    #|######");
    assert_edit(walled(), [Edit::Shrink(Dir::Up)], "#####|#@  #|#####");
    assert_edit(warp("..F|.>.|S.."), [Edit::Shrink(Dir::Down), Edit::Grow(Dir::Right)], "..F.|S>..");
}

#[test]
fn arrows_and_walls_turn_with_the_board() {
    assert_edit(warp(">.F|S^."), [Edit::Rotate], "Sv|>.|.F");
    assert_edit(warp(">.F|S^."), [Edit::Mirror(Dir::Left)], "F.<|.^S");
    let board = |edits: Vec<Edit>| edited(draft_of(maze(3, true, "a1|a2 b3|c3")), edits).level().unwrap().board;
    assert_eq!(board(vec![Edit::Rotate]), maze(3, true, "a3|b3 c1|c2"));
    assert_eq!(board(vec![Edit::Grow(Dir::Up)]), maze(4, true, "b2|b3 c4|d4"));
    assert_eq!(board(vec![Edit::Shrink(Dir::Right), Edit::Grow(Dir::Down)]), maze(3, true, "a1|a2"));
}

#[test]
fn a_brush_keeps_what_can_go_with_it_and_takes_the_rest_away() {
    let across = |brush: Brush| [Edit::Fill(at(0), at(5), brush)];
    let row = || house("A,*,U,PB,>,IH|X,X,X,X,X,X");
    assert_edit(row(), across(Brush::ICE), "IA,I*,I,IB,I,IH|X,X,X,X,X,X");
    assert_edit(row(), across(Brush::arrow(Dir::Up)), "^A,^B,^,^B,^,^|X,X,X,X,X,X");
    assert_edit(row(), across(Brush::HOME), "+,*,H,*,H,IH|X,X,X,X,X,X");
    assert_edit(row(), across(Brush::HOLE), "U,U,U,U,U,U|X,X,X,X,X,X");
    assert_edit(row(), across(Brush::FILLED_HOLE), "PA,PB,P,PB,P,P|X,X,X,X,X,X");
    assert_edit(row(), across(Brush::BOX), "B,*,B,PB,>B,I*|X,X,X,X,X,X");
}

#[test]
fn a_sofa_comes_and_goes_whole() {
    let hall = || house("A,L1,L1,.,X|H,H,.,.,.");
    assert_edit(hall(), [Edit::Paint(at(2), Brush::BOX)], "@ $ #|..   ");
    assert_edit(hall(), [Edit::Move(at(2), Pos::new(1, 1))], "A, , , ,X|HL1,HL1, , , ");
    assert_edit(hall(), [Edit::Paint(at(2), Brush::sofa(Dir::Down))], "A, ,L1, ,X|H,H,L1, , ");
    assert_edit(hall(), [Edit::Move(at(1), at(3))], "A, ,L1,L1,X|H,H, , , ");
    assert_edit(
        hall(),
        [Edit::Fill(Pos::new(1, 4), Pos::new(1, 0), Brush::sofa(Dir::Down))],
        "A,L1,L1, ,X|HL2,HL2,L3,L3, ",
    );
    assert_edit(hall(), [Edit::Shrink(Dir::Left), Edit::Shrink(Dir::Left)], "  #|@  ");
    assert_edit(house("A,L1,L1|H,H,>"), [Edit::Rotate], "H,A|H,L1|v,L1");
    assert_edit(house("A,L1,L1|H,H,>"), [Edit::Mirror(Dir::Left)], "L1,L1,A|<,H,H");
}

#[test]
fn the_verdict_says_which_elements_matter_and_what_a_delivery_is_needed_for() {
    let report = |rows: &str| solution(house(rows)).elements;
    let rink = report("I,I,I,IH|IA,I,IB,IB|I,.,IH,.");
    assert_eq!(
        (rink.matters, rink.needs),
        (vec![(Element::Ice, Some(true))], vec![(DeliveryUse::Stopper, Need::Needed)])
    );
    let site = report("A,B,U,B,H|X,X,X,X,>");
    assert_eq!(site.matters, [(Element::Arrow, Some(false)), (Element::Hole, Some(true))]);
    assert_eq!(site.needs, [(DeliveryUse::Stopper, Need::NotNeeded), (DeliveryUse::Bridge, Need::Needed)]);
    let short_cut = report("A,B,U,.,B,H|.,.,.,.,.,.");
    assert_eq!(short_cut.needs, [(DeliveryUse::Bridge, Need::Used { is_settled: true })]);
    assert_eq!(report("A,B,H|.,.,P").matters, [(Element::Hole, Some(false))]);
    assert_eq!(solution(house("A,B,I,I,U|X,X,X,X,X")).paths, [[at(1), at(2), at(3), at(4)]]);
    let crowded = edited(draft_of(house("A,L1,L1,H|H,.,.,.")), [Edit::Paint(at(3), Brush::BOX)]);
    assert_eq!(
        verdict(&crowded),
        Verdict::Missing(vec![Lack::Boxes { count: 1 }, Lack::Sofas { count: 1 }, Lack::Homes { count: 2 }])
    );
}

#[test]
fn a_stroke_is_one_undo_and_an_idle_one_is_none() {
    let start = draft_of(mover("@$.  "));
    let mut draft = Draft::new(start.clone());
    [3, 4].into_iter().for_each(|col| draft.stroke(Edit::Paint(at(col), Brush::WALL)));
    assert!(draft.can_undo() && draft.undo());
    assert_eq!((draft.board(), draft.can_undo()), (&start, false));
    draft.apply(Edit::Paint(at(1), Brush::BOX));
    draft.stroke(Edit::Rotate);
    draft.cancel_stroke();
    assert_eq!((draft.board(), draft.can_undo()), (&start, false));
    assert!(draft.redo());
}

#[test]
fn scenery_does_not_become_a_box_that_must_get_home() {
    assert_edit(room("@$.#$*", Rules::Classic), [], "@$.# *");
}

fn verdict(draft_board: &DraftBoard) -> Verdict {
    judge(draft_board, &Limits::default())
}

fn solution(board: Board) -> Solution {
    match verdict(&draft_of(board)) {
        Verdict::Solvable(solution) => solution,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_verdict_says_what_is_missing() {
    let missing = |lacks: &[Lack]| Verdict::Missing(lacks.to_vec());
    assert_eq!(verdict(&DraftBoard::empty(Game::Mover)), missing(&[Lack::Mover, Lack::Box, Lack::Home]));
    assert_eq!(
        verdict(&edited(draft_of(mover("@$. ")), [Edit::Paint(at(3), Brush::BOX)])),
        missing(&[Lack::Boxes { count: 2 }, Lack::Homes { count: 1 }])
    );
    assert_eq!(
        verdict(&edited(draft_of(mover("@$.")), [Edit::Paint(at(2), Brush::WALL)])),
        missing(&[Lack::Boxes { count: 1 }, Lack::Home])
    );
    assert_eq!(
        verdict(&edited(DraftBoard::empty(Game::Warp), [Edit::Paint(at(7), Brush::Eraser)])),
        missing(&[Lack::Finish])
    );
    assert_eq!(verdict(&draft_of(mover("@*"))), Verdict::AlreadyWon);
    assert!(matches!(verdict(&draft_of(mover("$@."))), Verdict::Impossible(loss) if loss.tiles == [at(0)]));
}

#[test]
fn the_verdict_weighs_the_lock_and_the_clues() {
    let straight = solution(mover("@$ ."));
    assert_eq!((straight.moves, straight.is_par, straight.difficulty), (dirs("rr"), true, 1));
    assert_eq!((straight.paths, straight.lock), (vec![vec![at(1), at(2), at(3)]], Some(LockEffect::SamePar)));
    assert_eq!(solution(mover("@$ ..|  $  |     ")).lock.map(|lock| lock != LockEffect::SamePar), Some(true));
    assert_eq!(solution(room("@$ .", Rules::Classic)).lock, None);
    let fairness = [(true, "b2|b3"), (true, "b2|b3 c2|c3"), (false, "")].map(|(clues, walls)| maze(3, clues, walls));
    assert_eq!(fairness.map(|board| solution(board).is_fair), [Some(true), Some(false), None]);
}

#[test]
fn a_second_look_goes_on_from_the_first() {
    let board = draft_of(room("@$ .", Rules::Classic));
    let par = solution(room("@$ .", Rules::Classic));
    let detour = Verdict::Solvable(Solution { moves: dirs("rlrr"), is_par: false, ..par.clone() });
    assert_eq!(judge_further(&board, &detour, &Limits::default()), Verdict::Solvable(par.clone()));
    let stopped = Limits::default();
    stopped.cancel.cancel();
    assert_eq!(judge_further(&board, &Verdict::Solvable(par.clone()), &stopped), Verdict::Solvable(par));
}

#[test]
fn a_long_walk_is_not_a_hard_level() {
    let solution = solution(mover(&format!("@{}$.", " ".repeat(90))));
    assert_eq!((solution.moves.len(), solution.difficulty), (91, 1));
}

#[test]
fn a_stored_board_that_no_edit_could_make_is_refused() {
    let read = |game: &str, rows: &[&str]| {
        let json =
            serde_json::json!({"game": game, "clues": false, "rows": rows, "title": "", "author": "", "tip": ""});
        serde_json::from_value::<DraftBoard>(json).is_ok()
    };
    assert!(read("mover", &["$$", "  "]));
    let bad: [(&str, &[&str]); 6] = [
        ("chess", &["@"]),
        ("mover", &[]),
        ("mover", &["@", "  "]),
        ("mover", &["@+"]),
        ("warp", &["#"]),
        ("maze", &[".."]),
    ];
    assert!(bad.into_iter().all(|(game, rows)| !read(game, rows)));
    let read_cells = |game: &str, row: &str| {
        let json =
            serde_json::json!({"game": game, "clues": false, "cells": [row], "title": "", "author": "", "tip": ""});
        serde_json::from_value::<DraftBoard>(json).is_ok()
    };
    assert!(read_cells("mover", "I, ,L1,L1") && !read_cells("warp", "I, "));
    assert!(["L1,I", ">H,I", "UA,I", "IA,A", "I,,I", "I,?"].iter().all(|row| !read_cells("mover", row)));
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let pos = || (0..8_usize, 0..8_usize).prop_map(|(row, col)| Pos::new(row, col));
    let dir = || prop::sample::select(&Dir::ALL[..]);
    let brush = || {
        let warp = "XC^>v<SF".chars().map(|symbol| Brush::Warp(WarpTile::from_symbol(symbol).unwrap()));
        prop::sample::select(Vec::from_iter(
            warp.chain([
                Brush::WALL,
                Brush::BOX,
                Brush::HOME,
                Brush::Avatar,
                Brush::Eraser,
                Brush::ICE,
                Brush::HOLE,
                Brush::FILLED_HOLE,
            ])
            .chain(Dir::ALL.map(Brush::arrow))
            .chain(Dir::ALL.map(Brush::sofa)),
        ))
    };
    let side = prop::sample::select(Side::all(7).collect::<Vec<_>>());
    let note = prop::sample::select(vec![NoteField::Title, NoteField::Author, NoteField::Tip, NoteField::Nudge]);
    let text =
        prop_oneof!["\\PC{0,12}", "[ #$@.,;:\"'XABH|<>\\n\\r\\t\u{a0}\u{feff}\u{2028}0-9a]{0,12}", "Title: x|maze 4"];
    prop_oneof![
        4 => (pos(), brush()).prop_map(|(pos, brush)| Edit::Paint(pos, brush)),
        1 => (pos(), pos(), brush()).prop_map(|(from, to, brush)| Edit::Fill(from, to, brush)),
        2 => (pos(), pos()).prop_map(|(from, to)| Edit::Move(from, to)),
        2 => (side, any::<bool>()).prop_map(|(side, wall)| Edit::SetWall(side, wall)),
        1 => dir().prop_map(Edit::Grow),
        1 => dir().prop_map(Edit::Shrink),
        1 => dir().prop_map(Edit::Mirror),
        1 => Just(Edit::Rotate),
        1 => prop::sample::select(vec![Rules::Mover, Rules::Classic]).prop_map(Edit::SetRules),
        1 => any::<bool>().prop_map(Edit::SetClues),
        3 => (note, text).prop_map(|(note, text)| Edit::SetNote(note, text)),
        1 => any_board().prop_map(|board| Edit::Replace(Box::new(draft_of(board)))),
    ]
}

fn any_draft() -> impl Strategy<Value = DraftBoard> {
    (prop_oneof![any_board(), any_house()], prop::collection::vec(any_edit(), 0..8))
        .prop_map(|(board, edits)| edited(draft_of(board), edits))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn undo_inverts_every_edit_and_redo_every_undo(
        start in any_draft(),
        edits in prop::collection::vec(any_edit(), 0..20),
    ) {
        let mut draft = Draft::new(start.clone());
        let mut draft_boards = vec![start];
        for edit in edits {
            draft.apply(edit);
            draft_boards.push(draft.board().clone());
        }
        draft_boards.dedup();
        for earlier in draft_boards.iter().rev().skip(1) {
            prop_assert!(draft.undo() && draft.board() == earlier);
        }
        prop_assert!(!draft.undo());
        for later in &draft_boards[1..] {
            prop_assert!(draft.redo() && draft.board() == later);
        }
    }

    #[test]
    fn four_rotations_and_two_mirrors_are_the_identity(draft_board in any_draft(), side in 0..4_usize) {
        prop_assert_eq!(&edited(draft_board.clone(), vec![Edit::Rotate; 4]), &draft_board);
        prop_assert_eq!(&edited(draft_board.clone(), vec![Edit::Mirror(Dir::ALL[side]); 2]), &draft_board);
        let half_turn = edited(draft_board.clone(), [Edit::Mirror(Dir::Up), Edit::Mirror(Dir::Left)]);
        prop_assert_eq!(edited(draft_board, vec![Edit::Rotate; 2]), half_turn);
    }

    #[test]
    fn no_edit_leaves_half_a_sofa_or_an_impossible_tile(board in any_house(), edits in prop::collection::vec(any_edit(), 30)) {
        let mut board = draft_of(board);
        for edit in edits.into_iter().filter(|edit| !matches!(edit, Edit::Replace(_))) {
            edit.apply_to(&mut board);
            for (pos, &cell) in board.cells.iter() {
                let Cell::Push { tile, has_avatar } = cell else { panic!("{cell:?}") };
                prop_assert!(tile.fault().is_none() && (!has_avatar || tile.is_free()), "{:?}", cell);
                if let Some(other) = cell.sofa() {
                    prop_assert_eq!(board.cells.get(pos.step(other)).and_then(|cell| cell.sofa()), Some(other.opposite()));
                }
            }
        }
    }

    #[test]
    fn any_draft_is_stored_and_read_back(draft_board in any_draft()) {
        prop_assert_eq!(serde_json::from_str::<DraftBoard>(&serde_json::to_string(&draft_board).unwrap()).unwrap(), draft_board);
    }

    #[test]
    fn what_is_exported_reads_back_the_same(draft_board in any_draft()) {
        let Ok(level) = draft_board.level() else { return Ok(()) };
        let read = |text: &str| read_text(text, "file").unwrap().entries.remove(0).unwrap().level;
        prop_assert_eq!(&*read(&level_text(&level)), &level);
        // Sokoban text may add an outer wall, but keeps the notes and the rules.
        let again = sokoban_text(&level).ok().map(|text| read_text(&text, "file").unwrap().entries.remove(0));
        if let Some(Ok(again)) = again {
            prop_assert_eq!((&again.level.notes, again.level.board.rules()), (&level.notes, level.board.rules()));
        }
    }

    #[test]
    fn a_copy_of_a_level_is_that_level(board in prop_oneof![any_board(), any_house()]) {
        prop_assert_eq!(draft_of(board.clone()).level(), Ok(Level::new(board, "Test")));
    }

    #[test]
    fn a_turned_board_is_won_by_the_turned_moves(board in prop_oneof![any_room(), any_house(), any_warp()]) {
        let draft_board = draft_of(board);
        if let Verdict::Solvable(solution) = judge(&draft_board, &Limits::time(std::time::Duration::from_millis(50))) {
            let turned = edited(draft_board, [Edit::Rotate]).level().unwrap();
            let moves: Vec<Dir> = solution.moves.iter().map(|dir| dir.clockwise()).collect();
            prop_assert!(Position::start(&turned.board).winning_lurd(&moves).is_some());
        }
    }
}

#[test]
fn a_proof_counts_with_no_search_turns_with_the_board_and_lasts_while_it_wins() {
    use crate::testing::{dirs, room};
    let mut draft =
        Draft::new(DraftBoard::of(&crate::level::Level::new(room("@$ .|    ", crate::level::Rules::Classic), "Own")));
    let solution = |draft: &Draft| draft.board().level().unwrap().notes.solution;
    assert!(!draft.prove(dirs("r")) && draft.prove(dirs("durr")) && !draft.prove(dirs("dudurr")));
    let stopped = crate::solve::Limits { time: Some(std::time::Duration::ZERO), cancel: Default::default() };
    stopped.cancel.cancel();
    assert!(matches!(judge(draft.board(), &stopped), Verdict::Solvable(_)));
    draft.apply(Edit::Rotate);
    assert_eq!(solution(&draft), Some(dirs("lrdd")));
    draft.undo();
    draft.apply(Edit::Move(Pos::new(0, 3), Pos::new(1, 3)));
    assert_eq!(solution(&draft), None);
    draft.undo();
    let stored = serde_json::to_string(draft.board()).unwrap();
    assert_eq!(solution(&Draft::new(serde_json::from_str(&stored).unwrap())), Some(dirs("durr")));
}
