//! What the win screen says of a win.

use crate::app::context::Context;
use crate::app::scenes::playing::game::LiveGame;
use crate::session::{Medal, RecordCounts, RecordKind, medal};
use crate::wording::{paragraph, say};

pub struct WinReport {
    /// The level's medal, as the menu shows it.
    pub medal: Medal,
    pub title: String,
    /// A sentence or two.
    pub words: String,
}

impl WinReport {
    /// `streak` is the days in a row, if this was a daily puzzle.
    pub fn new(game: &LiveGame, streak: Option<usize>, cx: &Context) -> WinReport {
        let (level, session) = (&game.level, game.session());
        if level.is_trial() {
            return WinReport { medal: Medal::None, title: say!("win-solved"), words: say!("win-test-play") };
        }
        let par = level.par(cx);
        let earned = session.medal(par);
        let kept = cx
            .store
            .known_progress(level.id, level.puzzle)
            .map_or(earned, |stored| medal(session.level(), par, &stored));
        let has_medal = kept != Medal::None;
        let (title, verdict) = match (earned, level.guide().gold, par) {
            (Medal::Gold, Some(gold), _) => (say!("win-gold"), gold.earned),
            (Medal::Gold, None, _) => (say!("win-gold"), say!("win-at-par")),
            (Medal::Tick | Medal::Star, ..) if kept > earned => {
                (say!("win-solved"), say!("win-keeps-star", is_gold = kept == Medal::Gold))
            }
            (Medal::Star, Some(gold), _) => (say!("win-star"), gold.missed),
            (Medal::Star, None, Some(par)) => (say!("win-star"), say!("win-gold-at", par)),
            (Medal::Star, None, None) => (say!("win-star"), level.guide().achievement),
            (Medal::Tick, ..) if session.aids().pasted => (say!("win-solved"), say!("win-pasted")),
            (Medal::Tick, ..) => (say!("win-solved"), say!("win-hinted")),
            // Another program's save may begin away from the start.
            (Medal::None, ..) if session.run().origin.from.is_some() => {
                (say!("win-finished"), say!("win-began-midway", has_medal))
            }
            (Medal::None, ..) => (say!("win-cheese"), say!("win-peeked", has_medal)),
        };
        let moves = session.history().len() as u64;
        let comparison = match (streak, game.before.progress.and_then(|before| before.best_moves)) {
            (Some(days), _) => Some(say!("win-streak", days)),
            _ if earned == Medal::None => None,
            (None, Some(best)) if moves < best => Some(say!("win-new-best", best)),
            (None, Some(best)) if moves > best => Some(say!("win-best-is", best)),
            (None, _) => None,
        };
        let sentences = [Some(verdict), comparison, fallen_record(&game.before.records, &level.records(cx))];
        WinReport { medal: kept, title, words: paragraph(sentences.into_iter().flatten()) }
    }
}

/// A word on a record that fell with no gain in moves, which has been told already.
fn fallen_record(before: &RecordCounts, now: &RecordCounts) -> Option<String> {
    let fell =
        |kind: RecordKind| before.of(kind).zip(now.of(kind)).filter(|(old, new)| kind.rank(*new) < kind.rank(*old));
    match (fell(RecordKind::Moves), fell(RecordKind::Pushes)) {
        (_, Some((old, new))) if new.pushes < old.pushes => {
            Some(say!("win-fewer-pushes", pushes = new.pushes, before = old.pushes))
        }
        (Some((old, new)), _) if new.moves < old.moves => None,
        (Some((_, new)), _) => Some(say!("win-takes-move-record", counts = new.to_string())),
        (None, Some((_, new))) => Some(say!("win-takes-push-record", counts = new.to_string())),
        (None, None) => None,
    }
}
