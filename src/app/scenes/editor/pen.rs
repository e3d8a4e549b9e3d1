//! Turning the pointer and the keyboard's cursor into strokes.

use super::ops::Op;
use crate::app::board::Viewport;
use crate::app::games::maze::tiles as maze;
use crate::app::geometry::Point;
use crate::app::input::{Button, Pointer};
use crate::draft::{Brush, Draft, Edit, Sheet};
use crate::grid::{Dir, Pos};
use crate::level::{Game, Side, WarpTile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Paint(Brush),
    Fill {
        from: Pos,
        brush: Brush,
    },
    /// A press on a piece: a drag carries it, and a click paints over it.
    Touch(Brush),
    Carry {
        from: Pos,
    },
    /// Building a maze's walls, or taking them down.
    Walls(bool),
}

pub struct Pen {
    pub brush: Option<Brush>,
    /// Whether a stroke fills a rectangle.
    pub fills: bool,
    cursor: Pos,
    shows_cursor: bool,
    gesture: Option<Gesture>,
    /// Where the pointer last was, during a gesture of its own.
    held_at: Option<Point>,
}

/// What a drag picks up. Walls and Warp's boxes are painted by the row, so a drag from one paints on.
pub fn portable(sheet: &Sheet, pos: Pos) -> Option<Brush> {
    sheet.cells().get(pos)?.piece().filter(|piece| !matches!(piece, Brush::Wall | Brush::Warp(WarpTile::Box)))
}

impl Pen {
    pub fn new(sheet: &Sheet) -> Pen {
        let cursor = Pos::new(sheet.cells().height() / 2, sheet.cells().width() / 2);
        let brush = Brush::palette(sheet.game()).first().copied();
        Pen { brush, fills: false, cursor, shows_cursor: false, gesture: None, held_at: None }
    }

    /// The sheet may have shrunk, or become another game's.
    pub fn fit(&mut self, sheet: &Sheet) {
        let (row, col) = (usize::from(self.cursor.row), usize::from(self.cursor.col));
        self.cursor = Pos::new(row.min(sheet.cells().height() - 1), col.min(sheet.cells().width() - 1));
        let palette = Brush::palette(sheet.game());
        self.brush = self.brush.filter(|brush| palette.contains(brush)).or(palette.first().copied());
    }

