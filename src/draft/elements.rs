//! What a room's elements do for its solution.

use crate::grid::{Grid, Pos};
use crate::level::{Element, Piece, Room, Tile};
use crate::rules::push::PushState;
use crate::rules::{Position, Step};
use crate::solve::{Aim, Answer, DeliveryUse, SearchBudget, solve, solve_without};

/// How far a room relies on one use of its deliveries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It cannot be won without.
    Needed,
    /// The shortest solution that was found relies on it. With `is_settled`, more time would prove no more than that.
    Used { is_settled: bool },
    /// That solution does without.
    NotNeeded,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ElementReport {
    /// For each element of the room, whether plain floor in its place changes par or leaves no way to win. `None` while
    /// that is not known.
    pub matters: Vec<(Element, Option<bool>)>,
    /// The parcels that plain boxes could not stand in for at all.
    pub needed_parcels: Vec<Element>,
    /// For each use that the room's elements allow.
    pub needs: Vec<(DeliveryUse, Need)>,
}

impl ElementReport {
    /// `steps` is a shortest solution. What `earlier` has settled is not searched for again.
    pub(super) fn new(room: &Room, steps: &[Step], earlier: &ElementReport, budget: &SearchBudget) -> ElementReport {
        let mut report = ElementReport { needed_parcels: earlier.needed_parcels.clone(), ..ElementReport::default() };
        // Carpet is floor, so it never matters.
        for (index, element) in room.elements().filter(|&element| element != Element::Carpet).enumerate() {
            let mut matters = earlier.matters.get(index).and_then(|&(_, known)| known);
            if matters.is_none() {
                let answer = solved_without(room, element, budget);
                if answer == Answer::Impossible && matches!(element, Element::Parcel(_)) {
                    report.needed_parcels.push(element);
                }
                matters = changes_par(&answer, steps.len());
            }
            report.matters.push((element, matters));
        }
        // A parcel that vanished would not unpack, so the question has no meaning for it.
        if room.has_parcels() {
            return report;
        }
        let uses = [
            (room.has(Element::Ice) || room.has(Element::Arrow)).then_some(DeliveryUse::Stopper),
            room.tiles().cells().iter().any(|tile| tile.is_open_hole()).then_some(DeliveryUse::Bridge),
        ];
        for (index, role) in uses.into_iter().flatten().enumerate() {
            let known = earlier.needs.get(index).map(|&(_, known)| known).filter(|known| known.is_settled());
            report.needs.push((role, known.unwrap_or_else(|| need(room, role, steps, budget))));
        }
        report
    }

    pub fn is_complete(&self) -> bool {
        self.matters.iter().all(|(_, matters)| matters.is_some())
            && self.needs.iter().all(|(_, need)| need.is_settled())
    }
}

impl Need {
    fn is_settled(self) -> bool {
        self != Need::Used { is_settled: false }
    }
}

fn solved_without(room: &Room, element: Element, budget: &SearchBudget) -> Answer {
    let Some(without) = room.without(element) else { return Answer::Impossible };
    solve(&Position::Push(PushState::start(&without)), Aim::Fewest, &budget.rest())
}

fn changes_par(answer: &Answer, par: usize) -> Option<bool> {
    match answer {
        Answer::Impossible => Some(true),
        Answer::Solved { moves, .. } if moves.len() < par => Some(true),
        Answer::Solved { moves, optimal: true } => Some(moves.len() > par),
        Answer::Solved { .. } | Answer::Unknown => None,
    }
}

fn need(room: &Room, role: DeliveryUse, steps: &[Step], budget: &SearchBudget) -> Need {
    let mut state = PushState::start(room);
    let is_used = steps.iter().any(|step| {
        let is_used = relies_on(role, room, &state, step);
        state.apply(step);
        is_used
    });
    match is_used.then(|| solve_without(&PushState::start(room), role, &budget.rest())) {
        None => Need::NotNeeded,
        Some(Answer::Impossible) => Need::Needed,
        Some(Answer::Solved { .. }) => Need::Used { is_settled: true },
        Some(Answer::Unknown) => Need::Used { is_settled: false },
    }
}

/// Whether a step from `state` makes this use of a delivery. What is delivered from the start is part of the room.
fn relies_on(role: DeliveryUse, room: &Room, state: &PushState, step: &Step) -> bool {
    let end = step.push.map_or(step.to, |push| push.to);
    match role {
        DeliveryUse::Stopper => state.blocked(step).map(|dir| end.step(dir)).is_some_and(|pos| {
            // A box that comes round to its own tile is stopped by the mover.
            pos != step.to && is_delivered(state.tiles(), pos) && !is_delivered(room.tiles(), pos)
        }),
        DeliveryUse::Bridge => {
            let other_half = match step.push.map(|push| push.piece) {
                Some(Piece::Sofa(other)) => end.step(other),
                Some(Piece::Box(_)) | None => end,
            };
            [end, other_half].iter().any(|&pos| room.tiles()[pos].is_open_hole() && !state.tiles()[pos].is_open_hole())
        }
    }
}

fn is_delivered(tiles: &Grid<Tile>, pos: Pos) -> bool {
    match tiles.get(pos).filter(|tile| tile.is_home()).and_then(|tile| tile.piece()) {
        None => false,
        Some(Piece::Box(_)) => true,
        Some(Piece::Sofa(other)) => tiles[pos.step(other)].is_home(),
    }
}
