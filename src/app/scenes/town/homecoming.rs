//! The true ending: the sun comes up, everyone follows the van to Mr. Mover's door, and Percy brings the letters.

use std::f32::consts::PI;

use super::announcement::{self, Announcement};
use super::ceremony::{self, Journey};
use super::map::MapView;
use super::plots::{CAT, figure, layer, portrait, postmaster};
use super::sky::fading;
use super::thanks::{popping, share};
use super::van::Van;
use crate::app::board::confetti;
use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, Weight};
use crate::campaign::Building;
use crate::library::{Address, LostLetters, Town};
use crate::wording::campaign::BuildingLine;
use crate::wording::{Worded, say};

/// In seconds: the drive, the glare that hides the cut to the door, and the time that each picture there takes.
const DRIVE: f32 = 20.0;
const GLARE: f32 = 0.7;
const PICTURE: f32 = 4.5;
/// On the map of the doorstep: the foot of the house, where Mr. Mover stands, and the chair that the cat has taken.
const HOUSE: Point = Point::new(640.0, 526.0);
const DOOR: Point = Point::new(680.0, 540.0);
const CHAIR: Point = Point::new(566.0, 566.0);
const HOUSE_SIZE: f32 = 2.4;
const SUNLIGHT: Color = Color::hex(0xfff6e4);

/// In their order. Those at the door have words to be read, so each waits for Enter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Parade,
    Letters,
    Welcome,
    Tally,
}

pub struct Homecoming {
    host: Address,
    page: Page,
    /// Of the page.
    age: f32,
    letters: LostLetters,
    tally: Journey,
}

impl Homecoming {
    pub fn new(host: Address, town: &Town, cx: &mut Context) -> Homecoming {
        let tally = Journey::of(town.rooms_in_buildings(), town, cx);
        Homecoming { host, page: Page::Parade, age: 0.0, letters: LostLetters::read(&mut cx.store), tally }
    }

    pub fn last_drive(host: Address) -> Van {
        Van::parading(Address::on(host.map()).next().unwrap_or(host), host, DRIVE)
    }

    /// False after the last page.
    pub fn turn_page(&mut self) -> bool {
        self.page = match self.page {
            Page::Parade => Page::Letters,
            Page::Letters => Page::Welcome,
            Page::Welcome => Page::Tally,
            Page::Tally => return false,
        };
        self.age = 0.0;
        true
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.age += elapsed.min(DRIVE + GLARE + PICTURE);
        if self.page == Page::Parade && self.age >= DRIVE + GLARE {
            (self.page, self.age) = (Page::Letters, self.age - DRIVE - GLARE);
        }
        if self.is_at_the_door() {
            self.age = self.age.min(PICTURE);
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.is_at_the_door() || self.age < PICTURE
    }

    pub fn is_at_the_door(&self) -> bool {
        self.page != Page::Parade
    }

    pub fn sunrise(&self) -> f32 {
        if self.is_at_the_door() { 1.0 } else { share(self.age, 0.0, DRIVE * 0.6) }
    }

    /// The seconds since a page began, if it has.
    fn since(&self, page: Page) -> f32 {
        if self.page == page { self.age } else { PICTURE * f32::from(self.page as u8 > page as u8) }
    }

    /// Every client but the host, those who live nearest first.
    fn guests(&self) -> impl Iterator<Item = &'static Building> {
        Building::all().iter().rev().filter(|&building| Address::Building(building) != self.host)
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &MapView, van: &Van, sheet: Rect) {
        let glare = if self.is_at_the_door() {
            self.draw_doorstep(canvas, map);
            ceremony::draw_title(canvas, &say!("homecoming-title"), 1.0);
            1.0 - share(self.since(Page::Letters), 0.0, GLARE)
        } else {
            self.draw_parade(canvas, map, van);
            share(self.age, DRIVE, DRIVE + GLARE)
        };
        if glare > 0.0 {
            canvas.fill(canvas.area(), SUNLIGHT.faded(glare));
        }
        let sheet = ceremony::draw_sheet(canvas, sheet);
        let onward = match self.page {
            Page::Parade => say!("finale-skip"),
            Page::Letters | Page::Welcome => say!("homecoming-next"),
            Page::Tally => map.map.words(),
        };
        let rest = announcement::draw_buttons(canvas, sheet, 140.0, &onward, None);
        self.draw_words(canvas, rest, van);
    }

    fn draw_words(&self, canvas: &mut Canvas, rect: Rect, van: &Van) {
        let speaker = match self.page {
            Page::Parade => {
                let neighbours = self.guests().filter(|guest| Address::Building(guest).map() == self.host.map());
                let mut passed = neighbours.filter(|&guest| van.distance_past(Address::Building(guest)) > -40.0);
                passed.next()
            }
            Page::Letters => {
                let (found, all) = (self.letters.found, self.letters.total());
                let caption = postmaster().building().map(|it| BuildingLine::Client.of(it)).unwrap_or_default();
                let words = if found == all {
                    say!("homecoming-all-letters")
                } else {
                    say!("homecoming-some-letters", found, missing = all - found)
                };
                Announcement { portrait: portrait(postmaster(), true), caption, words }.draw(canvas, rect, 1.0, 0.0);
                return;
            }
            Page::Welcome => self.host.building(),
            Page::Tally => {
                let words = say!("homecoming-moves", moves = self.tally.moves);
                return self.tally.draw(canvas, rect, &say!("homecoming-thanks"), &words);
            }
        };
        if let Some(building) = speaker {
            ceremony::draw_farewell(canvas, rect, building);
        }
    }

