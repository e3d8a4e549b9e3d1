//! The town's ending: night falls, the van leads every client to a street party at the cottage, and there are fireworks.

use std::f32::consts::PI;

use super::announcement;
use super::ceremony::{self, Journey};
use super::map::MapView;
use super::plots::figure;
use super::sky::{fading, scatter};
use super::thanks::{popping, share};
use super::van::Van;
use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::scenes::fireworks::Rocket;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::campaign::Map;
use crate::library::{Address, Town};
use crate::wording::{Worded, say};

/// In seconds.
const NIGHTFALL: f32 = 3.0;
const DRIVE: f32 = 26.0;
const OVER: f32 = 32.0;
/// On the map: the middle of the table with its bunting, the feet of those behind it, and the chair at its head.
const TABLE: Point = Point::new(470.0, 540.0);
const BEHIND_TABLE: f32 = 574.0;
const CHAIR: Point = Point::new(176.0, 604.0);
const CONSTELLATION: Point = Point::new(1090.0, 84.0);
const ROCKETS: u32 = 60;

pub struct Party {
    age: f32,
    tally: Journey,
}

impl Party {
    pub fn new(town: &Town, cx: &mut Context) -> Party {
        Party { age: 0.0, tally: Journey::of(town.rooms_on(Map::town()), town, cx) }
    }

    /// From the last building back to where it all began.
    pub fn last_drive(host: Address) -> Van {
        Van::parading(host.map().buildings().next_back().map_or(host, Address::Building), host, DRIVE)
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.age = (self.age + elapsed).min(OVER);
    }

    pub fn is_moving(&self) -> bool {
        self.age < OVER
    }

    pub fn nightfall(&self) -> f32 {
        share(self.age, 0.0, NIGHTFALL)
    }

    /// They rise from behind the hills, so the land is drawn after them. When the last has burnt out, the stars
    /// show a van.
    pub fn draw_fireworks(&self, canvas: &mut Canvas, map: &MapView) {
        let (first, last) = (NIGHTFALL - 1.0, OVER - Rocket::SECONDS);
        for number in 0..ROCKETS {
            let start = first + (last - first) * (number as f32 / ROCKETS as f32).powf(0.75);
            let x = 40.0 + 1200.0 * (number as f32 * 0.382).fract();
            let is_under_title = (360.0..920.0).contains(&x);
            let y = if is_under_title { 140.0 } else { 50.0 + 90.0 * scatter(number) };
            let [from, to] = [240.0, y].map(|y| map.point(Point::new(x, y)));
            Rocket { number, from, to, zoom: map.zoom }.draw(canvas, self.age - start);
        }
        map.place(canvas, &map.own("constellation"), CONSTELLATION, 1.0, fading(share(self.age, OVER - 1.5, OVER)));
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &MapView, van: &Van, sheet: Rect) {
        let seated = share(self.age, DRIVE, DRIVE + 1.0);
        for building in map.map.buildings() {
            let (address, number) = (Address::Building(building), building.index as f32);
            let grow = popping(share(van.distance_past(address), -90.0, -30.0));
            let beat = self.age * (6.0 + number % 3.0);
            let hop = beat.sin().abs() * 7.0 * (1.0 - share(self.age, OVER - 2.0, OVER - 1.0));
            let on_road = van.follower(address, 150.0 + 62.0 * number).offset(0.0, 10.0);
            let foot = on_road.toward(Point::new(TABLE.x + 60.0 * (number - 3.5), BEHIND_TABLE), seated);
            let name = figure((building.map, building.key), true);
            map.stand(canvas, &name, foot.offset(0.0, -hop), 0.78, Pose::grown(grow));
        }
        map.place(canvas, &map.own("party"), TABLE, 1.0, fading(seated));
        self.draw_chair(canvas, map);
        ceremony::draw_title(canvas, &say!("finale-title"), share(self.age, 1.0, NIGHTFALL));

        let sheet = ceremony::draw_sheet(canvas, sheet);
        let (onward, stay) = match map.map.onward() {
            _ if van.is_driving() => (say!("finale-skip"), None),
            Some(next) => (next.words(), Some(map.map.words())),
            None => (map.map.words(), None),
        };
        let rest = announcement::draw_buttons(canvas, sheet, 140.0, &onward, stay.as_deref());
        match map.map.buildings().find(|&building| van.distance_past(Address::Building(building)) > -80.0) {
            Some(building) if self.age < DRIVE + 3.5 => ceremony::draw_farewell(canvas, rest, building),
            Some(_) | None => {
                self.tally.draw(canvas, rest, &say!("finale-thanks"), &say!("finale-moves", moves = self.tally.moves));
            }
        }
    }

    /// Mrs Bramble has kept it for Mr. Mover, who hops into it from the van.
    fn draw_chair(&self, canvas: &mut Canvas, map: &MapView) {
        map.stand(canvas, &map.own("cottage/furniture-armchair"), CHAIR, 0.86, Pose::PLAIN);
        if self.age >= DRIVE {
            let leap = share(self.age, DRIVE + 1.6, DRIVE + 2.2);
            let foot = CHAIR.offset(-70.0, -6.0).toward(CHAIR.offset(0.0, -15.0), leap);
            let name = if leap > 0.0 { "room/mover-cheer" } else { "room/mover-front" };
            map.stand(canvas, name, foot.offset(0.0, -34.0 * (leap * PI).sin()), 0.62, Pose::PLAIN);
        }
    }
}
