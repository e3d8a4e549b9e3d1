//! A room in play, with its pieces in motion.

use std::borrow::Cow;

use super::blueprint::Blueprint;
use super::passage;
use super::tiles::{self, RoomArt};
use super::unpacking::{self, UnpackingFrame};
use crate::app::board::{Effect, Effects, Furniture, Gait, Motion, Stride, Viewport, heading, mover, point_along};
use crate::app::games::interface::{BoardFrame, BoardStyle};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Color;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Mark, Piece, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step};
use crate::session::Session;
use crate::sound::Cue;

pub const STYLE: BoardStyle = BoardStyle {
    rim: 0.0,
    label_space: 0.0,
    is_numbered: false,
    facing: Dir::Down,
    resets_facing: true,
    move_length: 1.0,
};

/// How high the mover hops as he walks, in tiles.
const HOP: f32 = 0.07;

/// The animation and the sound of a step. `state` is the position before it.
pub fn leg(state: &PushState, step: &Step) -> (Stride, Cue) {
    if state.is_reverse() && step.push.is_some() {
        let leg = Stride::forward(vec![step.from, step.to], vec![step.behind(), step.from]);
        return (Stride { push: step.push, gait: Gait::Backward(step.dir.opposite()), ..leg }, Cue::Push);
    }
    let entered = state.path(step);
    let is_turned = entered.iter().any(|&pos| matches!(state.tiles()[pos].ground(), Ground::Arrow(_)));
    let cue = match step.push.map(|push| push.piece) {
        Some(Piece::Sofa(_)) => Cue::Sofa,
        _ if is_turned => Cue::Turn,
        _ if entered.len() > 1 => Cue::Slide,
        Some(Piece::Box(_)) => Cue::Push,
        None => Cue::Step,
    };
    let leg = Stride::forward(passage::of_mover(state, step), passage::of_piece(state, step));
    let piece = step.push.map_or(Piece::BOX, |push| push.piece);
    (Stride { push: step.push, piece, ..leg }.through(state.open_wardrobes()), cue)
}

/// One lap of a slide that would never end, by the box ahead or else by the mover.
pub fn lap(state: &PushState, dir: Dir) -> Stride {
    let (path, is_box) = passage::of_lap(state, dir);
    let leg = if is_box {
        let piece = Piece::Box(state.tiles()[path[0]].label());
        Stride { gait: Gait::Nudge(dir), piece, ..Stride::forward(vec![state.avatar()], path) }
    } else {
        Stride { gait: Gait::Lap, ..Stride::forward(path, Vec::new()) }
    };
    leg.through(state.open_wardrobes())
}

/// Starts the effects of a push that has just been shown, and returns its sound.
pub fn end_leg(state: &PushState, leg: &Stride, effects: &mut Effects) -> Option<Cue> {
    let push = leg.push.filter(|_| leg.gait == Gait::Forward)?;
    if let [from, _] = leg.box_path[..] {
        effects.start(Effect::Dust(from, leg.facing(1.0)));
    }
    if push.landing != Landing::Floor {
        effects.start(Effect::Hop);
    }
    match push.landing {
        Landing::Floor => None,
        Landing::Hole => {
            effects.start(Effect::Fill(push.to));
            Some(Cue::Fill)
        }
        // The leg that follows unpacks it.
        Landing::Home if push.unpacks().is_some() => Some(Cue::Lock),
        Landing::Home => {
            halves(push.to, push.piece).for_each(|(pos, _)| effects.start(Effect::Delivery(pos)));
            state.rules().has_lock().then_some(Cue::Lock)
        }
    }
}

