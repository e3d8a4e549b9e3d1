//! What `solve` says of a game that cannot be won: why, and with `--after` how far to go back.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::coach::{self, Plan};
use crate::grid::Pos;
use crate::rules::Position;
use crate::session::Session;
use crate::solve::{Limits, SearchBudget, WayBack};
use crate::wording::Worded;

/// The reason gets this long, as far as half of the time that is left allows.
const LONGEST_REASON: Duration = Duration::from_secs(5);
/// How many places of one kind are printed for people.
const MOST_LISTED: usize = 12;

#[derive(Serialize)]
pub struct LostGame {
    /// The most moves that can be kept. Null if there is no such number, or the time ran out.
    rewind: Option<usize>,
    /// Only when the time ran out: the most moves that are known to be safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    safe: Option<usize>,
}

#[derive(Serialize)]
pub struct WhyReport {
    kind: &'static str,
    text: String,
    boxes: Vec<[u16; 2]>,
    tiles: Vec<[u16; 2]>,
}

pub fn explain(session: &Session, limits: &Limits) -> WhyReport {
    let budget = SearchBudget::new(limits);
    let loss = coach::explain(session, &SearchBudget::new(&budget.share(0.5)).trial(LONGEST_REASON));
    let pairs = |tiles: &[Pos]| tiles.iter().map(|pos| [pos.row, pos.col]).collect();
    let (boxes, tiles) = (pairs(&loss.boxes), pairs(&loss.other_tiles()));
    WhyReport { kind: loss.reason.kind().key(), text: loss.reason.words(), boxes, tiles }
}

/// The session is lost after the moves from `first`, before which `made_before` of its moves stood.
pub fn look_back(session: &Session, first: &Position, made_before: usize, limits: &Limits) -> LostGame {
    let level = session.level();
    let stored = level.notes.solution.iter().map(|moves| Arc::new(Plan::new(&Position::start(&level.board), moves)));
    let way_back = coach::way_back(first, &session.dirs()[made_before..], &Vec::from_iter(stored), limits);
    let (rewind, safe) = match way_back {
        WayBack::Mistake(kept) => (Some(kept), None),
        WayBack::LastSafe(kept) => (None, Some(kept)),
        WayBack::LostBy(_) | WayBack::NeverWinnable => (None, None),
    };
    LostGame { rewind, safe }
}

impl LostGame {
    pub fn verdict(&self) -> String {
        match self.rewind.or(self.safe) {
            Some(kept) => format!("lost after these moves; keep {kept} of them and it can still be won"),
            None => "impossible after these moves, with no way back found".to_owned(),
        }
    }
}

impl WhyReport {
    /// The sentence, and in place of its picture the boxes and the tiles that it is about.
    pub fn reason(&self) -> String {
        let listed = |label: &str, places: &[[u16; 2]]| {
            let shown: String = places.iter().take(MOST_LISTED).map(|[row, col]| format!(" [{row}, {col}]")).collect();
            let more = if places.len() > MOST_LISTED { " and more" } else { "" };
            if places.is_empty() { String::new() } else { format!(" {label}:{shown}{more}.") }
        };
        format!("  {}{}{}", self.text, listed("At fault", &self.boxes), listed("Marked", &self.tiles))
    }
}
