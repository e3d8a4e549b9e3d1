//! Small rewards: dust, the sparkle of a delivery, a wall appearing, confetti.

use std::f32::consts::{PI, TAU};

use super::viewport::{Viewport, heading, point_of};
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink, seconds};
use crate::grid::{Dir, Pos};
use crate::level::Side;

const MOST_AT_ONCE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Where a box was pushed from, and which way.
    Dust(Pos, Dir),
    Delivery(Pos),
    /// A delivery's sparkles alone.
    Sparkle(Pos),
    /// Something goes into this wardrobe, or comes out.
    Glow(Pos),
    /// The lost letter is picked up here.
    Letter(Pos),
    /// Undo puts the letter back.
    LetterBack,
    /// A box has dropped into this hole.
    Fill(Pos),
    WallFound(Side),
    Confetti(Pos),
    /// The client has seen a delivery.
    Hop,
    /// The client has seen a bump, or that the game is lost.
    Wince,
}

impl Effect {
    fn seconds(self) -> f32 {
        match self {
            Effect::Dust(..) => seconds::DUST,
            Effect::Delivery(_) | Effect::Sparkle(_) => seconds::LOCK,
            Effect::Glow(_) | Effect::LetterBack => seconds::FILL,
            Effect::Letter(_) => seconds::LETTER,
            Effect::Fill(_) => seconds::FILL,
            Effect::WallFound(_) => seconds::NUDGE,
            Effect::Confetti(_) => seconds::CELEBRATION,
            Effect::Hop | Effect::Wince => seconds::REACTION,
        }
    }
}

/// Each effect with its age, from 0 to 1.
#[derive(Clone, Debug, Default)]
pub struct Effects(Vec<(Effect, f32)>);

/// A number between 0 and 1 that looks random, and is the same in every frame.
fn scatter(n: u32, salt: u32) -> f32 {
    let mixed = (n * 31 + salt).wrapping_mul(2_654_435_761);
    ((mixed ^ mixed >> 15).wrapping_mul(2_246_822_519) >> 16) as f32 / 65536.0
}

impl Effects {
    pub fn start(&mut self, effect: Effect) {
        if self.0.len() >= MOST_AT_ONCE {
            self.0.remove(0);
        }
        self.0.push((effect, 0.0));
    }

    pub fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    /// With their ages, the oldest first.
    pub fn each(&self) -> impl Iterator<Item = (Effect, f32)> {
        self.0.iter().copied()
    }

    pub fn age_of(&self, wanted: Effect) -> Option<f32> {
        self.0.iter().find(|(effect, _)| *effect == wanted).map(|(_, age)| *age)
    }

    /// The holes that are being filled, each with the age of that.
    pub fn fills(&self) -> impl Iterator<Item = (Pos, f32)> {
        self.0.iter().filter_map(|&(effect, age)| if let Effect::Fill(pos) = effect { Some((pos, age)) } else { None })
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.0.retain_mut(|(effect, age)| {
            *age += elapsed / effect.seconds();
            *age < 1.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport) {
        for &(effect, age) in &self.0 {
            let spread = spread(age);
            match effect {
                Effect::Dust(pos, dir) => {
                    let along = heading(dir);
                    let across = heading(dir.clockwise());
                    for n in 0..6 {
                        let out = (0.36 + 0.22 * spread * scatter(n, 1)) * if n % 2 == 0 { 1.0 } else { -1.0 };
                        let ahead = 0.6 * scatter(n, 2) - 0.2 * spread;
                        let at =
                            point_of(pos).offset(along.x * ahead + across.x * out, along.y * ahead + across.y * out);
                        canvas.disc(view.cell_at(at).centre(), view.tile * 0.055, ink::DUST.faded(0.8 * (1.0 - age)));
                    }
                }
                Effect::Delivery(pos) | Effect::Sparkle(pos) => sparkle(canvas, view, pos, age),
                Effect::Letter(pos) => {
                    let raised = view.cell(pos).offset(0.0, -0.85 * spread * view.tile);
                    let tint = Color::WHITE.faded(4.0 * (1.0 - age));
                    canvas.posed(Sprite::Glow, raised, Pose { tint, ..Pose::grown(1.6 * spread) });
                    canvas.posed(Sprite::Envelope, raised, Pose { tint, ..Pose::grown(0.8 + 0.2 * (age * PI).sin()) });
                    sparkle(canvas, view, pos, age);
                }
                Effect::Fill(pos) => {
                    for cell in burst(view, pos, 0.4 + 0.25 * spread) {
                        canvas.disc(cell.centre(), view.tile * 0.08, ink::DUST.faded(0.8 * (1.0 - age)));
                    }
                }
                Effect::Confetti(pos) => confetti(canvas, view.cell(pos).centre(), age),
                Effect::WallFound(_) | Effect::Glow(_) | Effect::LetterBack | Effect::Hop | Effect::Wince => {}
            }
        }
    }
}

fn sparkle(canvas: &mut Canvas, view: &Viewport, pos: Pos, age: f32) {
    for (n, cell) in burst(view, pos, 0.35 + 0.45 * spread(age)).enumerate() {
        let tint = if n % 2 == 0 { ink::FINISH } else { Color::WHITE };
        let place = cell.inset(view.tile * 0.37, view.tile * 0.37);
        canvas.posed(Sprite::Sparkle, place, Pose { tint, ..Pose::grown((age * PI).sin()) });
    }
}

/// Cells in a ring of this radius round a tile.
fn burst(view: &Viewport, pos: Pos, reach: f32) -> impl Iterator<Item = Rect> {
    let angles = (0..10).map(|n| n as f32 * TAU / 10.0);
    angles.map(move |angle| view.cell_at(point_of(pos).offset(angle.cos() * reach, angle.sin() * reach)))
}

/// How far particles have flown at this age: fast at first, then drifting.
fn spread(age: f32) -> f32 {
    1.0 - (1.0 - age).powi(3)
}

pub fn confetti(canvas: &mut Canvas, from: Point, age: f32) {
    for n in 0..90 {
        let angle = scatter(n, 3) * TAU;
        let reach = (40.0 + 260.0 * scatter(n, 4)) * spread(age);
        let fall = 220.0 * age * age - 60.0 * spread(age);
        let at = from.offset(angle.cos() * reach, angle.sin() * reach + fall);
        let flutter = 2.0 + 8.0 * (age * 14.0 + angle).sin().abs();
        canvas.fill(Rect::around(at, 8.0, flutter), ink::CONFETTI[n as usize % 4].faded(3.0 * (1.0 - age)));
    }
}
