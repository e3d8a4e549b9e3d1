//! The clients who have moved in, and the cat. They answer a click, and stroll for a moment after any input.

use std::f32::consts::PI;

use super::map::MapView;
use super::plots::{CAT, GROUND, Plot, figure};
use super::sky::scatter;
use super::thanks::popping;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Control, Part, Role};
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{Style, ink};
use crate::campaign::{Building, Map, Resident};
use crate::grid::Dir;
use crate::library::{Address, Town};
use crate::wording::campaign::{self, BuildingLine};
use crate::wording::say;

/// In seconds: how long they go on after the last input, and the hop of one who answers.
const STROLL: f32 = 2.5;
const HOP: f32 = 0.4;
/// The width of a figure on the map, and of the cat.
const FIGURE: f32 = 52.0;
const SMALL_FIGURE: f32 = 38.0;

/// The one who is speaking. The cat's number follows those of the map's residents.
struct Chat {
    number: usize,
    age: f32,
}

#[derive(Default)]
pub struct Residents {
    /// The seconds that they have strolled, and those still to come.
    strolled: f32,
    time_left: f32,
    answer: Option<Chat>,
    /// By number, how often each has been spoken to.
    meetings: Vec<usize>,
}

fn home_of(resident: &Resident) -> Option<Address> {
    Building::named(&resident.client).map(Address::Building)
}

impl Residents {
    /// Any input ends an answer, and sets them strolling.
    pub fn stir(&mut self, map: &Map, town: &Town) {
        self.answer = None;
        if map.residents.iter().any(|it| it.stroll > 0.0 && home_of(it).is_some_and(|home| town.is_finished(home))) {
            self.time_left = STROLL;
        }
    }

    pub fn address(&mut self, number: usize) {
        self.meetings.resize(self.meetings.len().max(number + 1), 0);
        self.meetings[number] += 1;
        // They stand and listen, so that a second click finds the speaker in the same place.
        (self.answer, self.time_left) = (Some(Chat { number, age: 0.0 }), 0.0);
    }

    pub fn stand_still(&mut self) {
        self.time_left = 0.0;
    }

    pub fn advance(&mut self, elapsed: f32) {
        let step = elapsed.min(self.time_left);
        self.strolled += step * self.time_left.min(1.0);
        self.time_left -= step;
        if let Some(answer) = &mut self.answer {
            answer.age = (answer.age + elapsed).min(HOP);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.time_left > 0.0 || self.answer.as_ref().is_some_and(|answer| answer.age < HOP)
    }

    /// What a figure covers in the window, and whether it faces left. The cat sits on the roof at `here`.
    fn place(&self, map: &MapView, number: usize, here: Address) -> (Rect, bool) {
        let (foot, side, faces_left) = match map.map.residents.get(number) {
            Some(Resident { foot, stroll, .. }) => {
                let turn = self.strolled * (14.0 + 8.0 * scatter(number as u32)) / stroll.max(1.0) + number as f32 * PI;
                let bob = (self.strolled * 9.0 + number as f32).sin().abs() * stroll.min(2.5) * self.time_left.min(1.0);
                (Point::from(*foot).offset(stroll * turn.sin(), -bob), FIGURE, *stroll > 0.0 && turn.cos() < 0.0)
            }
            None => (Plot::of(here).perch, SMALL_FIGURE, false),
        };
        let top = foot.y - side * (1.0 - GROUND / 96.0);
        (map.rect(Rect::new(foot.x - side / 2.0, top, side, side)), faces_left)
    }

    /// Each fades in with the lights of their building.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        map: &MapView,
        here: Address,
        brightness_of: impl Fn(Address) -> f32,
        can_answer: bool,
    ) {
        let homes = map.map.residents.iter().map(home_of).enumerate();
        let clients = homes.filter_map(|(number, home)| Some((number, Some(home?.building()?), brightness_of(home?))));
        for (number, client, brightness) in clients.chain([(map.map.residents.len(), None, 1.0)]) {
            if brightness <= 0.0 {
                continue;
            }
            let (rect, mirrored) = self.place(map, number, here);
            let control = Control::new(Role::Button, name_of(client), Part::Resident, number);
            let is_hovered = can_answer && canvas.control(rect.inset(rect.w * 0.12, 0.0), control);
            let answer = self.answer.as_ref().filter(|answer| answer.number == number);
            let hop = answer.map_or(0.0, |answer| (answer.age / HOP * PI).sin() * 9.0 * map.zoom);
            let is_happy = is_hovered || answer.is_some();
            let name = figure(client.map_or(CAT, |building| (building.map, building.key)), is_happy);
            let pose = Pose { mirrored, grow: popping(brightness), ..Pose::PLAIN };
            canvas.drawing(Drawing::named(&name), rect.offset(0.0, -hop), pose);
        }
    }

    /// A speech bubble over the speaker, or under one who is too near the top of `room`.
    pub fn draw_answer(&self, canvas: &mut Canvas, map: &MapView, here: Address, room: Rect) {
        let Some(Chat { number, .. }) = self.answer else { return };
        let (resident, meeting) = (map.map.residents.get(number), self.meetings[number] - 1);
        let name = name_of(resident.and_then(home_of).and_then(Address::building));
        let words = resident.map_or_else(|| cat_says(meeting), |it| campaign::small_talk(map.map, it, meeting));
        let (speaker, theme) = (self.place(map, number, here).0, canvas.theme);
        let width =
            canvas.width(&words, Style::SMALL).max(canvas.width(&name.to_uppercase(), Style::TAG)).min(230.0) + 2.0;
        let height = canvas.paragraph_height(&words, Style::SMALL, width, 6) + 36.0;
        let is_above = speaker.y - height - 12.0 >= room.y;
        let top = if is_above { speaker.y - height - 10.0 } else { speaker.bottom() + 10.0 };
        let left = (speaker.centre().x - width / 2.0 - 14.0).min(room.right() - width - 34.0).max(6.0);
        let bubble = Rect::new(canvas.snap(left), canvas.snap(top), width + 28.0, height);
        canvas.cover_part(bubble);
        canvas.round(bubble.offset(1.0, 4.0), 14.0, ink::SHADOW);
        canvas.round(bubble, 14.0, theme.panel);
        let tip = Rect::around(
            Point::new(speaker.centre().x, if is_above { bubble.bottom() + 3.0 } else { top - 3.0 }),
            18.0,
            10.0,
        );
        let turn = if is_above { Dir::Down } else { Dir::Up };
        canvas.drawing(Drawing::named("map/tip"), tip, Pose { turn, ..Pose::tinted(theme.panel) });
        let mut inside = bubble.inset(14.0, 9.0);
        canvas.as_message(|canvas| {
            canvas.text(&name.to_uppercase(), Style::TAG, theme.accent, inside.cut_top(17.0));
            canvas.paragraph(&words, Style::SMALL, theme.text, inside, Align::Left);
        });
    }
}

/// With no building, the cat's.
fn name_of(client: Option<&Building>) -> String {
    client.map_or_else(|| say!("cat-name"), |building| BuildingLine::Client.of(building))
}

fn cat_says(meeting: usize) -> String {
    match meeting % 5 {
        0 => say!("cat-1"),
        1 => say!("cat-2"),
        2 => say!("cat-3"),
        3 => say!("cat-4"),
        _ => say!("cat-5"),
    }
}
