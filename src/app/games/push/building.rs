//! Drawing a room's building in cutaway: roof, walls, floor and what hangs on the walls.
//!
//! Everything is laid down in layers of rectangles, each a little smaller than the one below it. The rectangles of a
//! layer overlap, so the layer below shows only round their common edge, as an outline of any shape.

use super::blueprint::{Blueprint, is_pillar};
use crate::app::board::{Paints, Setting, Viewport, checker};
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{Color, ink};
use crate::grid::{Dir, Pos};

/// How far the roof rises above the walls and the base reaches below them, in tiles.
const ROOF: f32 = 0.7;
const BASE: f32 = 46.0 / 96.0;

const HIGH_CONTRAST: Paints = Paints {
    floor: [Color::WHITE, Color::hex(0xececec)],
    wall_face: Color::hex(0x5a74e0),
    wall_top: Color::hex(0x2a3c9a),
    rim: Color::hex(0x8fa4ff),
    outline: Color::hex(0x0c1240),
    land: Color::BLACK,
};

/// What to keep in view in this window, in tile units. Tiles come first: the smaller they are, the less of the roof
/// and the base is given room.
pub fn bounds(plan: &Blueprint, window: Rect) -> Rect {
    let has_roof = !plan.eaves.is_empty();
    let share =
        if has_roof { ((Viewport::tile_to_fit(window, plan.bounds) - 48.0) / 32.0).clamp(0.0, 1.0) } else { 0.0 };
    Rect { y: plan.bounds.y - share * ROOF, h: plan.bounds.h + share * (ROOF + BASE), ..plan.bounds }
}

/// A building on screen.
pub struct Cutaway<'a> {
    view: &'a Viewport,
    plan: &'a Blueprint,
    setting: &'a Setting,
    paints: Paints,
    is_patterned: bool,
    /// The thickness of an outline.
    line: f32,
}

