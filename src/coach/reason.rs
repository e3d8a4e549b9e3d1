//! Why a game is lost, as a value. docs/coach.md says what each reason claims, and the picture says of which tiles.

use serde::Serialize;

use super::pieces::Noun;
use crate::grid::Dir;
use crate::level::Label;

/// `piece` and `count` are of the pieces that the sentence is about, `lock` and `locks` of the locked ones in their way.
/// `would_strand` says that the thing may be possible, but only at the price of a stuck piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Reason {
    Corner {
        piece: Noun,
    },
    CorneredByLocks {
        piece: Noun,
        lock: Noun,
        locks: usize,
    },
    /// The way through the open wardrobes is shut, or the piece is a sofa.
    CorneredByWardrobe {
        piece: Noun,
    },
    Frozen {
        piece: Noun,
        count: usize,
    },
    Wall {
        count: usize,
        homes: usize,
        is_along_lock: bool,
        ends_at_lock: bool,
    },
    WalledOff {
        piece: Noun,
    },
    PieceCutOff {
        piece: Noun,
        lock: Noun,
        locks: usize,
    },
    /// With no `locks`, walls do it.
    HomesCutOff {
        lock: Noun,
        locks: usize,
        count: usize,
        are_holes: bool,
        is_last: bool,
    },
    CheeseWalledOff,
    OutOfReach {
        piece: Noun,
        count: usize,
        rests: usize,
        slides: bool,
    },
    ShutIn {
        piece: Noun,
        count: usize,
        victim: Noun,
        would_strand: bool,
    },
    Corral {
        piece: Noun,
        count: usize,
        victim: Noun,
        would_strand: bool,
    },
    /// Every way behind the fence leaves a stuck box or a smaller deadlock set.
    CorralJams {
        count: usize,
    },
    /// So does every way to the tile from which a box is pushed.
    NoStandJams {
        count: usize,
        dir: Dir,
    },
    /// The mover cannot get to the tile from which the piece is pushed.
    NoStand {
        piece: Noun,
        dir: Dir,
        from: PushedFrom,
        obstacle: Obstacle,
        blocker: Noun,
        is_on_tile: bool,
        victim: Noun,
        would_strand: bool,
    },
    /// The mover slides across that tile.
    MoverCannotStop {
        piece: Noun,
        dir: Dir,
        from: PushedFrom,
        would_strand: bool,
    },
    SlidesAcrossHome {
        dir: Dir,
        would_strand: bool,
    },
    BoxCannotStop {
        would_strand: bool,
    },
    OnlySlidesAcross,
    SplitPair {
        lock: Noun,
        is_upright: bool,
    },
    NoRoute {
        piece: Noun,
        has_holes: bool,
    },
    NoRoutePastLock {
        piece: Noun,
        has_holes: bool,
        lock: Noun,
    },
    /// `needed` is 0 unless a sofa makes it more than `count`. None of the pieces can fill the `missed` homes.
    TooFewHomes {
        piece: Noun,
        count: usize,
        homes: usize,
        holes: usize,
        needed: usize,
        missed: usize,
    },
    /// The whole room has only `left` free homes and holes.
    TooFewLeft {
        piece: Noun,
        count: usize,
        left: usize,
    },
    FacingHomes,
    /// No play at all fills both of two homes.
    HomesBlockEachOther {
        piece: Noun,
    },
    /// Whichever home comes first, the rest could be won only if its piece were not there.
    FirstHomeIsInTheWay {
        piece: Noun,
        homes: usize,
    },
    TooSoon {
        piece: Noun,
        count: usize,
        first: Noun,
        would_strand: bool,
    },
    NoSafePush {
        piece: Noun,
        count: usize,
    },
    Gridlock {
        piece: Noun,
        count: usize,
        delivered: usize,
        loose: usize,
        is_plain: bool,
        has_arrows: bool,
    },
    CoveredHole,
    /// With the ground as it was before this line, the room could be won.
    LineInTheWay {
        label: Label,
        carried: Carried,
    },
    /// The line runs toward `dir`.
    WrongSide {
        label: Label,
        dir: Dir,
        better: Dir,
    },
    WrongHome {
        label: Label,
    },
    RugTookHome {
        piece: Noun,
    },
    SpentInHole {
        label: Label,
    },
    /// A plain box is on the parcel's home.
    HomeTaken {
        label: Label,
    },
    /// The parcel can no longer enter the home going toward `dir`, or as a wardrobe at all.
    CannotUnpack {
        label: Label,
        dir: Dir,
        would_strand: bool,
    },
    UnpackedTooSoon {
        label: Label,
    },
    Trap {
        rests: usize,
        circles: bool,
    },
    NoSlide,
    NeedsAPush,
    NoWayHome {
        piece: Noun,
    },
    OnlyAlone {
        count: usize,
    },
    OneTooMany {
        count: usize,
    },
    NoOrder {
        piece: Noun,
        count: usize,
    },
}

