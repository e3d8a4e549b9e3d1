//! A Warp map in play, with the trail that the slides leave.

use rustc_hash::FxHashMap;

use super::tiles;
use crate::app::board::{Gait, Stride, Viewport, marks, mover, point_of};
use crate::app::games::interface::{BoardFrame, BoardStyle};
use crate::app::geometry::Point;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::ink;
use crate::grid::{Dir, Pos};
use crate::level::WarpMap;
use crate::rules::{Step, slide};
use crate::sound::Cue;

pub const STYLE: BoardStyle = BoardStyle {
    rim: tiles::RIM,
    label_space: 0.0,
    is_numbered: false,
    facing: Dir::Down,
    resets_facing: true,
    move_length: 3.0,
};

/// The straight stretches of each slide drawn so far, so that a long slide is traced once.
#[derive(Default)]
pub struct TrailCache(FxHashMap<(Pos, Dir), Vec<[Point; 2]>>);

/// The tiles of a slide, the one that it starts from included.
pub(super) fn slide_path(map: &WarpMap, from: Pos, dir: Dir) -> Vec<Pos> {
    [from].into_iter().chain(slide::path(map, from, dir)).collect()
}

pub fn leg(map: &WarpMap, step: &Step) -> (Stride, Cue) {
    (Stride::forward(slide_path(map, step.from, step.dir), Vec::new()), Cue::Warp)
}

pub fn draw(canvas: &mut Canvas, frame: &BoardFrame, map: &WarpMap, cache: &mut TrailCache) {
    let view = &frame.view;
    let has_won = frame.session.is_won();
    tiles::draw_ice(canvas, view);
    draw_trail(canvas, view, &trail_shown(frame, map, cache));
    tiles::draw_tiles(canvas, view, map.tiles());
    if has_won && frame.figure.leg.is_none() {
        // The flag would poke out from behind the winner.
        marks::wash(canvas, view, map.finish(), ink::FINISH);
    }
    mover::draw_figure(canvas, view, &frame.figure, 0.0, frame.mood);
}

/// The trail as far as the animation has come.
fn trail_shown(frame: &BoardFrame, map: &WarpMap, cache: &mut TrailCache) -> Vec<[Point; 2]> {
    let is_yet_to_show = |from: Pos, dir: Dir| {
        frame.motion.legs().any(|leg| leg.gait == Gait::Forward && leg.path[..2] == [from, from.step(dir)])
    };
    let mut trail: Vec<[Point; 2]> = Vec::new();
    for (from, dir) in frame.session.slides().filter(|&(from, dir)| !is_yet_to_show(from, dir)) {
        let trace = || stretches(&slide_path(map, from, dir).into_iter().map(point_of).collect::<Vec<Point>>());
        trail.extend_from_slice(cache.0.entry((from, dir)).or_insert_with(trace));
    }
    // Another program's save lists the tiles entered but not their order, so each is a dot.
    let earlier = frame.session.run().origin.trail.iter().filter(|&&pos| map.is_open(pos));
    trail.extend(earlier.map(|&pos| [point_of(pos); 2]));
    if let Some((leg, share)) = frame.figure.leg {
        match leg.gait {
            Gait::Forward | Gait::Lap => trail.extend(stretches(&leg.covered(share))),
            Gait::Backward(dir) => trail.extend(stretches(&leg.clone().backward(dir).covered(1.0 - share))),
            Gait::Nudge(_) | Gait::Stand(_) => {}
        }
    }
    trail
}

/// Draws the widest line of every stretch before any narrower one, so that crossings merge.
fn draw_trail(canvas: &mut Canvas, view: &Viewport, stretches: &[[Point; 2]]) {
    for (color, thickness) in ink::TRAIL.into_iter().zip([0.36, 0.18, 0.06]) {
        for [from, to] in stretches {
            canvas.line(view.cell_at(*from).centre(), view.cell_at(*to).centre(), view.tile * thickness, color);
        }
    }
}

/// A path of points as the fewest straight stretches.
fn stretches(path: &[Point]) -> Vec<[Point; 2]> {
    let course = |from: Point, to: Point| (from.x.total_cmp(&to.x), from.y.total_cmp(&to.y));
    let mut stretches: Vec<[Point; 2]> = Vec::new();
    for pair in path.windows(2) {
        match stretches.last_mut() {
            Some([from, to]) if course(*from, *to) == course(pair[0], pair[1]) => *to = pair[1],
            _ => stretches.push([pair[0], pair[1]]),
        }
    }
    stretches
}
