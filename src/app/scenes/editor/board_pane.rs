//! The draft on screen, with its overlays and the cursor.

use super::analyser::Analysis;
use super::painter::{Painter, Stroke, dab, is_draggable};
use crate::app::board::{Camera, Viewport, marks};
use crate::app::games::editor::{self, DraftPicture};
use crate::app::games::maze::tiles as maze;
use crate::app::games::push::preview;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Control, Part, Role};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::draft::{Area, Brush, DraftBoard, Verdict};
use crate::grid::{Dir, Pos};
use crate::level::Piece;
use crate::wording::{narration, say};

const PAN_BUTTON: f32 = 32.0;

pub struct BoardPane {
    pub shows_path: bool,
    pub shows_dead_tiles: bool,
    camera: Camera,
    /// The tile in the middle of a view that cannot show them all.
    focus: Point,
    pointer: Option<Point>,
    picture: DraftPicture,
}

impl BoardPane {
    pub fn new(board: &DraftBoard) -> BoardPane {
        let focus = Point::new(board.cells().width() as f32 / 2.0, board.cells().height() as f32 / 2.0);
        BoardPane {
            shows_path: false,
            shows_dead_tiles: false,
            camera: Camera::default(),
            focus,
            pointer: None,
            picture: DraftPicture::of(board),
        }
    }

    pub fn show(&mut self, board: &DraftBoard) {
        self.picture = DraftPicture::of(board);
    }

    pub fn view(&self) -> Viewport {
        self.camera.view
    }

    /// A point of the screen, counted in tiles.
    fn in_tiles(&self, point: Point) -> Point {
        let view = self.view();
        let tile = view.tile.max(0.1);
        Point::new((point.x - view.origin.x) / tile - 0.5, (point.y - view.origin.y) / tile - 0.5)
    }

    pub fn zoom(&mut self, steps: i32) {
        self.camera.zoom(steps);
    }

    /// Zooming in also moves toward the pointer, which is how the mouse gets about a big board.
    pub fn zoom_at_pointer(&mut self, steps: i32) {
        self.zoom(steps);
        if let Some(pointer) = self.pointer.filter(|&pointer| steps > 0 && self.view().window.contains(pointer)) {
            self.focus = self.in_tiles(self.view().window.centre().toward(pointer, 0.2));
        }
    }

    pub fn pan(&mut self, dir: Dir) {
        let window = self.view().window;
        let (rows, cols) = dir.delta();
        self.focus =
            self.in_tiles(window.centre().offset(f32::from(cols) * window.w / 2.0, f32::from(rows) * window.h / 2.0));
    }

    /// Scrolls no further than it takes to keep this tile clear of the edge.
    pub fn reveal(&mut self, pos: Pos) {
        let view = self.view();
        let within = |focus: f32, line: u16, length: f32| {
            let reach = (length / view.tile.max(0.1) / 2.0 - 2.0).max(0.0);
            focus.clamp(f32::from(line) - reach, f32::from(line) + reach)
        };
        self.focus =
            Point::new(within(self.focus.x, pos.col, view.window.w), within(self.focus.y, pos.row, view.window.h));
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        board: &DraftBoard,
        analysis: Option<&Analysis>,
        painter: &Painter,
        selected: Option<Area>,
    ) {
        let tools = editor::tools(board.game());
        let half = tools.label_space / 2.0;
        let window = area.inset(half, half).offset(half, half);
        let view =
            self.camera.aim(canvas, window, (board.cells().width(), board.cells().height()), tools.rim, self.focus);
        self.pointer = canvas.pointer();
        canvas.control(view.board().overlap(window), board_control(board, painter, selected, canvas.is_read()));
        canvas.clipped(window, |canvas| {
            self.picture.draw_floor(canvas, &view);
            analysis.inspect(|analysis| self.draw_dead_tiles(canvas, &view, analysis));
            let verdict = analysis.map(|analysis| &analysis.verdict);
            let steps = self.steps_to_show(&view, verdict);
            // A line through a clue maze's room would strike out its number.
            for step in steps.iter().filter(|_| !board.has_clues()) {
                let from = view.cell(step[0]).centre();
                let to = view.cell(step[1]).centre();
                canvas.line(from, to, (view.tile * 0.07).max(2.0), ink::HINT);
            }
            self.picture.draw_pieces(canvas, &view, board);
            // Where a side is crossed both ways, the first crossing comes out on top.
            steps
                .iter()
                .rev()
                .filter(|_| view.tile >= 14.0)
                .for_each(|step| marks::route(canvas, &view, step, ink::HINT));
            if let Some(Verdict::Impossible(loss)) = verdict {
                let faults = loss.tiles.iter().filter(|&&pos| is_in_view(&view, pos));
                faults.for_each(|&pos| marks::fault(canvas, &view, pos, ink::TROUBLE));
            }
            match selected {
                Some(area) => draw_area(canvas, &view, area, ink::HINT.faded(0.16)),
                None => draw_cursor(canvas, &view, board, painter),
            }
        });
        self.picture.draw_labels(canvas, &view, painter.shows_cursor().then(|| painter.cursor()));
        draw_pan_buttons(canvas, &view);
    }

