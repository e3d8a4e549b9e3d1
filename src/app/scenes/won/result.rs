//! What the win screen says of a win.

use crate::app::scenes::playing::Playing;
use crate::session::{LevelProgress, Medal, RecordCounts, RecordKind, medal};
use crate::words::count;

pub struct WinReport {
    /// The level's medal, as the menu shows it.
    pub medal: Medal,
    pub title: &'static str,
    /// A sentence or two.
    pub words: String,
}

impl WinReport {
    /// `stored` is what the store now has of the level, and `streak` the days in a row if this was a daily puzzle.
    pub fn new(playing: &Playing, par: Option<u64>, stored: Option<LevelProgress>, streak: Option<usize>) -> WinReport {
        let session = playing.session();
        let earned = session.medal(par);
        let kept = stored.map_or(earned, |stored| medal(session.level(), par, &stored));
        let (title, mut words) = match earned {
            Medal::Gold => ("A gold star!", praise(playing)),
            Medal::Tick | Medal::Star if kept > earned => {
                let star = if kept == Medal::Gold { "gold star" } else { "star" };
                ("Solved", format!("You keep the {star} that you won before."))
            }
            Medal::Star => ("A star!", way_to_gold(playing, par)),
            Medal::Tick if session.aids().pasted => ("Solved", "Pasted moves earn no star.".to_owned()),
            Medal::Tick => ("Solved", "Hints helped. The star is for a win without them.".to_owned()),
            Medal::None => no_medal(playing, kept),
        };
        let moves = session.history().len() as u64;
        let earlier_best = playing.before.and_then(|before| before.best_moves).filter(|_| earned != Medal::None);
        match (streak, earlier_best) {
            (Some(days), _) => words += &format!(" Your streak: {}.", count(days, "day")),
            (None, Some(best)) if moves < best => words += &format!(" A new best, down from {best}."),
            (None, Some(best)) if moves > best => words += &format!(" Your best is {best}."),
            (None, _) => {}
        }
        WinReport { medal: kept, title, words }
    }

    /// Adds a word on a record that fell with no gain in moves, which has been told already.
    pub fn with_records(mut self, before: &RecordCounts, now: &RecordCounts) -> WinReport {
        let fell =
            |kind: RecordKind| before.of(kind).zip(now.of(kind)).filter(|(old, new)| kind.rank(*new) < kind.rank(*old));
        match (fell(RecordKind::Moves), fell(RecordKind::Pushes)) {
            (_, Some((old, new))) if new.pushes < old.pushes => {
                self.words += &format!(" A push record: {}, down from {}.", new.pushes, old.pushes);
            }
            (Some((old, new)), _) if new.moves < old.moves => {}
            (Some((_, new)), _) => self.words += &format!(" It takes your move record, at {new}."),
            (None, Some((_, new))) => self.words += &format!(" It takes your push record, at {new}."),
            (None, None) => {}
        }
        self
    }
}

fn praise(playing: &Playing) -> String {
    match &playing.star {
        Some(star) => format!("You did what it asks: {star}."),
        None => "That is par: it cannot be done in fewer moves.".to_owned(),
    }
}

fn way_to_gold(playing: &Playing, par: Option<u64>) -> String {
    match (&playing.star, par) {
        (Some(star), _) => format!("The gold star asks for {star}."),
        (None, Some(par)) => format!("Win in {} for gold.", count(par, "move")),
        (None, None) => playing.guide().achievement.to_owned(),
    }
}

/// A win earns nothing after a peek, or when another program's save began it away from the start.
fn no_medal(playing: &Playing, kept: Medal) -> (&'static str, String) {
    let (title, why) = if playing.session().run().origin.from.is_some() {
        ("Finished", "This game began midway")
    } else {
        ("Cheese found", "You peeked at the walls")
    };
    let medal = if kept == Medal::None { "no medal" } else { "no new medal" };
    (title, format!("{why}, so there is {medal}."))
}
