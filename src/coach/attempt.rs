//! A try at winning a lost game, which a ghost plays up to where it fails.

use std::borrow::Cow;

use super::pieces::Placed;
use super::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::rules::parcels::Unpacking;
use crate::rules::push::PushState;
use crate::rules::{Landing, Step, passage};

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
    pub unpacks: Option<Unpacking>,
}

impl GhostMove {
    /// Moves that are made one after another from `state`. Once no parcel can unpack, they may be from any later time.
    fn all(state: &PushState, steps: &[Step]) -> Vec<GhostMove> {
        let (can_unpack, mut state) = (state.can_unpack(), Cow::Borrowed(state));
        let made = |step: &Step| {
            let made = GhostMove::of(&state, step);
            if can_unpack && step.push.is_some() {
                state.to_mut().apply(step);
            }
            made
        };
        steps.iter().map(made).collect()
    }

    fn of(state: &PushState, step: &Step) -> GhostMove {
        let push = Placed::pushed_by(step).map(|(before, after)| match before.piece.is_box() {
            true => (before, passage::of_piece(state, step)),
            false => (before, vec![before.at, after.at]),
        });
        let fills_hole = step.push.is_some_and(|push| push.landing == Landing::Hole);
        GhostMove { path: passage::of_mover(state, step), push, fills_hole, unpacks: state.unpacking(step) }
    }

    pub(super) fn along(path: Vec<Pos>) -> GhostMove {
        GhostMove { path, push: None, fills_hole: false, unpacks: None }
    }
}

impl Attempt {
    pub(super) fn new(state: &PushState, steps: &[Step], ending: Vec<Annotation>) -> Attempt {
        Attempt { start: state.avatar(), moves: GhostMove::all(state, steps), ending }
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
    let entered = GhostMove::all(state, steps).into_iter().flat_map(|made| made.path.into_iter().skip(1));
    steps.first().map(|step| step.from).into_iter().chain(entered).collect()
}

/// All the pushes in a row of one piece.
pub(super) struct PieceTrip {
    pub from: Placed,
    pub to: Placed,
    pub landing: Landing,
    pub route: Vec<Pos>,
    pub unpacks: Option<Unpacking>,
    /// How many of the moves have been made when it ends.
    pub end: usize,
}

impl PieceTrip {
    /// The mark for the line that it lays, if it lays one.
    pub fn line(&self) -> Option<Annotation> {
        self.unpacks.clone().filter(|parcel| !parcel.line.is_empty()).map(Annotation::Laid)
    }
}

/// The trips that these moves make, in order.
pub(super) fn trips(state: &PushState, steps: &[Step]) -> Vec<PieceTrip> {
    let mut trips: Vec<PieceTrip> = Vec::new();
    for (index, (step, made)) in steps.iter().zip(GhostMove::all(state, steps)).enumerate() {
        let Some((push, (from, to))) = step.push.zip(Placed::pushed_by(step)) else { continue };
        let route = made.push.map(|(_, route)| route).unwrap_or_default();
        let mut trip = PieceTrip { from, to, landing: push.landing, route, unpacks: made.unpacks, end: index + 1 };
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
