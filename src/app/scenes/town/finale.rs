//! The town's ending: night falls, the van leads every client to a street party at the cottage, and there are fireworks.

use super::map::MapView;
use super::panel;
use super::plots::portrait;
use super::sky::{fading, scatter};
use super::thanks::{popping, share};
use super::van::Van;
use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::input::Command;
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{Color, Style, Weight};
use crate::app::ui::widgets;
use crate::campaign::{Building, Map, TOWN};
use crate::library::{Address, Town};
use crate::session::Medal;
use crate::wording::campaign::BuildingLine;
use crate::wording::say;

/// In seconds.
const NIGHTFALL: f32 = 3.0;
const DRIVE: f32 = 26.0;
const OVER: f32 = 31.0;
/// On the map: the middle of the table with its bunting, and the height of the faces behind it.
const PARTY: Point = Point::new(440.0, 532.0);
const SEATED: f32 = 528.0;
const ROCKETS: u32 = 56;
const CLIMB: f32 = 0.6;
const BURST: f32 = 1.7;
const COLORS: [Color; 5] =
    [Color::hex(0xffd866), Color::hex(0xff8f9f), Color::hex(0x8fd8ff), Color::hex(0x9ff0b8), Color::hex(0xffb070)];
/// The last bursts, which stay in the sky: each one's place on the map and its size.
const LAST_BURSTS: [(f32, f32, f32); 5] =
    [(330.0, 130.0, 0.85), (915.0, 110.0, 0.9), (1190.0, 110.0, 0.75), (44.0, 66.0, 0.55), (1050.0, 56.0, 0.5)];

pub struct Finale {
    age: f32,
    /// The figures of the whole journey, each with its medal.
    tally: [(Medal, usize); 3],
    rooms: usize,
    /// The moves of the best solutions.
    moves: u64,
}

impl Finale {
    pub fn new(town: &Town, cx: &mut Context) -> Finale {
        let rooms = town.rooms_on(Map::town());
        let best =
            |room: usize| town.pack.entry(room).and_then(|entry| cx.store.progress(entry.id, entry.puzzle))?.best_moves;
        Finale {
            age: 0.0,
            tally: [Medal::Tick, Medal::Star, Medal::Gold].map(|least| (least, town.count(rooms.clone(), least))),
            rooms: rooms.len(),
            moves: rooms.clone().filter_map(best).sum(),
        }
    }

