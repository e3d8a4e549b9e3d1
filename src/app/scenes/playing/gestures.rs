//! Moves that are more than one key's step: the mouse on the board, Shift with a direction, and marking sides.

use std::collections::BTreeMap;

use super::Playing;
use crate::app::board::{View, marks, maze};
use crate::app::context::{Context, Notice, Tone};
use crate::app::geometry::Point;
use crate::app::input::action::{Action, Button, Part, Pointer};
use crate::app::input::keys::{Chord, Command, Key};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::coach::{self, BoxRoutes};
use crate::generate::Kind;
use crate::grid::{Dir, Pos};
use crate::level::{Side, Tile, WarpMap};
use crate::messages;
use crate::rules::push::PushState;
use crate::rules::{Position, Refusal, slide};
use crate::session::SideMark;

pub const CLEAR_MARKS_KEY: Chord = Chord::of(Key::Delete);

#[derive(Default)]
pub struct Gestures {
    /// The marks last cleared, which the same key brings back.
    cleared: BTreeMap<Side, SideMark>,
    /// The box that was clicked or is being dragged, and where it can go.
    held: Option<(Pos, BoxRoutes)>,
    /// Warp: the slide whose path is shown.
    pub preview: Option<Dir>,
    /// Where the pointer is, while it and not the keyboard was used last.
    hover: Option<Point>,
    /// Clue mazes: the room whose sides the keys mark, while they do not move the mouse.
    pub marker: Option<Pos>,
    /// What a touchpad has scrolled short of a notch.
    wheel: f32,
}

impl Gestures {
    /// False if there was nothing to cancel.
    pub fn cancel(&mut self) -> bool {
        self.held.take().is_some() | self.preview.take().is_some() | self.marker.take().is_some()
    }

    pub fn position_changed(&mut self) {
        (self.held, self.preview) = (None, None);
    }

    pub fn whole_notches(&mut self, notches: f32) -> isize {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        turned as isize
    }

    pub fn message(&self, cx: &Context) -> Option<Notice> {
        let text = match (&self.held, self.marker) {
            (Some(_), _) => "Choose a lit tile to push the box there.".to_owned(),
            (_, Some(_)) => format!(
                "Arrows pick a room, and Shift with an arrow marks that side. {} ends it.",
                cx.key(Command::Mark)
            ),
            _ => return None,
        };
        Some(Notice::new(Tone::Plain, text))
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View, position: &Position, kind: Kind) {
        let hovered = self.hover.and_then(|point| view.pos_at(point));
        let pointed = self.hover.filter(|_| hovered.is_some_and(|pos| pos != position.player()));
        let aim = pointed.map(|point| view.dir_from(position.player(), point));
        match position {
            _ if position.is_won() => {}
            Position::Push(state) => self.draw_pushing(canvas, view, state, hovered),
            Position::Warp(map, player) => {
                if let Some(dir) = self.preview.or(aim) {
                    draw_preview(canvas, view, map, *player, dir);
                }
            }
            Position::Maze(_, player) => {
                if let Some(room) = self.marker {
                    marks::ring(canvas, view, room, ink::HINT);
                }
                match (self.hover.and_then(|point| maze::side_at(view, point)).filter(|_| kind == Kind::ClueMaze), aim)
                {
                    (Some(side), _) => maze::highlight_side(canvas, view, side, ink::HINT.faded(0.35)),
                    (_, Some(dir)) => marks::chevron(canvas, view, *player, dir, ink::HINT),
                    _ => {}
                }
            }
        }
    }

    fn draw_pushing(&self, canvas: &mut Canvas, view: &View, state: &PushState, hovered: Option<Pos>) {
        let Some((origin, routes)) = &self.held else {
            if let Some(pos) = hovered.filter(|&pos| state.tiles()[pos] != Tile::WALL && pos != state.avatar()) {
                canvas.outline(view.cell(pos), view.tile * 0.16, 2.0, ink::FAINT.faded(0.35));
            }
            return;
        };
        for pos in view.visible().filter(|&pos| routes.reaches(pos)) {
            marks::wash(canvas, view, pos, ink::HINT.faded(0.2));
            canvas.disc(view.cell(pos).centre(), view.tile * 0.08, ink::HINT);
        }
        marks::ring(canvas, view, *origin, ink::HINT);
        if let Some(pos) = hovered.filter(|&pos| routes.reaches(pos)) {
            canvas.posed(Sprite::Box, view.cell(pos), Pose::tinted(Color::WHITE.faded(0.65)));
        }
    }
}

fn draw_preview(canvas: &mut Canvas, view: &View, map: &WarpMap, player: Pos, dir: Dir) {
    let path: Vec<Pos> = [player].into_iter().chain(slide::path(map, player, dir)).collect();
    match slide::step(map, player, dir) {
        Ok(step) => {
            marks::ring(canvas, view, step.to, ink::HINT);
            canvas.posed(Sprite::MoverFront, view.cell(step.to), Pose::tinted(Color::WHITE.faded(0.55)));
            marks::route(canvas, view, &path, ink::HINT);
        }
        Err(Refusal::EndlessLoop) => marks::route(canvas, view, &path, ink::TROUBLE),
        Err(_) => {}
    }
}

