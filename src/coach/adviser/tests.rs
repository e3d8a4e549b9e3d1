use super::*;
use crate::coach::LossKind;
use crate::grid::Pos;
use crate::level::{Level, Rules};
use crate::testing::{dirs, house, played, room};

/// A session and its coach, with no screen.
struct Table {
    session: Session,
    coach: Coach,
}

impl Table {
    /// Two boxes, each two pushes from a home. `rd` pushes one against a wall, where it is lost.
    fn new(time: WarningTime) -> Table {
        let board = room("#######|#@$ . #|# $ . #|#     #|#######", Rules::Mover);
        let session = Session::new(Arc::new(Level::new(board, "Hall")));
        Table { coach: Coach::new(&session, None, time), session }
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

    fn kind(&self) -> Option<LossKind> {
        if let Saying::Reason(reason) = self.coach.loss()?.saying { Some(reason.kind()) } else { None }
    }

    fn ask(&mut self, question: Question) -> Vec<Reply> {
        self.coach.ask(question, &self.session);
        self.wait()
    }
}

#[test]
fn a_loss_is_found_unasked_and_forgotten_on_undo() {
    let mut table = Table::new(WarningTime::AtOnce);
    table.play("rd");
    assert_eq!(table.wait(), []);
    assert_eq!(table.coach.loss().unwrap().offer, Some(Offer::Rewind));
    assert_eq!(table.coach.picture()[0], Annotation::Fault(Pos::new(3, 2).into()));
    table.session.undo();
    table.coach.follow(&table.session);
    assert_eq!(table.coach.loss(), None);
}

#[test]
fn no_dropped_question_costs_the_warning() {
    for question in [Question::Hint, Question::Rewind, Question::Solution] {
        for polls in 0..2 {
            let mut table = Table::new(WarningTime::AtOnce);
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
    let mut table = Table::new(WarningTime::Never);
    table.play("rd");
    table.wait();
    assert_eq!(table.coach.loss(), None);
    table.coach.set_warning_time(WarningTime::AtOnce);
    table.wait();
    assert!(table.coach.loss().is_some());
}

#[test]
fn each_hint_tells_more_and_the_last_plays_it() {
    let mut table = Table::new(WarningTime::AtOnce);
    table.play("rr");
    let mut offers = Vec::new();
    for reply in [Reply::Told, Reply::Told, Reply::Hinted, Reply::Hinted] {
        assert_eq!(table.ask(Question::Hint), [reply]);
        offers.extend(table.coach.advice().unwrap().offer);
    }
    assert_eq!(offers, [Offer::GiveIdea, Offer::GiveHint, Offer::TellMore, Offer::PlayIt]);
    assert!(table.coach.picture().contains(&Annotation::Destination(Pos::new(2, 4).into())));
    let [Reply::Play(moves)] = &table.ask(Question::Hint)[..] else { panic!("the last hint plays") };
    assert!(table.session.position().winning_lurd(moves).is_some());
}

#[test]
fn a_rewind_goes_back_to_the_losing_push() {
    let mut table = Table::new(WarningTime::AtOnce);
    table.play("r");
    assert_eq!(table.ask(Question::Rewind), [Reply::StillWinnable]);
    table.play("dul");
    assert_eq!(table.ask(Question::Rewind), [Reply::Rewind(1, RewindProof::Mistake)]);
    table.session.seek(1);
    table.coach.follow(&table.session);
    table.coach.show_mistake(&table.session, 4, RewindProof::Mistake);
    assert_eq!(table.coach.advice().unwrap().offer, Some(Offer::Redo));
    assert_eq!(table.coach.rewound_from(), Some(4));
    assert_eq!(table.coach.picture()[1], Annotation::WrongMove(Pos::new(2, 2), Dir::Down));
}

#[test]
fn par_is_handed_over_once() {
    let mut table = Table::new(WarningTime::Never);
    table.coach.find_par(&table.session);
    let mut found = Vec::new();
    while table.coach.is_busy() {
        found.extend(table.coach.take_shortest(&table.session).map(|moves| moves.len()));
    }
    assert_eq!(found, [7]);
}

#[test]
fn a_subtle_loss_is_told_after_a_dozen_moves_or_on_request_and_a_corner_at_once() {
    let mut table = Table::new(WarningTime::AfterAWhile);
    table.play("rd");
    table.wait();
    table.play(&"lr".repeat(5));
    table.play("l");
    table.wait();
    assert_eq!((table.coach.loss(), table.coach.picture()), (None, vec![]));
    table.play("r");
    assert_eq!(table.kind(), Some(LossKind::Wall));

    let mut table = Table::new(WarningTime::AfterAWhile);
    table.play("rd");
    assert_eq!(table.ask(Question::Hint), [Reply::Told]);
    assert!(table.coach.loss().is_some());

    let mut table = Table::new(WarningTime::AfterAWhile);
    table.play("rdrdl");
    table.wait();
    assert_eq!(table.kind(), Some(LossKind::Corner));
}

#[test]
fn no_reason_outlives_the_position_that_it_is_true_of() {
    let mut table = Table::new(WarningTime::AtOnce);
    table.play("rd");
    table.wait();
    table.play("rdl");
    assert_eq!((table.coach.loss().unwrap().saying, table.coach.picture()), (Advice::Lost.into(), vec![]));
}

#[test]
fn a_slide_with_no_push_can_be_the_mistake() {
    let session = played(house("H,B,A,>,>, "), "");
    let mut table = Table { coach: Coach::new(&session, None, WarningTime::AtOnce), session };
    table.play("r");
    table.wait();
    assert_eq!(table.coach.loss().unwrap().offer, Some(Offer::Rewind));
    assert_eq!(table.ask(Question::Rewind), [Reply::Rewind(0, RewindProof::Mistake)]);
}

#[test]
fn the_levels_nudge_is_the_first_hint_and_is_not_repeated() {
    let mut level = Level::clone(Table::new(WarningTime::Never).session.level());
    level.notes.nudge = Some("Which lane?".to_owned());
    let session = Session::new(Arc::new(level));
    let mut table = Table { coach: Coach::new(&session, None, WarningTime::Never), session };
    let mut second_rung = |asks: usize| {
        table.coach.follow(&table.session);
        let sayings: Vec<Saying> =
            (0..asks).map(|_| (table.ask(Question::Hint), table.coach.advice().unwrap().saying).1).collect();
        sayings[1].clone()
    };
    let nudge = Saying::LevelNudge("Which lane?".to_owned());
    assert_eq!([2, 3, 2].map(|asks| second_rung(asks) == nudge), [true, true, false]);
}

#[test]
fn a_long_plan_is_shortened_for_the_next_question() {
    let mut table = Table::new(WarningTime::AtOnce);
    let long = dirs("rrlrlrlldrr");
    table.coach = Coach::new(&table.session, Some(&long), WarningTime::AtOnce);
    assert_eq!(table.ask(Question::Solution), [Reply::Watch { from_start: false, moves: long }]);
    while table.coach.shortening.is_some() {
        table.coach.take_shorter_plan(&table.session);
        std::thread::yield_now();
    }
    let [Reply::Watch { moves, .. }] = &table.ask(Question::Solution)[..] else { panic!() };
    assert_eq!(moves.len(), 7);
}
