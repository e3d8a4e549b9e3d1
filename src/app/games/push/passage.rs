//! Pointing out the way through two open wardrobes.

use std::f32::consts::PI;

use crate::app::board::{Viewport, marks, point_of};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{Color, ink};
use crate::grid::{Dir, Pos};
use crate::level::Tile;
pub use crate::rules::passage::{of_lap, of_mover, of_piece};
use crate::rules::push::PushState;

const DOTS_PER_TILE: f32 = 5.0;

/// A dotted arc between two wardrobes, for this share of the way from the first.
pub fn draw_link(canvas: &mut Canvas, view: &Viewport, ends: [Pos; 2], share: f32, color: Color) {
    // It bows the same way from either end, so that two links lie on each other.
    let [first, last] = [ends[0].min(ends[1]), ends[0].max(ends[1])].map(point_of);
    let (dx, dy) = (last.x - first.x, last.y - first.y);
    let length = dx.hypot(dy);
    let dots = ((length + 1.0) * DOTS_PER_TILE) as usize;
    let radius = (view.tile * 0.04).max(1.5);
    for dot in 0..(dots as f32 * share) as usize {
        let along = if ends[0] < ends[1] { dot } else { dots - dot } as f32 / dots as f32;
        let bow = (along * PI).sin() * 0.7 / length;
        let at = first.toward(last, along).offset(dy * bow, -dx * bow);
        if [first, last].iter().all(|end| (at.x - end.x).abs().max((at.y - end.y).abs()) > 0.42) {
            canvas.disc(view.cell_at(at).centre(), radius * 1.5, Color::WHITE.faded(f32::from(color.0[3]) / 255.0));
            canvas.disc(view.cell_at(at).centre(), radius, color);
        }
    }
}

/// Each way into an open wardrobe that is worth pointing out: the one that the mover or the box before him is next to,
/// and every one of the wardrobe under the pointer.
pub fn ways_in(state: &PushState, hovered: Option<Pos>) -> Vec<(Pos, Dir)> {
    let is_open = |pos: Pos| state.tiles().get(pos).is_some_and(|&tile| tile != Tile::WALL) && !state.is_locked(pos);
    let is_shown = |&(wardrobe, dir): &(Pos, Dir)| {
        let before = wardrobe.step(dir.opposite());
        let is_pushed_in =
            before == state.avatar().step(dir) && state.tiles().get(before).is_some_and(|it| it.has_box());
        is_open(before) && (before == state.avatar() || is_pushed_in || hovered == Some(wardrobe))
    };
    let wardrobes = state.open_wardrobes().into_iter().flatten();
    wardrobes.flat_map(|wardrobe| Dir::ALL.map(|dir| (wardrobe, dir))).filter(is_shown).collect()
}

/// The link between the wardrobes, and for each of `ways_in` the way out, or a cross where there is none.
pub fn draw_ways(canvas: &mut Canvas, view: &Viewport, state: &PushState, hovered: Option<Pos>) {
    let ways = ways_in(state, hovered);
    let Some(ends) = state.open_wardrobes().filter(|_| !ways.is_empty()) else { return };
    draw_link(canvas, view, ends, 1.0, ink::HINT);
    for (wardrobe, dir) in ways {
        let before = wardrobe.step(dir.opposite());
        let beyond = state.ahead(before, dir);
        let other = beyond.step(dir.opposite());
        marks::chevron(canvas, view, before, dir, ink::HINT);
        if state.tiles().get(beyond).is_none_or(|&tile| tile == Tile::WALL) || state.is_locked(beyond) {
            marks::no_way(canvas, view, other, dir, ink::TROUBLE);
        } else {
            marks::destination(canvas, view, beyond, ink::HINT.faded(0.7));
            marks::chevron(canvas, view, other, dir, ink::HINT);
        }
    }
}
