//! The movement still to be shown. It only trails the game: nothing waits for it.

use std::collections::VecDeque;
use std::f32::consts::PI;

use super::view::{heading, spot};
use crate::app::geometry::Point;
use crate::app::ui::theme::seconds;
use crate::grid::{Dir, Pos};

/// With more than this to show, the board jumps to the end.
const MOST_LEGS: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Forward,
    /// A move being taken back, facing the way that it was made.
    Backward(Dir),
    /// A refused move: toward the obstacle and back.
    Nudge(Dir),
    /// An endless slide, shown once.
    Lap,
}

#[derive(Clone, Debug)]
pub struct Leg {
    pub gait: Gait,
    /// The player's tiles, the first included.
    pub path: Vec<Pos>,
    /// Where a box goes from and to.
    pub carried: Option<[Pos; 2]>,
    pub seconds: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Motion {
    legs: VecDeque<Leg>,
    /// How much of the first leg has been shown, from 0 to 1.
    progress: f32,
}

impl Motion {
    pub fn is_moving(&self) -> bool {
        !self.legs.is_empty()
    }

    pub fn legs(&self) -> impl DoubleEndedIterator<Item = &Leg> {
        self.legs.iter()
    }

    /// Adds what one key did, and hurries whatever was still being shown.
    pub fn push(&mut self, mut legs: Vec<Leg>) {
        if self.legs.len() + legs.len() > MOST_LEGS {
            *self = Motion::default();
            return;
        }
        let is_slide = self.legs.iter().any(|leg| leg.path.len() > 2);
        squeeze(self.legs.make_contiguous(), if is_slide { 4.0 * seconds::CATCH_UP } else { seconds::CATCH_UP });
        squeeze(&mut legs, seconds::JOURNEY * 1.5);
        self.legs.extend(legs);
    }

    /// Moves on in time, and returns the legs that ended.
    pub fn advance(&mut self, mut elapsed: f32) -> Vec<Leg> {
        let mut ended: Vec<Leg> = Vec::new();
        while let Some(leg) = self.legs.front() {
            let left = (1.0 - self.progress) * leg.seconds;
            if elapsed < left {
                self.progress += elapsed / leg.seconds;
                break;
            }
            (elapsed, self.progress) = (elapsed - left, 0.0);
            ended.extend(self.legs.pop_front());
        }
        ended
    }

    /// The leg being shown, and how far along it is. Only the last eases out, so that a walk does not stutter.
    pub fn current(&self) -> Option<(&Leg, f32)> {
        let eased = if self.legs.len() == 1 { 1.0 - (1.0 - self.progress).powi(2) } else { self.progress };
        self.legs.front().map(|leg| (leg, eased))
    }
}

fn squeeze(legs: &mut [Leg], most: f32) {
    let total: f32 = legs.iter().map(|leg| leg.seconds).sum();
    for leg in legs.iter_mut().filter(|_| total > most) {
        leg.seconds *= most / total;
    }
}

impl Leg {
    /// The spots passed after this share of the leg. The last is where the player is.
    pub fn covered(&self, share: f32) -> Vec<Point> {
        if let Gait::Nudge(dir) = self.gait {
            let (way, reach) = (heading(dir), 0.14 * (share * PI).sin());
            return vec![spot(self.path[0]).offset(way.x * reach, way.y * reach)];
        }
        let (tile, within) = self.place(share);
        let mut spots: Vec<Point> = self.path[..=tile].iter().copied().map(spot).collect();
        spots.push(spot(self.path[tile]).toward(spot(self.path[tile + 1]), within));
        spots
    }

    pub fn facing(&self, share: f32) -> Dir {
        match self.gait {
            Gait::Nudge(dir) | Gait::Backward(dir) => dir,
            Gait::Forward | Gait::Lap => {
                let (tile, _) = self.place(share);
                self.path[tile].dir_to(self.path[tile + 1]).unwrap_or(Dir::Down)
            }
        }
    }

    /// The index of the tile last passed, and how far it is to the next.
    fn place(&self, share: f32) -> (usize, f32) {
        let along = share * (self.path.len() - 1) as f32;
        let tile = (along as usize).min(self.path.len() - 2);
        (tile, along - tile as f32)
    }
}
