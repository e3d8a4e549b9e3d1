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

/// The seconds that a part takes to appear, which is also the wait for the next.
const APPEARING: f32 = 0.3;
/// The wait for a part that is like the one before it.
const ALIKE: f32 = 0.05;
/// However many parts there are, the last begins within this many seconds.
const LATEST_START: f32 = 2.4;

#[derive(Default)]
pub struct CoachPicture {
    /// Each part, with the seconds since it began to appear. They are negative while it waits.
    parts: Vec<(Annotation, f32)>,
    ghost: Option<GhostPlay>,
}

impl CoachPicture {
    /// Parts that are on show already stay as they are.
    pub fn show(&mut self, picture: Vec<Annotation>) {
        if self.is_of(&picture) {
            return;
        }
        let earlier = std::mem::take(&mut self.parts);
        let mut start: Option<f32> = None;
        for part in picture {
            let kept = earlier.iter().find(|(shown, _)| *shown == part).map(|&(_, age)| age);
            let age = kept.unwrap_or_else(|| {
                let is_alike = self.parts.last().is_some_and(|(last, _)| discriminant(last) == discriminant(&part));
                let next = start.map_or(0.0, |start| start + if is_alike { ALIKE } else { APPEARING });
                -*start.insert(next.min(LATEST_START))
            });
            self.parts.push((part, age));
        }
        self.ghost = None;
    }

    pub fn is_of(&self, picture: &[Annotation]) -> bool {
        self.parts.iter().map(|(part, _)| part).eq(picture)
    }

    pub fn play(&mut self, attempts: Vec<Attempt>) {
        self.ghost = Some(GhostPlay::new(attempts));
    }

    pub fn stop_ghost(&mut self) {
        self.ghost = None;
    }

    pub fn is_moving(&self) -> bool {
        self.ghost.is_some() || self.parts.iter().any(|&(_, age)| age < APPEARING)
    }

    pub fn advance(&mut self, elapsed: f32, settings: &Settings) {
        let elapsed = elapsed * settings.animation_speed();
        for (_, age) in &mut self.parts {
            *age = if settings.reduced_motion { APPEARING } else { APPEARING.min(*age + elapsed) };
        }
        self.ghost.take_if(|ghost| ghost.advance(elapsed, settings.reduced_motion));
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport) {
        match &self.ghost {
            Some(ghost) => ghost.draw(canvas, view),
            None => parts::draw(canvas, view, self.parts.iter().map(|(part, age)| (part, age / APPEARING))),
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
        let visible = |picture: &CoachPicture| picture.parts.iter().filter(|(_, age)| *age > 0.0).count();
        picture.show(vec![first.clone(), second.clone()]);
        picture.advance(APPEARING / 2.0, &Settings::default());
        assert_eq!(visible(&picture), 1);
        picture.advance(2.0 * APPEARING, &Settings::default());
        assert!(visible(&picture) == 2 && !picture.is_moving());
        picture.show(vec![first, Annotation::Stop(Pos::new(1, 1)), second]);
        assert!(visible(&picture) == 2 && picture.is_moving());
    }
}
