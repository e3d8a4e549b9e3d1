//! A building is finished: its lights come on, and its client thanks you.

use std::f32::consts::PI;

use super::map::{LAMPLIGHT, MapView};
use super::panel;
use super::plots::{Plot, portrait};
use super::sky::{fading, scatter};
use crate::app::board::confetti;
use crate::app::geometry::Rect;
use crate::app::input::Command;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::theme::{Style, Weight};
use crate::app::ui::widgets;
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
    pub fn new(address: Address) -> Thanks {
        Thanks { address, age: 0.0 }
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
        self.draw_words(canvas, panel::inside(canvas, sheet), town);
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

    fn draw_words(&self, canvas: &mut Canvas, mut rect: Rect, town: &Town) {
        let (theme, is_narrow) = (canvas.theme, canvas.is_narrow());
        rect = rect.centred(1190.0, rect.h);
        let grow = popping(share(self.age, 0.1, 0.6));
        let side = if is_narrow { 92.0 } else { rect.h };
        canvas.drawing(portrait(self.address, true), rect.cut_left(side).centred(side, side), Pose::grown(grow));
        let gap = if is_narrow { 12.0 } else { 28.0 };
        rect.cut_left(gap);
        self.draw_buttons(canvas, rect.cut_right(if is_narrow { 178.0 } else { 230.0 }), town);
        rect.cut_right(gap);

        let mut text = rect.centred(rect.w, 128.0);
        let (caption, words) = match self.address {
            Address::Building(building) => {
                let dark = town.dark_buildings(self.address.map()).count();
                let news = BuildingLine::Lit.of(building);
                let caption = match dark {
                    _ if is_narrow => news,
                    0 => say!("town-all-lit", news),
                    _ => say!("town-still-dark", news, dark),
                };
                (caption, BuildingLine::Thanks.of(building))
            }
            Address::OddJobs => (say!("odd-jobs-done"), say!("odd-jobs-thanks")),
        };
        let mut medals = text.cut_bottom(if is_narrow { 22.0 } else { 30.0 });
        let style = Style { size: if is_narrow { 16.0 } else { 23.0 }, weight: Weight::Bold };
        canvas.as_message(|canvas| {
            canvas.text(&caption.to_uppercase(), Style::TAG, theme.accent, text.cut_top(20.0));
            canvas.paragraph(&say!("town-quote", words), style, theme.text, text, Align::Left);
        });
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

    fn draw_buttons(&self, canvas: &mut Canvas, rect: Rect, town: &Town) {
        let has_extras = town.next_job_at(self.address).is_some() && !town.has_earned_ending(self.address.map());
        let mut rect = rect.centred(rect.w, if has_extras { 100.0 } else { 46.0 });
        let onward = if town.has_earned_ending(self.address.map()) && self.address != Address::OddJobs {
            say!("town-to-the-party")
        } else {
            say!("town-drive-on")
        };
        widgets::button(canvas, rect.cut_top(46.0), &onward, Command::Confirm, true);
        if has_extras {
            widgets::button(canvas, rect.cut_bottom(42.0), &say!("town-stay"), Command::Back, false);
        }
    }
}
