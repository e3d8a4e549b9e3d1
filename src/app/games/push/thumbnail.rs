//! A room's start, small.

use super::interior::Interior;
use super::tiles;
use crate::app::board::Viewport;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Theme, ink};
use crate::grid::Grid;
use crate::level::{Ground, Mark, Piece, Room};

pub fn draw(canvas: &mut Canvas, view: &Viewport, room: &Room) {
    tiles::draw_ground(canvas, view, room.tiles(), &tiles::floor_of(room));
    tiles::draw_pieces(canvas, view, room.tiles(), room.rules());
    canvas.sprite(Sprite::MoverFront, view.cell(room.avatar()));
}

/// A colour for each tile, for a picture too small for sprites.
pub fn dots(room: &Room, theme: &Theme) -> Grid<Option<Color>> {
    let interior = Interior::of(theme);
    let floor = tiles::floor_of(room);
    Grid::from_fn(floor.width(), floor.height(), |pos| match room.tiles()[pos].parts() {
        _ if pos == room.avatar() => Some(ink::PLAYER),
        (Ground::Wall, ..) => Some(interior.wall_top),
        (_, None | Some(Mark::FilledHole), None) => floor[pos].then_some(interior.floor[0]),
        (_, Some(Mark::Hole), _) => Some(ink::SHADOW),
        (_, None | Some(Mark::FilledHole), Some(Piece::Box | Piece::Sofa(_))) => Some(ink::BOX),
        (_, Some(Mark::Home), None) => Some(ink::HOME.mixed(interior.floor[0], 0.4)),
        (_, Some(Mark::Home), Some(_)) => Some(ink::GOOD),
    })
}
