//! A parcel being unpacked or packed again, and the line that it would lay.

use std::f32::consts::PI;

use super::passage;
use super::tiles::{self, Resting, RoomArt};
use crate::app::board::{Effect, Gait, Moment, ParcelChange, Stride, Viewport, heading, marks};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink, seconds};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Label, Piece, Tile};
use crate::rules::Step;
use crate::rules::parcels::Unpacking;
use crate::rules::push::PushState;
use crate::sound::Cue;

/// The share of the animation after which the line starts to run, or the doors to open.
const START: f32 = 0.3;
/// The share in which the box bursts open and its contents land.
const SPRING: f32 = 0.5;

/// The animation that follows a push which unpacks a parcel. `state` is the position before the step.
pub fn leg(state: &PushState, step: &Step) -> Option<Stride> {
    let parcel = state.unpacking(step)?;
    let tiles = state.tiles();
    let other_wardrobe =
        tiles.positions().find(|&pos| parcel.label == Label::Wardrobe && tiles[pos].is_locked_wardrobe());
    let cue = match parcel.label {
        Label::Wardrobe => other_wardrobe.map(|_| Cue::Doors),
        Label::Rug => Some(Cue::Unroll),
        Label::Fridge => Some(Cue::Freeze),
        Label::Treadmill => Some(Cue::Belt),
    };
    let sparkle = |share: f32, cue: Option<Cue>, pos: Pos| Moment { share, cue, effect: Effect::Sparkle(pos) };
    let mut moments = vec![sparkle(START, cue, parcel.home)];
    moments.extend(other_wardrobe.map(|other| sparkle(0.7, None, other)));
    moments.extend(parcel.line.last().map(|&end| sparkle(0.9, None, end)));
    let seconds = seconds::UNPACK + (0.06 * parcel.line.len() as f32).min(seconds::JOURNEY);
    let covered = [parcel.home].iter().chain(&parcel.line).map(|&pos| (pos, tiles[pos])).collect();
    Some(Stride {
        gait: Gait::Stand(step.dir),
        seconds: if cue.is_some() { seconds } else { seconds::LOCK },
        moments,
        unpacked: Some(ParcelChange { parcel, covered, is_undone: false }),
        ..Stride::nudge(step.to, step.dir)
    })
}

/// Makes `tiles` as they are with the parcel unpacked, or else with it on its home and still in its box.
pub fn set_unpacked(tiles: &mut Grid<Tile>, ParcelChange { parcel, covered, .. }: &ParcelChange, is_unpacked: bool) {
    let &Unpacking { label, home, dir, .. } = parcel;
    for &(pos, old) in covered {
        tiles[pos] = match (pos == home, is_unpacked) {
            (true, true) if label == Label::Rug => label.laid_on(Tile::FLOOR, dir),
            (true, _) => old.with_piece(Some(Piece::Box(Some(label)))),
            (false, true) => label.laid_on(old, dir).with_piece(tiles[pos].piece()),
            (false, false) => old.with_piece(tiles[pos].piece()),
        };
    }
}

/// The tiles that a parcel's line runs over. A rug starts on its own.
fn strip(parcel: &Unpacking) -> Vec<Pos> {
    (parcel.label == Label::Rug).then_some(parcel.home).into_iter().chain(parcel.line.iter().copied()).collect()
}

/// One frame of a parcel being unpacked.
pub struct UnpackingFrame<'a> {
    unpacked: &'a ParcelChange,
    /// From 0 when it is in its box, to 1.
    age: f32,
}

