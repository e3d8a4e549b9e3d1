//! The client, who stands outside the building and watches the work.

use std::f32::consts::PI;

use super::effects::{Effect, Effects};
use super::mover::Mood;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;

/// The sizes that a client may have, in the units of the backdrop. The largest that fits is taken.
const SIZES: [f32; 4] = [144.0, 120.0, 96.0, 80.0];
/// How high a hop goes, as a share of the client's size.
const HOP: f32 = 0.14;
/// How far a wince shakes the client to each side, as the same share.
const SHAKE: f32 = 0.03;

/// The drawings of a standing client.
#[derive(Clone, Copy, Debug)]
pub struct Client {
    calm: Drawing,
    happy: Drawing,
    worried: Drawing,
}

impl Client {
    /// `None` if this folder of art has nobody to stand outside.
    pub fn of(folder: &str) -> Option<Client> {
        let [calm, happy, worried] = Drawing::all(&format!("{folder}/figure")).try_into().ok()?;
        Some(Client { calm, happy, worried })
    }

    pub fn draw(self, canvas: &mut Canvas, place: Rect, mood: Mood, effects: &Effects) {
        let Some(light) = canvas.theme.daylight else { return };
        let (mood, shift) = reaction(mood, effects);
        let drawing = match mood {
            Mood::Calm => self.calm,
            Mood::Worried => self.worried,
            Mood::Cheering => self.happy,
        };
        let place = place.offset(shift.x * place.w, shift.y * place.h);
        canvas.drawing(drawing, place, Pose::tinted(light.mixed(Color::WHITE, 0.6)));
    }
}

/// How the client looks, and how far from their place they are, as a share of their size.
fn reaction(mood: Mood, effects: &Effects) -> (Mood, Point) {
    let hops = |count: f32, age: f32| (Mood::Cheering, Point::new(0.0, -HOP * (age * count * PI).sin().abs()));
    let reactions = effects.each().filter_map(|(effect, age)| match (effect, mood) {
        (Effect::Wince, Mood::Calm | Mood::Worried) => {
            Some((Mood::Worried, Point::new(SHAKE * (age * 6.0 * PI).sin(), 0.0)))
        }
        (Effect::Confetti(_), Mood::Cheering) => Some(hops(4.0, age)),
        (Effect::Hop, Mood::Calm) => Some(hops(1.0, age)),
        _ => None,
    });
    reactions.last().unwrap_or((mood, Point::new(0.0, 0.0)))
}

/// Where a client can stand within `free`: on the `kerb` to the right of `building`, or else below it.
pub fn place(building: Rect, free: Rect, kerb: f32, unit: f32) -> Option<Rect> {
    SIZES.into_iter().map(|size| size * unit).find_map(|size| {
        let spare = free.right() - building.right() - size;
        let x = building.right() + (spare / 2.0).min(0.15 * size);
        let beside = Rect::new(x, kerb.min(free.bottom()) - size, size, size);
        let below = Rect::new(building.right().min(free.right()) - 1.25 * size, free.bottom() - size, size, size);
        [beside, below].into_iter().find(|place| {
            let is_within = place.x >= free.x && place.y >= free.y && place.right() <= free.right();
            is_within && reach(*place).overlap(building).is_empty()
        })
    })
}

/// All that a client who stands at `place` can cover while moving.
fn reach(place: Rect) -> Rect {
    Rect { y: place.y - HOP * place.h, h: (1.0 + HOP) * place.h, ..place.inset(-SHAKE * place.w, 0.0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    #[test]
    fn a_client_stands_beside_or_below_a_building_of_any_size_and_never_over_it() {
        let free = Rect::new(0.0, 70.0, 1280.0, 630.0);
        let (mut beside, mut below, mut absent) = (0, 0, 0);
        for (width, height) in (200..=1280).step_by(20).flat_map(|w| (130..=630).step_by(20).map(move |h| (w, h))) {
            let building = Rect::around(free.centre(), width as f32, height as f32);
            let Some(place) = place(building, free, 596.0, 1.0) else {
                assert!(width > 1100 && height > 440, "there is room round {building:?}");
                absent += 1;
                continue;
            };
            assert!(reach(place).overlap(building).is_empty(), "{building:?}");
            assert!(place.right() <= free.right() && place.bottom() <= free.bottom(), "{building:?}");
            *(if place.x >= building.right() { &mut beside } else { &mut below }) += 1;
        }
        assert!(beside > 1000 && below > 50 && absent > 50, "{beside}, {below}, {absent}");
    }

    #[test]
    fn a_client_reacts_and_then_stands_still() {
        for (effect, mood, look, moves) in [
            (Effect::Hop, Mood::Calm, Mood::Cheering, true),
            (Effect::Hop, Mood::Worried, Mood::Worried, false),
            (Effect::Wince, Mood::Worried, Mood::Worried, true),
            (Effect::Wince, Mood::Calm, Mood::Worried, true),
            (Effect::Confetti(Pos::new(1, 1)), Mood::Cheering, Mood::Cheering, true),
        ] {
            let (mut effects, still) = (Effects::default(), Point::new(0.0, 0.0));
            effects.start(effect);
            effects.advance(0.05);
            let (shown, shift) = reaction(mood, &effects);
            assert_eq!((shown, shift != still), (look, moves), "{effect:?}");
            effects.advance(2.0);
            assert_eq!(reaction(mood, &effects), (mood, still), "{effect:?}");
        }
    }
}
