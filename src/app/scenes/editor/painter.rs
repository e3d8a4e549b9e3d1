//! Turning the pointer and the keyboard's cursor into strokes.

use crate::app::board::Viewport;
use crate::app::games::editor::{self, Swatch};
use crate::app::games::maze::tiles as maze;
use crate::app::geometry::Point;
use crate::app::input::{Button, Command, Pointer};
use crate::app::ui::widgets::stepped;
use crate::draft::{Brush, Draft, DraftBoard, Edit};
use crate::grid::{Dir, Pos};
use crate::level::{Ground, Piece, Side};
use crate::wording::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Paint(Brush),
    /// One sofa, which reaches from this tile toward the cursor.
    Sofa {
        from: Pos,
        brush: Brush,
    },
    Fill {
        from: Pos,
        brush: Brush,
    },
    /// A press on a piece: a drag carries it, and a click paints over it.
    Pressed(Brush),
    Carry {
        from: Pos,
    },
    /// Building a maze's walls, or taking them down.
    Walls(bool),
}

pub struct Painter {
    pub brush: Option<Brush>,
    /// The brushes that were left for another row's, so that each row of the palette keeps its variant.
    put_aside: Vec<Brush>,
    /// Whether a stroke fills a rectangle.
    pub fills: bool,
    cursor: Pos,
    shows_cursor: bool,
    stroke: Option<Stroke>,
    /// Where the pointer last was, during a stroke that it began.
    held_at: Option<Point>,
}

/// Whether a drag that starts here carries what is there.
pub fn is_draggable(board: &DraftBoard, pos: Pos) -> bool {
    let top = board.cells().get(pos).and_then(|cell| cell.top_brush());
    top.is_some_and(|brush| {
        is_sofa(brush) || editor::swatch(board.game(), brush).is_some_and(|swatch| swatch.is_draggable)
    })
}

/// What a click or Space paints on a tile. An arrow that is painted on an arrow turns that one.
pub fn dab(board: &DraftBoard, pos: Pos, brush: Brush) -> Brush {
    match (brush, board.cells().get(pos).and_then(|cell| cell.tile()).map(|tile| tile.ground())) {
        (Brush::Ground(Ground::Arrow(_)), Some(Ground::Arrow(dir))) => Brush::arrow(dir.clockwise()),
        _ => brush,
    }
}

fn is_sofa(brush: Brush) -> bool {
    matches!(brush, Brush::Piece(Piece::Sofa(_)))
}

impl Stroke {
    /// The stroke that a brush begins on a tile.
    fn of(brush: Brush, from: Pos) -> Stroke {
        if is_sofa(brush) { Stroke::Sofa { from, brush } } else { Stroke::Paint(brush) }
    }
}

impl Painter {
    pub fn new(board: &DraftBoard) -> Painter {
        let cursor = Pos::new(board.cells().height() / 2, board.cells().width() / 2);
        let brush = editor::brushes(board.game()).next();
        Painter { brush, put_aside: Vec::new(), fills: false, cursor, shows_cursor: false, stroke: None, held_at: None }
    }

    /// The board may have shrunk, or become another game's.
    pub fn fit(&mut self, board: &DraftBoard) {
        let row = usize::from(self.cursor.row).min(board.cells().height() - 1);
        let col = usize::from(self.cursor.col).min(board.cells().width() - 1);
        self.cursor = Pos::new(row, col);
        let is_in_palette = |&brush: &Brush| editor::swatch(board.game(), brush).is_some();
        self.brush = self.brush.filter(is_in_palette).or(editor::brushes(board.game()).next());
    }

    /// Takes the brush of a row of the palette, or if that is in hand already, the row's next variant.
    pub fn choose_brush(&mut self, board: &DraftBoard, index: usize) {
        let Some(row) = editor::tools(board.game()).rows().nth(index) else { return };
        let shown = self.variant_shown(row);
        let is_in_hand = self.brush == Some(row[shown].brush);
        self.put_aside.retain(|&brush| row.iter().all(|swatch| swatch.brush != brush));
        self.put_aside.extend(self.brush.filter(|_| !is_in_hand));
        self.brush = Some(row[(shown + usize::from(is_in_hand)) % row.len()].brush);
    }