impl<'a> UnpackingFrame<'a> {
    pub fn of(leg: &'a Stride, share: f32) -> Option<UnpackingFrame<'a>> {
        let unpacked = leg.unpacked.as_ref()?;
        Some(UnpackingFrame { unpacked, age: if unpacked.is_undone { 1.0 - share } else { share } })
    }

    /// How far the line or the doors have come, from 0 to 1.
    fn run(&self) -> f32 {
        let share = ((self.age - START) / (0.95 - START)).clamp(0.0, 1.0);
        (1.0 - (share * PI).cos()) / 2.0
    }

    /// Goes over the ground of `art`, which has the whole line, and under the pieces.
    pub fn draw_line(&self, canvas: &mut Canvas, art: &RoomArt) {
        let (view, parcel @ &Unpacking { label, dir, .. }) = (art.view, &self.unpacked.parcel);
        let strip = strip(parcel);
        let Some(last) = strip.len().checked_sub(1) else { return };
        let head_start = if label == Label::Rug { 0.5 * (self.age / START).min(1.0) } else { 0.0 };
        let reach = head_start + (strip.len() as f32 - head_start) * self.run();
        let front = (reach as usize).min(last);
        let along =
            |cell: Rect, tiles: f32| cell.offset(heading(dir).x * tiles * cell.w, heading(dir).y * tiles * cell.h);
        let fade = (10.0 * (1.0 - self.age)).min(1.0);

        // The belt runs for two tiles while it is laid.
        for &pos in strip[..=front].iter().filter(|_| label == Label::Treadmill) {
            if art.tiles[pos].ground() == Ground::Arrow(dir) {
                let (cell, shift) = (view.cell(pos), (2.0 * self.run()).fract());
                let belts = [shift, shift - 1.0].map(|shift| along(cell, shift));
                canvas.clipped(cell, |canvas| {
                    belts.iter().for_each(|&it| canvas.posed(Sprite::Belt, it, Pose::turned(dir)))
                });
            }
        }

        let mut old = art.tiles.clone();
        set_unpacked(&mut old, self.unpacked, false);
        for (n, ahead) in strip[front..].chunk_by(|&pos, &next| pos.step(dir) == next).enumerate() {
            let ends = [ahead[0], ahead[ahead.len() - 1]].map(|pos| view.cell(pos).centre());
            let whole = Rect::spanning(ends[0], ends[1]).inset(view.tile / -2.0, view.tile / -2.0);
            let laid = if n == 0 { reach - front as f32 } else { 0.0 };
            let bare =
                whole.overlap(whole.offset(heading(dir).x * laid * view.tile, heading(dir).y * laid * view.tile));
            canvas.clipped(bare, |canvas| RoomArt { tiles: &old, ..*art }.draw_ground(canvas));
        }

        let edge = along(view.cell(strip[front]), reach - front as f32 - 0.5);
        let across = Pose { tint: Color::WHITE.faded(fade), ..Pose::turned(dir.clockwise().opposite()) };
        match label {
            Label::Rug if self.age >= START => {
                let roll = along(edge, -0.2 * self.run());
                canvas.drawing(tiles::unpacked(label, dir), roll, Pose { grow: 1.05 - 0.15 * self.run(), ..across });
            }
            Label::Treadmill if reach > 0.0 => canvas.drawing(Drawing::named("room/roller"), along(edge, -0.1), across),
            Label::Fridge if reach > 0.0 => {
                canvas.drawing(Drawing::named("room/frost"), along(edge, -0.15), across);
                for (n, &pos) in strip[..=front].iter().enumerate().filter(|&(_, &pos)| !art.tiles[pos].is_open_hole())
                {
                    draw_snow(canvas, view.cell(pos), n, ((reach - n as f32) / 3.0).min(1.0), fade);
                }
            }
            Label::Rug | Label::Treadmill | Label::Fridge | Label::Wardrobe => {}
        }
    }

    /// Whether `draw_contents` draws the piece on this tile.
    pub fn draws(&self, art: &RoomArt, pos: Pos) -> bool {
        let home = self.unpacked.parcel.home;
        pos == home || art.other_wardrobe(home) == Some(pos)
    }

    /// The box, and what springs out of it.
    pub fn draw_contents(&self, canvas: &mut Canvas, art: &RoomArt) {
        let &Unpacking { label, home, dir, .. } = &self.unpacked.parcel;
        let cell = art.view.cell(home);
        let contents = tiles::unpacked(label, dir);
        let spring = |canvas: &mut Canvas, cell: Rect, share: f32| {
            tiles::draw_delivery(canvas, cell, Resting::Furniture(contents), (self.age / share).min(1.0));
        };
        match (label, art.other_wardrobe(home)) {
            (Label::Rug, _) if self.age < START => {
                let share = self.age / START;
                let tint = Color::WHITE.faded(3.0 * (1.0 - share));
                canvas.posed(Sprite::BoxOpen, cell, Pose { tint, ..Pose::grown(1.0 + 0.15 * share) });
                let leap = cell.offset(0.0, -0.4 * (share * PI).sin() * cell.h);
                let grow = (0.3 + 1.5 * share).min(1.05);
                canvas.drawing(contents, leap, Pose { grow, ..Pose::turned(dir.clockwise().opposite()) });
            }
            (Label::Rug, _) => {}
            (Label::Wardrobe, None) => spring(canvas, cell, 1.0),
            (Label::Wardrobe, Some(other)) => {
                let swing = ((self.age - SPRING) / (1.0 - SPRING)).max(0.0);
                [home, other].into_iter().for_each(|pos| tiles::draw_glow(canvas, art.view.cell(pos), swing));
                spring(canvas, cell, SPRING);
                tiles::draw_resting(canvas, art.view.cell(other), Resting::Furniture(contents), Pose::PLAIN);
                if swing > 0.0 {
                    [home, other].into_iter().for_each(|pos| draw_doors(canvas, art.view.cell(pos), swing));
                    let light = ink::WARDROBE.faded(5.0 * (1.0 - swing));
                    passage::draw_link(canvas, art.view, [home, other], (2.0 * swing).min(1.0), light);
                }
            }
            (Label::Fridge | Label::Treadmill, _) => {
                let rattle = 0.02 * (self.age * 70.0).sin() * (self.run() * PI).sin();
                spring(canvas, cell.offset(rattle * cell.w, 0.0), SPRING);
            }
        }
    }
}

/// Flakes that swell and melt on the `n`th tile of the frost.
fn draw_snow(canvas: &mut Canvas, cell: Rect, n: usize, age: f32, fade: f32) {
    let side = if n.is_multiple_of(2) { cell.w } else { -cell.w };
    for (x, y, size) in [(-0.2, -0.2, 0.46), (0.24, 0.18, 0.34), (-0.16, 0.3, 0.22)] {
        let place = cell.centred(size * cell.w, size * cell.w).offset(x * cell.w, y * side - 0.1 * age * cell.h);
        canvas.drawing(Drawing::named("room/snowflake"), place, Pose::grown((age * PI).sin().max(0.0) * fade));
    }
}

/// Goes over a shut wardrobe: its doors swing open, and the light floods out.
fn draw_doors(canvas: &mut Canvas, cell: Rect, swing: f32) {
    let doors = if swing < 0.2 { "room/wardrobe-ajar" } else { "room/wardrobe-wide" };
    canvas.drawing(Drawing::named(doors), cell, Pose::PLAIN);
    canvas.posed(Sprite::OpenWardrobe, cell, Pose::tinted(Color::WHITE.faded((swing - 0.4) * 4.0)));
}

/// What the pushes that the mover can make at once would unpack.
pub fn at_hand(state: &PushState) -> impl Iterator<Item = Unpacking> {
    let is_parcel =
        |&dir: &Dir| state.tiles().get(state.ahead(state.avatar(), dir)).is_some_and(|it| it.label().is_some());
    Dir::ALL.into_iter().filter(is_parcel).filter_map(|dir| state.unpacking(&state.step(dir).ok()?))
}

/// The line that a parcel would lay, with a sign on each tile that it would change. For the second wardrobe, the link.
pub fn draw_preview(canvas: &mut Canvas, view: &Viewport, state: &PushState, parcel: &Unpacking) {
    let &Unpacking { label, home, dir, .. } = parcel;
    let tiles = state.tiles();
    let strip = strip(parcel);
    let along = Pose::turned(dir);
    if label != Label::Rug {
        marks::destination(canvas, view, home, ink::HINT);
    }
    for &pos in &strip {
        canvas.drawing(Drawing::named("room/line-preview"), view.cell(pos), along);
        let is_changed = label.laid_on(tiles[pos], dir) != tiles[pos];
        if is_changed && pos != home && pos != state.avatar() && tiles[pos].piece().is_none() {
            // A home's own picture stays in sight.
            let side = view.tile * if tiles[pos].is_home() { 0.5 } else { 1.0 };
            let place = view.cell(pos).cut_top(side).cut_right(side);
            canvas.drawing(Drawing::named(&format!("room/line-preview-{}", label.key())), place, along);
        }
    }
    match strip.last() {
        Some(&last) => canvas.drawing(Drawing::named("room/line-preview-end"), view.cell(last), along),
        None if label == Label::Wardrobe => {
            let other = tiles.positions().find(|&pos| tiles[pos].is_locked_wardrobe());
            other.into_iter().for_each(|other| passage::draw_link(canvas, view, [home, other], 1.0, ink::HINT));
        }
        None => {}
    }
    let mut from = home;
    for &pos in &parcel.line {
        if from.step(dir) != pos {
            passage::draw_link(canvas, view, [from.step(dir), pos.step(dir.opposite())], 1.0, ink::HINT);
            marks::chevron(canvas, view, from, dir, ink::HINT);
        }
        if from == home || from.step(dir) != pos {
            marks::chevron(canvas, view, pos.step(dir.opposite()), dir, ink::HINT);
        }
        from = pos;
    }
}
