//! The animation of moves. The session has already made them, so no key ever waits for an animation.

use std::collections::VecDeque;
use std::f32::consts::PI;

use super::effects::Effect;
use super::viewport::{heading, point_of};
use crate::app::geometry::Point;
use crate::app::ui::theme::seconds;
use crate::grid::{Dir, Pos};
use crate::level::{Piece, Tile};
use crate::rules::Push;
use crate::rules::parcels::Unpacking;
use crate::sound::Cue;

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
    /// The player stands and faces this way while a parcel unpacks.
    Stand(Dir),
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
    /// What moves along `box_path`.
    pub piece: Piece,
    /// The two open wardrobes. A path that passes them has both in it, and between them nothing is seen.
    pub wardrobes: Option<[Pos; 2]>,
    pub unpacked: Option<ParcelChange>,
    /// Those that are still to come.
    pub moments: Vec<Moment>,
    pub seconds: f32,
}

/// A parcel that unpacks, or that undo packs again.
#[derive(Clone, Debug)]
pub struct ParcelChange {
    pub parcel: Unpacking,
    /// Its home and the tiles of its line, as they were before.
    pub covered: Vec<(Pos, Tile)>,
    pub is_undone: bool,
}

/// Something that happens part of the way along a leg.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub share: f32,
    pub cue: Option<Cue>,
    pub effect: Effect,
}

/// The player as he appears in one frame.
pub struct Figure<'a> {
    /// In tile units.
    pub at: Point,
    pub facing: Dir,
    /// 1, but less on the way into a wardrobe and out of one.
    pub size: f32,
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
        let is_slide = self.legs.iter().any(|leg| leg.unpacked.is_some() || leg.path.len().max(leg.box_path.len()) > 2);
        squeeze(self.legs.iter_mut().collect(), if is_slide { 4.0 * seconds::CATCH_UP } else { seconds::CATCH_UP });
        squeeze(legs.iter_mut().filter(|leg| leg.unpacked.is_none()).collect(), seconds::JOURNEY * 1.5);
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

    /// Takes the moments that the first leg has passed.
    pub fn take_moments(&mut self) -> Vec<Moment> {
        let share = self.share();
        let passed = self.legs.front_mut().map(|leg| leg.moments.extract_if(.., |moment| moment.share <= share));
        passed.into_iter().flatten().collect()
    }

    /// How far along its way the first leg is. Only the last leg eases out, so that a walk does not stutter, and
    /// not one through the wardrobes, whose first half would go by unseen.
    fn share(&self) -> f32 {
        let passes = |leg: &Stride| leg.path.iter().chain(&leg.box_path).any(|&pos| leg.is_wardrobe(pos));
        let eases = self.legs.len() == 1 && self.legs[0].unpacked.is_none() && !passes(&self.legs[0]);
        if eases { 1.0 - (1.0 - self.progress).powi(2) } else { self.progress }
    }

    /// The player part of the way along the first leg, or with none left, resting as given.
    pub fn figure(&self, resting: Pos, facing: Dir) -> Figure<'_> {
        let Some(leg) = self.legs.front() else {
            return Figure { at: point_of(resting), facing, size: 1.0, leg: None };
        };
        let share = self.share();
        let size = leg.size_along(&leg.path, leg.shares(share).0);
        Figure { at: leg.player_at(share), facing: leg.facing(share), size, leg: Some((leg, share)) }
    }
}

/// Speeds the legs up so that together they take at most `most` seconds.
fn squeeze(legs: Vec<&mut Stride>, most: f32) {
    let total: f32 = legs.iter().map(|leg| leg.seconds).sum();
    for leg in legs.into_iter().filter(|_| total > most) {
        leg.seconds *= most / total;
    }
}

impl Stride {
    /// A move made along these paths.
    pub fn forward(path: Vec<Pos>, box_path: Vec<Pos>) -> Stride {
        let extra_tiles = path.len().max(box_path.len()) - 2;
        let seconds = (seconds::STEP + 0.05 * extra_tiles as f32).min(seconds::JOURNEY);
        Stride { gait: Gait::Forward, box_path, seconds, ..Stride::along(path) }
    }

    pub fn nudge(from: Pos, dir: Dir) -> Stride {
        Stride { gait: Gait::Nudge(dir), seconds: seconds::NUDGE, ..Stride::along(vec![from]) }
    }

    fn along(path: Vec<Pos>) -> Stride {
        Stride {
            gait: Gait::Forward,
            path,
            box_path: Vec::new(),
            push: None,
            piece: Piece::BOX,
            wardrobes: None,
            unpacked: None,
            moments: Vec::new(),
            seconds: 0.0,
        }
    }

