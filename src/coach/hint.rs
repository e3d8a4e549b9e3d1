//! The hint ladder of the push games and Warp.

use super::attempt::{mover_path, replay, trips};
use super::nudge;
use super::remark::Annotation;
use super::rung::{Rung, RungRole};
use super::saying::{Advice, Saying};
use crate::grid::{Dir, Pos};
use crate::level::WarpMap;
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, slide};
use crate::solve::Limits;

/// A hint ladder. Each rung tells a little more than the one before, and after the last the game plays `moves`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    pub rungs: Vec<Rung>,
    pub moves: Vec<Dir>,
}

impl Hint {
    /// A hint with one sentence, which gives nothing away, and no moves.
    pub(super) fn saying(saying: impl Into<Saying>) -> Hint {
        Hint { rungs: vec![Rung::new(RungRole::Outlook, saying, [])], moves: Vec::new() }
    }

    pub(super) fn already_won() -> Hint {
        Hint::saying(Advice::AlreadyWon)
    }
}

/// The idea, and then the first step of a solution. Without the level's own `nudge`, the idea is worked out. A maze's
/// solution would give away its walls, so mazes have `maze_hint`.
pub fn hint(position: &Position, solution: &[Dir], nudge: Option<&str>, limits: &Limits) -> Hint {
    let step = match position {
        _ if position.is_won() => return Hint::already_won(),
        Position::Push(state) => push_hint(state, solution),
        Position::Warp(map, player) => solution.first().and_then(|&dir| slide_hint(map, *player, dir)),
        Position::Maze(..) => None,
    };
    let Some(Hint { rungs, moves }) = step else { return Hint::saying(Advice::NoHint) };
    let idea = match nudge {
        Some(text) => Some(Rung::new(RungRole::Idea, Saying::LevelNudge(text.to_owned()), [])),
        None => nudge::work_out(position, solution, limits),
    };
    let can_win = Rung::new(RungRole::Outlook, Advice::CanWin, []);
    Hint { rungs: [can_win].into_iter().chain(idea).chain(rungs).collect(), moves }
}

/// The hint for the solution's first macro move: all its pushes of one piece before it turns to another.
fn push_hint(state: &PushState, solution: &[Dir]) -> Option<Hint> {
    let steps = replay(state, solution);
    let trip = trips(state, &steps).into_iter().next()?;
    let piece = trip.from.noun();
    let advice = match trip.landing {
        _ if trip.from == trip.to => Advice::PushAndBack { piece },
        Landing::Home => Advice::PushHome { piece },
        Landing::Hole => Advice::PushIntoHole,
        Landing::Floor => Advice::PushAside { piece },
    };
    let subject = Annotation::Subject(trip.from.into());
    let which = Rung::new(RungRole::Step, Advice::MoveNext { piece }, [subject.clone()]);
    let line = trip.line();
    let way = [subject.clone(), Annotation::Destination(trip.to.into()), Annotation::Route(trip.route)];
    let mut rungs = vec![which, Rung::new(RungRole::Step, advice, way.into_iter().chain(line))];
    // Where he slides or passes the wardrobes, getting behind the piece is a puzzle of its own.
    let walk = &steps[..steps.iter().position(|step| step.push.is_some())?];
    if let [_, .., last] = walk
        && walk.iter().any(|step| step.distance > 1 || step.to != step.from.step(step.dir))
    {
        let way = [subject, Annotation::Stand(last.to), Annotation::Route(mover_path(state, walk))];
        rungs.push(Rung::new(RungRole::Step, Advice::WayToPush, way));
    }
    Some(Hint { rungs, moves: solution[..trip.end].to_vec() })
}

fn slide_hint(map: &WarpMap, from: Pos, dir: Dir) -> Option<Hint> {
    let to = slide::step(map, from, dir).ok()?.to;
    let aim = if to == map.finish() { Advice::SlideToFinish } else { Advice::RestHere };
    let target = Annotation::Destination(to.into());
    let route = Annotation::Route([vec![from], slide::path(map, from, dir)].concat());
    let where_to = Rung::new(RungRole::Step, aim, [target.clone()]);
    let how = Rung::new(RungRole::Step, Advice::Slide { dir }, [target, route]);
    Some(Hint { rungs: vec![where_to, how], moves: vec![dir] })
}