impl<'a> Cutaway<'a> {
    pub fn new(canvas: &Canvas, view: &'a Viewport, plan: &'a Blueprint, setting: &'a Setting) -> Cutaway<'a> {
        let is_patterned = view.is_patterned(canvas);
        let line = canvas.snap(view.tile * 0.032).max(1.0 / canvas.scale());
        let paints = if canvas.theme.daylight.is_some() { setting.paints } else { HIGH_CONTRAST };
        Cutaway { view, plan, setting, paints, is_patterned, line }
    }

    /// The roof and the base, which go behind the walls.
    pub fn draw_outside(&self, canvas: &mut Canvas) {
        let Some(light) = canvas.theme.daylight.filter(|_| self.is_patterned) else { return };
        let light = light.mixed(Color::WHITE, 0.5);
        for &sill in &self.plan.sills {
            self.draw_base(canvas, sill, light);
        }
        let widest = self.plan.eaves.iter().copied().max_by(|a, b| (a.w - a.y).total_cmp(&(b.w - b.y)));
        for &eave in &self.plan.eaves {
            self.draw_roof(canvas, eave, light);
            if widest == Some(eave) {
                self.draw_rooftop(canvas, eave, light);
            }
        }
    }

    fn draw_base(&self, canvas: &mut Canvas, sill: Rect, light: Color) {
        let first = self.view.rect_of(Rect::new(0.0, sill.y, 1.0, BASE));
        let strip = Rect { h: first.h, ..self.view.rect_of(sill) };
        let shadow = Rect::new(strip.x, strip.bottom() - 2.0 * self.line, strip.w + 3.0 * self.line, 5.0 * self.line);
        canvas.round(shadow, 2.0 * self.line, ink::SHADOW);
        // The outline's round corners would leave a gap above the strip.
        canvas.fill(Rect { y: strip.y - 3.0 * self.line, h: 4.0 * self.line, ..strip }, self.paints.outline);
        canvas.tiled(self.setting.base, first, strip, light);
        let (left, count) = (sill.x.ceil(), sill.w as usize);
        for n in (0..count).filter(|&n| n.min(count - 1 - n) % 2 == 0) {
            canvas.drawing(
                self.setting.base_window,
                first.offset((left + n as f32) * first.w, 0.0),
                Pose::tinted(light),
            );
        }
    }

    /// The file is two tiles wide: half a tile for each end, and between them one that repeats.
    fn draw_roof(&self, canvas: &mut Canvas, eave: Rect, light: Color) {
        let (left, count) = (eave.x.ceil(), eave.w as usize);
        let tile = self.view.tile;
        for n in 0..count {
            let file = self.view.rect_of(Rect::new(left + n as f32 - 0.5, eave.y - 0.75, 2.0, 84.0 / 96.0));
            let mut part = file.inset(0.0, -1.0);
            part.cut_left(if n == 0 { 0.0 } else { tile / 2.0 });
            part.cut_right(if n + 1 == count { 0.0 } else { tile / 2.0 });
            canvas.clipped(part, |canvas| canvas.drawing(self.setting.roof, file, Pose::tinted(light)));
        }
    }

    fn draw_rooftop(&self, canvas: &mut Canvas, eave: Rect, light: Color) {
        let shares: &[f32] = if eave.w < 3.0 { &[0.5] } else { &[0.24, 0.76] };
        for (&drawing, share) in self.setting.rooftop.iter().zip(shares) {
            let place = Rect::new(eave.x + eave.w * share - 0.5, eave.y - 0.85, 1.0, 1.0);
            canvas.drawing(drawing, self.view.rect_of(place), Pose::tinted(light));
        }
    }

    /// The walls and the bare floor.
    pub fn draw_inside(&self, canvas: &mut Canvas) {
        let line = self.line;
        let rim = canvas.snap(self.view.tile * 0.085).max(2.0 * line);
        for rect in self.in_sight(&self.plan.footprint) {
            self.draw_border(canvas, rect, line, self.paints.outline);
        }
        for rect in self.in_sight(&self.plan.footprint) {
            if self.is_patterned {
                canvas.tiled(self.setting.wall_top, self.view.cell_at(Point::default()), rect, Color::WHITE);
            } else {
                canvas.fill(rect, self.paints.wall_top);
            }
        }
        let layers = [(rim, self.paints.rim), (line, self.paints.outline)];
        for (reach, color) in layers.into_iter().skip(usize::from(self.view.tile < 14.0)) {
            for rect in self.in_sight(&self.plan.rows).chain(self.in_sight(&self.plan.faces)) {
                self.draw_border(canvas, rect, reach, color);
            }
        }
        self.draw_floor(canvas);
        let mut turn = self.plan.variety;
        for &face in &self.plan.faces {
            self.draw_face(canvas, face, turn);
            turn += face.w as usize;
        }
    }

    /// A band round `rect`, whose inside a later layer covers. Small tiles get one plain quad, as there are many.
    fn draw_border(&self, canvas: &mut Canvas, rect: Rect, reach: f32, color: Color) {
        if self.is_patterned {
            canvas.outline(rect.inset(-reach, -reach), reach, reach, color);
        } else {
            canvas.fill(rect.inset(-reach, -reach), color);
        }
    }

    fn in_sight(&self, rects: &'a [Rect]) -> impl Iterator<Item = Rect> {
        let sight = self.view.window.inset(-self.view.tile, -self.view.tile);
        rects.iter().map(|&rect| self.view.rect_of(rect)).filter(move |rect| !rect.overlap(sight).is_empty())
    }

    fn draw_floor(&self, canvas: &mut Canvas) {
        for pos in self.view.visible() {
            let cell = self.view.cell(pos);
            // A wall that stands alone would pass for a pit, so it is a pillar on the floor.
            let is_pillar = self.is_patterned && is_pillar(&self.plan.floor, pos);
            if is_pillar || (self.plan.floor[pos] && self.is_patterned) {
                canvas.drawing(checker(self.setting.floor, pos), cell, Pose::PLAIN);
            } else if self.plan.floor[pos] {
                canvas.fill(cell, checker(self.paints.floor, pos));
            }
            if is_pillar {
                canvas.drawing(
                    Drawing::named("room/pillar"),
                    cell,
                    Pose::tinted(self.paints.rim.mixed(Color::WHITE, 0.4)),
                );
            }
        }
    }

    /// `turn` counts the tiles of the faces before this one, so that hangings take turns round the whole room.
    fn draw_face(&self, canvas: &mut Canvas, face: Rect, turn: usize) {
        let rect = self.view.rect_of(face);
        if rect.overlap(self.view.window).is_empty() {
            return;
        }
        if self.is_patterned {
            canvas.tiled(self.setting.wall_face, Rect { w: self.view.tile, ..rect }, rect, Color::WHITE);
            canvas.fill(Rect { h: 2.0 * self.line, ..rect }, ink::SHADOW);
            for n in 0..face.w as usize {
                if let Some(hanging) = self.hanging(face, turn + n) {
                    let place = Rect { x: rect.x + n as f32 * self.view.tile, w: self.view.tile, ..rect };
                    canvas.drawing(hanging, place, Pose::PLAIN);
                    if Some(hanging) == self.setting.window {
                        let lit = self.view.cell(floor_below(face, n));
                        canvas.drawing(Drawing::named("room/window-light"), lit, Pose::PLAIN);
                    }
                }
            }
        } else {
            canvas.fill(rect, self.paints.wall_face.mixed(self.paints.wall_top, 0.3));
        }
        let mut edges = rect;
        canvas.fill(edges.cut_bottom(self.line), self.paints.outline);
        let [is_left_open, is_right_open] = self.open_ends(face);
        if is_left_open {
            canvas.fill(edges.cut_left(self.line), self.paints.outline);
        }
        if is_right_open {
            canvas.fill(edges.cut_right(self.line), self.paints.outline);
        }
    }

    /// Whether there is floor beside the left end of this face's wall, and beside the right.
    fn open_ends(&self, face: Rect) -> [bool; 2] {
        [(0, Dir::Left), (face.w as usize - 1, Dir::Right)]
            .map(|(n, side)| self.plan.has_floor(floor_below(face, n).step(Dir::Up).step(side)))
    }

    /// What hangs on a tile of this face. A large room has most of its walls bare.
    fn hanging(&self, face: Rect, turn: usize) -> Option<Drawing> {
        // A picture on a stub of wall beside the floor would pass for something to pick up.
        if face.w == 1.0 && self.open_ends(face).contains(&true) {
            return None;
        }
        let spacing = if self.plan.faces.len() > 8 { 3 } else { 1 };
        let choices = self.setting.hangings.len();
        let hanging = self.setting.hangings[turn / spacing % choices];
        // A window in an inner wall would look out on the next room.
        let is_outer = self.plan.eaves.iter().any(|eave| (0.0..0.5).contains(&(face.y - eave.y)));
        (turn.is_multiple_of(spacing) && (is_outer || Some(hanging) != self.setting.window)).then_some(hanging)
    }

    /// The shadows of the walls, which fall on ice as on floor.
    pub fn draw_shade(&self, canvas: &mut Canvas) {
        if !self.is_patterned {
            return;
        }
        let depth = canvas.snap(self.view.tile * 0.09);
        for pos in self.view.visible().filter(|&pos| self.plan.floor[pos]) {
            let mut cell = self.view.cell(pos);
            if !self.plan.has_floor(pos.step(Dir::Up)) {
                canvas.fill(cell.cut_top(depth), ink::SHADOW);
            }
            if !self.plan.has_floor(pos.step(Dir::Left)) {
                canvas.fill(cell.cut_left(depth), ink::SHADOW);
            }
        }
    }
}

/// The tile at the foot of the nth tile of a face.
fn floor_below(face: Rect, n: usize) -> Pos {
    Pos::new(face.bottom().round() as usize, face.x as usize + n)
}
