//! "Show me": a ghost plays each failing attempt in turn.

use std::f32::consts::PI;

use super::parts::{self, Look};
use super::paths::place_on;
use crate::app::board::{Viewport, heading};
use crate::app::games::push::preview;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::coach::{Attempt, GhostMove, Placed};
use crate::grid::Pos;
use crate::level::Label;

/// The seconds before the first move, for one step, one push, each further tile of a slide, and the ending.
const LEAD_IN: f32 = 0.35;
const STEP: f32 = 0.17;
const PUSH: f32 = 0.32;
const SLIDE: f32 = 0.07;
const ENDING: f32 = 1.5;
/// How often the ghost tries a way that is blocked.
const BUMPS: f32 = 2.0;
/// An attempt that would take longer than this many seconds is played faster.
const LONGEST: f32 = 6.0;

pub struct GhostPlay {
    /// The one that is playing comes last.
    attempts: Vec<Attempt>,
    /// The seconds since it began.
    age: f32,
    /// With reduced motion the ghost jumps from tile to tile.
    jumps: bool,
}

fn seconds_for(made: &GhostMove) -> f32 {
    match &made.push {
        Some((_, path)) => PUSH + SLIDE * path.len().saturating_sub(2) as f32,
        None => STEP + SLIDE * made.path.len().saturating_sub(2) as f32,
    }
}

fn natural_length(attempt: &Attempt) -> f32 {
    attempt.moves.iter().map(seconds_for).sum()
}

impl GhostPlay {
    pub fn new(mut attempts: Vec<Attempt>) -> GhostPlay {
        attempts.reverse();
        GhostPlay { attempts, age: 0.0, jumps: false }
    }

    /// True once it is over.
    pub fn advance(&mut self, elapsed: f32, jumps: bool) -> bool {
        self.age += elapsed;
        self.jumps = jumps;
        if self.attempts.pop_if(|attempt| self.age > LEAD_IN + natural_length(attempt).min(LONGEST) + ENDING).is_some()
        {
            self.age = 0.0;
        }
        self.attempts.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport) {
        let Some(attempt) = self.attempts.last() else { return };
        let mut time = (self.age - LEAD_IN) * (natural_length(attempt) / LONGEST).max(1.0);
        let mut mover = view.cell(attempt.start);
        // The real pieces that the ghost has taken over, and where their ghosts rest.
        let mut taken: Vec<Pos> = vec![attempt.start];
        let mut resting: Vec<Placed> = Vec::new();
        let mut moving = None;
        for made in attempt.moves.iter().take_while(|_| self.age > LEAD_IN) {
            let share = (time / seconds_for(made)).min(1.0);
            let share = if self.jumps { share.ceil() } else { share };
            time -= seconds_for(made);
            let tiles = made.push.as_ref().map_or(1, |(_, path)| path.len() - 1);
            mover = view.cell_at(place_on(&made.path, (share * tiles as f32).min(1.0)));
            if let Some((placed, path)) = &made.push {
                match resting.iter().position(|ghost| ghost == placed) {
                    Some(index) => drop(resting.remove(index)),
                    None => taken.extend(placed.tiles()),
                }
                match path.last() {
                    Some(&at) if time >= 0.0 => resting.push(Placed { at, ..*placed }),
                    _ => moving = Some((placed.piece, place_on(path, share))),
                }
                if let Some(parcel) = made.unpacks.as_ref().filter(|_| time >= 0.0) {
                    parts::line(canvas, view, parcel, &Default::default(), 1.0);
                    resting.pop_if(|_| parcel.label == Label::Rug);
                }
                if made.fills_hole && time >= 0.0 {
                    resting.pop().iter().for_each(|filled| canvas.sprite(Sprite::FilledHole, view.cell(filled.at)));
                }
            }
            if time < 0.0 {
                break;
            }
        }
        taken.iter().for_each(|&pos| parts::wash_out(canvas, view, pos, 1.0));
        resting.iter().for_each(|placed| parts::ghost_piece(canvas, view, *placed));
        if let Some((piece, at)) = moving {
            let origin = view.origin.offset(at.x * view.tile, at.y * view.tile);
            preview::draw_ghost(canvas, &Viewport { origin, ..*view }, Pos::default(), piece);
        }
        if !self.jumps
            && let Some(way) = attempt.bump().map(heading)
        {
            let lean = 0.25 * view.tile * (PI * (time / PUSH).clamp(0.0, BUMPS)).sin().abs();
            mover = mover.offset(way.x * lean, way.y * lean);
        }
        canvas.sprite(Sprite::MoverGhost, mover);
        parts::draw(canvas, view, attempt.ending.iter().map(|mark| Look { mark, shown: time / STEP, faded: 0.0 }));
    }
}
