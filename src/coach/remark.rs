//! What the coach says and points at. The caller names the keys and does the drawing.

use crate::grid::{Dir, Pos};
use crate::level::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub offer: Option<Offer>,
}

/// What the player can do next about a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Asking for a hint again tells more.
    TellMore,
    /// Asking for a hint again plays it.
    PlayIt,
    Rewind,
    /// One redo brings back this many moves.
    Redo(usize),
}

/// One part of the picture that goes with a remark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    /// A box or tile that is the reason for a loss.
    Fault(Pos),
    /// What stands here lost the game by going this way.
    WrongMove(Pos, Dir),
    /// The box or room that a hint is about.
    Subject(Pos),
    /// The side of a maze's room that a hint is about.
    Side(Side),
    Destination(Pos),
    /// Neighbouring tiles to follow.
    Route(Vec<Pos>),
}
