//! A session's board on screen. The view is told what the session did, and turns that into motion and sound.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::interface::{BoardFrame, BoardStyle};
use super::push::aids::AidMarks;
use super::push::blueprint::{Blueprint, floor_of};
use super::{maze, push, warp};
use crate::app::board::mover::Mood;
use crate::app::board::{
    Camera, Effect, Effects, Furniture, Gait, Motion, OVERSCAN, Setting, Stride, Viewport, backdrop, marks, point_of,
};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::ink;
use crate::app::ui::widgets;
use crate::grid::{Dir, Pos};
use crate::level::{Board, Side};
use crate::rules::{Position, Refusal, Step};
use crate::session::{Change, Session};
use crate::skin::Skin;
use crate::sound::Cue;

/// More steps than this at once are not animated.
const MOST_STEPS_SHOWN: usize = 400;
/// A board with smaller tiles stands on bare land.
const SMALLEST_TILE_WITH_SCENERY: f32 = 26.0;

pub(super) fn style_of(board: &Board) -> BoardStyle {
    match board {
        Board::Push(_) => push::board::STYLE,
        Board::Warp(_) => warp::board::STYLE,
        Board::Maze(maze) => maze::board::style(maze),
    }
}

/// The animation and the sound of a step from this position.
fn leg_of(position: &Position, step: &Step) -> (Stride, Cue) {
    match position {
        Position::Push(state) => push::board::leg(state, step),
        Position::Warp(map, _) => warp::board::leg(map, step),
        Position::Maze(..) => maze::board::leg(step),
    }
}

/// The legs of a step from this position: the move, and the unpacking of any parcel.
fn legs_of(position: &Position, step: &Step) -> (Vec<Stride>, Cue) {
    let (leg, cue) = leg_of(position, step);
    let unpacking = match position {
        Position::Push(state) => push::unpacking::leg(state, step),
        Position::Warp(..) | Position::Maze(..) => None,
    };
    ([leg].into_iter().chain(unpacking).collect(), cue)
}

/// Every call takes the session that the view was made for.
pub struct BoardView {
    pub camera: Camera,
    /// Draw what the game hides too.
    pub reveals: bool,
    /// The game is known to be lost: the mover frets, and the scenery dims.
    pub is_worried: bool,
    pub aids: AidMarks,
    pub setting: &'static Setting,
    /// Only for a plain room. It takes the place of the building and its scenery.
    pub skin: Option<Arc<Skin>>,
    /// What the client says of the thing that the latest push unpacked.
    pub unpacked: Option<String>,
    size: (usize, usize),
    style: BoardStyle,
    motion: Motion,
    effects: Effects,
    facing: Dir,
    /// The win is to be celebrated once the motion has ended.
    win_is_due: bool,
    /// What `is_worried` was when the client last looked.
    was_worried: bool,
    /// A room has one; the other boards do not.
    plan: Option<Blueprint>,
    furniture: Vec<Furniture>,
    trail: warp::board::TrailCache,
}

impl BoardView {
    pub fn new(session: &Session, setting: &'static Setting) -> BoardView {
        let style = style_of(&session.level().board);
        let plan = match &session.level().board {
            Board::Push(room) => Some(Blueprint::of(room)),
            Board::Warp(_) | Board::Maze(_) => None,
        };
        let variety = plan.as_ref().map_or(0, |plan| plan.variety);
        let furniture = push::furnishing::furniture(setting, variety, &session.level().notes);
        BoardView {
            camera: Camera::new(style.is_numbered),
            reveals: false,
            is_worried: false,
            aids: AidMarks::default(),
            setting,
            skin: None,
            unpacked: None,
            size: session.level().board.size(),
            style,
            motion: Motion::default(),
            effects: Effects::default(),
            facing: style.facing,
            win_is_due: false,
            was_worried: false,
            plan,
            furniture,
            trail: Default::default(),
        }
    }

    /// A view in which every wall of a room fills its tile.
    pub fn wall_for_wall(session: &Session, setting: &'static Setting) -> BoardView {
        let mut view = BoardView::new(session, setting);
        if let Board::Push(room) = &session.level().board {
            view.plan = Some(Blueprint::whole(room.tiles(), floor_of(room)));
        }
        view
    }

    pub fn wearing(self, skin: Option<Arc<Skin>>) -> BoardView {
        BoardView { skin, ..self }
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_moving() || self.effects.is_moving() || self.win_is_due || self.is_worried != self.was_worried
    }

    /// Whether the player or a piece is on the way, which hides the overlay.
    pub fn is_in_motion(&self) -> bool {
        self.motion.is_moving()
    }

    /// Whether a parcel is being unpacked or is about to be, which a replay waits for.
    pub fn is_unpacking(&self) -> bool {
        self.motion.legs().any(|leg| leg.unpacked.is_some())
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
        self.unpacked = None;
        if self.style.resets_facing {
            self.facing = self.style.facing;
        }
    }

