use super::*;
use crate::grid::Pos;
use crate::level::{Level, Rules};
use crate::testing::{dirs, room};

/// A session and its coach, with no screen.
struct Table {
    session: Session,
    coach: Coach,
}

impl Table {
    /// Two boxes, each two pushes from a home. `rd` pushes one against a wall, where it is lost.
    fn new(warns: bool) -> Table {
        let board = room("#######|#@$ . #|# $ . #|#     #|#######", Rules::Mover);
        let session = Session::new(Arc::new(Level::new(board, "Hall")));
        Table { coach: Coach::new(&session, None, warns), session }
    }

    fn play(&mut self, moves: &str) {
        for dir in dirs(moves) {
            self.session.play(dir).unwrap();
            self.coach.follow(&self.session);
        }
    }

    fn wait(&mut self) -> Vec<Reply> {
        while self.coach.is_busy() {
            self.coach.poll(&self.session);
            std::thread::yield_now();
        }
        std::iter::from_fn(|| self.coach.next_reply()).collect()
    }

    fn ask(&mut self, question: Question) -> Vec<Reply> {
        self.coach.ask(question, &self.session);
        self.wait()
    }
}

#[test]
fn a_loss_is_found_unasked_and_forgotten_on_undo() {
    let mut table = Table::new(true);
    table.play("rd");
    assert_eq!(table.wait(), []);
    assert_eq!(table.coach.loss().unwrap().offer, Some(Offer::Rewind));
    assert_eq!(table.coach.picture(), [Annotation::Fault(Pos::new(3, 2))]);
    table.session.undo();
    table.coach.follow(&table.session);
    assert_eq!(table.coach.loss(), None);
}

#[test]
fn no_dropped_question_costs_the_warning() {
    for question in [Question::Hint, Question::Rewind, Question::Solution] {
        for polls in 0..2 {
            let mut table = Table::new(true);
            table.play("rd");
            for _ in 0..polls {
                table.coach.poll(&table.session);
            }
            table.coach.ask(question, &table.session);
            table.play("u");
            assert_eq!(table.wait(), [], "the question was about the old position");
            assert!(table.coach.loss().is_some(), "{question:?} after {polls} polls");
        }
    }
}

#[test]
fn warnings_switched_on_cover_the_game_as_it_stands() {
    let mut table = Table::new(false);
    table.play("rd");
    table.wait();
    assert_eq!(table.coach.loss(), None);
    table.coach.set_warnings(true);
    table.wait();
    assert!(table.coach.loss().is_some());
}

#[test]
fn each_hint_tells_more_and_the_last_plays_it() {
    let mut table = Table::new(true);
    table.play("rr");
    let mut offers = Vec::new();
    for _ in 0..3 {
        assert_eq!(table.ask(Question::Hint), [Reply::Shown]);
        offers.extend(table.coach.advice().unwrap().offer);
    }
    assert_eq!(offers, [Offer::TellMore, Offer::TellMore, Offer::PlayIt]);
    assert!(table.coach.picture().contains(&Annotation::Destination(Pos::new(2, 4))));
    let [Reply::Play(moves)] = &table.ask(Question::Hint)[..] else { panic!("the fourth hint plays") };
    assert!(table.session.position().winning_lurd(moves).is_some());
}

#[test]
fn a_rewind_goes_back_to_the_losing_push() {
    let mut table = Table::new(true);
    table.play("r");
    assert_eq!(table.ask(Question::Rewind), [Reply::StillWinnable]);
    table.play("dul");
    assert_eq!(table.ask(Question::Rewind), [Reply::Rewind(1)]);
    table.session.seek(1);
    table.coach.follow(&table.session);
    table.coach.show_mistake(&table.session, 4);
    assert_eq!(table.coach.advice().unwrap().offer, Some(Offer::Redo(3)));
    assert_eq!(table.coach.picture(), [Annotation::WrongMove(Pos::new(2, 2), Dir::Down)]);
}

#[test]
fn par_is_handed_over_once() {
    let mut table = Table::new(false);
    table.coach.find_par(&table.session);
    let mut found = Vec::new();
    while table.coach.is_busy() {
        found.extend(table.coach.take_shortest(&table.session).map(|moves| moves.len()));
    }
    assert_eq!(found, [7]);
}
