//! Leading the mouse by clicks, and marking the sides of a clue maze.

use std::collections::BTreeMap;

use super::tiles;
use crate::app::board::{Viewport, marks};
use crate::app::games::interface::Intent;
use crate::app::geometry::Point;
use crate::app::input::action::Button;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::ink;
use crate::grid::{Dir, Pos};
use crate::level::{Maze, Side};
use crate::session::{Session, SideMark};

/// A click near a side of a clue maze marks it. Any other left click moves the mouse that way.
pub fn press(maze: &Maze, mouse: Pos, view: &Viewport, at: Point, button: Button) -> Intent {
    match side_to_mark(maze, view, at) {
        Some(side) => Intent::CycleMark { side, backward: button == Button::Right },
        None => Intent::step(view.aim(mouse, at).filter(|_| button == Button::Left)),
    }
}

fn side_to_mark(maze: &Maze, view: &Viewport, at: Point) -> Option<Side> {
    tiles::side_at(view, at).filter(|_| maze.has_clues())
}

#[derive(Default)]
pub struct SideMarker {
    /// The room whose sides the keys mark. While there is one, the arrows move it and not the mouse.
    pub room: Option<Pos>,
    /// The marks last cleared.
    cleared: BTreeMap<Side, SideMark>,
}

impl SideMarker {
    pub fn cancel(&mut self) -> bool {
        self.room.take().is_some()
    }

    pub fn toggle(&mut self, session: &Session) {
        if !self.cancel() && !session.is_won() {
            self.room = Some(session.position().player());
        }
    }

    pub fn steer(&mut self, maze: &Maze, mouse: Pos, dir: Dir, shift: bool) -> Intent {
        if shift && maze.has_clues() {
            let side = maze.side(self.room.unwrap_or(mouse), dir);
            return side.map_or(Intent::Nothing, |side| Intent::CycleMark { side, backward: false });
        }
        let Some(room) = self.room else { return Intent::Play(vec![dir]) };
        if maze.side(room, dir).is_some() {
            self.room = Some(room.step(dir));
        }
        Intent::Nothing
    }

    /// Goes from no mark to wall, to open, and to none again, or the other way round.
    pub fn cycle(session: &mut Session, side: Side, backward: bool) {
        let (first, second) =
            if backward { (SideMark::Open, SideMark::Wall) } else { (SideMark::Wall, SideMark::Open) };
        let mark = match session.discoveries().marks.get(&side) {
            None => Some(first),
            Some(&mark) => (mark == first).then_some(second),
        };
        session.set_mark(side, mark);
    }

    /// Clears every mark and returns true. Undo does not reach marks, so with none to clear it brings the last back.
    pub fn clear_or_restore(&mut self, session: &mut Session) -> bool {
        let marks = session.discoveries().marks.clone();
        let earlier = std::mem::replace(&mut self.cleared, marks);
        if self.cleared.is_empty() {
            earlier.into_iter().for_each(|(side, mark)| session.set_mark(side, Some(mark)));
            return false;
        }
        self.cleared.keys().for_each(|&side| session.set_mark(side, None));
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, maze: &Maze, mouse: Pos, hover: Option<Point>) {
        if let Some(room) = self.room {
            marks::ring(canvas, view, room, ink::HINT);
        }
        let Some(hover) = hover else { return };
        if let Some(side) = side_to_mark(maze, view, hover) {
            tiles::highlight_side(canvas, view, side, ink::HINT.faded(0.35));
        } else if let Some(dir) = view.aim(mouse, hover) {
            marks::chevron(canvas, view, mouse, dir, ink::HINT);
        }
    }
}
