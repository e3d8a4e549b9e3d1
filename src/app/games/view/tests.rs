use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use tempfile::TempDir;

use super::*;
use crate::grid::Grid;
use crate::level::{Level, Tile};
use crate::rules::push::PushState;
use crate::store::Store;
use crate::testing::{any_dirs, any_parcels, dirs, house, seeded};

/// A session with its view.
struct Shown {
    session: Session,
    view: BoardView,
}

impl Shown {
    fn of(board: Board, letter: Option<Pos>) -> Shown {
        let mut level = Level::new(board, "Room");
        level.notes.letter = letter;
        let session = Session::new(level.into());
        Shown { view: BoardView::new(&session, Setting::plain()), session }
    }

    fn state(&self) -> &PushState {
        let Position::Push(state) = self.session.position() else { panic!("not a room") };
        state
    }

    /// Plays those of the moves that are accepted, as one gesture.
    fn play(&mut self, dirs: &[Dir], cx: &mut Context) {
        let mut steps: Vec<Step> = Vec::new();
        for &dir in dirs {
            steps.extend(if steps.is_empty() { self.session.play(dir) } else { self.session.play_joined(dir) });
        }
        self.view.show_moves(&self.session, &steps, cx);
    }

    fn undo(&mut self, cx: &mut Context) -> bool {
        self.session.undo().map(|change| self.view.show_undo(&self.session, &change, cx)).is_some()
    }

    /// Where the animation that is still to be shown begins.
    fn first_tiles(&self) -> Grid<Tile> {
        push::board::tiles_before(&self.view.motion, self.state()).into_owned()
    }

    fn finish(&mut self, cx: &mut Context) {
        self.view.advance(&self.session, f32::MAX, cx);
    }

    fn moments(&self) -> impl Iterator<Item = Cue> {
        self.view.motion.legs().flat_map(|leg| &leg.moments).filter_map(|moment| moment.cue)
    }
}

fn context() -> (Context, TempDir) {
    let home = TempDir::new().unwrap();
    (Context::headless(Store::open(home.path().to_owned())), home)
}

/// Whether every hop of every leg goes to a neighbouring tile, but for those between the wardrobes, which are unseen.
fn never_glides(motion: &Motion) -> bool {
    motion.legs().all(|leg| {
        [&leg.path, &leg.box_path].into_iter().all(|path| {
            let is_unseen = |hop: usize| leg.size_along(path, (hop as f32 + 0.5) / (path.len() - 1) as f32) == 0.0;
            path.windows(2).enumerate().all(|(hop, pair)| pair[0].distance(pair[1]) == 1 || is_unseen(hop))
        })
    })
}

#[test]
fn every_move_and_undo_is_shown_from_the_room_as_it_was_and_nothing_glides() {
    let [unpacked, passages, letters] = [0; 3].map(Cell::new);
    let (cx, _home) = context();
    let cx = std::cell::RefCell::new(cx);
    let outcome = TestRunner::new(seeded(400)).run(&(any_parcels(), any_dirs(60)), |(board, dirs)| {
        let cx = &mut *cx.borrow_mut();
        let Board::Push(room) = &board else { unreachable!() };
        let letter = room.tiles().positions().find(|&pos| room.can_hold_letter(pos));
        let mut shown = Shown::of(board, letter);
        for gesture in dirs.chunks(3) {
            let (before, was_held) = (shown.state().tiles().clone(), shown.session.holds_letter());
            shown.play(gesture, cx);
            prop_assert_eq!(shown.first_tiles(), before);
            prop_assert!(never_glides(&shown.view.motion));
            let picked_up = shown.moments().filter(|&cue| cue == Cue::Letter).count();
            prop_assert_eq!(picked_up, usize::from(shown.session.holds_letter() && !was_held));
            letters.update(|count| count + picked_up);
            unpacked.update(|count| count + usize::from(shown.view.is_unpacking()));
            passages.update(|count| count + shown.moments().filter(|&cue| cue == Cue::Passage).count());
            shown.finish(cx);
        }
        loop {
            let before = shown.state().tiles().clone();
            if !shown.undo(cx) {
                return Ok(());
            }
            prop_assert_eq!(shown.first_tiles(), before);
            prop_assert!(never_glides(&shown.view.motion));
            shown.finish(cx);
        }
    });
    outcome.unwrap();
    assert!(
        unpacked.get() >= 20 && passages.get() >= 100 && letters.get() >= 50,
        "{unpacked:?} {passages:?} {letters:?}"
    );
}

#[test]
fn each_parcel_has_its_sound_and_undo_packs_it_before_the_box_moves() {
    let (mut cx, _home) = context();
    let cases = [
        ("A,BR,H,.", Some(Cue::Unroll)),
        ("A,BF,H,.", Some(Cue::Freeze)),
        ("A,BT,H,.", Some(Cue::Belt)),
        ("A,BW,H,*W", Some(Cue::Doors)),
        ("A,BW,H,.", None),
    ];
    for (row, cue) in cases {
        let mut shown = Shown::of(house(&format!("{row}|.,B,H,.")), None);
        shown.play(&dirs("r"), &mut cx);
        assert_eq!(shown.moments().next(), cue, "{row}");
        shown.finish(&mut cx);
        assert_eq!(shown.state().facings(), [(Pos::new(0, 2), Dir::Right)]);
        shown.undo(&mut cx);
        let packs: Vec<_> = shown.view.motion.legs().map(|leg| leg.unpacked.as_ref().map(|it| it.is_undone)).collect();
        assert_eq!((packs, shown.state().facings()), (vec![Some(true), None], &[][..]));
    }
}

#[test]
fn a_refused_lap_goes_through_the_wardrobes() {
    let (mut cx, _home) = context();
    for (rows, dir) in [("*W,IA,I,*W|B,H,X,X", Dir::Right), ("A,*W,X,X,X|X,*W,BF,>,v|H,X,X,^,<", Dir::Right)] {
        let mut shown = Shown::of(house(rows), None);
        assert_eq!(shown.session.play(dir), Err(Refusal::EndlessLoop));
        shown.view.show_refusal(&shown.session, dir, Refusal::EndlessLoop, &mut cx);
        assert!(shown.view.is_in_motion() && never_glides(&shown.view.motion), "{rows}");
    }
}
