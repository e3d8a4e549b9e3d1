//! The draft on screen, with its overlays and the pen.

use super::examiner::Findings;
use super::pen::{Gesture, Pen, portable};
use crate::app::board::{Camera, Viewport, checker, marks, mover};
use crate::app::games::maze::tiles as maze;
use crate::app::games::push::tiles as room;
use crate::app::games::warp::tiles as warp;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Part, Target};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::coach::ClueStatus;
use crate::draft::{Brush, Cell, Sheet, Verdict};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Game, Side, Tile, WarpTile};

const PAN_BUTTON: f32 = 32.0;

pub struct BoardPane {
    pub shows_path: bool,
    pub shows_dead_tiles: bool,
    camera: Camera,
    /// The tile in the middle of a view that cannot show them all.
    focus: Point,
    pointer: Option<Point>,
    /// A room's tiles, and which of them the avatar shares a floor with.
    ground: (Grid<Tile>, Grid<bool>),
}

fn ground_of(sheet: &Sheet) -> (Grid<Tile>, Grid<bool>) {
    let (width, height) = (sheet.cells().width(), sheet.cells().height());
    let tiles = Grid::from_fn(width, height, |pos| sheet.cells()[pos].tile().unwrap_or(Tile::FLOOR));
    let inside = sheet.find(Brush::Avatar).map(|avatar| tiles.flood(avatar, |&tile| tile != Tile::WALL));
    let floor = room::floor_within(&tiles, |pos| inside.as_ref().is_none_or(|inside| inside[pos]));
    (tiles, floor)
}

/// A brush's picture. The eraser has none.
pub fn sprite_of(brush: Brush) -> Option<(Sprite, Pose)> {
    let sprite = match brush {
        Brush::Eraser | Brush::Warp(WarpTile::Ice) => return None,
        Brush::Warp(WarpTile::Arrow(dir)) => return Some((Sprite::Arrow, Pose::turned(dir))),
        Brush::Wall => Sprite::Wall,
        Brush::Box => Sprite::Box,
        Brush::Home => Sprite::Home,
        Brush::Avatar => Sprite::MoverFront,
        Brush::Warp(WarpTile::Box) => Sprite::Block,
        Brush::Warp(WarpTile::Choice) => Sprite::Choice,
        Brush::Warp(WarpTile::Start) => Sprite::Start,
        Brush::Warp(WarpTile::Finish) => Sprite::Finish,
    };
    Some((sprite, Pose::PLAIN))
}

impl BoardPane {
    pub fn new(sheet: &Sheet) -> BoardPane {
        let focus = Point::new(sheet.cells().width() as f32 / 2.0, sheet.cells().height() as f32 / 2.0);
        let (camera, ground) = (Camera::default(), ground_of(sheet));
        BoardPane { shows_path: false, shows_dead_tiles: false, camera, focus, pointer: None, ground }
    }

    pub fn show(&mut self, sheet: &Sheet) {
        self.ground = ground_of(sheet);
    }

    pub fn view(&self) -> Viewport {
        self.camera.view
    }

