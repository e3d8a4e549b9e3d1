//! A position with the pushes that led to it, which tell what each parcel has done.

use crate::grid::Dir;
use crate::rules::{Position, Step};
use crate::session::Session;

#[derive(Clone, Debug)]
pub struct Played {
    pub(super) position: Position,
    /// The pushes that stand, oldest first. They are kept only in a room with parcels.
    pub(super) pushes: Vec<Step>,
}

impl Played {
    /// The game after these moves. Any that are refused are left out.
    pub fn after(mut position: Position, moves: &[Dir]) -> Played {
        let has_parcels = matches!(&position, Position::Push(state) if state.can_unpack());
        let steps = moves.iter().filter_map(|&dir| position.play(dir).ok());
        let pushes = steps.filter(|step| has_parcels && step.push.is_some()).collect();
        Played { position, pushes }
    }
}

impl From<&Position> for Played {
    fn from(position: &Position) -> Played {
        Played { position: position.clone(), pushes: Vec::new() }
    }
}

impl From<&Session> for Played {
    fn from(session: &Session) -> Played {
        match session.first_position() {
            Position::Push(first) if first.can_unpack() => Played::after(Position::Push(first), &session.dirs()),
            Position::Push(_) | Position::Warp(..) | Position::Maze(..) => session.position().into(),
        }
    }
}
