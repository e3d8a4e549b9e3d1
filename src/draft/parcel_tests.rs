use super::*;
use crate::format::{cell_rows, level_text, read_text};
use crate::level::{Element, Game, Label, Rules};
use crate::solve::Limits;

fn draft(text: &str) -> Draft {
    let loaded = read_text(&text.replace('|', "\n"), "Test").unwrap().entries.remove(0).unwrap();
    Draft::new(DraftBoard::of(&loaded.level))
}

fn first_row(draft: &Draft) -> String {
    cell_rows(&Position::start(&draft.board().level().unwrap().board)).unwrap()[0].join(",")
}

fn solution(text: &str) -> Solution {
    match judge(draft(text).board(), &Limits::default()) {
        Verdict::Solvable(solution) => solution,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_rug_and_a_home_take_each_others_place() {
    let mut draft = draft("A,IH,BR,H,H");
    draft.apply(Edit::Paint(Pos::new(0, 1), Brush::parcel(Label::Rug)));
    draft.apply(Edit::Paint(Pos::new(0, 2), Brush::HOME));
    draft.apply(Edit::Paint(Pos::new(0, 3), Brush::CARPET));
    assert_eq!(first_row(&draft), "A,IBR,H,RH,H");
}

#[test]
fn a_parcel_brings_the_lock_and_undo_takes_both_back() {
    let mut draft = draft("A,B,H,H, |Rules: classic");
    draft.apply(Edit::Paint(Pos::new(0, 4), Brush::parcel(Label::Fridge)));
    draft.apply(Edit::SetRules(Rules::Classic));
    assert_eq!(draft.board().game(), Game::Mover);
    draft.undo();
    assert_eq!((draft.board().game(), first_row(&draft).as_str()), (Game::Classic, "A,B,H,H, "));
}

#[test]
fn a_third_wardrobe_is_named() {
    let mut draft = draft("A,*W,*W,H,B,H");
    draft.apply(Edit::Paint(Pos::new(0, 3), Brush::parcel(Label::Wardrobe)));
    assert_eq!(draft.board().level().unwrap_err(), [Lack::Wardrobes { count: 3 }]);
}

#[test]
fn the_letter_stays_on_its_tile_through_every_change_of_shape() {
    let mut draft = draft("A,B,H, | , ,R, | , , , |Letter: 1 2");
    let edits = Dir::ALL.into_iter().flat_map(|dir| [Edit::Grow(dir), Edit::Rotate, Edit::Mirror(dir)]);
    for edit in edits.chain([Edit::Grow(Dir::Up), Edit::Shrink(Dir::Up)]) {
        draft.apply(edit);
        assert_eq!(draft.board().letter(), draft.board().find(Brush::CARPET));
    }
    let stored: DraftBoard = serde_json::from_str(&serde_json::to_string(draft.board()).unwrap()).unwrap();
    assert_eq!(&stored, draft.board());
    assert!(level_text(&stored.level().unwrap()).contains("\nLetter: "));
}

#[test]
fn the_letter_lies_on_no_wall_hole_or_start() {
    let mut draft = draft("A,B,H, ,X|Letter: 0 3");
    let place = Pos::new(0, 3);
    draft.apply(Edit::Paint(Pos::new(0, 4), Brush::Letter));
    for brush in [Brush::WALL, Brush::HOLE, Brush::Avatar, Brush::Eraser] {
        assert_eq!(draft.board().letter(), Some(place));
        draft.apply(Edit::Paint(place, brush));
        assert_eq!(draft.board().letter(), None);
        draft.undo();
    }
}

#[test]
fn the_verdict_says_which_labels_the_room_needs() {
    let report = solution("A,BR,H,U,BF,H").elements;
    assert_eq!(report.needed_parcels, [Element::Parcel(Label::Rug)]);
    assert!(report.matters.contains(&(Element::Parcel(Label::Fridge), Some(false))));
}

#[test]
fn the_verdict_says_whether_the_letter_can_be_fetched() {
    for (place, reach) in
        [("0 2", LetterReach::OnTheWay), ("0 0", LetterReach::Fetchable), ("0 5", LetterReach::Unreachable)]
    {
        assert_eq!(solution(&format!(".,A,.,B,H,.|Letter: {place}")).letter, Some(reach));
    }
    assert_eq!(solution("I,A,B,H|v,X,X,X|.,X,X,X|Letter: 2 0").letter, Some(LetterReach::Unreachable));
}

#[test]
fn a_solutions_path_goes_in_at_one_wardrobe_and_out_of_the_other() {
    assert_eq!(solution("A,B,*W,X,*W,H").paths, [[1, 2, 4, 5].map(|col| Pos::new(0, col))]);
}