    fn draw_dead_tiles(&self, canvas: &mut Canvas, view: &Viewport, analysis: &Analysis) {
        let Some(dead) = analysis.dead_tiles.as_ref().filter(|_| self.shows_dead_tiles) else { return };
        for pos in view.visible().filter(|&pos| dead.get(pos) == Some(&true) && self.picture.has_floor(pos)) {
            canvas.fill(view.cell(pos), ink::TROUBLE.faded(0.16));
            marks::dead_cross(canvas, view, pos);
        }
    }

    fn steps_to_show<'a>(&self, view: &Viewport, verdict: Option<&'a Verdict>) -> Vec<&'a [Pos]> {
        let Some(Verdict::Solvable(solution)) = verdict.filter(|_| self.shows_path) else { return Vec::new() };
        solution
            .paths
            .iter()
            .flat_map(|path| path.windows(2))
            .filter(|step| step[0].distance(step[1]) == 1 && is_in_view(view, step[0]))
            .collect()
    }
}

fn is_in_view(view: &Viewport, pos: Pos) -> bool {
    !view.cell(pos).overlap(view.window).is_empty()
}

fn draw_area(canvas: &mut Canvas, view: &Viewport, area: Area, tint: Color) {
    let corners = Rect::spanning(view.cell(area.first).centre(), view.cell(area.last).centre());
    let rect = corners.inset(view.tile / -2.0, view.tile / -2.0);
    canvas.fill(rect, tint);
    canvas.outline(rect.inset(-2.0, -2.0), 6.0, 4.0, Color::WHITE);
    canvas.outline(rect.inset(-1.0, -1.0), 5.0, 2.0, ink::HINT);
}

fn draw_cursor(canvas: &mut Canvas, view: &Viewport, board: &DraftBoard, painter: &Painter) {
    let pointer = canvas.pointer().filter(|_| !painter.shows_cursor());
    let pos = match painter.stroke() {
        Some(Stroke::Walls(_)) => return,
        Some(Stroke::Fill { from, .. }) => {
            return draw_area(canvas, view, Area::between(from, painter.cursor()), ink::HINT.faded(0.0));
        }
        Some(_) => return marks::ring(canvas, view, painter.cursor(), ink::HINT),
        // A ring on the room's edge would hide the very walls that are being built.
        None if painter.shows_cursor() && board.is_maze() => {
            let inside = view.cell(painter.cursor()).inset(view.tile * 0.14, view.tile * 0.14);
            return canvas.outline(inside, view.tile * 0.14, (view.tile * 0.05).max(2.0), ink::HINT);
        }
        None if painter.shows_cursor() => Some(painter.cursor()),
        None if board.is_maze() => {
            let side = pointer.and_then(|pointer| maze::nearest_side(view, pointer));
            return side.into_iter().for_each(|side| maze::highlight_side(canvas, view, side, ink::HINT.faded(0.45)));
        }
        None => pointer.and_then(|pointer| view.pos_at(pointer)),
    };
    let Some(pos) = pos else { return };
    let brush = painter.brush.filter(|&brush| !is_draggable(board, pos) && dab(board, pos, brush) == brush);
    if let Some(Brush::Piece(Piece::Sofa(wanted))) = brush {
        board
            .sofa_direction(pos, wanted)
            .into_iter()
            .for_each(|other| preview::draw_ghost(canvas, view, pos, Piece::Sofa(other)));
    } else if let Some((sprite, pose)) = brush.and_then(|brush| editor::swatch(board.game(), brush)?.picture()) {
        canvas.posed(sprite, view.cell(pos), Pose { tint: Color::WHITE.faded(0.45), ..pose });
    }
    marks::ring(canvas, view, pos, ink::HINT);
}

/// Its value is the place of the selected area, or of the cursor while that shows. A screen reader is told its tile too.
fn board_control(board: &DraftBoard, painter: &Painter, selected: Option<Area>, is_read: bool) -> Control {
    let control = Control::new(Role::Board, say!("control-board"), Part::Board, 0).focused(true);
    if let Some(Area { first, last }) = selected {
        let [top, left, bottom, right] = [first.row, first.col, last.row, last.col].map(|line| line + 1);
        return control.value(say!("control-area", top, left, bottom, right));
    }
    if !painter.shows_cursor() {
        return control;
    }
    let (cursor, rows, columns) = (painter.cursor(), board.cells().height(), board.cells().width());
    if is_read {
        return control.value(narration::draft_cursor(board, cursor));
    }
    control.value(say!("control-cursor", row = cursor.row + 1, rows, column = cursor.col + 1, columns))
}

/// A button to scroll by, on each side where part of the board is out of view.
fn draw_pan_buttons(canvas: &mut Canvas, view: &Viewport) {
    let theme = canvas.theme;
    for dir in Dir::ALL.into_iter().filter(|&dir| view.hidden(dir) > 1.0) {
        let button = Rect::around(view.window.middle_of_side(dir, PAN_BUTTON * -0.7), PAN_BUTTON, PAN_BUTTON);
        let label = say!("control-scroll-board", dir);
        let hovered = canvas.control(button, Control::new(Role::Handle, label, Part::Scrollbar, dir as usize));
        canvas.round(button, PAN_BUTTON, if hovered { theme.accent } else { theme.panel });
        let tint = if hovered { theme.on_accent } else { theme.text };
        canvas.posed(Sprite::Chevron, button.centred(14.0, 14.0), Pose { tint, ..Pose::turned(dir) });
    }
}
