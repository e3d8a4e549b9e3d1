//! A session on screen: its changes become movement and sound, and its board is drawn as it appears just now.

mod games;

use std::f32::consts::PI;

use rustc_hash::FxHashMap;

use super::effects::{Effect, Effects};
use super::motion::{Gait, Leg, Motion};
use super::view::{OVERSCAN, spot};
use super::{Camera, View, maze, room, warp};
use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::seconds;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Game, Rules};
use crate::rules::{Position, Refusal, Step, slide};
use crate::session::{Change, Session};
use crate::sound::Cue;

pub struct Stage {
    pub session: Session,
    pub camera: Camera,
    /// Draw the maze's hidden walls too.
    pub reveal: bool,
    motion: Motion,
    effects: Effects,
    facing: Dir,
    /// The push games' floor, which no move changes.
    floor: Option<Grid<bool>>,
    /// Warp: the straight stretches of each slide drawn so far.
    slides: FxHashMap<(Pos, Dir), Vec<[Point; 2]>>,
    /// The win is to be celebrated once the movement has caught up.
    win_is_due: bool,
}

/// The player as he appears this frame.
struct Figure {
    spot: Point,
    facing: Dir,
    /// The leg being shown, and how far along it is.
    leg: Option<(Leg, f32)>,
}

impl Stage {
    pub fn new(session: Session) -> Stage {
        let (floor, facing) = match &session.level().board {
            Board::Push(start) => (Some(room::floor_of(start)), Dir::Down),
            Board::Warp(_) => (None, Dir::Down),
            Board::Maze(_) => (None, Dir::Right),
        };
        Stage {
            camera: Camera::new(matches!(&session.level().board, Board::Maze(maze) if maze.has_clues())),
            session,
            reveal: false,
            motion: Motion::default(),
            effects: Effects::default(),
            facing,
            floor,
            slides: FxHashMap::default(),
            win_is_due: false,
        }
    }

    pub fn game(&self) -> Game {
        self.session.level().board.game()
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_moving() || self.effects.is_moving() || self.win_is_due
    }

    /// Plays moves until one is refused. With `as_one`, a single undo takes them all back.
    pub fn play(&mut self, dirs: &[Dir], as_one: bool, cx: &mut Context) -> Result<(), (Dir, Refusal)> {
        let mut steps: Vec<Step> = Vec::new();
        let known_walls = self.session.discoveries().walls.len();
        let outcome = dirs.iter().try_for_each(|&dir| {
            let joined = as_one && !steps.is_empty();
            let step = if joined { self.session.play_joined(dir) } else { self.session.play(dir) };
            step.map(|step| steps.push(step)).map_err(|refusal| (dir, refusal))
        });
        self.show_steps(&steps, false, cx);
        match outcome {
            Ok(()) | Err((_, Refusal::AlreadyWon)) => return Ok(()),
            Err((_, Refusal::Bump(Some(side)))) if self.session.discoveries().walls.len() > known_walls => {
                self.effects.start(Effect::WallFound(side));
            }
            Err(_) => {}
        }
        outcome.inspect_err(|&(dir, refusal)| self.show_refusal(dir, refusal, cx))
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self, cx: &mut Context) -> bool {
        self.session.undo().map(|change| self.show_change(change, true, cx)).is_some()
    }

    pub fn redo(&mut self, cx: &mut Context) -> bool {
        self.session.redo().map(|change| self.show_change(change, false, cx)).is_some()
    }

    /// Shows the session as it stands, after a change that is no walk.
    pub fn jump(&mut self) {
        (self.motion, self.effects, self.win_is_due) = (Motion::default(), Effects::default(), false);
        if self.game() != Game::Maze {
            self.facing = Dir::Down;
        }
    }

    fn show_change(&mut self, change: Change, backward: bool, cx: &mut Context) {
        match change {
            Change::Steps(steps) => self.show_steps(&steps, backward, cx),
            Change::Jump => {
                self.jump();
                cx.sound(Cue::Undo);
            }
        }
    }

    fn show_steps(&mut self, steps: &[Step], backward: bool, cx: &mut Context) {
        const MOST_SHOWN: usize = 400;
        let Some(last) = steps.last() else { return };
        cx.sound(match self.game() {
            _ if backward => Cue::Undo,
            Game::Warp => Cue::Warp,
            _ if last.push.is_some() => Cue::Push,
            _ => Cue::Step,
        });
        if steps.len() > MOST_SHOWN {
            self.jump();
        } else {
            self.motion.push(steps.iter().map(|step| self.leg_of(step, backward)).collect());
        }
        self.win_is_due = self.session.is_won();
        self.advance(0.0, cx);
    }

