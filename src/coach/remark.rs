//! What the coach says and points at. The caller names the keys and does the drawing.

use super::pieces::Placed;
use super::saying::Saying;
use crate::grid::{Dir, Pos};
use crate::level::Side;
use crate::rules::parcels::Unpacking;
use crate::session::SideMark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub saying: Saying,
    pub offer: Option<Offer>,
}

/// What the player can do next about a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Asking again gives the idea, which is free.
    GiveIdea,
    /// Asking again shows the next step, which is the first thing that counts as help.
    GiveHint,
    /// Asking for a hint again tells more.
    TellMore,
    /// Asking for a hint again plays it.
    PlayIt,
    Rewind,
    /// One redo brings back all that a rewind took.
    Redo,
}

/// One tile, or the two of a sofa: the first and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSpan(pub Pos, pub Pos);

impl From<Pos> for TileSpan {
    fn from(pos: Pos) -> TileSpan {
        TileSpan(pos, pos)
    }
}

impl From<Placed> for TileSpan {
    fn from(placed: Placed) -> TileSpan {
        TileSpan(placed.at, placed.tiles().last().unwrap_or(placed.at))
    }
}

/// One part of the picture that goes with a remark. A path is a list of neighbouring tiles, but for the jump from one
/// wardrobe to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    /// A piece or tile that is the reason for a loss.
    Fault(TileSpan),
    /// The piece or room that a remark is about.
    Subject(TileSpan),
    Destination(TileSpan),
    /// What stands here loses the game by going this way.
    WrongMove(Pos, Dir),
    /// The sides of tiles on which something pins a piece.
    Pins(Vec<(Pos, Dir)>),
    /// Nothing gets from this tile to the next one that way.
    Blocked(Pos, Dir),
    /// The tiles that a piece or the player can still get to.
    Within(Vec<Pos>),
    /// Tiles that the player cannot get to.
    Beyond(Vec<Pos>),
    /// Where a piece would be.
    Ghost(Placed),
    /// A piece that has been pushed elsewhere by this point of a story.
    Gone(Placed),
    /// Where a parcel would unpack, and the line that it would lay.
    Laid(Unpacking),
    /// Where the mover would be.
    GhostMover(Pos),
    /// The tile on which the mover has to stand.
    Stand(Pos),
    /// The tile on which a slide has to stop.
    Stop(Pos),
    /// The path of a piece, or in Warp and the mazes of the player.
    Route(Vec<Pos>),
    /// A path of the mover, or one slide among many.
    Walk(Vec<Pos>),
    /// The side of a maze's room that a hint is about.
    Side(Side),
    /// What a side of a maze's room has been shown to be.
    Deduced(Side, SideMark),
    /// One stage of a story. Its marks fade when the next stage begins.
    Stage(Vec<Annotation>),
}

impl Annotation {
    /// The marks of a picture, with those of its stages in their place.
    pub fn marks(picture: &[Annotation]) -> impl Iterator<Item = &Annotation> {
        picture
            .iter()
            .flat_map(|part| if let Annotation::Stage(marks) = part { marks } else { std::slice::from_ref(part) })
    }

    /// The tiles that it marks or shades. A path only passes through its tiles.
    pub fn tiles(&self) -> Vec<Pos> {
        match self {
            Annotation::Fault(span) | Annotation::Subject(span) | Annotation::Destination(span) => vec![span.0, span.1],
            Annotation::WrongMove(pos, _) | Annotation::Stand(pos) | Annotation::Stop(pos) => vec![*pos],
            Annotation::Within(tiles) | Annotation::Beyond(tiles) => tiles.clone(),
            Annotation::Ghost(placed) => placed.tiles().collect(),
            Annotation::Laid(parcel) => [&[parcel.home], &parcel.line[..]].concat(),
            Annotation::Stage(marks) => marks.iter().flat_map(Annotation::tiles).collect(),
            Annotation::Pins(_)
            | Annotation::Gone(_)
            | Annotation::Blocked(..)
            | Annotation::GhostMover(_)
            | Annotation::Route(_)
            | Annotation::Walk(_)
            | Annotation::Side(_)
            | Annotation::Deduced(..) => Vec::new(),
        }
    }
}
