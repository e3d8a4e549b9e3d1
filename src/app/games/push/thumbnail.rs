//! A room's start, small.

use super::blueprint::{Blueprint, floor_of};
use super::tiles::RoomArt;
use crate::app::board::{Setting, Viewport};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::grid::Grid;
use crate::level::{Ground, Mark, Piece, Room};

/// The room with no roof, as large as fits `rect` with tiles of at most `largest`.
pub fn draw(canvas: &mut Canvas, rect: Rect, room: &Room, setting: &Setting, largest: f32) {
    let plan = Blueprint { eaves: Vec::new(), sills: Vec::new(), ..Blueprint::of(room) };
    let size = (room.tiles().width(), room.tiles().height());
    let tile = Viewport::tile_to_fit(rect.inset(1.0, 1.0), plan.bounds).min(largest);
    let view = Viewport::framing(canvas, rect, size, plan.bounds, tile);
    let art = RoomArt {
        view: &view,
        plan: &plan,
        setting,
        furniture: &setting.furniture,
        tiles: room.tiles(),
        rules: room.rules(),
        facings: &[],
    };
    art.draw_ground(canvas);
    art.draw_pieces(canvas);
    canvas.sprite(Sprite::MoverFront, view.cell(room.avatar()));
}

/// A colour for each tile, for a picture too small for sprites.
pub fn dots(room: &Room, setting: &Setting) -> Grid<Option<Color>> {
    let paints = setting.paints;
    let floor = floor_of(room);
    Grid::from_fn(floor.width(), floor.height(), |pos| match room.tiles()[pos].parts() {
        _ if pos == room.avatar() => Some(ink::PLAYER),
        (Ground::Wall, ..) => Some(paints.wall_top),
        (Ground::Carpet, None, None) => Some(ink::CARPET),
        (Ground::Floor | Ground::Carpet, None | Some(Mark::FilledHole), None) => floor[pos].then_some(paints.floor[0]),
        (Ground::Ice | Ground::Arrow(_), None | Some(Mark::FilledHole), None) => Some(ink::TRAIL[0]),
        (_, Some(Mark::Hole), _) => Some(paints.outline),
        (_, None | Some(Mark::FilledHole), Some(Piece::Box(_) | Piece::Sofa(_))) => Some(ink::BOX),
        (_, Some(Mark::Home), None) => Some(ink::HOME.mixed(paints.floor[0], 0.4)),
        (_, Some(Mark::Home), Some(_)) => Some(ink::GOOD),
    })
}