    fn show_refusal(&mut self, dir: Dir, refusal: Refusal, cx: &mut Context) {
        let from = self.session.position().player();
        let leg = match refusal {
            Refusal::EndlessLoop => {
                Leg { gait: Gait::Lap, ..self.leg_of(&Step { dir, from, to: from, push: None }, false) }
            }
            _ => Leg { gait: Gait::Nudge(dir), path: vec![from], carried: None, seconds: seconds::NUDGE },
        };
        self.motion.push(vec![leg]);
        cx.sound(Cue::Bump);
        self.advance(0.0, cx);
    }

    fn leg_of(&self, step: &Step, backward: bool) -> Leg {
        let mut path = vec![step.from];
        match self.session.position() {
            Position::Warp(map, _) => path.extend(slide::path(map, step.from, step.dir)),
            _ => path.push(step.to),
        }
        let seconds = (seconds::STEP + 0.04 * (path.len() - 2) as f32).min(seconds::JOURNEY);
        let carried = step.push.map(|push| if backward { [push.to, step.to] } else { [step.to, push.to] });
        if backward {
            path.reverse();
        }
        Leg { gait: if backward { Gait::Backward(step.dir) } else { Gait::Forward }, path, carried, seconds }
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) {
        let elapsed = if cx.settings.reduced_motion { f32::MAX } else { elapsed * cx.settings.animation_speed() };
        for leg in self.motion.advance(elapsed) {
            self.facing = leg.facing(1.0);
            let (Some([from, to]), Gait::Forward, Position::Push(state)) =
                (leg.carried, leg.gait, self.session.position())
            else {
                continue;
            };
            self.effects.start(Effect::Dust(from, self.facing));
            if state.tiles()[to].is_home() {
                self.effects.start(Effect::Delivery(to));
                if state.rules() == Rules::Mover {
                    cx.sound(Cue::Lock);
                }
            }
        }
        if !self.motion.is_moving() && std::mem::take(&mut self.win_is_due) {
            self.effects.start(Effect::Confetti(self.session.position().player()));
            cx.sound(Cue::Win);
        }
        self.effects.advance(elapsed);
    }

    /// Draws the board in `area`. `marks` draws over it, once the movement has caught up.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        mut area: Rect,
        focus: Option<Pos>,
        marks: impl FnOnce(&mut Canvas, &View, &Position),
    ) {
        let figure = self.figure();
        let rim = match self.game() {
            Game::Mover | Game::Classic => 0.0,
            Game::Warp => warp::RIM,
            Game::Maze => {
                area.cut_top(maze::LABEL_SPACE);
                area = area.inset(maze::LABEL_SPACE, 0.0);
                maze::RIM
            }
        };
        let view =
            self.camera.aim(canvas, area, self.session.level().board.size(), rim, focus.map_or(figure.spot, spot));
        self.trace_slides();
        canvas.clipped(area.inset(-OVERSCAN, -OVERSCAN), |canvas| {
            match self.session.position() {
                Position::Push(state) => self.draw_room(canvas, &view, state, &figure),
                Position::Warp(map, _) => self.draw_warp(canvas, &view, map, &figure),
                Position::Maze(rooms, _) => self.draw_maze(canvas, &view, rooms, &figure),
            }
            if !self.motion.is_moving() {
                marks(canvas, &view, self.session.position());
            }
        });
        if self.game() == Game::Maze {
            maze::draw_labels(canvas, &view, Some(focus.unwrap_or(self.session.position().player())));
        }
        super::marks::more_beyond(canvas, &view, canvas.theme.wall_front);
        canvas.faded_at(area, [true; 2], |canvas| self.effects.draw(canvas, &view));
    }

    fn figure(&self) -> Figure {
        let resting = spot(self.session.position().player());
        match self.motion.current() {
            Some((leg, share)) => Figure {
                spot: leg.covered(share).pop().unwrap_or(resting),
                facing: leg.facing(share),
                leg: Some((leg.clone(), share)),
            },
            None => Figure { spot: resting, facing: self.facing, leg: None },
        }
    }

    fn draw_mover(&self, canvas: &mut Canvas, view: &View, figure: &Figure) {
        let cell = view.cell_at(figure.spot);
        let Some((leg, share)) = &figure.leg else {
            if self.session.is_won() {
                return canvas.sprite(Sprite::MoverCheer, cell);
            }
            return room::draw_mover(canvas, cell, figure.facing, false);
        };
        let straining = leg.carried.is_some() || matches!(leg.gait, Gait::Nudge(_));
        let hop = if straining || self.game() == Game::Warp { 0.0 } else { 0.07 * (share * PI).sin() };
        room::draw_mover(canvas, cell.offset(0.0, -hop * view.tile), figure.facing, straining);
    }
}
