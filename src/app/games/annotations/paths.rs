//! Drawing a path so that it can be followed by eye, also where it doubles back. Nothing is drawn between two wardrobes.

use crate::app::board::{Viewport, heading, point_along, point_of};
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, Weight, ink};
use crate::grid::{Dir, Pos};

/// The distance between stretches that run over the same tiles, in tiles.
const LANE: f32 = 0.34;
/// An arrow begins this far from the middle of its first tile, to leave the piece there in sight.
const START_GAP: f32 = 0.3;

/// A straight part of a path.
#[derive(Debug, PartialEq)]
struct Stretch {
    dir: Dir,
    tiles: Vec<Pos>,
    /// How far it is drawn to the right of or below the tiles' middles.
    shift: f32,
    /// Whether it begins where the stretch before it ends, and not in the other wardrobe.
    is_joined: bool,
}

impl Stretch {
    fn is_upright(&self) -> bool {
        self.dir.delta().1 == 0
    }

    fn overlaps(&self, other: &Stretch) -> bool {
        self.tiles.iter().filter(|pos| other.tiles.contains(pos)).count() > 1
    }

    fn shifted(&self, point: Point) -> Point {
        if self.is_upright() { point.offset(self.shift, 0.0) } else { point.offset(0.0, self.shift) }
    }
}

/// Stretches that overlap get a lane each.
fn stretches(path: &[Pos]) -> Vec<Stretch> {
    let mut all: Vec<Stretch> = Vec::new();
    for (pair, dir) in path.windows(2).filter_map(|pair| Some((pair, pair[0].dir_to(pair[1])?))) {
        let is_joined = all.last().is_some_and(|last| last.tiles.last() == Some(&pair[0]));
        match all.last_mut().filter(|last| is_joined && last.dir == dir) {
            Some(last) => last.tiles.push(pair[1]),
            None => all.push(Stretch { dir, tiles: pair.to_vec(), shift: 0.0, is_joined }),
        }
    }
    let mut lanes: Vec<usize> = Vec::new();
    for stretch in &all {
        let is_taken = |lane: usize| all.iter().zip(&lanes).any(|(other, &its)| its == lane && other.overlaps(stretch));
        lanes.push((0..).find(|&lane| !is_taken(lane)).unwrap_or(0));
    }
    for (index, &lane) in lanes.iter().enumerate() {
        let beside = all.iter().zip(&lanes).filter(|(other, _)| other.overlaps(&all[index]));
        let last = beside.map(|(_, &lane)| lane).max().unwrap_or(0) as f32;
        all[index].shift = (lane as f32 - last / 2.0) * LANE.min(0.7 / last.max(1.0));
    }
    all
}

/// Where each stretch begins and ends, in tile units. Neighbours meet at the crossing of their lanes.
fn ends(all: &[Stretch]) -> Vec<[Point; 2]> {
    let end = |stretch: &Stretch, pos: Pos, neighbour: Option<&Stretch>, gap: f32| {
        let point = stretch.shifted(point_of(pos));
        match neighbour {
            Some(other) if other.is_upright() != stretch.is_upright() => other.shifted(point),
            Some(_) => point,
            None => point.offset(heading(stretch.dir).x * gap, heading(stretch.dir).y * gap),
        }
    };
    let both = |(index, stretch): (usize, &Stretch)| {
        let before = stretch.is_joined.then(|| &all[index - 1]);
        let after = all.get(index + 1).filter(|after| after.is_joined);
        let last = stretch.tiles[stretch.tiles.len() - 1];
        [end(stretch, stretch.tiles[0], before, START_GAP), end(stretch, last, after, -0.12)]
    };
    all.iter().enumerate().map(both).collect()
}

/// Draws the stretches that have `ends`, and the bends between them.
fn draw_lines(canvas: &mut Canvas, all: &[Stretch], ends: &[[Point; 2]], width: f32, color: Color) {
    for (index, &[from, to]) in ends.iter().enumerate() {
        if all[index].is_joined {
            canvas.line(ends[index - 1][1], from, width, color);
        }
        canvas.line(from, to, width, color);
    }
}

/// A solid arrow, drawn as far as `shown`. If it comes to a tile twice, its stretches are numbered.
pub fn arrow(canvas: &mut Canvas, view: &Viewport, path: &[Pos], shown: f32) {
    let all = stretches(path);
    let on_screen = |point: Point| view.cell_at(point).centre();
    let mut ends: Vec<[Point; 2]> = ends(&all).into_iter().map(|ends| ends.map(on_screen)).collect();
    let drawn = shown * ends.len() as f32;
    ends.truncate(drawn.ceil() as usize);
    let last_share = drawn + 1.0 - ends.len() as f32;
    let Some([from, tip]) = ends.last_mut() else { return };
    *tip = from.toward(*tip, last_share);
    let thickness = (view.tile * 0.1).max(3.0);
    for (width, color) in [(thickness + (view.tile * 0.05).max(2.0), Color::WHITE), (thickness, ink::HINT)] {
        draw_lines(canvas, &all, &ends, width, color);
    }
    for index in (0..ends.len()).filter(|&index| index + 1 == ends.len() || !all[index + 1].is_joined) {
        head(canvas, ends[index][1], all[index].dir, view.tile * 0.66);
    }
    if path.iter().enumerate().any(|(index, pos)| path[..index].contains(pos)) {
        for (number, ([from, to], stretch)) in (1..).zip(ends.iter().zip(&all)) {
            if stretch.tiles.len() > 2 {
                head(canvas, from.toward(*to, 0.72), stretch.dir, view.tile * 0.45);
            }
            badge(canvas, view, from.toward(*to, 0.36), number);
        }
    }
}

