//! Drawing each kind of part of the coach's picture.

use rustc_hash::FxHashSet;

use super::paths;
use crate::app::board::{Viewport, heading, marks};
use crate::app::games::maze;
use crate::app::games::push::preview;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, Weight, ink};
use crate::coach::{Annotation, Placed, TileSpan};
use crate::grid::{Dir, Pos};
use crate::rules::parcels::Unpacking;
use crate::wording::say;

/// A mark at one moment.
pub struct Look<'a> {
    pub mark: &'a Annotation,
    /// How far it has appeared: not at all at 0 or less, and fully from 1.
    pub shown: f32,
    /// How far it has faded, from 0 to 1. A route leaves a faint trace, and other marks nothing.
    pub faded: f32,
}

pub fn draw<'a>(canvas: &mut Canvas, view: &Viewport, looks: impl Iterator<Item = Look<'a>>) {
    let mut parts: Vec<(&Annotation, f32)> = Vec::new();
    for Look { mark, shown, faded } in looks {
        match mark {
            Annotation::Route(path) if faded > 0.0 => paths::trace(canvas, view, path, faded),
            _ if faded < 1.0 => parts.push((mark, shown.min(1.0 - faded))),
            _ => {}
        }
    }
    let is_alone = parts.len() == 1;
    let ringed = parts.iter().filter(|(part, _)| matches!(part, Annotation::Fault(_) | Annotation::Subject(_)));
    let ringed: FxHashSet<Pos> = ringed.flat_map(|(part, _)| part.tiles()).collect();
    parts.retain(|&(_, shown)| shown > 0.0);
    parts.sort_by_key(|(part, _)| layer(part));
    let crossed = parts.iter().filter_map(|(part, _)| match **part {
        Annotation::Blocked(pos, dir) => Some(pos.step(dir)),
        _ => None,
    });
    let crossed: FxHashSet<Pos> = crossed.collect();
    for &(part, shown) in &parts {
        draw_part(canvas, view, part, &ringed, &crossed, shown);
    }
    for &(part, shown) in &parts {
        match *part {
            Annotation::Stand(pos) => label(canvas, view, view.cell(pos), &say!("mark-stand-here"), shown),
            Annotation::Stop(pos) => label(canvas, view, view.cell(pos), &say!("mark-stop-here"), shown),
            Annotation::Subject(span) if is_alone => {
                label(canvas, view, area(view, span), &say!("mark-this-one"), shown)
            }
            _ => {}
        }
    }
}

/// What lies on the floor goes under the lines, and badges go over them.
fn layer(part: &Annotation) -> u8 {
    match part {
        Annotation::Within(_) | Annotation::Beyond(_) | Annotation::Destination(_) | Annotation::Side(_) => 0,
        Annotation::Gone(_) | Annotation::Stage(_) | Annotation::Laid(_) => 0,
        Annotation::Ghost(_) | Annotation::Stand(_) | Annotation::Stop(_) => 1,
        Annotation::Subject(_) | Annotation::Fault(_) | Annotation::Pins(_) => 2,
        Annotation::Walk(_) | Annotation::Deduced(..) => 3,
        Annotation::Route(_) | Annotation::GhostMover(_) => 4,
        Annotation::WrongMove(..) | Annotation::Blocked(..) => 5,
    }
}

fn area(view: &Viewport, TileSpan(first, last): TileSpan) -> Rect {
    let (first, last) = (view.cell(first), view.cell(last));
    Rect::spanning(Point::new(first.x, first.y), Point::new(last.right(), last.bottom()))
}

/// What is on a `ringed` tile has to stay in plain sight. A `crossed` tile has a cross on its edge, and needs no second.
fn draw_part(
    canvas: &mut Canvas,
    view: &Viewport,
    part: &Annotation,
    ringed: &FxHashSet<Pos>,
    crossed: &FxHashSet<Pos>,
    shown: f32,
) {
    let fading = Pose::tinted(Color::WHITE.faded(shown));
    // A badge or a ring comes in large and settles.
    let swell = 0.25 * view.tile * (1.0 - shown).powi(2);
    match *part {
        Annotation::Fault(span) => {
            let rect = area(view, span).inset(-swell, -swell);
            marks::ring_round(canvas, view, rect, ink::TROUBLE);
            if !crossed.contains(&span.0) && !crossed.contains(&span.1) {
                let corner = Point::new(rect.right(), rect.y).offset(-0.1 * view.tile, 0.1 * view.tile);
                cross(canvas, view, corner, 0.42, shown);
            }
        }
        Annotation::Subject(span) => marks::ring_round(canvas, view, area(view, span).inset(-swell, -swell), ink::HINT),
        Annotation::Destination(span) => {
            marks::destination_round(canvas, view, area(view, span), ink::HINT.faded(shown))
        }
        Annotation::WrongMove(pos, dir) => {
            let arrow = Rect::around(view.cell(pos).middle_of_side(dir, 0.0), 0.7 * view.tile, 0.7 * view.tile);
            canvas.drawing(Drawing::named("room/pointer-wrong"), arrow, Pose { turn: dir, ..fading });
        }
        Annotation::Pins(ref sides) => sides.iter().for_each(|&(pos, side)| pin(canvas, view, pos, side, shown)),
        Annotation::Blocked(pos, dir) => cross(canvas, view, view.cell(pos).middle_of_side(dir, 0.0), 0.58, shown),
        Annotation::Within(ref tiles) => shade(canvas, view, tiles, ringed, shown),
        Annotation::Beyond(ref tiles) => {
            for &pos in tiles.iter().filter(|&&pos| is_in_view(view, pos)) {
                canvas.drawing(Drawing::named("room/stripes"), view.cell(pos), fading);
            }
        }
        Annotation::Ghost(placed) => ghost_piece(canvas, view, placed),
        Annotation::Laid(ref parcel) => line(canvas, view, parcel, ringed, shown),
        Annotation::Gone(placed) => placed.tiles().for_each(|pos| wash_out(canvas, view, pos, shown)),
        // Its marks come one by one.
        Annotation::Stage(_) => {}
        Annotation::GhostMover(pos) => canvas.posed(Sprite::MoverGhost, view.cell(pos), fading),
        Annotation::Stand(pos) if ringed.contains(&pos) => {
            let corner = view.cell(pos).cut_left(0.52 * view.tile).cut_bottom(0.52 * view.tile);
            canvas.posed(Sprite::Footprints, corner, fading);
        }
        Annotation::Stand(pos) => canvas.posed(Sprite::Footprints, view.cell(pos), fading),
        Annotation::Stop(pos) => marks::destination(canvas, view, pos, ink::HINT.faded(shown)),
        Annotation::Route(ref path) => paths::arrow(canvas, view, path, shown),
        Annotation::Walk(ref path) => paths::dotted(canvas, view, path, shown),
        Annotation::Side(side) => maze::tiles::highlight_side(canvas, view, side, ink::HINT.faded(0.6 * shown)),
        Annotation::Deduced(side, mark) => maze::tiles::draw_mark(canvas, view, side, mark),
    }
}