    /// This leg in a room with these wardrobes open. Passing them takes a moment, and makes a sound.
    pub fn through(mut self, wardrobes: Option<[Pos; 2]>) -> Stride {
        self.wardrobes = wardrobes;
        let hops = self.hops();
        for (path, first) in [(&self.path, 0.0), (&self.box_path, hops.0)] {
            let jumps: Vec<usize> = (1..path.len()).filter(|&n| self.is_jump(path[n - 1], path[n])).collect();
            for n in jumps {
                let share = |hop: usize| (first + hop as f32) / hops.1;
                self.moments.extend([
                    Moment { share: share(n - 2), cue: Some(Cue::Passage), effect: Effect::Glow(path[n - 1]) },
                    Moment { share: share(n - 1), cue: None, effect: Effect::Glow(path[n]) },
                ]);
            }
        }
        self.seconds += if self.moments.is_empty() { 0.0 } else { seconds::PASSAGE };
        self
    }

    /// Has the player pick up the letter, if he enters its tile. False if he does not.
    pub fn pick_up(&mut self, letter: Pos) -> bool {
        let Some(before) = self.path[1..].iter().position(|&pos| pos == letter) else { return false };
        let share = (before as f32 + 0.7) / self.hops().1;
        self.moments.push(Moment { share, cue: Some(Cue::Letter), effect: Effect::Letter(letter) });
        true
    }

    /// This move, which was made in direction `dir`, being undone.
    pub fn backward(mut self, dir: Dir) -> Stride {
        match &mut self.unpacked {
            Some(unpacked) => {
                unpacked.is_undone = true;
                self.seconds /= 2.0;
            }
            // A pull faces its box both ways.
            None if self.gait != Gait::Forward => {}
            None => self.gait = Gait::Backward(dir),
        }
        self.moments.clear();
        self.path.reverse();
        self.box_path.reverse();
        self
    }

    /// Where the box goes from and to.
    pub fn box_move(&self) -> Option<(Pos, Pos)> {
        Some((*self.box_path.first()?, *self.box_path.last()?))
    }

    /// The leg's length in hops from tile to tile: before the box starts, and in all.
    fn hops(&self) -> (f32, f32) {
        let [player, piece] = [&self.path, &self.box_path].map(|path| path.len().saturating_sub(1) as f32);
        let lead = (player - 1.0).max(0.0);
        (lead, lead + piece.max(1.0))
    }

    /// How far the player and the box have come along their own paths. He keeps pace with a sliding box for its first
    /// tile, and then stands. A box beyond the wardrobes waits until he comes out.
    pub fn shares(&self, share: f32) -> (f32, f32) {
        let (lead, all) = self.hops();
        let forward =
            |share: f32| ((share * all / (lead + 1.0)).min(1.0), (share * all - lead).max(0.0) / (all - lead));
        match self.gait {
            Gait::Backward(_) => (1.0 - forward(1.0 - share).0, 1.0 - forward(1.0 - share).1),
            Gait::Forward | Gait::Nudge(_) | Gait::Lap | Gait::Stand(_) => forward(share),
        }
    }

    fn is_wardrobe(&self, pos: Pos) -> bool {
        self.wardrobes.is_some_and(|both| both.contains(&pos))
    }

    fn is_jump(&self, from: Pos, to: Pos) -> bool {
        self.is_wardrobe(from) && self.is_wardrobe(to)
    }

    /// Whether the player enters more than one tile.
    pub fn is_slide(&self) -> bool {
        self.path.iter().filter(|&&pos| !self.is_wardrobe(pos)).count() > 2
    }

    /// How large a thing is, this share of the way along its path. It dwindles into a wardrobe and grows out of one.
    pub fn size_along(&self, path: &[Pos], share: f32) -> f32 {
        if path.len() < 2 {
            return 1.0;
        }
        let (tile, within) = locate(path, share);
        match [path[tile], path[tile + 1]].map(|pos| self.is_wardrobe(pos)) {
            [false, false] => 1.0,
            [false, true] => 1.0 - 0.7 * within * within,
            [true, true] => 0.0,
            [true, false] => 1.0 - 0.7 * (1.0 - within).powi(2),
        }
    }

    fn player_at(&self, share: f32) -> Point {
        let dir = match self.gait {
            Gait::Forward | Gait::Lap | Gait::Backward(_) => return point_along(&self.path, self.shares(share).0),
            Gait::Stand(_) => return point_of(self.path[0]),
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
            Gait::Nudge(dir) | Gait::Backward(dir) | Gait::Stand(dir) => dir,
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
