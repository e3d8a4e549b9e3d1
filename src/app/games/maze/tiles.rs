//! Drawing the parts of a maze, for play, thumbnails and the editor. Only the walls passed in are drawn.

use crate::app::board::{Setting, Viewport, checker};
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, Weight, ink};
use crate::coach::ClueStatus;
use crate::grid::Pos;
use crate::level::{Side, room_name};
use crate::session::SideMark;

/// How far the frame reaches beyond the rooms, in tiles.
pub const RIM: f32 = 0.16;
/// The room that `draw_labels` needs above and left of the view's window.
pub const LABEL_SPACE: f32 = 22.0;

pub fn draw_floor(canvas: &mut Canvas, view: &Viewport) {
    let rim = frame_thickness(canvas, view);
    let board = view.board();
    canvas.round(board.inset(-rim, -rim).offset(0.0, view.tile * 0.05), rim * 1.6, ink::TIMBER[1]);
    canvas.round(board.inset(-rim, -rim), rim * 1.6, ink::TIMBER[0]);
    let boards = Setting::plain().floor;
    let is_patterned = view.is_patterned(canvas);
    for pos in view.visible() {
        if is_patterned {
            canvas.drawing(checker(boards, pos), view.cell(pos), Pose::PLAIN);
        } else {
            canvas.fill(view.cell(pos), checker(canvas.theme.wood, pos));
        }
    }
    for at in (1..view.size.0).map(|n| n as f32 * view.tile).filter(|_| view.tile >= 8.0) {
        canvas.fill(Rect { x: board.x + at, w: 1.0, ..board }, ink::SEAM);
        canvas.fill(Rect { y: board.y + at, h: 1.0, ..board }, ink::SEAM);
    }
}

/// Row letters and column numbers, which stay in sight when the view scrolls. The mouse's are lit.
pub fn draw_labels(canvas: &mut Canvas, view: &Viewport, lit: Option<Pos>) {
    let frame = view.board().inset(-RIM * view.tile, -RIM * view.tile).overlap(view.window);
    for n in 0..view.size.0 {
        let name = room_name(Pos::new(n, n));
        let centre = view.cell(Pos::new(n, n)).centre();
        let row = Rect::around(Point::new(frame.x - LABEL_SPACE / 2.0, centre.y), LABEL_SPACE, 16.0);
        let col = Rect::around(Point::new(centre.x, frame.y - LABEL_SPACE / 2.0), LABEL_SPACE, 16.0);
        let labels = [
            (&name[..1], row, (frame.y..frame.bottom()).contains(&centre.y), lit.map(|pos| pos.row)),
            (&name[1..], col, (frame.x..frame.right()).contains(&centre.x), lit.map(|pos| pos.col)),
        ];
        for (text, rect, in_view, lit) in labels {
            let is_lit = lit == Some(n as u16);
            let has_room = view.tile >= 24.0 || view.tile >= 16.0 && (text.len() == 1 || n % 2 == 1);
            if in_view && (has_room || is_lit) {
                canvas.centred(text, Style::LABEL, if is_lit { canvas.theme.accent } else { canvas.theme.quiet }, rect);
            }
        }
    }
}

/// The two ends of a side.
pub fn ends(view: &Viewport, side: Side) -> [Point; 2] {
    let (first, second) = side.rooms();
    let cell = view.cell(second);
    let corner = Point::new(cell.x, cell.y);
    [corner, if first.row == second.row { corner.offset(0.0, cell.h) } else { corner.offset(cell.w, 0.0) }]
}

/// The inner side of the room under a point that lies nearest to it.
pub fn nearest_side(view: &Viewport, point: Point) -> Option<Side> {
    let room = view.pos_at(point)?;
    Side::of(room, view.dir_from(room, point), view.size.0)
}

/// The side that a point of the screen is close to.
pub fn side_at(view: &Viewport, point: Point) -> Option<Side> {
    let room = view.pos_at(point)?;
    let near_edge = !view.cell(room).inset(view.tile * 0.2, view.tile * 0.2).contains(point);
    nearest_side(view, point).filter(|_| near_edge)
}

