//! The searches that the coach runs on worker threads.

use std::sync::Arc;
use std::time::Duration;

use super::hint::{Hint, hint};
use super::loss::Loss;
use super::maze_hint::maze_hint;
use super::outlook::{Outlook, outlook, quick_outlook};
use super::plan::Plan;
use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::job::Job;
use crate::rules::Position;
use crate::session::Session;
use crate::solve::{self, Aim, Answer, Limits};

/// The time limit of the check for a loss that follows a push.
const UNASKED: Duration = Duration::from_millis(1500);
/// The time limit of the search for par, and of one that the player asked for.
const ASKED: Duration = Duration::from_secs(10);

/// What the player can ask the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    Rewind,
    Solution,
}

/// The coach's answer to a question, for the caller to carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The coach has a new remark and picture: the next rung of a hint, or a loss.
    Shown,
    /// There is nothing to rewind, because the game is not lost.
    StillWinnable,
    /// The search ran out of time.
    TooHard,
    BadNews(&'static str),
    /// Play these moves as one.
    Play(Vec<Dir>),
    /// Go back until this many moves stand, and call `Coach::show_mistake`.
    Rewind(usize),
    /// Show this solution, which begins at the level's start or else at the present position.
    Watch {
        from_start: bool,
        moves: Vec<Dir>,
    },
}

impl Reply {
    /// Whether it marks the attempt as helped. With warnings on, the player knows already that the game is not lost.
    pub fn is_help(&self, warns: bool) -> bool {
        match self {
            Reply::StillWinnable => !warns,
            Reply::TooHard | Reply::BadNews(_) => false,
            Reply::Shown | Reply::Play(_) | Reply::Rewind(_) | Reply::Watch { .. } => true,
        }
    }
}

/// What the search for a question found.
pub(super) enum Finding {
    /// A hint, and the solution that it comes from.
    Hint(Hint, Option<Arc<Plan>>),
    Lost(Loss),
    Reply(Reply),
}

fn limits(time: Duration, cancel: &Cancel) -> Limits {
    Limits { time: Some(time), cancel: cancel.clone() }
}

/// Looks for a solution that is proven shortest.
pub(super) fn find_shortest(start: Position) -> Job<Option<Vec<Dir>>> {
    Job::spawn(move |cancel| match solve::solve(&start, Aim::Fewest, &limits(ASKED, cancel)) {
        Answer::Solved { moves, optimal: true } => Some(moves),
        _ => None,
    })
}

pub(super) fn check_for_loss(position: Position, plan: Option<Arc<Plan>>) -> Job<Outlook> {
    Job::spawn(move |cancel| quick_outlook(&position, plan.as_deref(), &limits(UNASKED, cancel)))
}

pub(super) fn answer(question: Question, session: Session, plan: Option<Arc<Plan>>) -> Job<Finding> {
    Job::spawn(move |cancel| {
        let limits = limits(ASKED, cancel);
        match question {
            Question::Hint => find_hint(&session, plan.as_deref(), &limits),
            Question::Rewind => Finding::Reply(find_mistake(&session, plan.as_deref(), &limits)),
            Question::Solution => Finding::Reply(find_solution(&session, plan.as_deref(), &limits)),
        }
    })
}

fn find_hint(session: &Session, plan: Option<&Plan>, limits: &Limits) -> Finding {
    let position = session.position();
    let outlook = match position {
        Position::Push(_) | Position::Warp(..) => outlook(position, plan, limits),
        Position::Maze(..) => return Finding::Hint(maze_hint(session, limits), None),
    };
    match outlook {
        Outlook::Winnable(moves) => Finding::Hint(hint(position, &moves), Some(Arc::new(Plan::new(position, &moves)))),
        Outlook::Lost(loss) => Finding::Lost(loss),
        Outlook::Unknown => Finding::Reply(Reply::TooHard),
    }
}

fn find_mistake(session: &Session, plan: Option<&Plan>, limits: &Limits) -> Reply {
    match quick_outlook(session.position(), plan, limits) {
        Outlook::Winnable(_) => Reply::StillWinnable,
        Outlook::Unknown => Reply::TooHard,
        Outlook::Lost(_) => match solve::rewind(&session.first_position(), &session.dirs(), limits) {
            Some(moves) => Reply::Rewind(moves),
            None if solve::solve(&session.first_position(), Aim::First, limits) == Answer::Impossible => {
                Reply::BadNews("You made no mistake: this game could not be won from its start.")
            }
            None => Reply::BadNews("This game is lost, but the coach cannot find the mistake in time."),
        },
    }
}

/// A solution from here if the game can still be won, and otherwise from the level's start.
fn find_solution(session: &Session, plan: Option<&Plan>, limits: &Limits) -> Reply {
    let from_here = (!session.is_won()).then(|| outlook(session.position(), plan, limits));
    if let Some(Outlook::Winnable(moves)) = from_here {
        return Reply::Watch { from_start: false, moves };
    }
    let level = session.level();
    let start = Position::start(&level.board);
    let stored = level.notes.solution.clone().filter(|moves| start.winning_lurd(moves).is_some());
    match stored.map_or_else(|| outlook(&start, plan, limits), Outlook::Winnable) {
        Outlook::Winnable(moves) => Reply::Watch { from_start: true, moves },
        Outlook::Lost(_) => Reply::BadNews("This level has no solution."),
        Outlook::Unknown => Reply::TooHard,
    }
}