    fn draw_parade(&self, canvas: &mut Canvas, map: &MapView, van: &Van) {
        for (n, guest) in self.guests().enumerate() {
            let hop = (self.age * (6.0 + n as f32 % 3.0)).sin().abs() * 6.0;
            let foot = van.escort(Address::Building(guest), 100.0 + 50.0 * n as f32).offset(0.0, 10.0 - hop);
            map.stand(canvas, &figure((guest.map, guest.key), true), foot, 0.66, Pose::PLAIN);
        }
    }

    fn draw_doorstep(&self, canvas: &mut Canvas, map: &MapView) {
        let (arrived, welcomed) = (self.since(Page::Letters), self.since(Page::Welcome));
        map.draw_land(canvas, "doorstep");
        self.draw_letters(canvas, map);
        map.stand(canvas, layer(self.host, "lit").path(), HOUSE, HOUSE_SIZE, Pose::PLAIN);
        map.place(canvas, &map.own("mat"), DOOR.offset(0.0, 6.0), 1.0, Pose::PLAIN);
        let style = Style { size: (17.0 * map.zoom).max(10.0), weight: Weight::Bold };
        let mat = map.rect(Rect::around(DOOR.offset(0.0, 16.0), 136.0, 26.0));
        canvas.centred(&say!("homecoming-mat"), style, SUNLIGHT, mat);
        map.stand(canvas, &map.own("movers-house/furniture-easy-chair"), CHAIR, 1.05, Pose::PLAIN);
        map.stand(canvas, &figure(CAT, welcomed > 0.0), CHAIR.offset(2.0, -26.0), 0.74, Pose::PLAIN);

        // Percy stands nearest, since he has something to deliver.
        let mut guests = Vec::from_iter(self.guests());
        guests.sort_by_key(|&guest| Address::Building(guest) != postmaster());
        let cheer = share(welcomed, 0.0, 0.2) * (1.0 - share(welcomed, PICTURE - 1.5, PICTURE - 0.5));
        for (n, guest) in guests.into_iter().enumerate() {
            let (is_left, rank) = (n % 2 == 1, (n / 2) as f32);
            let away = 180.0 + 76.0 * rank;
            let hop = (welcomed * (6.0 + n as f32 % 3.0)).sin().abs() * 14.0 * cheer;
            let foot = HOUSE.offset(if is_left { -away } else { away }, 48.0 + 22.0 * (rank % 2.0) - hop);
            let grow = popping(share(arrived, 0.3 + 0.07 * n as f32, 0.7 + 0.07 * n as f32));
            let name = figure((guest.map, guest.key), welcomed > 0.0);
            map.stand(canvas, &name, foot, 1.1, Pose { grow, mirrored: !is_left, ..Pose::PLAIN });
        }
        let hop = (share(welcomed, 0.0, 1.8) * 3.0 * PI).sin().abs() * 22.0;
        let mover = if welcomed > 0.0 { "room/mover-cheer" } else { "room/mover-front" };
        map.stand(canvas, mover, DOOR.offset(0.0, -hop), 1.1, Pose::PLAIN);
        if welcomed > 0.0 && welcomed < 3.0 {
            let side = [0.0, -360.0, 360.0][welcomed as usize];
            confetti(canvas, map.point(HOUSE.offset(side, -160.0)), welcomed.fract());
        }
    }

    /// Each letter that was found flies from Percy's bag to its peg on the washing lines.
    fn draw_letters(&self, canvas: &mut Canvas, map: &MapView) {
        let (age, half) = (self.since(Page::Letters), self.letters.total().div_ceil(2));
        for n in 0..self.letters.total() {
            // These follow the two lines that `doorstep.svg` has.
            let along = ((n % half) as f32 + 0.5) / half as f32;
            let left = if n < half { 90.0 } else { 790.0 };
            let peg = Point::new(left + 400.0 * along, 366.0 + 120.0 * along * (1.0 - along));
            map.place(canvas, &map.own("peg"), peg.offset(0.0, 20.0), 1.0, Pose::PLAIN);
            let flight = share(age, 1.4 + 0.18 * n as f32, 2.0 + 0.18 * n as f32);
            if n < self.letters.found && flight > 0.0 {
                let place = HOUSE.offset(180.0, 0.0).toward(peg.offset(0.0, 24.0), flight);
                let place = map.rect(Rect::around(place.offset(0.0, -70.0 * (flight * PI).sin()), 62.0, 62.0));
                canvas.posed(Sprite::Envelope, place, fading(4.0 * flight));
            }
        }
    }
}
