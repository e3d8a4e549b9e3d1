//! A session's board on screen. The view is told what the session did, and turns that into motion and sound.

use super::interface::{BoardFrame, BoardStyle};
use super::{maze, push, warp};
use crate::app::board::{Camera, Effect, Effects, Gait, Leg, Motion, OVERSCAN, Viewport, marks, point_of};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::grid::{Dir, Pos};
use crate::level::{Board, Side};
use crate::rules::{Position, Refusal, Step};
use crate::session::{Change, Session};
use crate::sound::Cue;

/// More steps than this at once are not animated.
const MOST_STEPS_SHOWN: usize = 400;

pub(super) fn style_of(board: &Board) -> BoardStyle {
    match board {
        Board::Push(_) => push::board::STYLE,
        Board::Warp(_) => warp::board::STYLE,
        Board::Maze(maze) => maze::board::style(maze),
    }
}

/// The animation and the sound of a step.
fn leg_of(position: &Position, step: &Step) -> (Leg, Cue) {
    match position {
        Position::Push(_) => push::board::leg(step),
        Position::Warp(map, _) => warp::board::leg(map, step),
        Position::Maze(..) => maze::board::leg(step),
    }
}

/// Every call takes the session that the view was made for.
pub struct BoardView {
    pub camera: Camera,
    /// Draw what the game hides too.
    pub reveals: bool,
    style: BoardStyle,
    motion: Motion,
    effects: Effects,
    facing: Dir,
    /// The win is to be celebrated once the motion has ended.
    win_is_due: bool,
    floor: push::board::FloorCache,
    trail: warp::board::TrailCache,
}

impl BoardView {
    pub fn new(session: &Session) -> BoardView {
        let style = style_of(&session.level().board);
        BoardView {
            camera: Camera::new(style.is_numbered),
            reveals: false,
            style,
            motion: Motion::default(),
            effects: Effects::default(),
            facing: style.facing,
            win_is_due: false,
            floor: Default::default(),
            trail: Default::default(),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_moving() || self.effects.is_moving() || self.win_is_due
    }

    /// How long a move takes in a replay, in steps of a walk.
    pub fn move_length(&self) -> f32 {
        self.style.move_length
    }

    /// Shows the session as it stands, with no animation.
    pub fn jump(&mut self) {
        self.motion = Motion::default();
        self.effects = Effects::default();
        self.win_is_due = false;
        if self.style.resets_facing {
            self.facing = self.style.facing;
        }
    }

    pub fn show_moves(&mut self, session: &Session, steps: &[Step], cx: &mut Context) {
        let Some(last) = steps.last() else { return };
        cx.sound(leg_of(session.position(), last).1);
        self.animate(session, steps.iter().map(|step| leg_of(session.position(), step).0), cx);
    }

    pub fn show_redo(&mut self, session: &Session, change: &Change, cx: &mut Context) {
        match change {
            Change::Steps(steps) => self.show_moves(session, steps, cx),
            Change::Jump => self.show_undo(session, change, cx),
        }
    }

    pub fn show_undo(&mut self, session: &Session, change: &Change, cx: &mut Context) {
        cx.sound(Cue::Undo);
        match change {
            Change::Steps(steps) => {
                let legs = steps.iter().map(|step| leg_of(session.position(), step).0.backward(step.dir));
                self.animate(session, legs, cx);
            }
            Change::Jump => self.jump(),
        }
    }

    pub fn show_refusal(&mut self, session: &Session, dir: Dir, refusal: Refusal, cx: &mut Context) {
        let from = session.position().player();
        let leg = if refusal == Refusal::EndlessLoop {
            Leg {
                gait: Gait::Lap,
                ..leg_of(session.position(), &Step { dir, from, to: from, distance: 0, push: None }).0
            }
        } else {
            Leg::nudge(from, dir)
        };
        self.motion.push(vec![leg]);
        cx.sound(Cue::Bump);
        self.advance(session, 0.0, cx);
    }

    pub fn show_wall_found(&mut self, side: Side) {
        self.effects.start(Effect::WallFound(side));
    }

    fn animate(&mut self, session: &Session, legs: impl ExactSizeIterator<Item = Leg>, cx: &mut Context) {
        if legs.len() > MOST_STEPS_SHOWN {
            self.jump();
        } else {
            self.motion.push(legs.collect());
        }
        self.win_is_due = session.is_won();
        // With reduced motion this ends the animation before it is ever drawn.
        self.advance(session, 0.0, cx);
    }

    pub fn advance(&mut self, session: &Session, elapsed: f32, cx: &mut Context) {
        let elapsed = if cx.settings.reduced_motion { f32::MAX } else { elapsed * cx.settings.animation_speed() };
        for leg in self.motion.advance(elapsed) {
            self.facing = leg.facing(1.0);
            let cue = match session.position() {
                Position::Push(state) => push::board::end_leg(state, &leg, &mut self.effects),
                Position::Warp(..) | Position::Maze(..) => None,
            };
            if let Some(cue) = cue {
                cx.sound(cue);
            }
        }
        if !self.motion.is_moving() && std::mem::take(&mut self.win_is_due) {
            self.effects.start(Effect::Confetti(session.position().player()));
            cx.sound(Cue::Win);
        }
        self.effects.advance(elapsed);
    }

    /// Draws the board in `area`, keeping `focus` or else the player in sight. Once the motion has ended, `overlay`
    /// draws over it.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        session: &Session,
        mut area: Rect,
        focus: Option<Pos>,
        overlay: impl FnOnce(&mut Canvas, &Viewport),
    ) {
        let position = session.position();
        let figure = self.motion.figure(position.player(), self.facing);
        area.cut_top(self.style.label_space);
        let area = area.inset(self.style.label_space, 0.0);
        let size = session.level().board.size();
        let view = self.camera.aim(canvas, area, size, self.style.rim, focus.map_or(figure.at, point_of));
        let frame =
            BoardFrame { session, view, figure, motion: &self.motion, effects: &self.effects, reveals: self.reveals };
        canvas.clipped(area.inset(-OVERSCAN, -OVERSCAN), |canvas| {
            match position {
                Position::Push(state) => push::board::draw(canvas, &frame, state, &mut self.floor),
                Position::Warp(map, _) => warp::board::draw(canvas, &frame, map, &mut self.trail),
                Position::Maze(maze, _) => maze::board::draw(canvas, &frame, maze),
            }
            if !frame.motion.is_moving() {
                overlay(canvas, &view);
            }
        });
        match position {
            Position::Push(_) | Position::Warp(..) => {}
            Position::Maze(_, mouse) => maze::tiles::draw_labels(canvas, &view, Some(focus.unwrap_or(*mouse))),
        }
        marks::more_beyond(canvas, &view, canvas.theme.wall_front);
        canvas.faded_at(area, [true; 2], |canvas| self.effects.draw(canvas, &view));
    }
}