    /// Takes the next brush of the palette or the one before, variants included.
    pub fn step_brush(&mut self, board: &DraftBoard, step: isize) {
        let all: Vec<Brush> = editor::brushes(board.game()).collect();
        self.put_aside.clear();
        self.brush = self.brush.map(|brush| stepped(&all, brush, step));
        self.shows_cursor = true;
    }

    /// The index of the variant that a row of the palette stands at.
    pub fn variant_shown(&self, row: &[Swatch]) -> usize {
        let index_of = |&brush: &Brush| row.iter().position(|swatch| swatch.brush == brush);
        self.brush.iter().chain(&self.put_aside).find_map(index_of).unwrap_or(0)
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    /// Whether the keyboard was used last.
    pub fn shows_cursor(&self) -> bool {
        self.shows_cursor
    }

    pub fn hide_cursor(&mut self) {
        self.shows_cursor &= self.is_stroking();
    }

    pub fn stroke(&self) -> Option<Stroke> {
        self.stroke
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn press(&mut self, draft: &mut Draft, view: &Viewport, pointer: Pointer) {
        self.end_stroke(draft);
        let Some(pos) = view.pos_at(pointer.at).filter(|&pos| draft.board().cells().contains(pos)) else { return };
        self.cursor = pos;
        self.shows_cursor = false;
        self.held_at = Some(pointer.at);
        let erases = pointer.button == Button::Right;
        match self.brush.map(|brush| if erases { Brush::Eraser } else { brush }) {
            None => {
                let side = maze::nearest_side(view, pointer.at);
                let builds = !erases && side.is_none_or(|side| !draft.board().has_wall(side));
                side.into_iter().for_each(|side| draft.stroke(Edit::SetWall(side, builds)));
                self.stroke = Some(Stroke::Walls(builds));
            }
            Some(brush) if self.fills => self.begin(draft, Stroke::Fill { from: pos, brush }),
            Some(brush) if brush != Brush::Eraser && is_draggable(draft.board(), pos) => {
                self.stroke = Some(Stroke::Pressed(brush));
            }
            Some(brush) => self.begin(draft, Stroke::of(dab(draft.board(), self.cursor, brush), pos)),
        }
    }

    pub fn drag(&mut self, draft: &mut Draft, view: &Viewport, to: Point) {
        let Some(from) = self.held_at else { return };
        self.held_at = Some(to);
        // A quick drag reports few points, and must still leave no gaps.
        let samples = ((to.x - from.x).hypot(to.y - from.y) * 4.0 / view.tile).ceil().clamp(1.0, 4096.0);
        let points = (1..=samples as u32).map(|sample| from.toward(to, sample as f32 / samples));
        match self.stroke {
            Some(Stroke::Walls(builds)) => {
                let sides = points.filter_map(|point| side_touched(view, point));
                sides.for_each(|side| draft.stroke(Edit::SetWall(side, builds)));
            }
            Some(Stroke::Paint(brush)) if !brush.is_unique() => {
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
    pub fn end_stroke(&mut self, draft: &mut Draft) {
        if let Some(Stroke::Pressed(brush)) = self.stroke {
            draft.stroke(Edit::Paint(self.cursor, dab(draft.board(), self.cursor, brush)));
        }
        draft.end_stroke();
        self.stroke = None;
        self.held_at = None;
    }

    pub fn cancel(&mut self, draft: &mut Draft) {
        draft.cancel_stroke();
        self.stroke = None;
        self.held_at = None;
    }

    /// Moves the cursor or paints at it. The error is why nothing happened.
    pub fn command(&mut self, draft: &mut Draft, command: Command) -> Result<(), String> {
        if self.held_at.is_some() {
            self.end_stroke(draft);
        }
        self.shows_cursor = true;
        if draft.board().is_maze() {
            return self.command_in_maze(draft, command);
        }
        let brush = self.brush.filter(|_| command != Command::Delete).unwrap_or(Brush::Eraser);
        match (command, command.dir()) {
            (Command::Shifted(dir), _) if !self.is_stroking() => {
                let brush = if let Brush::Ground(Ground::Arrow(_)) = brush { Brush::arrow(dir) } else { brush };
                self.begin(draft, Stroke::of(brush, self.cursor));
                self.move_to(draft, self.cursor.step(dir));
                self.end_stroke(draft);
            }
            (Command::Shifted(dir), _) | (_, Some(dir)) => self.move_to(draft, self.cursor.step(dir)),
            _ if self.is_stroking() => self.end_stroke(draft),
            (Command::Grab, _) => {
                draft.board().cells()[self.cursor].top_brush().ok_or_else(|| say!("editor-nothing-to-grab"))?;
                self.stroke = Some(Stroke::Carry { from: self.cursor });
            }
            _ if self.fills => self.begin(draft, Stroke::Fill { from: self.cursor, brush }),
            _ => draft.apply(Edit::Paint(self.cursor, dab(draft.board(), self.cursor, brush))),
        }
        Ok(())
    }

    fn command_in_maze(&mut self, draft: &mut Draft, command: Command) -> Result<(), String> {
        let room = self.cursor;
        let size = draft.board().cells().width();
        match (command, command.dir()) {
            (_, Some(dir)) => self.move_to(draft, room.step(dir)),
            (Command::Shifted(dir), _) => {
                let side = Side::of(room, dir, size).ok_or_else(|| say!("editor-maze-edge"))?;
                draft.apply(Edit::SetWall(side, !draft.board().has_wall(side)));
            }
            (Command::Delete, _) => {
                let sides = Dir::ALL.into_iter().filter_map(|dir| Side::of(room, dir, size));
                sides.for_each(|side| draft.stroke(Edit::SetWall(side, false)));
                draft.end_stroke();
            }
            _ => return Err(say!("editor-maze-needs-side")),
        }
        Ok(())
    }

    fn begin(&mut self, draft: &mut Draft, stroke: Stroke) {
        self.stroke = Some(stroke);
        self.apply(draft);
    }

    fn move_to(&mut self, draft: &mut Draft, pos: Pos) {
        if pos == self.cursor || !draft.board().cells().contains(pos) {
            return;
        }
        if let Some(Stroke::Pressed(_)) = self.stroke {
            self.stroke = Some(Stroke::Carry { from: self.cursor });
        }
        // Arrows point the way that the stroke goes, the one that it leaves included.
        if let Some(Stroke::Paint(Brush::Ground(Ground::Arrow(_)))) = self.stroke {
            self.begin(draft, Stroke::Paint(Brush::arrow(heading(self.cursor, pos))));
        }
        self.cursor = pos;
        self.apply(draft);
    }

    /// Shows the stroke's result on the board. A line of paint adds up. The others are redone from the
    /// stroke's start at each move, so that they leave nothing on the cells that they pass over.
    fn apply(&self, draft: &mut Draft) {
        let edit = match self.stroke {
            Some(Stroke::Paint(brush)) if !brush.is_unique() => return draft.stroke(Edit::Paint(self.cursor, brush)),
            Some(Stroke::Paint(brush)) => Edit::Paint(self.cursor, brush),
            Some(Stroke::Sofa { from, brush }) if from == self.cursor => Edit::Paint(from, brush),
            Some(Stroke::Sofa { from, .. }) => {
                Edit::Fill(from, from.step(heading(from, self.cursor)), Brush::sofa(Dir::Right))
            }
            Some(Stroke::Fill { from, brush }) => Edit::Fill(from, self.cursor, brush),
            Some(Stroke::Carry { from }) => Edit::Move(from, self.cursor),
            Some(Stroke::Pressed(_) | Stroke::Walls(_)) | None => return,
        };
        draft.cancel_stroke();
        draft.stroke(edit);
    }
}

/// The direction in which another tile mostly lies.
fn heading(from: Pos, to: Pos) -> Dir {
    match from.col.abs_diff(to.col) >= from.row.abs_diff(to.row) {
        true if to.col > from.col => Dir::Right,
        true => Dir::Left,
        false if to.row > from.row => Dir::Down,
        false => Dir::Up,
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