pub fn ghost_piece(canvas: &mut Canvas, view: &Viewport, placed: Placed) {
    preview::draw_ghost(canvas, view, placed.at, placed.piece);
}

/// The line that a parcel would lay, as the board previews it. What is on a `spared` tile stays in plain sight.
pub fn line(canvas: &mut Canvas, view: &Viewport, parcel: &Unpacking, spared: &FxHashSet<Pos>, shown: f32) {
    let pose = Pose { turn: parcel.dir, ..Pose::tinted(Color::WHITE.faded(shown)) };
    for &pos in &parcel.line {
        canvas.drawing(Drawing::named("room/line-preview"), view.cell(pos), pose);
        if !spared.contains(&pos) {
            canvas.drawing(Drawing::named(&format!("room/line-preview-{}", parcel.label.key())), view.cell(pos), pose);
        }
    }
    if let Some(&last) = parcel.line.last() {
        canvas.drawing(Drawing::named("room/line-preview-end"), view.cell(last), pose);
    }
}

/// Pales what stands on a tile, since in the story it has left.
pub fn wash_out(canvas: &mut Canvas, view: &Viewport, pos: Pos, shown: f32) {
    marks::wash(canvas, view, pos, Color::WHITE.faded(0.6 * shown));
}

fn is_in_view(view: &Viewport, pos: Pos) -> bool {
    !view.cell(pos).overlap(view.window).is_empty()
}

/// `size` is in tiles.
fn cross(canvas: &mut Canvas, view: &Viewport, centre: Point, size: f32, shown: f32) {
    let side = (size * view.tile).max(14.0);
    canvas.posed(Sprite::Blocked, Rect::around(centre, side, side), Pose::grown(shown));
}

/// A bar along one side of a tile.
fn pin(canvas: &mut Canvas, view: &Viewport, pos: Pos, side: Dir, shown: f32) {
    let middle = view.cell(pos).middle_of_side(side, 0.05 * view.tile);
    let along = heading(side.clockwise());
    let [a, b] =
        [-0.36, 0.36].map(|end| middle.offset(along.x * end * shown * view.tile, along.y * end * shown * view.tile));
    let thickness = (0.11 * view.tile).max(3.0);
    canvas.line(a, b, thickness + 3.0, Color::WHITE);
    canvas.line(a, b, thickness, ink::TROUBLE);
}

/// Tints the tiles, with a line round the whole area.
fn shade(canvas: &mut Canvas, view: &Viewport, tiles: &[Pos], spared: &FxHashSet<Pos>, shown: f32) {
    let visible: FxHashSet<Pos> = tiles.iter().copied().filter(|&pos| is_in_view(view, pos)).collect();
    let thickness = canvas.snap((view.tile * 0.035).max(1.5));
    for &pos in &visible {
        if !spared.contains(&pos) {
            canvas.fill(view.cell(pos), ink::HINT.faded(0.3 * shown));
        }
        for side in Dir::ALL.into_iter().filter(|&side| !visible.contains(&pos.step(side))) {
            let mut cell = view.cell(pos);
            let edge = match side {
                Dir::Up => cell.cut_top(thickness),
                Dir::Right => cell.cut_right(thickness),
                Dir::Down => cell.cut_bottom(thickness),
                Dir::Left => cell.cut_left(thickness),
            };
            canvas.fill(edge, ink::HINT.faded(shown));
        }
    }
}

/// A few words in a bubble on the top edge of some tiles. Most of it is inside them, or it would seem to name the tile above.
fn label(canvas: &mut Canvas, view: &Viewport, area: Rect, text: &str, shown: f32) {
    let style = Style { size: (view.tile * 0.15).clamp(11.0, 18.0).round(), weight: Weight::Bold };
    let height = (style.size * 1.6).round();
    let centre = area.middle_of_side(Dir::Up, -height * 0.2);
    let bubble = Rect::around(centre, canvas.width(text, style) + height * 0.8, height);
    canvas.round(bubble.inset(-2.0, -2.0), height, Color::WHITE.faded(shown));
    canvas.round(bubble, height, ink::HINT.faded(shown));
    canvas.centred(text, style, Color::WHITE.faded(shown), bubble);
}
