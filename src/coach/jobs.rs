//! The searches that the coach runs on worker threads.

use std::sync::Arc;
use std::time::Duration;

use super::attempt::Attempt;
use super::decision::decide;
use super::hint::{Hint, hint};
use super::loss::Loss;
use super::maze_hint::maze_hint;
use super::outlook::{Outlook, outlook, quick_outlook, shortened};
use super::plan::Plan;
use super::played::Played;
use super::reasons;
use super::saying::Advice;
use super::way_back::way_back;
use crate::cancel::Cancel;
use crate::grid::{Dir, Pos};
use crate::job::Job;
use crate::rules::Position;
use crate::session::Session;
use crate::solve::{self, Aim, Answer, Limits, SearchBudget, WayBack};

/// The time limit of the check for a loss that follows a push.
const UNASKED: Duration = Duration::from_millis(1500);
/// The time limit of the search for par, and of one that the player asked for.
const ASKED: Duration = Duration::from_secs(10);
/// The time limit of a rewind, after which it makes do with the last position that is known to be safe.
const REWINDING: Duration = Duration::from_secs(4);
/// How long a solution that was given out is shortened further, while the player plays on.
const SHORTENING_ON: Duration = Duration::from_secs(3);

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
    /// The coach has a new remark on whether the game can be won, why not, or on the idea.
    Told,
    /// The coach has a new remark and picture: a rung of a hint beyond the idea.
    Hinted,
    /// Let a ghost play these.
    ShowMe(Vec<Attempt>),
    /// There is nothing to rewind, because the game is not lost.
    StillWinnable,
    /// The search ran out of time.
    TooHard,
    BadNews(Advice),
    /// Play these moves as one.
    Play(Vec<Dir>),
    /// Go back until this many moves stand, and call `Coach::show_mistake`.
    Rewind(usize, RewindProof),
    /// Show this solution, which begins at the level's start or else at the present position.
    Watch {
        from_start: bool,
        moves: Vec<Dir>,
    },
}

/// What is known of the position that a rewind goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RewindProof {
    /// It can be won, and the next move loses.
    Mistake,
    /// It can be won, and some later move lost.
    Safe,
    /// It can be won, and perhaps the later ones can too.
    SafeInDoubt,
    /// The game is lost after the next move, and perhaps before it.
    LostBy,
}

impl Reply {
    /// Whether it marks the attempt as helped. Asking whether the game can still be won, why not, and for the idea is
    /// free. So is a rewind, since undoing and asking would find the same position.
    pub fn is_help(&self) -> bool {
        match self {
            Reply::Told | Reply::ShowMe(_) | Reply::StillWinnable | Reply::TooHard | Reply::BadNews(_) => false,
            Reply::Rewind(..) => false,
            Reply::Hinted | Reply::Play(_) | Reply::Watch { .. } => true,
        }
    }
}

/// What the coach knows already when a question is asked.
pub(super) struct Known {
    /// The solution that hints follow.
    pub plan: Option<Arc<Plan>>,
    /// Every solution that is known, from any position of this level.
    pub plans: Vec<Arc<Plan>>,
    pub is_lost: bool,
    /// The level's nudge, unless the player has had it.
    pub nudge: Option<String>,
}

/// What the check after a move found.
pub(super) enum LossCheck {
    Safe(Arc<Plan>),
    Lost(Loss),
    Undecided,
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

/// Looks for a shorter solution that begins with the same `kept` moves.
pub(super) fn shorten(position: Position, mut moves: Vec<Dir>, kept: usize) -> Job<Arc<Plan>> {
    Job::spawn(move |cancel| {
        let rest = moves.split_off(kept);
        let mut later = position.clone();
        let _ = moves.iter().try_for_each(|&dir| later.play(dir).map(drop));
        moves.extend(shortened(&later, rest, &limits(SHORTENING_ON, cancel)));
        Arc::new(Plan::new(&position, &moves))
    })
}

pub(super) fn check_for_loss(game: Played, plans: Vec<Arc<Plan>>) -> Job<LossCheck> {
    Job::spawn(move |cancel| {
        let position = game.position.clone();
        if let Some(plan) = plans.into_iter().find(|plan| plan.moves_from(&position).is_some()) {
            return LossCheck::Safe(plan);
        }
        match quick_outlook(game, None, &limits(UNASKED, cancel)) {
            Outlook::Winnable(moves) => LossCheck::Safe(Arc::new(Plan::new(&position, &moves))),
            Outlook::Lost(loss) => LossCheck::Lost(loss),
            Outlook::Unknown => LossCheck::Undecided,
        }
    })
}

/// Looks for fewer of these boxes that still prove the position lost.
pub(super) fn narrow(game: Played, boxes: Vec<Pos>) -> Job<Loss> {
    Job::spawn(move |cancel| reasons::narrow(&game, Some(&boxes), &limits(ASKED, cancel)))
}

pub(super) fn answer(question: Question, session: Session, known: Known) -> Job<Finding> {
    Job::spawn(move |cancel| match question {
        Question::Hint => find_hint(&session, &known, &limits(ASKED, cancel)),
        Question::Rewind => Finding::Reply(find_mistake(&session, &known, &limits(REWINDING, cancel))),
        Question::Solution => Finding::Reply(find_solution(&session, known.plan.as_deref(), &limits(ASKED, cancel))),
    })
}

fn find_hint(session: &Session, known: &Known, limits: &Limits) -> Finding {
    let position = session.position();
    let outlook = match position {
        Position::Push(_) | Position::Warp(..) => outlook(session, known.plan.as_deref(), limits),
        Position::Maze(..) => return Finding::Hint(maze_hint(session, limits), None),
    };
    let moves = match outlook {
        Outlook::Winnable(moves) => Some(moves),
        Outlook::Lost(loss) => return Finding::Lost(loss),
        Outlook::Unknown => known.plans.iter().find_map(|plan| plan.moves_from(position)),
    };
    let Some(moves) = moves else { return Finding::Reply(Reply::TooHard) };
    Finding::Hint(hint(position, &moves, known.nudge.as_deref(), limits), Some(Arc::new(Plan::new(position, &moves))))
}

fn find_mistake(session: &Session, known: &Known, limits: &Limits) -> Reply {
    let budget = SearchBudget::new(limits);
    let position = session.position();
    if known.plans.iter().any(|plan| plan.moves_from(position).is_some()) {
        return Reply::StillWinnable;
    }
    let is_lost = known.is_lost
        || match decide(position, &budget.share(0.5)) {
            Answer::Solved { .. } => return Reply::StillWinnable,
            Answer::Impossible => true,
            Answer::Unknown => false,
        };
    match way_back(&session.first_position(), &session.dirs(), &known.plans, &budget.rest()) {
        WayBack::Mistake(kept) | WayBack::LastSafe(kept) if !is_lost => Reply::Rewind(kept, RewindProof::SafeInDoubt),
        WayBack::LostBy(_) | WayBack::NeverWinnable if !is_lost => Reply::TooHard,
        WayBack::Mistake(kept) => Reply::Rewind(kept, RewindProof::Mistake),
        WayBack::LastSafe(kept) => Reply::Rewind(kept, RewindProof::Safe),
        WayBack::LostBy(kept) => Reply::Rewind(kept, RewindProof::LostBy),
        WayBack::NeverWinnable => Reply::BadNews(Advice::NeverWinnable),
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
        Outlook::Lost(_) => Reply::BadNews(Advice::NoSolution),
        Outlook::Unknown => Reply::TooHard,
    }
}