pub fn draw(canvas: &mut Canvas, frame: &BoardFrame, state: &PushState, plan: &Blueprint, furniture: &[Furniture]) {
    let view = &frame.view;
    let shown = tiles_shown(frame, state);
    let unpacked = frame.motion.legs().filter_map(|leg| leg.unpacked.as_ref());
    let facings: Vec<(Pos, Dir)> =
        unpacked.map(|it| (it.parcel.home, it.parcel.dir)).chain(state.facings().iter().copied()).collect();
    let art = RoomArt {
        view,
        plan,
        setting: frame.setting,
        furniture,
        tiles: &shown,
        rules: state.rules(),
        facings: &facings,
    };
    art.draw_ground(canvas);
    let unpacking = frame.figure.leg.and_then(|(leg, share)| UnpackingFrame::of(leg, share));
    unpacking.iter().for_each(|unpacking| unpacking.draw_line(canvas, &art));
    for (pos, age) in frame.effects.fills().filter(|&(pos, _)| shown[pos].mark() == Some(Mark::FilledHole)) {
        draw_sinking(canvas, view.cell(pos), age);
    }
    for pos in state.open_wardrobes().into_iter().flatten() {
        frame
            .effects
            .age_of(Effect::Glow(pos))
            .into_iter()
            .for_each(|age| tiles::draw_glow(canvas, view.cell(pos), age));
    }
    let letter = frame.session.level().notes.letter;
    let lying = letter.filter(|&pos| letter_lies(frame.session, frame.motion, pos));
    lying.into_iter().for_each(|pos| draw_letter(canvas, view.cell(pos), frame.effects.age_of(Effect::LetterBack)));
    for (pos, resting) in art.pieces().filter(|&(pos, _)| !unpacking.as_ref().is_some_and(|it| it.draws(&art, pos))) {
        match frame.effects.age_of(Effect::Delivery(pos)) {
            Some(age) => tiles::draw_delivery(canvas, view.cell(pos), resting, age),
            None => tiles::draw_resting(canvas, view.cell(pos), resting, Pose::PLAIN),
        }
    }
    unpacking.iter().for_each(|unpacking| unpacking.draw_contents(canvas, &art));
    if let Some((leg, share)) = frame.figure.leg.filter(|(leg, _)| !leg.box_path.is_empty()) {
        draw_moving_piece(canvas, view, leg, leg.shares(share).1);
    }
    mover::draw_figure(canvas, view, &frame.figure, HOP, frame.mood);
    art.draw_hidden_ground(canvas, frame.figure.leg.is_none().then_some(state.avatar()));
    match letter {
        Some(pos) if lying.is_some() && shown[pos].piece().is_some() => draw_envelope(canvas, view.cell(pos), 1.0),
        Some(pos) if lying.is_none() && frame.figure.size == 1.0 => {
            let size = frame.effects.age_of(Effect::Letter(pos)).map_or(1.0, |age| (4.0 * age - 3.0).max(0.0));
            draw_envelope(canvas, view.cell_at(frame.figure.at), size);
        }
        Some(_) | None => {}
    }
    if !frame.motion.is_moving() && !state.is_plain() && !state.is_won() {
        passage::draw_ways(canvas, view, state, canvas.pointer().and_then(|at| view.pos_at(at)));
        unpacking::at_hand(state).for_each(|parcel| unpacking::draw_preview(canvas, view, state, &parcel));
    }
}

/// Whether the letter is on its tile, as far as the moves have been shown.
fn letter_lies(session: &Session, motion: &Motion, letter: Pos) -> bool {
    !session.holds_letter() || motion.legs().flat_map(|leg| &leg.moments).any(|it| it.effect == Effect::Letter(letter))
}

/// `fall` is how far it has floated down, after an undo.
fn draw_letter(canvas: &mut Canvas, cell: Rect, fall: Option<f32>) {
    let height = (1.0 - fall.unwrap_or(1.0)).powi(2);
    canvas.posed(
        Sprite::Letter,
        cell.offset(0.0, -0.6 * height * cell.h),
        Pose::tinted(Color::WHITE.faded(1.0 - height)),
    );
}

/// The letter in the mover's hand, or sticking out from under a piece.
fn draw_envelope(canvas: &mut Canvas, mut cell: Rect, size: f32) {
    let side = canvas.snap(cell.w * 0.46);
    canvas.posed(Sprite::Envelope, cell.cut_bottom(side).cut_left(side), Pose::grown(size));
}

/// The tiles as they were before the moves that have yet to be shown.
pub fn tiles_before<'a>(motion: &Motion, state: &'a PushState) -> Cow<'a, Grid<Tile>> {
    let mut tiles = Cow::Borrowed(state.tiles());
    for leg in motion.legs().rev() {
        if let (Some(push), Some((from, to))) = (leg.push, leg.box_move()) {
            lift(tiles.to_mut(), to, push);
            set_down(tiles.to_mut(), from, push);
        }
        if let Some(unpacked) = &leg.unpacked {
            unpacking::set_unpacked(tiles.to_mut(), unpacked, unpacked.is_undone);
        }
    }
    tiles
}

