//! The animation of moves. The session has already made them, so no key ever waits for an animation.

use std::collections::VecDeque;
use std::f32::consts::PI;

use super::viewport::{heading, point_of};
use crate::app::geometry::Point;
use crate::app::ui::theme::seconds;
use crate::grid::{Dir, Pos};
use crate::rules::Push;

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

/// The animation of one move.
#[derive(Clone, Debug)]
pub struct Stride {
    pub gait: Gait,
    /// The player's tiles, the first included.
    pub path: Vec<Pos>,
    /// The tiles of the box that moves with him, the first included. Empty if none does.
    pub box_path: Vec<Pos>,
    /// What was pushed along `box_path`, if the move was made.
    pub push: Option<Push>,
    pub seconds: f32,
}

/// The player as he appears in one frame.
pub struct Figure<'a> {
    /// In tile units.
    pub at: Point,
    pub facing: Dir,
    /// The leg being shown, and how far along it is. `None` at rest.
    pub leg: Option<(&'a Stride, f32)>,
}

/// The legs still to be shown, in order.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    legs: VecDeque<Stride>,
    /// How much of the first leg has been shown, from 0 to 1.
    progress: f32,
}

impl Motion {
    pub fn is_moving(&self) -> bool {
        !self.legs.is_empty()
    }

    pub fn legs(&self) -> impl DoubleEndedIterator<Item = &Stride> {
        self.legs.iter()
    }

    /// Adds what one key did, and hurries whatever was still being shown.
    pub fn push(&mut self, mut legs: Vec<Stride>) {
        if self.legs.len() + legs.len() > MOST_LEGS {
            *self = Motion::default();
            return;
        }
        let is_slide = self.legs.iter().any(|leg| leg.path.len().max(leg.box_path.len()) > 2);
        squeeze(self.legs.make_contiguous(), if is_slide { 4.0 * seconds::CATCH_UP } else { seconds::CATCH_UP });
        squeeze(&mut legs, seconds::JOURNEY * 1.5);
        self.legs.extend(legs);
    }

    /// Moves on in time, and returns the legs that ended.
    pub fn advance(&mut self, mut elapsed: f32) -> Vec<Stride> {
        let mut ended: Vec<Stride> = Vec::new();
        while let Some(leg) = self.legs.front() {
            let left = (1.0 - self.progress) * leg.seconds;
            if elapsed < left {
                self.progress += elapsed / leg.seconds;
                break;
            }
            elapsed -= left;
            self.progress = 0.0;
            ended.extend(self.legs.pop_front());
        }
        ended
    }

    /// The player part of the way along the first leg, or with none left, resting as given.
    pub fn figure(&self, resting: Pos, facing: Dir) -> Figure<'_> {
        let Some(leg) = self.legs.front() else { return Figure { at: point_of(resting), facing, leg: None } };
        // Only the last leg eases out, so that a walk does not stutter.
        let share = if self.legs.len() == 1 { 1.0 - (1.0 - self.progress).powi(2) } else { self.progress };
        Figure { at: leg.player_at(share), facing: leg.facing(share), leg: Some((leg, share)) }
    }
}

/// Speeds the legs up so that together they take at most `most` seconds.
fn squeeze(legs: &mut [Stride], most: f32) {
    let total: f32 = legs.iter().map(|leg| leg.seconds).sum();
    for leg in legs.iter_mut().filter(|_| total > most) {
        leg.seconds *= most / total;
    }
}

impl Stride {
    /// A move made along these paths.
    pub fn forward(path: Vec<Pos>, box_path: Vec<Pos>) -> Stride {
        let extra_tiles = path.len().max(box_path.len()) - 2;
        let seconds = (seconds::STEP + 0.05 * extra_tiles as f32).min(seconds::JOURNEY);
        Stride { gait: Gait::Forward, path, box_path, push: None, seconds }
    }

    pub fn nudge(from: Pos, dir: Dir) -> Stride {
        Stride { gait: Gait::Nudge(dir), path: vec![from], box_path: Vec::new(), push: None, seconds: seconds::NUDGE }
    }

    /// This move, which was made in direction `dir`, being undone.
    pub fn backward(mut self, dir: Dir) -> Stride {
        self.gait = Gait::Backward(dir);
        self.path.reverse();
        self.box_path.reverse();
        self
    }

    /// Where the box goes from and to.
    pub fn box_move(&self) -> Option<(Pos, Pos)> {
        Some((*self.box_path.first()?, *self.box_path.last()?))
    }

    fn player_at(&self, share: f32) -> Point {
        // He keeps pace with a sliding box for its first tile, and then stands.
        let pace = self.box_path.len().saturating_sub(1).max(1) as f32;
        let dir = match self.gait {
            Gait::Forward | Gait::Lap => return point_along(&self.path, (share * pace).min(1.0)),
            Gait::Backward(_) => return point_along(&self.path, (1.0 - (1.0 - share) * pace).max(0.0)),
            Gait::Nudge(dir) => dir,
        };
        let reach = 0.14 * (share * PI).sin();
        point_of(self.path[0]).offset(heading(dir).x * reach, heading(dir).y * reach)
    }

    /// The points that the player has passed after this share of the leg. The last is where he is.
    pub fn covered(&self, share: f32) -> Vec<Point> {
        let passed = if self.path.len() > 1 { locate(&self.path, share).0 + 1 } else { 0 };
        self.path[..passed].iter().copied().map(point_of).chain([self.player_at(share)]).collect()
    }

    pub fn facing(&self, share: f32) -> Dir {
        match self.gait {
            Gait::Nudge(dir) | Gait::Backward(dir) => dir,
            Gait::Forward | Gait::Lap => {
                let (tile, _) = locate(&self.path, share);
                self.path[tile].dir_to(self.path[tile + 1]).unwrap_or(Dir::Down)
            }
        }
    }
}

/// The point this share of the way along a path of two or more tiles.
pub fn point_along(path: &[Pos], share: f32) -> Point {
    let (tile, within) = locate(path, share);
    point_of(path[tile]).toward(point_of(path[tile + 1]), within)
}

/// The index of the tile last passed, and the share of the way from it to the next.
fn locate(path: &[Pos], share: f32) -> (usize, f32) {
    let along = share * (path.len() - 1) as f32;
    let tile = (along as usize).min(path.len() - 2);
    (tile, along - tile as f32)
}
