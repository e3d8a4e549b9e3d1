//! Pointing things out on any board.

use super::viewport::{Viewport, heading, point_of};
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::grid::{Dir, Pos};

pub fn ring(canvas: &mut Canvas, view: &Viewport, pos: Pos, color: Color) {
    ring_round(canvas, view, view.cell(pos), color);
}

/// A ring round any number of tiles.
pub fn ring_round(canvas: &mut Canvas, view: &Viewport, area: Rect, color: Color) {
    let thickness = (view.tile * 0.06).max(2.0);
    let rect = area.inset(-thickness / 2.0, -thickness / 2.0);
    canvas.outline(rect.inset(-1.0, -1.0), view.tile * 0.2 + 1.0, thickness + 2.0, Color::WHITE.faded(0.85));
    canvas.outline(rect, view.tile * 0.2, thickness, color);
}

/// A ring with a cross at its corner, so that trouble differs from a hint in shape too.
pub fn fault(canvas: &mut Canvas, view: &Viewport, pos: Pos, color: Color) {
    ring(canvas, view, pos, color);
    let cell = view.cell(pos);
    let centre = cell.centre().offset(cell.w * 0.4, cell.h * -0.4);
    canvas.disc(centre, view.tile * 0.17, color);
    canvas.sprite(Sprite::Cross, Rect::around(centre, view.tile * 0.2, view.tile * 0.2));
}

pub fn wash(canvas: &mut Canvas, view: &Viewport, pos: Pos, color: Color) {
    canvas.round(view.cell(pos).inset(view.tile * 0.06, view.tile * 0.06), view.tile * 0.16, color);
}

/// A tile from which no box can be delivered.
pub fn dead_cross(canvas: &mut Canvas, view: &Viewport, pos: Pos) {
    let cross = view.cell(pos).inset(view.tile * 0.36, view.tile * 0.36);
    canvas.posed(Sprite::Cross, cross, Pose::tinted(ink::TROUBLE.faded(0.6)));
}

/// Where something is to go.
pub fn destination(canvas: &mut Canvas, view: &Viewport, pos: Pos, color: Color) {
    destination_round(canvas, view, view.cell(pos), color);
}

/// A destination of any number of tiles.
pub fn destination_round(canvas: &mut Canvas, view: &Viewport, area: Rect, color: Color) {
    let rect = area.inset(view.tile * 0.06, view.tile * 0.06);
    canvas.round(rect, view.tile * 0.16, color.faded(0.25));
    canvas.outline(rect, view.tile * 0.16, (view.tile * 0.04).max(1.5), color);
}

/// A row of chevrons along a path of neighbouring tiles.
pub fn route(canvas: &mut Canvas, view: &Viewport, path: &[Pos], color: Color) {
    for pair in path.windows(2) {
        if let Some(dir) = pair[0].dir_to(pair[1]) {
            chevron(canvas, view, pair[0], dir, color);
        }
    }
}

/// A chevron on the side of a tile that a move would cross.
pub fn chevron(canvas: &mut Canvas, view: &Viewport, from: Pos, dir: Dir, color: Color) {
    let way = heading(dir);
    let centre = view.cell_at(point_of(from).offset(way.x / 2.0, way.y / 2.0)).centre();
    badge(canvas, centre, (view.tile * 0.2).max(8.0), dir, color);
}

/// A cross on a side of a tile that no move can cross.
pub fn no_way(canvas: &mut Canvas, view: &Viewport, from: Pos, dir: Dir, color: Color) {
    let (centre, side) = (view.cell(from).middle_of_side(dir, 0.0), (view.tile * 0.2).max(8.0));
    canvas.disc(centre, side * 0.75 + 1.5, Color::WHITE);
    canvas.disc(centre, side * 0.75, color);
    canvas.sprite(Sprite::Cross, Rect::around(centre, side, side));
}

/// A chevron at each edge of the view beyond which the board goes on.
pub fn more_beyond(canvas: &mut Canvas, view: &Viewport, whole: Rect, color: Color) {
    let shown = whole.overlap(view.window);
    let hidden = [shown.y - whole.y, whole.right() - shown.right(), whole.bottom() - shown.bottom(), shown.x - whole.x];
    for dir in Dir::ALL.into_iter().filter(|&dir| hidden[dir as usize] > view.tile / 2.0) {
        badge(canvas, shown.middle_of_side(dir, -6.0), 12.0, dir, color);
    }
}

fn badge(canvas: &mut Canvas, centre: Point, side: f32, dir: Dir, color: Color) {
    canvas.disc(centre, side * 0.75 + 1.5, Color::WHITE);
    canvas.disc(centre, side * 0.75, color);
    canvas.posed(Sprite::Chevron, Rect::around(centre, side, side), Pose::turned(dir));
}
