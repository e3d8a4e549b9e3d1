//! Where a game with parcels went wrong: what has been delivered since, and what a win would have unpacked.

use crate::coach::attempt::{replay, trips};
use crate::coach::decision::decide;
use crate::rules::parcels::Unpacking;
use crate::rules::push::PushState;
use crate::rules::{Landing, Position, Step};
use crate::solve::{Answer, SearchBudget};

/// How many pushes are taken back in search of a position that can be won.
const MOST_UNDONE: usize = 16;

pub(super) struct LosingMove {
    /// The pushes from the mistake on that delivered a piece, oldest first, each with the room before it.
    pub deliveries: Vec<(PushState, Step)>,
    /// The push that lost the game, unless a slide or a walk did.
    pub push: Option<Step>,
    /// What one win from just before the mistake unpacks.
    pub wanted: Vec<Unpacking>,
}

impl LosingMove {
    /// `None` if it is not among the last pushes, or is not found in time.
    pub fn find(board: &PushState, pushes: &[Step], budget: &SearchBudget) -> Option<LosingMove> {
        let decided = |state: &PushState| match decide(&Position::Push(state.clone()), &budget.rest()) {
            Answer::Solved { moves, .. } => Some(Some(moves)),
            Answer::Impossible => Some(None),
            Answer::Unknown => None,
        };
        let (mut state, mut deliveries) = (board.clone(), Vec::new());
        for step in pushes.iter().rev().take(MOST_UNDONE) {
            state.set_avatar(step.to);
            let after = state.clone();
            state.undo(step);
            let solution = decided(&state)?;
            if solution.is_some()
                && after != *board
                && let Some(moves) = decided(&after)?
            {
                return Some(LosingMove {
                    deliveries,
                    push: None,
                    wanted: unpackings(&after, &replay(&after, &moves)),
                });
            }
            if step.push?.landing != Landing::Floor {
                deliveries.insert(0, (state.clone(), *step));
            }
            if let Some(moves) = solution {
                let wanted = unpackings(&state, &replay(&state, &moves));
                return Some(LosingMove { deliveries, push: Some(*step), wanted });
            }
        }
        None
    }
}

fn unpackings(state: &PushState, steps: &[Step]) -> Vec<Unpacking> {
    trips(state, steps).into_iter().filter_map(|trip| trip.unpacks).collect()
}