    pub fn take_brush(&mut self, sheet: &Sheet, number: usize) {
        self.brush = Brush::palette(sheet.game()).get(number).copied().or(self.brush);
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    /// Whether the keyboard was used last.
    pub fn shows_cursor(&self) -> bool {
        self.shows_cursor
    }

    pub fn hide_cursor(&mut self) {
        self.shows_cursor &= self.is_down();
    }

    pub fn gesture(&self) -> Option<Gesture> {
        self.gesture
    }

    pub fn is_down(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn press(&mut self, draft: &mut Draft, view: &Viewport, pointer: Pointer) {
        self.lift(draft);
        let Some(pos) = view.pos_at(pointer.at).filter(|&pos| draft.sheet().cells().contains(pos)) else { return };
        (self.cursor, self.shows_cursor, self.held_at) = (pos, false, Some(pointer.at));
        let erases = pointer.button == Button::Right;
        match self.brush.map(|brush| if erases { Brush::Eraser } else { brush }) {
            None => {
                let side = maze::nearest_side(view, pointer.at);
                let builds = !erases && side.is_none_or(|side| !draft.sheet().has_wall(side));
                side.into_iter().for_each(|side| draft.stroke(Edit::SetWall(side, builds)));
                self.gesture = Some(Gesture::Walls(builds));
            }
            Some(brush) if self.fills => self.begin(draft, Gesture::Fill { from: pos, brush }),
            Some(brush) if brush != Brush::Eraser && portable(draft.sheet(), pos).is_some() => {
                self.gesture = Some(Gesture::Touch(brush));
            }
            Some(brush) => self.begin(draft, Gesture::Paint(brush)),
        }
    }

    pub fn drag(&mut self, draft: &mut Draft, view: &Viewport, to: Point) {
        let Some(from) = self.held_at else { return };
        self.held_at = Some(to);
        // A quick drag reports few points, and must still leave no gaps.
        let samples = ((to.x - from.x).hypot(to.y - from.y) * 4.0 / view.tile).ceil().clamp(1.0, 4096.0);
        let points = (1..=samples as u32).map(|sample| from.toward(to, sample as f32 / samples));
        match self.gesture {
            Some(Gesture::Walls(builds)) => {
                let sides = points.filter_map(|point| side_touched(view, point));
                sides.for_each(|side| draft.stroke(Edit::SetWall(side, builds)));
            }
            Some(Gesture::Paint(brush)) if !brush.is_unique() => {
                points.filter_map(|point| view.pos_at(point)).for_each(|pos| self.move_to(draft, pos));
            }
            _ => {
                let shown = view.board().overlap(view.window).inset(0.5, 0.5);
                let nearest = Point::new(to.x.max(shown.x).min(shown.right()), to.y.max(shown.y).min(shown.bottom()));
                view.pos_at(nearest).into_iter().for_each(|pos| self.move_to(draft, pos));
            }
        }
    }

    /// Ends the stroke under way, if there is one.
    pub fn lift(&mut self, draft: &mut Draft) {
        if let Some(Gesture::Touch(brush)) = self.gesture {
            draft.stroke(Edit::Paint(self.cursor, brush));
        }
        draft.end_stroke();
        (self.gesture, self.held_at) = (None, None);
    }

    pub fn cancel(&mut self, draft: &mut Draft) {
        draft.cancel_stroke();
        (self.gesture, self.held_at) = (None, None);
    }

    /// The error is why nothing happened.
    pub fn key(&mut self, draft: &mut Draft, op: Op) -> Result<(), &'static str> {
        if self.held_at.is_some() {
            self.lift(draft);
        }
        self.shows_cursor = true;
        if draft.sheet().game() == Game::Maze {
            return self.key_in_maze(draft, op);
        }
        let brush = self.brush.filter(|_| op != Op::Erase).unwrap_or(Brush::Eraser);
        match op {
            Op::Go(dir, true) if !self.is_down() => {
                self.begin(draft, Gesture::Paint(brush));
                self.move_to(draft, self.cursor.step(dir));
                self.lift(draft);
            }
            Op::Go(dir, _) => self.move_to(draft, self.cursor.step(dir)),
            _ if self.is_down() => self.lift(draft),
            Op::Grab => {
                draft.sheet().cells()[self.cursor].piece().ok_or("There is nothing here to pick up.")?;
                self.gesture = Some(Gesture::Carry { from: self.cursor });
            }
            _ if self.fills => self.begin(draft, Gesture::Fill { from: self.cursor, brush }),
            _ => draft.apply(Edit::Paint(self.cursor, brush)),
        }
        Ok(())
    }

    fn key_in_maze(&mut self, draft: &mut Draft, op: Op) -> Result<(), &'static str> {
        let (room, size) = (self.cursor, draft.sheet().cells().width());
        match op {
            Op::Go(dir, false) => self.move_to(draft, room.step(dir)),
            Op::Go(dir, true) => {
                let side = Side::of(room, dir, size).ok_or("The maze's edge is always a wall.")?;
                draft.apply(Edit::SetWall(side, !draft.sheet().has_wall(side)));
            }
            Op::Erase => {
                let sides = Dir::ALL.into_iter().filter_map(|dir| Side::of(room, dir, size));
                sides.for_each(|side| draft.stroke(Edit::SetWall(side, false)));
                draft.end_stroke();
            }
            _ => return Err("Shift with an arrow builds the wall on that side, or takes it down."),
        }
        Ok(())
    }

    fn begin(&mut self, draft: &mut Draft, gesture: Gesture) {
        self.gesture = Some(gesture);
        self.apply(draft);
    }

    fn move_to(&mut self, draft: &mut Draft, pos: Pos) {
        if pos == self.cursor || !draft.sheet().cells().contains(pos) {
            return;
        }
        if let Some(Gesture::Touch(_)) = self.gesture {
            self.gesture = Some(Gesture::Carry { from: self.cursor });
        }
        self.cursor = pos;
        self.apply(draft);
    }

    /// Shows the gesture's result on the sheet. All but a line of paint start afresh, to spare what they pass over.
    fn apply(&self, draft: &mut Draft) {
        let edit = match self.gesture {
            Some(Gesture::Paint(brush)) if !brush.is_unique() => return draft.stroke(Edit::Paint(self.cursor, brush)),
            Some(Gesture::Paint(brush)) => Edit::Paint(self.cursor, brush),
            Some(Gesture::Fill { from, brush }) => Edit::Fill(from, self.cursor, brush),
            Some(Gesture::Carry { from }) => Edit::Move(from, self.cursor),
            Some(Gesture::Touch(_) | Gesture::Walls(_)) | None => return,
        };
        draft.cancel_stroke();
        draft.stroke(edit);
    }
}

/// The side whose middle part is under the point. At a corner, a drag along one line would catch the other.
fn side_touched(view: &Viewport, point: Point) -> Option<Side> {
    maze::side_at(view, point).filter(|&side| {
        let [a, b] = maze::ends(view, side);
        let middle = a.toward(b, 0.5);
        (point.x - middle.x).abs().max((point.y - middle.y).abs()) < view.tile * 0.28
    })
}
