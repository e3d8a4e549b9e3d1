//! Keeping the verdict up to date on another thread.

use std::task::Poll;
use std::time::Duration;

use crate::app::pace::Pace;
use crate::app::ui::theme::seconds;
use crate::draft::{DraftBoard, Verdict, judge_further};
use crate::grid::Grid;
use crate::job::Job;
use crate::level::Board;
use crate::rules::push::PushState;
use crate::solve::{Limits, dead_tiles};

/// The time for each search. The first is short, and longer ones follow while the verdict is open and the board unchanged.
const ROUNDS: [Duration; 3] = [Duration::from_millis(120), Duration::from_secs(2), Duration::from_secs(20)];

pub struct Analysis {
    pub board: DraftBoard,
    pub verdict: Verdict,
    pub dead_tiles: Option<Grid<bool>>,
}

pub struct Analyser {
    /// The board for the next job, and the verdict on it so far. It waits for the next frame, so that a burst of edits
    /// starts one job.
    next: Option<(DraftBoard, Verdict)>,
    job: Option<Job<Analysis>>,
    round: usize,
    analysis: Option<Analysis>,
    /// Seconds since the analysis went out of date.
    stale_for: Option<f32>,
}

impl Analyser {
    pub fn new(board: &DraftBoard) -> Analyser {
        let next = Some((board.clone(), Verdict::Unknown));
        Analyser { next, job: None, round: 0, analysis: None, stale_for: Some(0.0) }
    }

    /// Drops the search under way, and starts on a changed board.
    pub fn restart(&mut self, board: &DraftBoard) {
        self.next = Some((board.clone(), Verdict::Unknown));
        self.job = None;
        self.round = 0;
        self.stale_for.get_or_insert(0.0);
        let shape = |board: &DraftBoard| (board.game(), board.cells().width(), board.cells().height());
        self.analysis.take_if(|old| shape(&old.board) != shape(board));
    }

    /// What to show. An old analysis stays for a moment, so that the panel does not flicker at every stroke.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The verdict, only if it is on this very board.
    pub fn verdict_on(&self, board: &DraftBoard) -> Option<&Verdict> {
        self.analysis().filter(|analysis| analysis.board.is_same_puzzle(board)).map(|analysis| &analysis.verdict)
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
        if let Some((board, earlier)) = self.next.take() {
            let time = Some(ROUNDS[self.round]);
            self.job =
                Some(Job::spawn(move |cancel| analyse(board, &earlier, &Limits { time, cancel: cancel.clone() })));
            // `elapsed` passed before the edit, so it does not count toward `stale_for`.
            return false;
        }
        let Some(Poll::Ready(answer)) = self.job.as_ref().map(Job::poll) else {
            self.stale_for = self.stale_for.map(|stale| stale + elapsed);
            let has_expired = self.stale_for.is_some_and(|stale| stale >= seconds::PATIENCE);
            return self.analysis.take_if(|_| has_expired).is_some();
        };
        self.job = None;
        self.stale_for = None;
        self.round += 1;
        let needs_more = |found: &&Analysis| self.round < ROUNDS.len() && found.verdict.is_provisional(&found.board);
        self.next = answer.as_ref().filter(needs_more).map(|found| (found.board.clone(), found.verdict.clone()));
        self.analysis = answer;
        true
    }
}

fn analyse(board: DraftBoard, earlier: &Verdict, limits: &Limits) -> Analysis {
    let dead_tiles = match board.level().map(|level| level.board) {
        Ok(Board::Push(room)) => Some(dead_tiles(&PushState::start(&room))),
        Ok(Board::Warp(_) | Board::Maze(_)) | Err(_) => None,
    };
    Analysis { verdict: judge_further(&board, earlier, limits), dead_tiles, board }
}
