//! The types that pass between a game's folder and the code that all games share.

use crate::app::board::mover::Mood;
use crate::app::board::{Effects, Figure, Motion, Setting, Viewport};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme};
use crate::grid::Dir;
use crate::level::Side;
use crate::rules::Refusal;
use crate::session::Session;
use crate::wording::say;

pub type Legend = Vec<(Sprite, String)>;

/// What the player is told about a game, and which of the optional commands it has.
pub struct GameGuide {
    /// Above the title of a level from outside the campaign.
    pub caption: String,
    /// For the menu.
    pub goal: String,
    /// For a window with no room for the legend.
    pub rules_in_a_line: String,
    pub legend: Legend,
    /// The colour behind the legend's sprites.
    pub floor: fn(&Theme) -> Color,
    /// What Shift with an arrow does.
    pub shift_label: Option<String>,
    /// What a win achieved, for a win screen with no par to speak of.
    pub achievement: String,
    /// Where the gold star is not for par, what a win is told of it.
    pub gold: Option<GoldVerdicts>,
    /// Shown for a win that earns no medal.
    pub prize: Sprite,
    /// Whether there are hidden walls to peek at.
    pub hides_walls: bool,
    /// Whether the player can mark sides as wall or open.
    pub has_marks: bool,
    /// Whether a move can lose the game, so that there can be a mistake to rewind to.
    pub can_be_lost: bool,
}

pub struct GoldVerdicts {
    pub earned: String,
    pub missed: String,
}

/// How a game's board is framed and animated.
#[derive(Clone, Copy)]
pub struct BoardStyle {
    /// How far the drawing reaches beyond the tiles, in tiles.
    pub rim: f32,
    /// Room for row and column labels, in layout units.
    pub label_space: f32,
    /// Whether tiles hold numbers, and so have to be larger to be read.
    pub is_numbered: bool,
    /// Which way the player faces at the start.
    pub facing: Dir,
    /// Whether he faces that way again after a jump through the history.
    pub resets_facing: bool,
    /// How long a move takes in a replay, in steps of a walk.
    pub move_length: f32,
}

/// What a game needs to draw one frame of its board.
pub struct BoardFrame<'a> {
    pub session: &'a Session,
    pub view: Viewport,
    pub setting: &'a Setting,
    pub figure: Figure<'a>,
    pub mood: Mood,
    /// The moves that the session has made and the screen has yet to show.
    pub motion: &'a Motion,
    pub effects: &'a Effects,
    /// The player is peeking at what the game hides.
    pub reveals: bool,
}

/// A figure beside the board, such as "12 moves".
pub struct Count {
    pub value: String,
    pub label: String,
    pub is_highlighted: bool,
}

impl Count {
    pub fn of(value: u64, label: String) -> Count {
        Count { value: value.to_string(), label, is_highlighted: false }
    }

    pub fn par(par: Option<u64>) -> Count {
        Count {
            value: par.map_or("–".to_owned(), |par| par.to_string()),
            label: say!("count-par"),
            is_highlighted: par.is_some(),
        }
    }
}

/// A game's own counts, which follow the count of moves.
pub struct Scoreboard {
    pub counts: Vec<Count>,
    /// A line under the counts.
    pub status: String,
    /// For a progress bar: how many things are done, and of how many.
    pub progress: Option<(usize, usize)>,
}

/// What a gesture asks the scene to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Nothing,
    /// Play these moves, which one undo takes back together.
    Play(Vec<Dir>),
    /// Give this side its next mark, or with `backward` the one before.
    CycleMark {
        side: Side,
        backward: bool,
    },
    /// The gesture picked or previewed something, so the last notice is out of date.
    Selected,
    /// The previewed move would be refused.
    WouldRefuse(Dir, Refusal),
    /// The gesture cannot be carried out, for this reason.
    Decline(String),
}

impl Intent {
    /// One move, if there is a direction.
    pub fn step(dir: Option<Dir>) -> Intent {
        dir.map_or(Intent::Nothing, |dir| Intent::Play(vec![dir]))
    }
}
