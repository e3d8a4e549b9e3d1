//! The hint ladder of the push games and Warp.

use super::attempt::{mover_path, replay, trips};
use super::nudge;
use super::remark::Annotation;
use super::rung::{Rung, RungRole};
use crate::grid::{Dir, Pos};
use crate::level::{Piece, WarpMap};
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
    pub(super) fn saying(text: impl Into<String>) -> Hint {
        Hint { rungs: vec![Rung::new(RungRole::Free, text, [])], moves: Vec::new() }
    }

    pub(super) fn already_won() -> Hint {
        Hint::saying("The level is already won.")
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
    let Some(Hint { rungs, moves }) = step else { return Hint::saying("There is no hint for this position.") };
    let idea = match nudge {
        Some(text) => Some(Rung::new(RungRole::Idea, text, [])),
        None => nudge::work_out(position, solution, limits),
    };
    let can_win = Rung::new(RungRole::Free, "You can still win.", []);
    Hint { rungs: [can_win].into_iter().chain(idea).chain(rungs).collect(), moves }
}

/// The hint for the solution's first macro move: all its pushes of one piece before it turns to another.
fn push_hint(state: &PushState, solution: &[Dir]) -> Option<Hint> {
    let steps = replay(state, solution);
    let trip = trips(state, &steps).into_iter().next()?;
    let advice = match trip.landing {
        _ if trip.from == trip.to => "Push it along the line and back, to get to its other side.",
        Landing::Home if trip.to.piece == Piece::Box => "Push it to the marked home.",
        Landing::Home => "Push it to the marked homes.",
        Landing::Hole => "Push it into the marked hole.",
        Landing::Floor => "Push it to the marked place, and leave it there for now.",
    };
    let subject = Annotation::Subject(trip.from.into());
    let which = Rung::new(RungRole::Step, format!("Move the marked {} next.", trip.from.noun()), [subject.clone()]);
    let way = [subject.clone(), Annotation::Destination(trip.to.into()), Annotation::Route(trip.route)];
    let mut rungs = vec![which, Rung::new(RungRole::Step, advice, way)];
    // Where he slides, getting behind the piece is a puzzle of its own.
    let walk = &steps[..steps.iter().position(|step| step.push.is_some())?];
    if let Some(last) = walk.last().filter(|_| walk.len() > 1 && walk.iter().any(|step| step.distance > 1)) {
        let way = [subject, Annotation::Stand(last.to), Annotation::Route(mover_path(state, walk))];
        rungs.push(Rung::new(RungRole::Step, "This is your way to the first push.", way));
    }
    Some(Hint { rungs, moves: solution[..trip.end].to_vec() })
}

fn slide_hint(map: &WarpMap, from: Pos, dir: Dir) -> Option<Hint> {
    let to = slide::step(map, from, dir).ok()?.to;
    let aim =
        if to == map.finish() { "One slide reaches the finish." } else { "Come to rest on the marked tile next." };
    let target = Annotation::Destination(to.into());
    let route = Annotation::Route([vec![from], slide::path(map, from, dir)].concat());
    let where_to = Rung::new(RungRole::Step, aim, [target.clone()]);
    let how = Rung::new(RungRole::Step, format!("Slide {}.", dir.name()), [target, route]);
    Some(Hint { rungs: vec![where_to, how], moves: vec![dir] })
}
