//! Keeping the verdict up to date on another thread.

use std::task::Poll;
use std::time::Duration;

use crate::app::pace::Pace;
use crate::app::ui::theme::seconds;
use crate::draft::{Sheet, Verdict, judge};
use crate::grid::Grid;
use crate::job::Job;
use crate::level::Board;
use crate::rules::push::PushState;
use crate::solve::{Limits, dead_tiles};

/// A hard board gets a quick word first, and longer looks while the author leaves it alone.
const ROUNDS: [Duration; 3] = [Duration::from_millis(120), Duration::from_secs(2), Duration::from_secs(20)];

pub struct Findings {
    pub sheet: Sheet,
    pub verdict: Verdict,
    pub dead_tiles: Option<Grid<bool>>,
}

pub struct Examiner {
    /// The sheet for the next job. It waits for the next frame, so that a burst of edits starts one job.
    next: Option<Sheet>,
    job: Option<Job<Findings>>,
    round: usize,
    findings: Option<Findings>,
    /// Seconds since the findings went out of date.
    stale_for: Option<f32>,
}

impl Examiner {
    pub fn new(sheet: &Sheet) -> Examiner {
        Examiner { next: Some(sheet.clone()), job: None, round: 0, findings: None, stale_for: Some(0.0) }
    }

    pub fn examine(&mut self, sheet: &Sheet) {
        (self.next, self.job, self.round) = (Some(sheet.clone()), None, 0);
        self.stale_for.get_or_insert(0.0);
        let shape = |sheet: &Sheet| (sheet.game(), sheet.cells().width(), sheet.cells().height());
        self.findings.take_if(|old| shape(&old.sheet) != shape(sheet));
    }

    /// What to show. Old findings stay for a moment, so that the panel does not flicker at every stroke.
    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    /// The verdict, only if it is on this very board.
    pub fn verdict_on(&self, sheet: &Sheet) -> Option<&Verdict> {
        self.findings().filter(|findings| findings.sheet.has_board_of(sheet)).map(|findings| &findings.verdict)
    }

    pub fn is_thinking(&self) -> bool {
        self.next.is_some() || self.job.is_some()
    }

    pub fn pace(&self) -> Pace {
        Pace::of(
            self.is_thinking() && self.stale_for.is_some_and(|stale| stale < seconds::PATIENCE),
            self.is_thinking(),
        )
    }

    /// True if there is something new to show.
    pub fn advance(&mut self, elapsed: f32) -> bool {
        if let Some(sheet) = self.next.take() {
            let time = Some(ROUNDS[self.round]);
            self.job = Some(Job::spawn(move |cancel| look_at(sheet, &Limits { time, cancel: cancel.clone() })));
            // The time that has passed was spent before the edit.
            return false;
        }
        let Some(Poll::Ready(answer)) = self.job.as_ref().map(Job::poll) else {
            self.stale_for = self.stale_for.map(|stale| stale + elapsed);
            let has_expired = self.stale_for.is_some_and(|stale| stale >= seconds::PATIENCE);
            return self.findings.take_if(|_| has_expired).is_some();
        };
        (self.job, self.stale_for) = (None, None);
        self.round += 1;
        let is_provisional = |found: &&Findings| found.verdict.is_provisional(found.sheet.game());
        self.next =
            answer.as_ref().filter(is_provisional).filter(|_| self.round < ROUNDS.len()).map(|f| f.sheet.clone());
        self.findings = answer;
        true
    }
}

fn look_at(sheet: Sheet, limits: &Limits) -> Findings {
    let dead_tiles = match sheet.level().map(|level| level.board) {
        Ok(Board::Push(room)) => Some(dead_tiles(&PushState::start(&room))),
        _ => None,
    };
    Findings { verdict: judge(&sheet, limits), dead_tiles, sheet }
}