impl Playing {
    /// A direction key. With Shift it runs, previews or marks, as suits the game.
    pub(super) fn steer(&mut self, dir: Dir, shift: bool, cx: &mut Context) {
        self.gestures.hover = None;
        match (self.session().position(), self.gestures.marker) {
            (position, _) if position.is_won() => {}
            (Position::Maze(rooms, player), marker) if shift && rooms.has_clues() => {
                cx.may_repeat = false;
                if let Some(side) = rooms.side(marker.unwrap_or(*player), dir) {
                    self.cycle_mark(side, false, cx);
                }
            }
            (Position::Maze(rooms, _), Some(room)) => {
                self.gestures.marker = rooms.side(room, dir).map_or(Some(room), |_| Some(room.step(dir)))
            }
            (Position::Warp(map, player), _) if shift => {
                cx.notice = slide::step(map, *player, dir)
                    .err()
                    .map(|refusal| Notice::new(Tone::Plain, messages::refused(refusal, dir)));
                self.gestures.preview = Some(dir);
            }
            (Position::Push(state), _) if shift => match coach::run(state, dir) {
                run if run.is_empty() && state.step(dir).is_err() => self.play(&[dir], false, cx),
                run => self.play(&run, true, cx),
            },
            _ => self.play(&[dir], false, cx),
        }
    }

    pub(super) fn toggle_marking(&mut self, cx: &mut Context) {
        let start = Some(self.session().position().player()).filter(|_| !self.session().is_won());
        (self.gestures.marker, cx.notice) = (start.filter(|_| self.gestures.marker.is_none()), None);
    }

    /// Marks are outside the history, so clearing them is undone by clearing again.
    pub(super) fn clear_marks(&mut self, cx: &mut Context) {
        let marks = self.session().discoveries().marks.clone();
        marks.keys().for_each(|&side| self.stage.session.set_mark(side, None));
        let is_restoring = marks.is_empty();
        for (side, mark) in std::mem::replace(&mut self.gestures.cleared, marks).into_iter().filter(|_| is_restoring) {
            self.stage.session.set_mark(side, Some(mark));
        }
        self.changed(cx);
        if !is_restoring {
            cx.say(Tone::Plain, format!("Your marks are cleared. {CLEAR_MARKS_KEY} brings them back."));
        }
    }

    fn cycle_mark(&mut self, side: Side, backward: bool, cx: &mut Context) {
        if self.session().discoveries().walls.contains(&side) {
            return cx.say(Tone::Plain, format!("You have already found a wall at {side}."));
        }
        let (first, second) =
            if backward { (SideMark::Open, SideMark::Wall) } else { (SideMark::Wall, SideMark::Open) };
        let mark = match self.session().discoveries().marks.get(&side) {
            None => Some(first),
            Some(&mark) => (mark == first).then_some(second),
        };
        self.stage.session.set_mark(side, mark);
        self.changed(cx);
    }

    pub(super) fn point(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Hover(at) | Action::Drag(Pointer { at, .. }) => {
                (self.gestures.hover, self.gestures.preview) = (Some(at), None)
            }
            _ if self.session().is_won() => {}
            Action::Press(pointer) if pointer.part == Part::Board => {
                self.gestures.hover = Some(pointer.at);
                self.click(pointer, cx);
            }
            Action::Release(pointer) => {
                let dropped = self.stage.camera.view.pos_at(pointer.at);
                if let Some(pos) =
                    dropped.filter(|&pos| self.gestures.held.as_ref().is_some_and(|(origin, _)| *origin != pos))
                {
                    self.put_box(pos, cx);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, pointer: Pointer, cx: &mut Context) {
        let (view, player) = (self.stage.camera.view, self.session().position().player());
        let side = maze::side_at(&view, pointer.at).filter(|_| self.kind() == Kind::ClueMaze);
        match (side, view.pos_at(pointer.at).filter(|_| pointer.button == Button::Left), self.session().position()) {
            (Some(side), ..) => self.cycle_mark(side, pointer.button == Button::Right, cx),
            (_, None, _) => self.gestures.held = None,
            (_, Some(pos), Position::Push(state)) => self.click_room(&state.clone(), pos, cx),
            (_, Some(pos), _) if pos != player => self.play(&[view.dir_from(player, pointer.at)], false, cx),
            _ => {}
        }
    }

    fn click_room(&mut self, state: &PushState, pos: Pos, cx: &mut Context) {
        cx.notice = None;
        match (&self.gestures.held, state.tiles()[pos]) {
            (Some((origin, _)), _) if *origin == pos => self.gestures.held = None,
            _ if state.is_locked(pos) => cx.say(Tone::Plain, "That box is locked on its home."),
            (_, Tile::BOX | Tile::BOX_ON_HOME) => {
                let routes = BoxRoutes::new(state, pos);
                let can_move = Dir::ALL.into_iter().any(|dir| routes.reaches(pos.step(dir)));
                self.gestures.held = can_move.then_some((pos, routes));
                if !can_move {
                    cx.say(Tone::Plain, "That box cannot be pushed anywhere just now.");
                }
            }
            (Some(_), _) => self.put_box(pos, cx),
            (None, Tile::WALL) => {}
            (None, _) => match coach::walk(state, pos) {
                Some(walk) => self.play(&walk, true, cx),
                None => cx.say(Tone::Plain, "There is no way to walk there."),
            },
        }
    }

    fn put_box(&mut self, pos: Pos, cx: &mut Context) {
        match self.gestures.held.take().and_then(|(_, routes)| routes.moves_to(pos)) {
            Some(moves) => self.play(&moves, true, cx),
            None => cx.say(Tone::Plain, "The box cannot be pushed there."),
        }
    }
}
