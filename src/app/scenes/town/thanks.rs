//! A building is finished: its lights come on, and its client thanks you.

use std::f32::consts::PI;

use super::announcement::{self, Announcement};
use super::map::{LAMPLIGHT, MapView};
use super::plots::{Plot, portrait};
use super::sky::{fading, scatter};
use crate::app::board::confetti;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::widgets;
use crate::campaign::Finale;
use crate::library::{Address, Town};
use crate::wording::campaign::BuildingLine;
use crate::wording::say;

/// In seconds from the start.
const LIGHTS_ON: f32 = 0.5;
const FULLY_LIT: f32 = 1.2;
const OVER: f32 = 3.2;
const SPARKLES: u32 = 14;

pub struct Thanks {
    pub address: Address,
    /// Whether its map's ending comes next.
    pub leads_to_ending: bool,
    age: f32,
}

/// How far `age` has come from `start` to `end`, from 0 to 1.
pub fn share(age: f32, start: f32, end: f32) -> f32 {
    ((age - start) / (end - start)).clamp(0.0, 1.0)
}

/// A size that grows from 0 to 1 as `share` does, and overshoots on the way.
pub fn popping(share: f32) -> f32 {
    1.0 + 2.7 * (share - 1.0).powi(3) + 1.7 * (share - 1.0).powi(2)
}

impl Thanks {
    pub fn new(address: Address, leads_to_ending: bool) -> Thanks {
        Thanks { address, leads_to_ending, age: 0.0 }
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.age = (self.age + elapsed).min(OVER);
    }

    pub fn is_moving(&self) -> bool {
        self.age < OVER
    }

    pub fn brightness(&self) -> f32 {
        share(self.age, LIGHTS_ON, FULLY_LIT)
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &MapView, town: &Town, sheet: Rect) {
        self.draw_lighting(canvas, map);
        let rest = self.draw_buttons(canvas, sheet, town);
        self.draw_words(canvas, rest, town);
    }

    fn draw_lighting(&self, canvas: &mut Canvas, map: &MapView) {
        let middle = Plot::of(self.address).frame.centre().offset(0.0, 14.0);
        let flash = (share(self.age, LIGHTS_ON, 2.2) * PI).sin();
        map.glow(canvas, middle, 210.0, LAMPLIGHT.faded(0.5 * flash));
        for n in 0..SPARKLES {
            let start = LIGHTS_ON + 1.6 * scatter(n);
            let grow = (share(self.age, start, start + 0.9) * PI).sin().max(0.0);
            let angle = PI * (n as f32 / (SPARKLES - 1) as f32 * 1.2 - 0.1);
            let place = middle
                .offset(angle.cos() * (96.0 + 30.0 * scatter(n + 50)), -angle.sin() * (76.0 + 30.0 * scatter(n + 90)));
            map.place(canvas, "map/sparkle", place, 0.7, Pose { grow, ..fading(grow * 2.0) });
        }
        let hop = (share(self.age, LIGHTS_ON, 2.3) * 3.0 * PI).sin().abs() * 14.0;
        map.draw_mover(
            canvas,
            self.address,
            if self.age < LIGHTS_ON { "room/mover-back" } else { "room/mover-cheer" },
            hop,
        );
        if (FULLY_LIT - 0.3..OVER - 0.5).contains(&self.age) {
            confetti(canvas, map.point(middle), share(self.age, FULLY_LIT - 0.3, OVER - 0.5));
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, rect: Rect, town: &Town) {
        let (theme, is_narrow) = (canvas.theme, canvas.is_narrow());
        let (caption, words) = match self.address {
            Address::Building(building) => {
                let dark = town.dark_buildings(self.address.map()).count();
                let news = BuildingLine::Lit.of(building);
                let caption = match dark {
                    _ if is_narrow => news,
                    0 if self.address.map().ending == Finale::Party => say!("town-all-lit", news),
                    0 => say!("town-harbour-lit", news),
                    _ => say!("town-still-dark", news, dark),
                };
                (caption, BuildingLine::Thanks.of(building))
            }
            Address::OddJobs => (say!("odd-jobs-done"), say!("odd-jobs-thanks")),
        };
        let announcement = Announcement { portrait: portrait(self.address, true), caption, words };
        let grow = popping(share(self.age, 0.1, 0.6));
        let mut medals = announcement.draw(canvas, rect, grow, if is_narrow { 20.0 } else { 30.0 });
        if self.address == Address::OddJobs {
            return;
        }
        for (n, room) in town.rooms(self.address).enumerate() {
            let start = FULLY_LIT + 0.1 * n as f32;
            let place = medals.cut_left(medals.h + 4.0).cut_left(medals.h);
            canvas.disc(place.centre(), place.h * 0.2, theme.raised);
            widgets::posed_medal(
                canvas,
                place,
                town.medal(room),
                Pose::grown(popping(share(self.age, start, start + 0.35))),
            );
        }
    }

    /// Returns the rest of the sheet.
    fn draw_buttons(&self, canvas: &mut Canvas, sheet: Rect, town: &Town) -> Rect {
        let onward = match (self.leads_to_ending, self.address.map().ending) {
            (true, Finale::Party) => say!("town-to-the-party"),
            (true, Finale::Homecoming) => say!("town-to-the-door"),
            (false, _) => say!("town-drive-on"),
        };
        let has_extras = town.next_job_at(self.address).is_some() && !self.leads_to_ending;
        announcement::draw_buttons(canvas, sheet, 178.0, &onward, has_extras.then(|| say!("town-stay")).as_deref())
    }
}
