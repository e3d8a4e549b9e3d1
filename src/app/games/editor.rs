//! Each game's part of the editor: its palette, and how its draft is drawn.

pub use super::palette::{EditorTools, Swatch};
use super::push::editor::RoomPicture;
use super::{maze, push, warp};
use crate::app::board::Viewport;
use crate::app::ui::canvas::Canvas;
use crate::draft::{Brush, DraftBoard};
use crate::grid::Pos;
use crate::level::{Game, Rules};
use crate::wording::say;

pub fn tools(game: Game) -> &'static EditorTools {
    match game {
        Game::Mover | Game::Classic => &push::editor::TOOLS,
        Game::Warp => &warp::editor::TOOLS,
        Game::Maze => &maze::editor::TOOLS,
    }
}

/// What any level needs, for a draft that is not one yet.
pub fn needs(game: Game) -> String {
    match game {
        Game::Mover | Game::Classic => say!("editor-room-needs"),
        Game::Warp => say!("editor-warp-needs"),
        Game::Maze => say!("editor-maze-needs"),
    }
}

/// The label of the command that switches the rules, in a game that has a choice of them.
pub fn rules_label(game: Game) -> Option<String> {
    match game {
        Game::Mover => Some(say!("editor-mover-rules")),
        Game::Classic => Some(say!("editor-classic-rules")),
        Game::Warp => None,
        Game::Maze => Some(say!("editor-clues")),
    }
}

/// The brushes of a game's palette, in its order.
pub fn brushes(game: Game) -> impl Iterator<Item = Brush> {
    tools(game).palette.iter().map(|swatch| swatch.brush)
}

pub fn swatch(game: Game, brush: Brush) -> Option<&'static Swatch> {
    tools(game).palette.iter().find(|swatch| swatch.brush == brush)
}

/// What drawing a draft takes besides its board. It is made again after each edit, not for each frame.
pub enum DraftPicture {
    Push(Box<RoomPicture>),
    Warp,
    Maze,
}

impl DraftPicture {
    pub fn of(board: &DraftBoard) -> DraftPicture {
        match board.game() {
            Game::Mover => DraftPicture::Push(Box::new(RoomPicture::of(board, Rules::Mover))),
            Game::Classic => DraftPicture::Push(Box::new(RoomPicture::of(board, Rules::Classic))),
            Game::Warp => DraftPicture::Warp,
            Game::Maze => DraftPicture::Maze,
        }
    }

    /// False for what walls shut out of a room.
    pub fn has_floor(&self, pos: Pos) -> bool {
        match self {
            DraftPicture::Push(room) => room.has_floor(pos),
            DraftPicture::Warp | DraftPicture::Maze => true,
        }
    }

    /// What lies under the solution's path.
    pub fn draw_floor(&self, canvas: &mut Canvas, view: &Viewport) {
        match self {
            DraftPicture::Push(room) => room.draw_floor(canvas, view),
            DraftPicture::Warp => warp::tiles::draw_ice(canvas, view),
            DraftPicture::Maze => maze::tiles::draw_floor(canvas, view),
        }
    }

    pub fn draw_pieces(&self, canvas: &mut Canvas, view: &Viewport, board: &DraftBoard) {
        match self {
            DraftPicture::Push(room) => room.draw_pieces(canvas, view),
            DraftPicture::Warp => warp::editor::draw_pieces(canvas, view, board),
            DraftPicture::Maze => maze::editor::draw_pieces(canvas, view, board),
        }
    }

    /// What stands beside the board. `cursor` is the keyboard's, while it is shown.
    pub fn draw_labels(&self, canvas: &mut Canvas, view: &Viewport, cursor: Option<Pos>) {
        match self {
            DraftPicture::Push(_) | DraftPicture::Warp => {}
            DraftPicture::Maze => maze::tiles::draw_labels(canvas, view, cursor),
        }
    }
}