/// `tiles_before`, less the piece that is on its way. A parcel that is being unpacked or packed has its whole line.
pub fn tiles_shown<'a>(frame: &BoardFrame, state: &'a PushState) -> Cow<'a, Grid<Tile>> {
    let mut tiles = tiles_before(frame.motion, state);
    if let Some(unpacked) = frame.figure.leg.and_then(|(leg, _)| leg.unpacked.as_ref()) {
        unpacking::set_unpacked(tiles.to_mut(), unpacked, true);
    }
    if let Some((leg, (from, _))) = frame.figure.leg.and_then(|(leg, _)| Some((leg, leg.box_move()?))) {
        lift(tiles.to_mut(), from, leg.push.unwrap_or(Push { piece: Piece::BOX, to: from, landing: Landing::Floor }));
    }
    tiles
}

/// Takes the pushed piece from one end of its path, which at a hole opens it.
fn lift(tiles: &mut Grid<Tile>, end: Pos, push: Push) {
    if push.landing == Landing::Hole && end == push.to {
        tiles[end] = tiles[end].with_mark(Some(Mark::Hole));
    }
    halves(end, push.piece).for_each(|(pos, _)| tiles[pos] = tiles[pos].with_piece(None));
}

fn set_down(tiles: &mut Grid<Tile>, end: Pos, push: Push) {
    if push.landing == Landing::Hole && end == push.to {
        tiles[end] = tiles[end].with_mark(Some(Mark::FilledHole));
    } else {
        halves(end, push.piece).for_each(|(pos, half)| tiles[pos] = tiles[pos].with_piece(Some(half)));
    }
}

/// Each tile that a piece covers, and what stands on it.
fn halves(pos: Pos, piece: Piece) -> impl Iterator<Item = (Pos, Piece)> {
    let other = match piece {
        Piece::Box(_) => None,
        Piece::Sofa(other) => Some((pos.step(other), Piece::Sofa(other.opposite()))),
    };
    [(pos, piece)].into_iter().chain(other)
}

fn draw_moving_piece(canvas: &mut Canvas, view: &Viewport, leg: &Stride, share: f32) {
    let at = point_along(&leg.box_path, share);
    let size = leg.size_along(&leg.box_path, share);
    let behind = share * (leg.box_path.len() - 1) as f32 - 1.0;
    // Speed lines follow a sliding box, once there is room for them between it and the mover.
    if leg.gait == Gait::Forward && behind > 0.4 && share < 1.0 && size == 1.0 {
        let passed = behind as usize + 1;
        if let Some(dir) = leg.box_path[passed].dir_to(leg.box_path[passed + 1]) {
            let tail = view.cell_at(at.offset(heading(dir).x * -0.8, heading(dir).y * -0.8));
            let tint = Color::WHITE.faded(5.0 * (1.0 - share));
            canvas.posed(Sprite::SpeedLines, tail, Pose { tint, ..Pose::turned(dir.clockwise().opposite()) });
        }
    }
    tiles::draw_piece(canvas, view.cell_at(at), leg.piece, Pose::grown(size));
}

/// The box drops out of sight, and boards close over it.
fn draw_sinking(canvas: &mut Canvas, cell: Rect, age: f32) {
    let depth = (age / 0.6).min(1.0);
    let shade = Color::WHITE.mixed(Color::BLACK, 0.6 * depth);
    canvas.sprite(Sprite::Hole, cell);
    canvas.posed(
        Sprite::Box,
        cell.offset(0.0, 0.1 * depth * cell.h),
        Pose { tint: shade, ..Pose::grown(1.0 - 0.3 * depth) },
    );
    canvas.posed(Sprite::FilledHole, cell, Pose::tinted(Color::WHITE.faded((age - 0.5) * 2.5)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Board;
    use crate::testing::house;

    #[test]
    fn each_element_has_its_sound() {
        let cases = [
            ("A,B,.,H", Cue::Push, None),
            ("A,B,I,H", Cue::Slide, Some(Cue::Lock)),
            ("A,>,.,*", Cue::Turn, None),
            ("A,B,U,.", Cue::Push, Some(Cue::Fill)),
            ("A,L1,HL1,H", Cue::Sofa, Some(Cue::Lock)),
        ];
        for (row, at_first, at_last) in cases {
            let Board::Push(room) = house(&format!("{row}|X,X,X,X")) else { panic!("not a room") };
            let state = PushState::start(&room);
            let (leg, cue) = leg(&state, &state.step(Dir::Right).unwrap());
            assert_eq!((cue, end_leg(&state, &leg, &mut Effects::default())), (at_first, at_last), "{row}");
        }
    }
}
