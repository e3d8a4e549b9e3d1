//! Telling a game as it goes: the level on entering it, each move, and the coach's words with their places.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::games::counts;
use crate::app::input::Command;
use crate::app::scenes::report::BoardReport;
use crate::app::ui::notice::{Notice, Tone};
use crate::coach::Annotation;
use crate::grid::Pos;
use crate::level::Level;
use crate::rules::Position;
use crate::session::Discoveries;
use crate::wording::narration::{moves_made, moves_undone, places_of_marks, preview};
use crate::wording::say;

/// The game as it was last told.
struct ToldGame {
    level: Arc<Level>,
    is_replay: bool,
    position: Position,
    run: usize,
    moves: usize,
    holds_letter: bool,
    /// How many things are home, of how many.
    progress: Option<(usize, usize)>,
    discoveries: Discoveries,
    reveals: bool,
    marked_room: Option<Pos>,
    speech: (Option<Notice>, Vec<Annotation>),
}

impl ToldGame {
    fn of(report: &BoardReport) -> ToldGame {
        let session = report.survey.session;
        ToldGame {
            level: session.level().clone(),
            is_replay: report.is_replay,
            position: session.position().clone(),
            run: session.full_history().run,
            moves: session.history().len(),
            holds_letter: session.holds_letter(),
            progress: counts::scoreboard(session, None).progress,
            discoveries: session.discoveries().clone(),
            reveals: report.survey.reveals,
            marked_room: report.marked_room,
            speech: (report.speech.clone(), report.picture.clone()),
        }
    }
}

#[derive(Default)]
pub struct BoardNarrator {
    told: Option<ToldGame>,
    /// The tips and the small talk of this level, which come back on screen all the time but are said once.
    asides: Vec<String>,
    has_told_keys: bool,
    /// The player has asked the coach, whose answer is to be said even if it is the same as before.
    owes_answer: bool,
}

impl BoardNarrator {
    /// The next board is told from its beginning.
    pub fn leave(&mut self) {
        self.told = None;
    }

    /// `answer` is the scene's own, if it has just given one. `is_arrival` also on the way back from a dialog.
    pub fn follow(
        &mut self,
        report: &BoardReport,
        title: &str,
        is_arrival: bool,
        command: Option<Command>,
        answer: Option<String>,
        cx: &Context,
    ) -> Vec<String> {
        let (survey, now) = (report.survey, ToldGame::of(report));
        let before = self.told.take().filter(|it| Arc::ptr_eq(&it.level, &now.level) && it.is_replay == now.is_replay);
        // A scene with no speech of its own has its answer among its messages.
        let mut phrases: Vec<String> = answer.filter(|_| report.speech.is_some()).into_iter().collect();
        match &before {
            None => {
                self.asides.clear();
                phrases.extend([title.to_owned(), report.caption.clone(), survey.size()]);
                phrases.extend(
                    counts::progress_in_words(survey.session)
                        .into_iter()
                        .chain([survey.whereabouts()])
                        .chain(survey.beside()),
                );
            }
            Some(before) => match changes(before, &now, report, command) {
                changes if changes.is_empty() && phrases.is_empty() && is_arrival => {
                    phrases.extend([survey.whereabouts()].into_iter().chain(survey.beside()));
                }
                changes => phrases.extend(changes),
            },
        }

        let is_new = before.is_none_or(|before| before.speech != now.speech);
        self.owes_answer = (self.owes_answer || command == Some(Command::Hint)) && phrases.is_empty() && !is_new;
        let is_asked = !report.is_thinking && std::mem::take(&mut self.owes_answer);
        let places = || places_of_marks(&report.picture, survey);
        match &report.speech {
            Some(Notice { tone: Tone::Plain, text, .. }) if !self.asides.contains(text) => {
                self.asides.push(text.clone());
                phrases.push(text.clone());
            }
            Some(Notice { tone: Tone::Plain, .. }) | None => {}
            Some(notice) if is_new || is_asked => phrases.extend([notice.text.clone()].into_iter().chain(places())),
            // The marks lie elsewhere from each tile that the player has walked to since.
            Some(_) if command == Some(Command::LookAround) => phrases.extend(places()),
            Some(_) => {}
        }
        if report.speech.is_some() && !std::mem::replace(&mut self.has_told_keys, true) {
            let [list, around, cursor, help] =
                [Command::List, Command::LookAround, Command::Cursor, Command::Help].map(|command| cx.key(command));
            phrases.push(say!("reader-keys", list, around, cursor, help));
        }
        self.told = Some(now);
        phrases
    }
}

fn changes(before: &ToldGame, now: &ToldGame, report: &BoardReport, command: Option<Command>) -> Vec<String> {
    let survey = report.survey;
    if (before.run, before.moves, &before.position) != (now.run, now.moves, &now.position) {
        return moves(before, now, report);
    }
    let room = now.marked_room.unwrap_or(survey.player());
    match command {
        Some(Command::Shifted(dir)) if report.preview == Some(dir) => preview(dir, survey),
        Some(Command::Shifted(dir)) if before.discoveries.marks != now.discoveries.marks => survey.mark_on(room, dir),
        _ if before.marked_room != now.marked_room => survey.under_cursor(room),
        _ if before.discoveries != now.discoveries || before.reveals != now.reveals => survey.beside(),
        _ => Vec::new(),
    }
}

/// What happened, and then what is next to the player.
fn moves(before: &ToldGame, now: &ToldGame, report: &BoardReport) -> Vec<String> {
    let survey = report.survey;
    let all = &survey.session.run().moves;
    let is_same_run = before.run == now.run;
    let made = all.get(before.moves..now.moves).filter(|_| is_same_run);
    let undone = all.get(now.moves..before.moves).filter(|undone| is_same_run && !undone.is_empty());
    let mut phrases = made.and_then(|made| moves_made(&before.position, made, survey)).unwrap_or_else(|| {
        let is_one_step = undone.is_some() && before.position.player().distance(survey.player()) == 1;
        let whereabouts = (!is_one_step).then(|| survey.whereabouts());
        undone.map(|undone| moves_undone(undone, survey)).into_iter().chain(whereabouts).collect()
    });
    if now.holds_letter && !before.holds_letter {
        phrases.push(say!("reader-letter-found"));
    }
    if before.progress != now.progress {
        phrases.extend(counts::progress_in_words(survey.session));
    }
    // A replay goes on by itself, and after a win nothing is in the way.
    if report.speech.is_some() {
        phrases.extend(survey.beside());
    }
    phrases
}
