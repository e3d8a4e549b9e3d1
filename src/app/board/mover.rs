//! Drawing Mr. Mover, who is the player in more than one game.

use std::f32::consts::PI;

use super::motion::{Figure, Gait};
use super::viewport::Viewport;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::grid::Dir;

/// How he looks at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Worried,
    Cheering,
}

/// From the front, from the back and from the side.
type Views = [Sprite; 3];

const STANDING: Views = [Sprite::MoverFront, Sprite::MoverBack, Sprite::MoverSide];
const STEPPING: Views = [Sprite::MoverFrontStep, Sprite::MoverBackStep, Sprite::MoverSideStep];
const PUSHING: Views = [Sprite::MoverFrontPush, Sprite::MoverBackPush, Sprite::MoverPush];
const SLIDING: Views = [Sprite::MoverFrontSlide, Sprite::MoverBackSlide, Sprite::MoverSideSlide];

pub fn draw(canvas: &mut Canvas, cell: Rect, facing: Dir, pushing: bool) {
    draw_view(canvas, cell, if pushing { PUSHING } else { STANDING }, facing, Pose::PLAIN);
}

/// Seen from the front or the back, a mirrored `pose` has him lead with his other foot.
fn draw_view(canvas: &mut Canvas, cell: Rect, [front, back, side]: Views, facing: Dir, pose: Pose) {
    let (sprite, mirrored) = match facing {
        Dir::Down => (front, pose.mirrored),
        Dir::Up => (back, pose.mirrored),
        Dir::Right => (side, false),
        Dir::Left => (side, true),
    };
    canvas.posed(sprite, cell, Pose { mirrored, ..pose });
}

/// Mr. Mover in play. As he walks he hops `hop` tiles high.
pub fn draw_figure(canvas: &mut Canvas, view: &Viewport, figure: &Figure, hop: f32, mood: Mood) {
    let cell = view.cell_at(figure.at);
    let Some((leg, share)) = figure.leg else {
        return match mood {
            Mood::Calm => draw_view(canvas, cell, STANDING, figure.facing, Pose::PLAIN),
            Mood::Worried => canvas.sprite(Sprite::MoverWorried, cell),
            Mood::Cheering => canvas.sprite(Sprite::MoverCheer, cell),
        };
    };
    let pose = Pose::grown(figure.size);
    if figure.size == 0.0 {
        // He is between the wardrobes.
    } else if leg.unpacked.is_some() {
        draw_view(canvas, cell, STANDING, figure.facing, pose);
    } else if leg.box_move().is_some() || matches!(leg.gait, Gait::Nudge(_)) {
        draw_view(canvas, cell, PUSHING, figure.facing, pose);
    } else if leg.is_slide() {
        draw_view(canvas, cell, SLIDING, figure.facing, pose);
    } else {
        let lifted = cell.offset(0.0, -hop * (share * PI).sin() * view.tile);
        draw_view(canvas, lifted, STEPPING, figure.facing, Pose { mirrored: leg.path[0].row % 2 == 1, ..pose });
    }
}