/// What is left of an arrow as it fades: a thin pale line.
pub fn trace(canvas: &mut Canvas, view: &Viewport, path: &[Pos], faded: f32) {
    let all = stretches(path);
    let ends: Vec<[Point; 2]> = ends(&all).into_iter().map(|ends| ends.map(|it| view.cell_at(it).centre())).collect();
    let width = (view.tile * (0.1 - 0.065 * faded)).max(1.5);
    draw_lines(canvas, &all, &ends, width, ink::HINT.faded(1.0 - 0.65 * faded));
}

fn head(canvas: &mut Canvas, centre: Point, dir: Dir, side: f32) {
    canvas.posed(Sprite::Pointer, Rect::around(centre, side.max(20.0), side.max(20.0)), Pose::turned(dir));
}

fn badge(canvas: &mut Canvas, view: &Viewport, centre: Point, number: usize) {
    let radius = (view.tile * 0.13).max(7.0);
    canvas.disc(centre, radius + 1.5, ink::HINT);
    canvas.disc(centre, radius, Color::WHITE);
    let style = Style { size: (radius * 1.4).round(), weight: Weight::Bold };
    canvas.centred(&number.to_string(), style, ink::HINT, Rect::around(centre, 4.0 * radius, 2.0 * radius));
}

/// A line of dots with a small head, drawn as far as `shown`.
pub fn dotted(canvas: &mut Canvas, view: &Viewport, path: &[Pos], shown: f32) {
    let legs: Vec<&[Pos]> = legs(path).collect();
    for (index, leg) in legs.iter().enumerate() {
        dotted_leg(canvas, view, leg, shown * legs.len() as f32 - index as f32);
    }
}

/// The parts of a path before, between and after its jumps.
fn legs(path: &[Pos]) -> impl Iterator<Item = &[Pos]> {
    path.chunk_by(|from, to| from.distance(*to) == 1)
}

/// Where a thing is that has come this share of a path, in tile units. From one wardrobe it jumps to the other.
pub fn place_on(path: &[Pos], share: f32) -> Point {
    let steps: Vec<&[Pos]> = legs(path).flat_map(|leg| leg.windows(2)).collect();
    let along = share * steps.len() as f32;
    let index = (along as usize).min(steps.len() - 1);
    point_along(steps[index], along - index as f32)
}

fn dotted_leg(canvas: &mut Canvas, view: &Viewport, path: &[Pos], shown: f32) {
    const DOTS_PER_TILE: usize = 5;
    let [.., before, last] = *path else { return };
    let dots = DOTS_PER_TILE * (path.len() - 1);
    let place = |dot: usize| view.cell_at(point_along(path, dot as f32 / dots as f32)).centre();
    let radius = (view.tile * 0.04).max(1.5);
    for dot in (2..dots - 2).take_while(|&dot| dot as f32 <= shown * dots as f32) {
        canvas.disc(place(dot), radius * 1.45, Color::WHITE);
        canvas.disc(place(dot), radius, ink::HINT);
    }
    if let Some(dir) = before.dir_to(last).filter(|_| shown >= 1.0) {
        head(canvas, place(dots - 2), dir, view.tile * 0.36);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_doubles_back_shows_every_stretch_in_a_lane_of_its_own() {
        let all = stretches(&[(4, 2), (3, 2), (2, 2), (3, 2), (3, 3)].map(|(row, col)| Pos::new(row, col)));
        let drawn: Vec<_> = all.iter().map(|it| (it.dir, it.tiles.len() - 1, it.shift)).collect();
        assert_eq!(drawn, [(Dir::Up, 2, -LANE / 2.0), (Dir::Down, 1, LANE / 2.0), (Dir::Right, 1, 0.0)]);
    }

    #[test]
    fn nothing_is_drawn_or_walked_between_two_wardrobes() {
        let path = [(0, 0), (0, 1), (0, 7), (0, 8)].map(|(row, col)| Pos::new(row, col));
        let drawn: Vec<_> = stretches(&path).into_iter().map(|it| (it.tiles, it.is_joined)).collect();
        assert_eq!(drawn, [(path[..2].to_vec(), false), (path[2..].to_vec(), false)]);
        assert_eq!([0.25, 0.75, 1.0].map(|share| place_on(&path, share).x), [0.5, 7.5, 8.0]);
    }
}