    /// A point of the screen, counted in tiles.
    fn spot_at(&self, point: Point) -> Point {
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
            self.focus = self.spot_at(self.view().window.centre().toward(pointer, 0.2));
        }
    }

    pub fn pan(&mut self, dir: Dir) {
        let (window, (rows, cols)) = (self.view().window, dir.delta());
        self.focus =
            self.spot_at(window.centre().offset(f32::from(cols) * window.w / 2.0, f32::from(rows) * window.h / 2.0));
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

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, sheet: &Sheet, findings: Option<&Findings>, pen: &Pen) {
        let (window, rim) = match sheet.game() {
            Game::Maze => {
                let half = maze::LABEL_SPACE / 2.0;
                (area.inset(half, half).offset(half, half), maze::RIM)
            }
            Game::Warp => (area, warp::RIM),
            Game::Mover | Game::Classic => (area, 0.1),
        };
        let view = self.camera.aim(canvas, window, (sheet.cells().width(), sheet.cells().height()), rim, self.focus);
        self.pointer = canvas.pointer();
        canvas.target(view.board().overlap(window), Target::Part(Part::Board, 0));
        canvas.clipped(window, |canvas| {
            self.draw_floor(canvas, &view, sheet);
            findings.inspect(|findings| self.draw_dead_tiles(canvas, &view, findings));
            let verdict = findings.map(|findings| &findings.verdict);
            let steps = self.steps_to_show(&view, verdict);
            // A line through a clue maze's room would strike out its number.
            for step in steps.iter().filter(|_| !sheet.has_clues()) {
                let (from, to) = (view.cell(step[0]).centre(), view.cell(step[1]).centre());
                canvas.line(from, to, (view.tile * 0.07).max(2.0), ink::HINT);
            }
            self.draw_pieces(canvas, &view, sheet);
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
            draw_pen(canvas, &view, sheet, pen);
        });
        if sheet.game() == Game::Maze {
            maze::draw_labels(canvas, &view, pen.shows_cursor().then(|| pen.cursor()));
        }
        draw_pan_buttons(canvas, &view);
    }

    fn draw_floor(&self, canvas: &mut Canvas, view: &Viewport, sheet: &Sheet) {
        match sheet.game() {
            Game::Warp => warp::draw_ice(canvas, view),
            Game::Maze => maze::draw_floor(canvas, view),
            Game::Mover | Game::Classic => {
                let (tiles, floor) = &self.ground;
                // What walls shut out has no floor in play, but can still be painted.
                for pos in view.visible().filter(|&pos| !floor[pos] && tiles[pos] != Tile::WALL) {
                    canvas.fill(view.cell(pos), checker([0.3, 0.5].map(|share| canvas.theme.raised.faded(share)), pos));
                }
                room::draw_ground(canvas, view, tiles, floor);
            }
        }
    }

    fn draw_pieces(&self, canvas: &mut Canvas, view: &Viewport, sheet: &Sheet) {
        let cheese = Pos::new(view.size.1 - 1, view.size.0 - 1);
        if let Some(rules) = sheet.rules() {
            room::draw_pieces(canvas, view, &self.ground.0, rules);
        } else if sheet.game() == Game::Maze {
            canvas.sprite(Sprite::Mouse, maze::piece(view.cell(Pos::default()), sheet.has_clues()));
            maze::draw_cheese(canvas, view);
            let walls = Side::all(view.size.0).filter(|&side| sheet.has_wall(side));
            maze::draw_walls(canvas, view, &walls.map(|side| (side, 1.0)).collect::<Vec<_>>());
        }
        for pos in view.visible() {
            match sheet.cells()[pos] {
                Cell::Avatar { .. } => mover::draw(canvas, view.cell(pos), Dir::Down, false),
                Cell::Warp(tile) => warp::draw_tile(canvas, view.cell(pos), tile),
                Cell::Room(walls) if sheet.has_clues() => {
                    let (clue, crowded) =
                        (walls.iter().filter(|&&wall| wall).count(), [Pos::default(), cheese].contains(&pos));
                    maze::draw_clue(canvas, view.cell(pos), clue, ClueStatus::Open, crowded);
                }
                _ => {}
            }
        }
    }

    fn draw_dead_tiles(&self, canvas: &mut Canvas, view: &Viewport, findings: &Findings) {
        let Some(dead) = findings.dead_tiles.as_ref().filter(|_| self.shows_dead_tiles) else { return };
        for pos in view.visible().filter(|&pos| dead.get(pos) == Some(&true) && self.ground.1[pos]) {
            canvas.fill(view.cell(pos), ink::TROUBLE.faded(0.16));
            let cross = view.cell(pos).inset(view.tile * 0.36, view.tile * 0.36);
            canvas.posed(Sprite::Cross, cross, Pose::tinted(ink::TROUBLE.faded(0.6)));
        }
    }

    fn steps_to_show<'a>(&self, view: &Viewport, verdict: Option<&'a Verdict>) -> Vec<&'a [Pos]> {
        let Some(Verdict::Solvable(solution)) = verdict.filter(|_| self.shows_path) else { return Vec::new() };
        solution.paths.iter().flat_map(|path| path.windows(2)).filter(|step| is_in_view(view, step[0])).collect()
    }
}

fn is_in_view(view: &Viewport, pos: Pos) -> bool {
    !view.cell(pos).overlap(view.window).is_empty()
}

fn draw_pen(canvas: &mut Canvas, view: &Viewport, sheet: &Sheet, pen: &Pen) {
    let pointer = canvas.pointer().filter(|_| !pen.shows_cursor());
    let pos = match pen.gesture() {
        Some(Gesture::Walls(_)) => return,
        Some(Gesture::Fill { from, .. }) => {
            let corners = Rect::spanning(view.cell(from).centre(), view.cell(pen.cursor()).centre());
            let area = corners.inset(view.tile / -2.0, view.tile / -2.0);
            canvas.outline(area.inset(-2.0, -2.0), 6.0, 4.0, Color::WHITE);
            return canvas.outline(area.inset(-1.0, -1.0), 5.0, 2.0, ink::HINT);
        }
        Some(_) => return marks::ring(canvas, view, pen.cursor(), ink::HINT),
        // A ring on the room's edge would hide the very walls that are being built.
        None if pen.shows_cursor() && sheet.game() == Game::Maze => {
            let inside = view.cell(pen.cursor()).inset(view.tile * 0.14, view.tile * 0.14);
            return canvas.outline(inside, view.tile * 0.14, (view.tile * 0.05).max(2.0), ink::HINT);
        }
        None if pen.shows_cursor() => Some(pen.cursor()),
        None if sheet.game() == Game::Maze => {
            let side = pointer.and_then(|pointer| maze::nearest_side(view, pointer));
            return side.into_iter().for_each(|side| maze::highlight_side(canvas, view, side, ink::HINT.faded(0.45)));
        }
        None => pointer.and_then(|pointer| view.pos_at(pointer)),
    };
    let Some(pos) = pos else { return };
    if let Some((sprite, pose)) = pen.brush.and_then(sprite_of).filter(|_| portable(sheet, pos).is_none()) {
        canvas.posed(sprite, view.cell(pos), Pose { tint: Color::WHITE.faded(0.45), ..pose });
    }
    marks::ring(canvas, view, pos, ink::HINT);
}

/// One on each side beyond which the board goes on.
fn draw_pan_buttons(canvas: &mut Canvas, view: &Viewport) {
    let theme = canvas.theme;
    for dir in Dir::ALL.into_iter().filter(|&dir| view.hidden(dir) > 1.0) {
        let button = Rect::around(view.window.middle_of_side(dir, PAN_BUTTON * -0.7), PAN_BUTTON, PAN_BUTTON);
        let hovered = canvas.target(button, Target::Part(Part::Scrollbar, dir as usize));
        canvas.round(button, PAN_BUTTON, if hovered { theme.accent } else { theme.panel });
        let tint = if hovered { theme.on_accent } else { theme.text };
        canvas.posed(Sprite::Chevron, button.centred(14.0, 14.0), Pose { tint, ..Pose::turned(dir) });
    }
}
