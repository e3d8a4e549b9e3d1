//! A room in play, with its boxes in motion.

use std::f32::consts::PI;

use super::tiles;
use crate::app::board::{Effect, Effects, Gait, Leg, mover, point_along};
use crate::app::games::interface::{BoardFrame, BoardStyle};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::grid::{Dir, Grid};
use crate::level::{Board, Rules, Tile};
use crate::rules::Step;
use crate::rules::push::PushState;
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

/// Which tiles get a floor. No move changes that, so it is worked out once.
#[derive(Default)]
pub struct FloorCache(Option<Grid<bool>>);

pub fn leg(step: &Step) -> (Leg, Cue) {
    let path = vec![step.from, step.to];
    match step.push {
        Some(push) => (Leg::forward(path, vec![step.to, push.to]), Cue::Push),
        None => (Leg::forward(path, Vec::new()), Cue::Step),
    }
}

/// Starts the effects of a push that has just been shown, and returns its sound.
pub fn end_leg(state: &PushState, leg: &Leg, effects: &mut Effects) -> Option<Cue> {
    let (from, to) = leg.box_move().filter(|_| leg.gait == Gait::Forward)?;
    effects.start(Effect::Dust(from, leg.facing(1.0)));
    if !state.tiles()[to].is_home() {
        return None;
    }
    effects.start(Effect::Delivery(to));
    state.rules().locks_on(state.tiles()[to]).then_some(Cue::Lock)
}

pub fn draw(canvas: &mut Canvas, frame: &BoardFrame, state: &PushState, floor: &mut FloorCache) {
    let Board::Push(room) = &frame.session.level().board else { return };
    let floor = floor.0.get_or_insert_with(|| tiles::floor_of(room));
    let shown = tiles_shown(frame, state);
    tiles::draw_ground(canvas, &frame.view, &shown, floor);
    draw_pieces(canvas, frame, &shown, state.rules());
    mover::draw_figure(canvas, &frame.view, &frame.figure, HOP, state.is_won());
}

/// The tiles as they were before the moves that have yet to be shown.
fn tiles_shown(frame: &BoardFrame, state: &PushState) -> Grid<Tile> {
    let mut tiles = state.tiles().clone();
    for (from, to) in frame.motion.legs().rev().filter_map(Leg::box_move) {
        tiles[to] = tiles[to].without_box();
        tiles[from] = tiles[from].with_box();
    }
    tiles
}

fn draw_pieces(canvas: &mut Canvas, frame: &BoardFrame, shown: &Grid<Tile>, rules: Rules) {
    let view = &frame.view;
    for pos in view.visible() {
        let Some(at_rest) = tiles::piece_sprite(shown[pos], rules) else { continue };
        if let Some((leg, share)) = frame.figure.leg.filter(|(leg, _)| leg.box_path.first() == Some(&pos)) {
            canvas.sprite(Sprite::Box, view.cell_at(point_along(&leg.box_path, share)));
        } else if let Some(age) = frame.effects.age_of(Effect::Delivery(pos)) {
            let sprite = if at_rest == Sprite::Locked && age < 0.45 { Sprite::BoxOpen } else { at_rest };
            canvas.posed(sprite, view.cell(pos), Pose { grow: 1.0 + 0.16 * (age * PI).sin(), ..Pose::PLAIN });
        } else {
            canvas.sprite(at_rest, view.cell(pos));
        }
    }
}