/// Where a piece is when the push that cannot be made is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PushedFrom {
    Here,
    /// At its ghost, to which it alone has moved.
    Ghost,
    /// At its ghost, after other pieces have moved too.
    Later,
    /// It is a sofa, and the marked tile is one of two behind it.
    EitherHalf,
}

/// What keeps the mover from a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The piece that is to be pushed.
    Itself,
    Locked,
    /// A loose piece of the same sort as that one.
    Alike,
    Unlike,
    /// A piece that is not there yet.
    Moved,
    Hole,
    /// No one thing.
    Many,
}

/// What ice or a belt carries on from a tile where it has to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Carried {
    Box,
    You,
    Nothing,
}

impl Reason {
    pub fn kind(self) -> LossKind {
        match self {
            Reason::Corner { .. } | Reason::CorneredByLocks { .. } | Reason::CorneredByWardrobe { .. } => {
                LossKind::Corner
            }
            Reason::Frozen { .. } => LossKind::Frozen,
            Reason::Wall { .. } => LossKind::Wall,
            Reason::WalledOff { .. }
            | Reason::PieceCutOff { .. }
            | Reason::HomesCutOff { .. }
            | Reason::CheeseWalledOff
            | Reason::OutOfReach { slides: false, .. }
            | Reason::ShutIn { .. } => LossKind::ShutIn,
            Reason::Corral { .. } | Reason::CorralJams { .. } => LossKind::Corral,
            Reason::NoStand { .. } | Reason::NoStandJams { .. } => LossKind::NoStand,
            Reason::MoverCannotStop { .. }
            | Reason::SlidesAcrossHome { .. }
            | Reason::BoxCannotStop { .. }
            | Reason::OnlySlidesAcross => LossKind::NoStopper,
            Reason::SplitPair { .. } | Reason::NoRoute { .. } | Reason::NoRoutePastLock { .. } => LossKind::NoRoute,
            Reason::TooFewHomes { .. } | Reason::TooFewLeft { .. } => LossKind::TooFewHomes,
            Reason::FacingHomes | Reason::HomesBlockEachOther { .. } | Reason::FirstHomeIsInTheWay { .. } => {
                LossKind::Order
            }
            Reason::TooSoon { .. } | Reason::UnpackedTooSoon { .. } => LossKind::TooSoon,
            Reason::CoveredHole | Reason::LineInTheWay { .. } => LossKind::Line,
            Reason::WrongHome { .. }
            | Reason::RugTookHome { .. }
            | Reason::SpentInHole { .. }
            | Reason::HomeTaken { .. }
            | Reason::CannotUnpack { label: Label::Wardrobe, .. } => LossKind::WrongHome,
            Reason::WrongSide { .. } | Reason::CannotUnpack { .. } => LossKind::WrongSide,
            Reason::NoSafePush { .. } => LossKind::NoSafePush,
            Reason::Gridlock { .. } => LossKind::Gridlock,
            Reason::OutOfReach { slides: true, .. } | Reason::Trap { .. } | Reason::NoSlide => LossKind::Trap,
            Reason::NeedsAPush
            | Reason::NoWayHome { .. }
            | Reason::OnlyAlone { .. }
            | Reason::OneTooMany { .. }
            | Reason::NoOrder { .. } => LossKind::Other,
        }
    }
}

/// The sorts of `Reason` that the command line tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LossKind {
    Corner,
    Frozen,
    Wall,
    NoStand,
    NoRoute,
    ShutIn,
    Order,
    TooSoon,
    TooFewHomes,
    Corral,
    NoSafePush,
    Gridlock,
    Trap,
    NoStopper,
    Line,
    WrongSide,
    WrongHome,
    Other,
}

impl LossKind {
    /// The name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            LossKind::Corner => "corner",
            LossKind::Frozen => "frozen",
            LossKind::Wall => "wall",
            LossKind::NoStand => "no-stand",
            LossKind::NoRoute => "no-route",
            LossKind::ShutIn => "shut-in",
            LossKind::Order => "order",
            LossKind::TooSoon => "too-soon",
            LossKind::TooFewHomes => "too-few-homes",
            LossKind::Corral => "corral",
            LossKind::NoSafePush => "no-safe-push",
            LossKind::Gridlock => "gridlock",
            LossKind::Trap => "trap",
            LossKind::NoStopper => "no-stopper",
            LossKind::Line => "line",
            LossKind::WrongSide => "wrong-side",
            LossKind::WrongHome => "wrong-home",
            LossKind::Other => "other",
        }
    }
}
