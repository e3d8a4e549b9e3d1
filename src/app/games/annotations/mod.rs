//! The coach's picture over a board. Its parts appear one after another, and a ghost can play in its place.

mod ghost;
mod parts;
mod paths;

use std::mem::discriminant;

use crate::app::board::Viewport;
use crate::app::settings::Settings;
use crate::app::ui::canvas::Canvas;
use crate::coach::{Annotation, Attempt};
use ghost::GhostPlay;
use parts::Look;

/// The seconds that a part takes to appear, which is also the wait for the next.
const APPEARING: f32 = 0.3;
/// The wait for a part that is like the one before it.
const ALIKE: f32 = 0.05;
/// However many parts a stage has, the last begins within this many seconds.
const LATEST_START: f32 = 2.4;
/// The seconds for which a stage of a story stands whole before it fades, and the most for all of them together.
const HOLD: f32 = 0.6;
const ALL_HOLDS: f32 = 3.0;

/// A mark of the picture.
struct TimedMark {
    mark: Annotation,
    /// The seconds since it began to appear. They are negative while it waits.
    age: f32,
    /// The age at which it begins to fade, if a later stage takes its place.
    fades_at: Option<f32>,
}

impl TimedMark {
    /// The age from which it no longer changes.
    fn settles_at(&self) -> f32 {
        self.fades_at.unwrap_or(0.0) + APPEARING
    }

    fn look(&self) -> Look<'_> {
        let faded = self.fades_at.map_or(0.0, |start| ((self.age - start) / APPEARING).clamp(0.0, 1.0));
        Look { mark: &self.mark, shown: self.age / APPEARING, faded }
    }
}

#[derive(Default)]
pub struct CoachPicture {
    picture: Vec<Annotation>,
    parts: Vec<TimedMark>,
    ghost: Option<GhostPlay>,
}

impl CoachPicture {
    /// Marks that are on show already stay as they are, unless they belong to a story.
    pub fn show(&mut self, picture: Vec<Annotation>) {
        if self.is_of(&picture) {
            return;
        }
        let earlier = std::mem::take(&mut self.parts);
        let is_stage = |part: &Annotation| matches!(part, Annotation::Stage(_));
        let mut stages_left = picture.iter().filter(|part| is_stage(part)).count();
        let hold = HOLD.min(ALL_HOLDS / stages_left.max(1) as f32);
        // When the last new mark begins, and the latest that the next may.
        let (mut start, mut latest) = (None::<f32>, LATEST_START);
        for part in &picture {
            let first = self.parts.len();
            for mark in Annotation::marks(std::slice::from_ref(part)) {
                let kept = earlier.iter().find(|it| it.mark == *mark && it.fades_at.is_none() && !is_stage(part));
                let age = kept.map(|it| it.age).unwrap_or_else(|| {
                    // A stage waits until the one before it has faded.
                    let before = if is_stage(part) { &self.parts[first..] } else { &self.parts[..] };
                    let is_alike = before.last().is_some_and(|last| discriminant(&last.mark) == discriminant(mark));
                    let next = start.map_or(0.0, |start| start + if is_alike { ALIKE } else { APPEARING });
                    -*start.insert(next.min(latest))
                });
                self.parts.push(TimedMark { mark: mark.clone(), age, fades_at: None });
            }
            stages_left -= usize::from(is_stage(part));
            if is_stage(part) && stages_left > 0 {
                let end = *start.insert(start.unwrap_or(0.0) + APPEARING + hold);
                latest = end + LATEST_START;
                self.parts[first..].iter_mut().for_each(|it| it.fades_at = Some(end + it.age));
            }
        }
        self.picture = picture;
        self.ghost = None;
    }

    pub fn is_of(&self, picture: &[Annotation]) -> bool {
        self.picture == picture
    }

    pub fn play(&mut self, attempts: Vec<Attempt>) {
        self.ghost = Some(GhostPlay::new(attempts));
    }

    pub fn stop_ghost(&mut self) {
        self.ghost = None;
    }

    pub fn is_moving(&self) -> bool {
        self.ghost.is_some() || self.parts.iter().any(|part| part.age < part.settles_at())
    }

    /// With reduced motion the picture is at its end at once, with the earlier stages of a story faint.
    pub fn advance(&mut self, elapsed: f32, settings: &Settings) {
        let elapsed = elapsed * settings.animation_speed();
        for part in &mut self.parts {
            part.age =
                if settings.reduced_motion { part.settles_at() } else { part.settles_at().min(part.age + elapsed) };
        }
        self.ghost.take_if(|ghost| ghost.advance(elapsed, settings.reduced_motion));
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport) {
        match &self.ghost {
            Some(ghost) => ghost.draw(canvas, view),
            None => parts::draw(canvas, view, self.parts.iter().map(TimedMark::look)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    #[test]
    fn parts_appear_in_turn_and_those_on_show_stay() {
        let [first, second] = [Annotation::Stand(Pos::new(0, 0)), Annotation::Stop(Pos::new(0, 1))];
        let mut picture = CoachPicture::default();
        let visible = |picture: &CoachPicture| picture.parts.iter().filter(|part| part.age > 0.0).count();
        picture.show(vec![first.clone(), second.clone()]);
        picture.advance(APPEARING / 2.0, &Settings::default());
        assert_eq!(visible(&picture), 1);
        picture.advance(2.0 * APPEARING, &Settings::default());
        assert!(visible(&picture) == 2 && !picture.is_moving());
        picture.show(vec![first, Annotation::Stop(Pos::new(1, 1)), second]);
        assert!(visible(&picture) == 2 && picture.is_moving());
    }

    fn story() -> CoachPicture {
        let stage = |col| Annotation::Stage(vec![Annotation::Route(vec![Pos::new(0, col), Pos::new(1, col)])]);
        let mut picture = CoachPicture::default();
        picture.show(vec![Annotation::Subject(Pos::new(0, 0).into()), stage(0), stage(1), stage(2)]);
        picture
    }

    /// The numbers of the marks that have begun to appear and have not faded.
    fn in_sight(picture: &CoachPicture) -> Vec<usize> {
        let looks = picture.parts.iter().map(TimedMark::look).enumerate();
        looks.filter(|(_, look)| look.shown > 0.0 && look.faded < 0.9).map(|(number, _)| number).collect()
    }

    #[test]
    fn a_story_is_shown_one_stage_at_a_time_and_then_rests() {
        let (mut picture, mut seen) = (story(), Vec::new());
        for _ in 0..1000 {
            picture.advance(0.01, &Settings::default());
            seen.push(in_sight(&picture));
        }
        seen.dedup();
        assert_eq!(seen, [&[0][..], &[0, 1], &[0], &[0, 2], &[0], &[0, 3]]);
        assert!(!picture.is_moving());
    }

    #[test]
    fn with_reduced_motion_a_story_is_at_its_end_at_once() {
        let mut picture = story();
        picture.advance(0.01, &Settings { reduced_motion: true, ..Settings::default() });
        assert_eq!((in_sight(&picture), picture.is_moving()), (vec![0, 3], false));
    }
}