    pub fn show_moves(&mut self, session: &Session, steps: &[Step], cx: &mut Context) {
        // A step is read on the position before it, since a parcel changes the ground.
        let mut position = session.position().clone();
        let mut shown: Vec<(Vec<Stride>, Cue)> = Vec::new();
        for step in steps.iter().rev().take(MOST_STEPS_SHOWN + 1) {
            position.undo(step);
            shown.push(legs_of(&position, step));
        }
        let Some(&(_, cue)) = shown.first() else { return };
        cx.sound(cue);
        let mut legs: Vec<Stride> = shown.into_iter().rev().flat_map(|(legs, _)| legs).collect();
        if let Some(letter) = session.level().notes.letter
            && legs.iter().filter(|leg| leg.path[1..].contains(&letter)).count() == session.letter_visits()
        {
            legs.iter_mut().any(|leg| leg.pick_up(letter));
        }
        self.animate(session, legs, cx);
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
                let mut position = session.position().clone();
                let mut legs: Vec<Stride> = Vec::new();
                for step in steps.iter().rev().take(MOST_STEPS_SHOWN + 1) {
                    legs.extend(legs_of(&position, step).0.into_iter().map(|leg| leg.backward(step.dir)));
                    position.apply(step);
                }
                legs.reverse();
                let letter = session.level().notes.letter.filter(|_| !session.holds_letter());
                if letter.is_some_and(|letter| legs.iter().any(|leg| leg.path.contains(&letter))) {
                    self.effects.start(Effect::LetterBack);
                }
                self.animate(session, legs, cx);
            }
            Change::Jump => self.jump(),
        }
    }

    pub fn show_refusal(&mut self, session: &Session, dir: Dir, refusal: Refusal, cx: &mut Context) {
        let from = session.position().player();
        let leg = match session.position() {
            _ if refusal != Refusal::EndlessLoop => Stride::nudge(from, dir),
            Position::Push(state) => push::board::lap(state, dir),
            position @ (Position::Warp(..) | Position::Maze(..)) => {
                let step = Step { dir, from, to: from, distance: 0, push: None };
                Stride { gait: Gait::Lap, ..leg_of(position, &step).0 }
            }
        };
        self.motion.push(vec![leg]);
        if matches!(refusal, Refusal::Bump(_)) {
            self.effects.start(Effect::Wince);
        }
        cx.sound(Cue::Bump);
        self.advance(session, 0.0, cx);
    }

    pub fn show_wall_found(&mut self, side: Side) {
        self.effects.start(Effect::WallFound(side));
    }

    fn animate(&mut self, session: &Session, legs: Vec<Stride>, cx: &mut Context) {
        if legs.len() > MOST_STEPS_SHOWN {
            self.jump();
        } else {
            self.motion.push(legs);
        }
        self.win_is_due = session.is_won();
        // With reduced motion this ends the animation before it is ever drawn.
        self.advance(session, 0.0, cx);
    }

    pub fn advance(&mut self, session: &Session, elapsed: f32, cx: &mut Context) {
        let elapsed = if cx.settings.reduced_motion { f32::MAX } else { elapsed * cx.settings.animation_speed() };
        let ended = self.motion.advance(elapsed);
        for moment in ended.iter().flat_map(|leg| leg.moments.iter().copied()).chain(self.motion.take_moments()) {
            self.effects.start(moment.effect);
            moment.cue.into_iter().for_each(|cue| cx.sound(cue));
        }
        for leg in ended {
            self.facing = leg.facing(1.0);
            let cue = match session.position() {
                Position::Push(state) => push::board::end_leg(state, &leg, &mut self.effects),
                Position::Warp(..) | Position::Maze(..) => None,
            };
            if let Some((push, plan)) = leg.push.zip(self.plan.as_ref()) {
                let furniture = plan.furniture_at(push.to, &self.furniture);
                self.unpacked = (cue == Some(Cue::Lock) && self.skin.is_none())
                    .then(|| push::furnishing::remark(self.setting, push.piece, furniture));
            }
            if let Some(cue) = cue {
                cx.sound(cue);
            }
        }
        if !self.motion.is_moving() && std::mem::take(&mut self.win_is_due) {
            self.effects.start(Effect::Confetti(session.position().player()));
            cx.sound(Cue::Win);
        }
        self.effects.advance(elapsed);
        let is_news = self.is_worried && !self.was_worried;
        self.was_worried = self.is_worried;
        if is_news && !cx.settings.reduced_motion {
            self.effects.start(Effect::Wince);
        }
    }

    /// How far the celebration of a win has come, from 0 to 1.
    pub fn celebration(&self, session: &Session) -> f32 {
        let over = if self.win_is_due { 0.0 } else { 1.0 };
        self.effects.age_of(Effect::Confetti(session.position().player())).unwrap_or(over)
    }

    /// The largest tile with which the whole board fits `area`.
    pub fn fitting_tile(&self, area: Rect) -> f32 {
        let window = self.window_in(area);
        Viewport::tile_to_fit(window, self.bounds(window))
    }

    /// `area`, less the room for labels.
    fn window_in(&self, area: Rect) -> Rect {
        area.inset(self.style.label_space, self.style.label_space * 0.75).offset(0.0, self.style.label_space * 0.25)
    }

    /// What is to be kept in view, in tile units.
    fn bounds(&self, window: Rect) -> Rect {
        self.plan
            .as_ref()
            .filter(|_| self.skin.is_none())
            .map_or(Viewport::bounds(self.size, self.style.rim), |plan| push::building::bounds(plan, window))
    }

    /// Fills the screen with the setting and draws the board in `area`, keeping `focus` or else the player in sight.
    /// Once the motion has ended, `overlay` draws over it.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        session: &Session,
        area: Rect,
        focus: Option<Pos>,
        overlay: impl FnOnce(&mut Canvas, &Viewport),
    ) {
        let position = session.position();
        let mover = self.motion.figure(position.player(), self.facing).at;
        let window = self.window_in(area);
        let bounds = self.bounds(window);
        let view = self.camera.aim_within(canvas, window, self.size, bounds, focus.map_or(mover, point_of));
        let whole = view.rect_of(bounds);
        let mood = match (session.is_won(), self.is_worried) {
            (true, _) => Mood::Cheering,
            (false, true) => Mood::Worried,
            (false, false) => Mood::Calm,
        };
        self.draw_backdrop(canvas, &view, area, whole.overlap(window), mood);
        // A roof may reach beyond the board's area, to pass behind the cards.
        let clip = if self.camera.is_cropped() { window.inset(-OVERSCAN, -OVERSCAN) } else { canvas.area() };
        canvas.clipped(clip, |canvas| {
            self.draw_board(canvas, session, view, mood);
            if let Position::Push(state) = position
                && let Some(start) = state.true_start()
            {
                marks::ring(canvas, &view, start, canvas.theme.good);
            }
            if let Position::Push(state) = position {
                self.aids.draw(canvas, &view, state, mover, &self.motion);
            }
            if !self.motion.is_moving() {
                overlay(canvas, &view);
            }
            self.effects.draw(canvas, &view);
        });
        match position {
            Position::Push(_) | Position::Warp(..) => {}
            Position::Maze(_, mouse) => maze::tiles::draw_labels(canvas, &view, Some(focus.unwrap_or(*mouse))),
        }
        marks::more_beyond(canvas, &view, whole, canvas.theme.wall_front);
    }

    /// The board, with no backdrop and no overlay.
    pub fn draw_alone(&mut self, canvas: &mut Canvas, session: &Session, view: Viewport) {
        self.draw_board(canvas, session, view, if session.is_won() { Mood::Cheering } else { Mood::Calm });
    }

    fn draw_board(&mut self, canvas: &mut Canvas, session: &Session, view: Viewport, mood: Mood) {
        let frame = BoardFrame {
            session,
            view,
            setting: self.setting,
            figure: self.motion.figure(session.position().player(), self.facing),
            mood,
            motion: &self.motion,
            effects: &self.effects,
            reveals: self.reveals,
        };
        match session.position() {
            Position::Push(state) => self.plan.iter().for_each(|plan| match &self.skin {
                Some(skin) => push::skinned::draw(canvas, &frame, state, &plan.floor, skin),
                None => push::board::draw(canvas, &frame, state, plan, &self.furniture),
            }),
            Position::Warp(map, _) => warp::board::draw(canvas, &frame, map, &mut self.trail),
            Position::Maze(maze, _) => maze::board::draw(canvas, &frame, maze),
        }
    }

    /// `shown` is the part of `area` that the board covers.
    fn draw_backdrop(&self, canvas: &mut Canvas, view: &Viewport, area: Rect, shown: Rect, mood: Mood) {
        let labels = self.style.label_space;
        let paper = shown.inset(-labels, -labels * 0.75).offset(0.0, -labels * 0.25);
        // A narrow window has its buttons beside the board's area. A wide one has only cards there, at the top.
        let free = if canvas.is_narrow() { area } else { Rect { y: area.y, h: area.h, ..canvas.area() } };
        let client_place =
            if view.tile >= SMALLEST_TILE_WITH_SCENERY && self.skin.is_none() && !self.camera.is_cropped() {
                backdrop::draw(canvas, self.setting, paper, free)
            } else {
                backdrop::draw_bare(canvas, self.setting);
                None
            };
        if self.is_worried {
            canvas.fill(canvas.area(), ink::DUSK.faded(0.75));
        }
        if let Some((client, place)) = self.setting.standing_client.zip(client_place) {
            client.draw(canvas, place, mood, &self.effects);
        }
        if labels > 0.0 {
            widgets::panel(canvas, paper);
        }
    }
}