/// Walls, each with how far it has grown from its middle, from 0 to 1.
pub fn draw_walls(canvas: &mut Canvas, view: &Viewport, walls: &[(Side, f32)]) {
    let thickness = (view.tile * 0.11).max(2.0);
    for (color, drop) in [(ink::TIMBER[1], view.tile * 0.04), (ink::TIMBER[0], 0.0)] {
        for &(side, grown) in walls {
            let [a, b] = ends(view, side).map(|end| end.offset(0.0, drop));
            canvas.line(a.toward(b, 0.5 - grown / 2.0), a.toward(b, 0.5 + grown / 2.0), thickness, color);
        }
    }
    // The frame goes over the ends that reach it.
    let rim = frame_thickness(canvas, view);
    canvas.outline(view.board().inset(-rim, -rim), rim * 1.6, rim, ink::TIMBER[0]);
}

fn frame_thickness(canvas: &Canvas, view: &Viewport) -> f32 {
    canvas.snap((view.tile * 0.1).max(2.0))
}

/// A side picked out in a colour.
pub fn highlight_side(canvas: &mut Canvas, view: &Viewport, side: Side, color: Color) {
    let [a, b] = ends(view, side);
    canvas.line(a.toward(b, 0.12), a.toward(b, 0.88), view.tile * 0.22, color);
}

/// What the player believes: a dashed wall, or a ring for a way through.
pub fn draw_mark(canvas: &mut Canvas, view: &Viewport, side: Side, mark: SideMark) {
    let [a, b] = ends(view, side);
    match mark {
        SideMark::Wall => {
            for start in [0.1, 0.41, 0.72] {
                canvas.line(a.toward(b, start), a.toward(b, start + 0.18), (view.tile * 0.08).max(2.0), ink::DARK);
            }
        }
        SideMark::Open => {
            let side = canvas.snap(view.tile * 0.11) * 2.0;
            let ring = Rect::around(a.toward(b, 0.5), side, side);
            canvas.round(ring, side, Color::WHITE);
            canvas.outline(ring, side, side * 0.22, ink::GOOD);
        }
    }
}

/// A room's number. Where the mouse or the cheese stands, it moves to a badge in the corner.
pub fn draw_clue(canvas: &mut Canvas, cell: Rect, clue: usize, status: ClueStatus, crowded: bool) {
    let side = canvas.snap(cell.w * if crowded { 0.19 } else { 0.29 }).max(if crowded { 8.0 } else { 0.0 }) * 2.0;
    let badge = if crowded { Rect::new(cell.x + 1.0, cell.y + 1.0, side, side) } else { cell.centred(side, side) };
    if crowded {
        canvas.round(badge, side, Color::WHITE);
    }
    // The three states differ in shape too: bare, ringed, and on a filled square.
    let color = match status {
        ClueStatus::Open => ink::DARK,
        ClueStatus::Agrees => {
            canvas.outline(badge, side, (side * 0.05).max(1.0), ink::GOOD);
            ink::GOOD
        }
        ClueStatus::Contradicts => {
            canvas.round(badge, side * 0.2, ink::TROUBLE);
            Color::WHITE
        }
    };
    let style = Style { size: (side * 0.72).round(), weight: Weight::Bold };
    canvas.centred(&clue.to_string(), style, color, badge.inset(-4.0, 0.0));
}

pub fn draw_cheese(canvas: &mut Canvas, view: &Viewport) {
    let cell = view.cell(Pos::new(view.size.1 - 1, view.size.0 - 1));
    canvas.sprite(Sprite::Cheese, piece(cell, false));
}

/// The place of the mouse or the cheese within its room.
pub fn piece(cell: Rect, beside_a_clue: bool) -> Rect {
    let (margin, aside) = if beside_a_clue { (0.15, 0.09) } else { (0.08, 0.0) };
    cell.inset(cell.w * margin, cell.h * margin).offset(cell.w * aside, cell.h * aside)
}
