//! Drawing Mr. Mover, who is the player in more than one game.

use std::f32::consts::PI;

use super::motion::{Figure, Gait};
use super::viewport::Viewport;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::grid::Dir;

pub fn draw(canvas: &mut Canvas, cell: Rect, facing: Dir, pushing: bool) {
    let sprite = match facing {
        Dir::Up => Sprite::MoverBack,
        Dir::Down => Sprite::MoverFront,
        _ if pushing => Sprite::MoverPush,
        _ => Sprite::MoverSide,
    };
    canvas.posed(sprite, cell, Pose { mirrored: facing == Dir::Left, ..Pose::PLAIN });
}

/// Mr. Mover in play. As he walks he hops `hop` tiles high, and at rest after a win he cheers.
pub fn draw_figure(canvas: &mut Canvas, view: &Viewport, figure: &Figure, hop: f32, has_won: bool) {
    let cell = view.cell_at(figure.at);
    match figure.leg {
        None if has_won => canvas.sprite(Sprite::MoverCheer, cell),
        None => draw(canvas, cell, figure.facing, false),
        Some((leg, share)) => {
            let pushing = leg.box_move().is_some() || matches!(leg.gait, Gait::Nudge(_));
            let height = if pushing { 0.0 } else { hop * (share * PI).sin() };
            draw(canvas, cell.offset(0.0, -height * view.tile), figure.facing, pushing);
        }
    }
}
