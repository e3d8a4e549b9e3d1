//! A try at winning a lost game, which a ghost plays up to where it fails.

use super::pieces::Placed;
use super::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::rules::push::PushState;
use crate::rules::{Landing, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub start: Pos,
    pub moves: Vec<GhostMove>,
    /// The marks that show how it failed.
    pub ending: Vec<Annotation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostMove {
    /// The player's path, from where he stood.
    pub path: Vec<Pos>,
    /// The piece that he pushes, and its path from where it stood.
    pub push: Option<(Placed, Vec<Pos>)>,
    pub fills_hole: bool,
}

impl GhostMove {
    /// A move made in the room of `state`, at any time.
    pub(super) fn of(state: &PushState, step: &Step) -> GhostMove {
        match Placed::pushed_by(step) {
            None => GhostMove::along([vec![step.from], state.path(step)].concat()),
            Some((before, after)) => {
                let entered = if step.distance > 1 { state.path(step) } else { vec![after.at] };
                GhostMove {
                    path: vec![step.from, step.to],
                    push: Some((before, [vec![before.at], entered].concat())),
                    fills_hole: step.push.is_some_and(|push| push.landing == Landing::Hole),
                }
            }
        }
    }

    pub(super) fn along(path: Vec<Pos>) -> GhostMove {
        GhostMove { path, push: None, fills_hole: false }
    }
}

impl Attempt {
    pub(super) fn new(state: &PushState, steps: &[Step], ending: Vec<Annotation>) -> Attempt {
        Attempt { start: state.avatar(), moves: steps.iter().map(|step| GhostMove::of(state, step)).collect(), ending }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.bump().is_none()
    }

    /// The way in which the ghost is blocked at the end.
    pub fn bump(&self) -> Option<Dir> {
        self.ending.iter().find_map(|part| if let Annotation::Blocked(_, dir) = part { Some(*dir) } else { None })
    }
}

/// The mover's path through these moves, from where he stood.
pub(super) fn mover_path(state: &PushState, steps: &[Step]) -> Vec<Pos> {
    let entered = steps.iter().flat_map(|step| GhostMove::of(state, step).path.into_iter().skip(1));
    steps.first().map(|step| step.from).into_iter().chain(entered).collect()
}

/// All the pushes in a row of one piece.
pub(super) struct PieceTrip {
    pub from: Placed,
    pub to: Placed,
    pub landing: Landing,
    pub route: Vec<Pos>,
    /// How many of the moves have been made when it ends.
    pub end: usize,
}

/// The trips that these moves make, in order.
pub(super) fn trips(state: &PushState, steps: &[Step]) -> Vec<PieceTrip> {
    let mut trips: Vec<PieceTrip> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let Some((push, (from, to))) = step.push.zip(Placed::pushed_by(step)) else { continue };
        let route = GhostMove::of(state, step).push.map(|(_, route)| route).unwrap_or_default();
        let mut trip = PieceTrip { from, to, landing: push.landing, route, end: index + 1 };
        if let Some(earlier) = trips.pop_if(|last| last.to == from && last.landing != Landing::Hole) {
            trip.from = earlier.from;
            trip.route = [&earlier.route, &trip.route[1..]].concat();
        }
        trips.push(trip);
    }
    trips
}

/// The moves as steps, up to the first that is refused.
pub(super) fn replay(state: &PushState, moves: &[Dir]) -> Vec<Step> {
    let mut state = state.clone();
    moves.iter().map_while(|&dir| state.step(dir).inspect(|step| state.apply(step)).ok()).collect()
}