    /// From the last building back to where it all began.
    pub fn last_drive() -> Van {
        let mut van = Van::parked_at(Building::on(TOWN).next_back().map_or(Address::OddJobs, Address::Building));
        van.drive_to(Address::at(0), DRIVE);
        van.at_an_even_pace()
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

    /// They rise from behind the hills, so the land is drawn after them.
    pub fn draw_fireworks(&self, canvas: &mut Canvas, map: &MapView) {
        for n in 0..ROCKETS {
            let start = NIGHTFALL - 1.0 + (OVER - NIGHTFALL - 3.0) * (n as f32 / ROCKETS as f32).powf(0.8);
            let x = 40.0 + 1200.0 * (n as f32 * 0.382).fract();
            let is_under_title = (360.0..920.0).contains(&x);
            let place = Point::new(x, if is_under_title { 140.0 } else { 50.0 + 90.0 * scatter(n) });
            draw_rocket(
                canvas,
                map,
                place,
                [0.6, 0.85][n as usize % 2],
                COLORS[n as usize % COLORS.len()],
                self.age - start,
            );
        }
        for (n, (x, y, size)) in LAST_BURSTS.into_iter().enumerate() {
            let age = (self.age - OVER + 2.6 - 0.25 * n as f32).min(CLIMB + BURST * 0.5);
            draw_rocket(canvas, map, Point::new(x, y), size, COLORS[n], age);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &MapView, van: &Van, sheet: Rect) {
        let seated = share(self.age, DRIVE, DRIVE + 1.0);
        for building in Building::on(TOWN).map(Address::Building) {
            let grow = popping(share(van.distance_past(building), -90.0, -30.0));
            let beat = self.age.min(OVER - 1.0) * (6.0 + building.index() as f32 % 3.0);
            let hop = beat.sin().abs() * 9.0 * (1.0 - share(self.age, OVER - 2.0, OVER - 1.0));
            let foot = van.follower(building, 150.0 + 62.0 * building.index() as f32);
            let face = foot.offset(0.0, -16.0).toward(Point::new(foot.x, SEATED), seated);
            let place = map.rect(Rect::around(face.offset(0.0, -hop), 62.0, 62.0));
            canvas.drawing(portrait(building, true), place, Pose::grown(grow));
        }
        if !van.is_driving() {
            map.place(canvas, "town/party", PARTY, 1.0, fading(seated));
            map.draw_mover(canvas, Address::at(0), "room/mover-cheer", 0.0);
        }
        self.draw_title(canvas);
        panel::draw_sheet(canvas, sheet, None);
        let flags = Rect::new(sheet.x, sheet.y, 107.0, 20.0);
        canvas.tiled(Drawing::named("map/bunting"), flags, Rect { h: flags.h, ..sheet.inset(22.0, 0.0) }, Color::WHITE);
        let mut rect = panel::inside(canvas, sheet);
        rect = rect.centred(1100.0, rect.h);
        rect.cut_top(12.0);
        let (width, gap) = if canvas.is_narrow() { (132.0, 12.0) } else { (190.0, 28.0) };
        let label = if van.is_driving() { say!("finale-skip") } else { say!("finale-leave") };
        widgets::button(
            canvas,
            rect.cut_right(width).centred(width, 46.0),
            &label,
            Command::Confirm,
            !van.is_driving(),
        );
        rect.cut_right(gap);
        let passed = Building::on(TOWN).find(|&building| van.distance_past(Address::Building(building)) > -80.0);
        match passed {
            Some(building) if self.age < DRIVE + 2.5 => draw_farewell(canvas, rect, building, gap),
            Some(_) | None => self.draw_tally(canvas, rect),
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let (size, height) = if canvas.is_narrow() { (30.0, 64.0) } else { (52.0, 96.0) };
        let (style, place) = (Style { size, weight: Weight::Bold }, canvas.area().cut_top(height));
        let opacity = share(self.age, 1.0, NIGHTFALL);
        canvas.centred(&say!("finale-title"), style, Color::hex(0xfff6e4).faded(opacity), place);
    }

    fn draw_tally(&self, canvas: &mut Canvas, rect: Rect) {
        let (theme, is_narrow) = (canvas.theme, canvas.is_narrow());
        let mut rect = rect.centred(rect.w, 116.0);
        let [heading, body] = if is_narrow { [Style::STRONG, Style::CAPTION] } else { [Style::TITLE, Style::BODY] };
        let mut row = rect.cut_bottom(rect.h * 0.3);
        canvas
            .as_message(|canvas| canvas.text(&say!("finale-thanks"), heading, theme.text, rect.cut_top(rect.h * 0.45)));
        let words = say!("finale-moves", moves = self.moves);
        canvas.paragraph(&words, body, theme.quiet, rect, Align::Left);
        let style = if is_narrow { Style::LABEL } else { Style::STRONG };
        for (medal, won) in self.tally {
            let figure = match medal {
                Medal::None | Medal::Tick => say!("finale-rooms-won", won, all = self.rooms),
                Medal::Star => say!("finale-stars", won),
                Medal::Gold => say!("finale-gold-stars", won),
            };
            widgets::medal(canvas, row.cut_left(row.h * 0.85), medal);
            row.cut_left(7.0);
            let width = canvas.text(&figure, style, theme.text, row);
            row.cut_left(width + 22.0);
        }
    }
}

fn draw_farewell(canvas: &mut Canvas, mut rect: Rect, building: &'static Building, gap: f32) {
    let theme = canvas.theme;
    let side = rect.h.min(112.0);
    canvas.drawing(portrait(Address::Building(building), true), rect.cut_left(side).centred(side, side), Pose::PLAIN);
    rect.cut_left(gap);
    let mut text = rect.centred(rect.w, 76.0);
    canvas.text(&BuildingLine::Client.of(building).to_uppercase(), Style::TAG, theme.accent, text.cut_top(20.0));
    let style = if canvas.is_narrow() { Style::HEADING } else { Style::TITLE };
    canvas.paragraph(
        &say!("town-quote", words = BuildingLine::Farewell.of(building)),
        style,
        theme.text,
        text,
        Align::Left,
    );
}

/// One rocket, `age` seconds after it was lit: a spark that climbs to `place`, and then its burst.
fn draw_rocket(canvas: &mut Canvas, map: &MapView, place: Point, size: f32, color: Color, age: f32) {
    if (0.0..CLIMB).contains(&age) {
        let spark = Point::new(place.x, 240.0).toward(place, 1.0 - (1.0 - age / CLIMB).powi(2));
        canvas.line(map.point(spark), map.point(spark.offset(0.0, 14.0)), 2.0, color);
    } else if (CLIMB..CLIMB + BURST).contains(&age) {
        let burnt = (age - CLIMB) / BURST;
        let opacity = (2.0 - 2.0 * burnt).min(1.0);
        let grow = 1.0 - (1.0 - (2.0 * burnt).min(1.0)).powi(3);
        let place = place.offset(0.0, 14.0 * burnt * burnt);
        map.glow(canvas, place, 130.0 * size, color.faded(0.3 * opacity));
        map.place(canvas, "map/firework", place, size, Pose { grow, ..Pose::tinted(color.faded(opacity)) });
    }
}
