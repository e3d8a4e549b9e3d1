//! Each game's goal and rules, in the words that the player reads.

pub use super::interface::{GameGuide, Legend};
use super::{maze, push, warp};
use crate::app::input::PadInUse;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme};
use crate::generate::Kind;
use crate::level::{Board, Element, Game};
use crate::rules::Position;
use crate::wording::{paragraph, say};

/// With more elements than this, the legend is brief.
const MOST_TOLD_IN_FULL: usize = 6;
const MOST_IN_A_LINE: usize = 4;

pub fn of(kind: Kind) -> GameGuide {
    match kind {
        Kind::Mover | Kind::House | Kind::Parcels => push::guide::mover(),
        Kind::Classic => push::guide::classic(),
        Kind::Warp => warp::guide::warp(),
        Kind::Maze => maze::guide::plain(),
        Kind::ClueMaze => maze::guide::with_clues(),
    }
}

pub fn kind_of(board: &Board) -> Kind {
    match board {
        Board::Maze(maze) if maze.has_clues() => Kind::ClueMaze,
        Board::Push(room) if room.has_parcels() => Kind::Parcels,
        Board::Push(room) if !room.is_plain() && room.rules().has_lock() => Kind::House,
        Board::Push(_) | Board::Warp(_) | Board::Maze(_) => plain_kind(board.game()),
    }
}

pub fn plain_kind(game: Game) -> Kind {
    match game {
        Game::Mover => Kind::Mover,
        Game::Classic => Kind::Classic,
        Game::Warp => Kind::Warp,
        Game::Maze => Kind::Maze,
    }
}

/// What a kind of puzzle is, where its name does not tell.
pub fn explanation(kind: Kind) -> Option<String> {
    match kind {
        Kind::House => Some(say!("guide-house")),
        Kind::Parcels => Some(say!("guide-parcels-kind")),
        Kind::Mover | Kind::Classic | Kind::Warp | Kind::Maze | Kind::ClueMaze => None,
    }
}

pub fn floor(kind: Kind, theme: &Theme) -> Color {
    (of(kind).floor)(theme)
}

pub fn goal(game: Game) -> String {
    of(plain_kind(game)).goal
}

pub fn legend(kind: Kind) -> Legend {
    of(kind).legend
}

fn elements(board: &Board) -> Vec<Element> {
    match board {
        // Carpet is only floor, so it is told of where nothing else is.
        Board::Push(room) => {
            room.elements().filter(|&it| it != Element::Carpet || room.elements().count() == 1).collect()
        }
        Board::Warp(_) | Board::Maze(_) => Vec::new(),
    }
}

/// The game's legend, and after it a line for each element that this board has, or in a plain room for spare homes.
pub fn legend_of(board: &Board) -> Legend {
    let elements = elements(board);
    let added = elements.iter().map(|&element| match push::guide::of_element(element) {
        ((sprite, _), brief) if elements.len() > MOST_TOLD_IN_FULL => (sprite, brief),
        (entry, _) => entry,
    });
    let has_spare_homes = matches!(board, Board::Push(room) if room.is_plain() && room.has_spare_homes());
    let spare = has_spare_homes.then(push::guide::spare_home);
    legend(kind_of(board)).into_iter().chain(added).chain(spare).collect()
}

/// A legend with no word of the mouse, if a pad is in use.
pub fn suited_to(pad: Option<PadInUse>, mut legend: Legend) -> Legend {
    if let (Some(pad), Some((_, text))) = (pad, legend.iter_mut().find(|(sprite, _)| *sprite == Sprite::MazeMarks)) {
        *text = say!("pad-legend-marks", shift = pad.shift());
    }
    legend
}

/// For a window with no room for the legend. A room's elements take the place of the game's own rules, and of
/// many the last are told, which are the parcels.
pub fn rules_in_a_line(board: &Board, pad: Option<PadInUse>) -> String {
    match elements(board)[..] {
        [] if let Some(pad) = pad => match kind_of(board) {
            Kind::Mover | Kind::House | Kind::Parcels => say!("pad-guide-mover-rules"),
            Kind::Classic => say!("pad-guide-classic-rules"),
            Kind::Warp => of(Kind::Warp).rules_in_a_line,
            Kind::Maze => say!("pad-guide-maze-rules"),
            Kind::ClueMaze => say!("pad-guide-clue-maze-rules", shift = pad.shift()),
        },
        [] => of(kind_of(board)).rules_in_a_line,
        [element] => push::guide::of_element(element).0.1,
        ref several => paragraph(
            several[several.len().saturating_sub(MOST_IN_A_LINE)..].iter().map(|&it| push::guide::of_element(it).1),
        ),
    }
}

/// What Shift with an arrow does.
pub fn shift_label(position: &Position, kind: Kind) -> Option<String> {
    match position {
        Position::Push(state) if push::gestures::has_slides(state) => Some(say!("guide-shift-preview")),
        Position::Push(_) | Position::Warp(..) | Position::Maze(..) => of(kind).shift_label,
    }
}
