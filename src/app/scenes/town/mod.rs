//! Mr. Mover's menu: the buildings along a road, and the rooms of the one where the van stands.

mod finale;
mod map;
pub mod panel;
mod plots;
mod signs;
pub mod sky;
mod thanks;
mod van;

use finale::Finale;
use map::{Lighting, MapView};
use thanks::Thanks;
use van::Van;

use super::next::{Next, Opening};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Button, Command, Part};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::campaign::Map;
use crate::library::{Address, Town};
use crate::session::Medal;
use crate::sound::Cue;

/// What the profile calls the ending, among the celebrations that have been seen.
const ENDING: &str = "ending";
/// How dark it has grown when the last building is lit. The ending takes it on to night.
const LAST_LIGHT: f32 = 0.7;
/// In seconds: a drive that the player asked for, and the drive on from a finished building.
const ERRAND: f32 = 0.7;
const DRIVE_ON: f32 = 2.0;

enum Celebration {
    Thanks(Thanks),
    Finale(Finale),
}

pub struct TownMenu {
    town: Town,
    /// The chosen room.
    selected: usize,
    /// The first room in view, counted from the first at its address.
    first_shown: usize,
    van: Van,
    celebration: Option<Celebration>,
}

/// Whether the work at an address is done, and its client has yet to say so.
pub fn awaits_thanks(town: &Town, address: Address, cx: &Context) -> bool {
    town.is_finished(address) && !cx.library.profile().has_celebrated(address.key())
}

impl TownMenu {
    /// Opens on the room to go on with.
    pub fn new(cx: &mut Context) -> TownMenu {
        let town = cx.library.town(&mut cx.store);
        let mut menu =
            TownMenu { town, selected: 0, first_shown: 0, van: Van::arriving_at(Address::at(0)), celebration: None };
        if let Some(last) = menu.last_played(cx) {
            menu.selected = menu.room_after(last, cx);
            if menu.town.medal(last) != Medal::None && !menu.town.is_extra(last) && menu.address() != Address::OddJobs {
                menu.selected = menu.next_required_room().unwrap_or(menu.selected);
            }
        }
        if cx.library.profile().last_level().is_some() || cx.settings.reduced_motion {
            menu.van = Van::parked_at(menu.address());
        }
        menu
    }

    /// Reads the medals again, and begins any celebration that is due. `has_played` if a room was just left.
    pub fn enter(&mut self, has_played: bool, cx: &mut Context) {
        let before = std::mem::replace(&mut self.town, cx.library.town(&mut cx.store));
        if has_played && let Some(last) = self.last_played(cx) {
            self.selected = self.room_after(last, cx);
            let here = self.address();
            self.van = Van::parked_at(here);
            let [then, now] = [&before, &self.town].map(|town| town.count(town.rooms(here), Medal::Tick));
            if self.town.drives_on(here, now > then) && !awaits_thanks(&self.town, here, cx) {
                self.drive_on();
            }
        }
        if self.celebration.is_none() || has_played {
            self.celebrate(cx);
        }
    }

    pub fn town(&self) -> &Town {
        &self.town
    }

    /// Its name in the trace, while it celebrates.
    pub fn celebration_name(&self) -> Option<&'static str> {
        self.celebration.as_ref().map(|celebration| match celebration {
            Celebration::Thanks(_) => "thanks",
            Celebration::Finale(_) => "ending",
        })
    }

    /// The ending has the whole window.
    pub fn hides_header(&self) -> bool {
        matches!(self.celebration, Some(Celebration::Finale(_)))
    }

    /// The map on show, which is the one with the chosen room.
    pub fn map(&self) -> &'static Map {
        self.address().map()
    }

    /// Drives to the next job on a map. A celebration that is under way counts as seen.
    pub fn go_to(&mut self, map: &'static Map, cx: &mut Context) {
        if map == self.map() {
            return;
        }
        if self.celebration.is_some() {
            self.end_celebration(true, cx);
        }
        let next = self.town.dark_buildings(map).chain(Address::on(map)).next();
        if let (None, Some(address)) = (&self.celebration, next) {
            self.visit(address);
            self.skip_motion_if_asked(cx);
        }
    }

    /// Whether this map's ending can be played again now.
    pub fn offers_ending(&self) -> bool {
        self.map() == Map::town() && self.town.has_earned_ending(self.map()) && self.celebration.is_none()
    }

    /// The town's hour, for the pages that lie under its sky.
    pub fn dusk(&self) -> f32 {
        self.hour(Map::town())
    }

    /// Time passes as the buildings are lit: the sun sets on the town, and rises on the harbour.
    fn hour(&self, map: &Map) -> f32 {
        let lit: f32 = map.buildings().map(|building| self.lighting(Address::Building(building)).whole).sum();
        let hour = LAST_LIGHT * lit / map.buildings().count() as f32;
        match &self.celebration {
            Some(Celebration::Finale(finale)) => hour + (1.0 - hour) * finale.nightfall(),
            _ => hour,
        }
    }

    fn address(&self) -> Address {
        self.town.address_of(self.selected)
    }

    fn last_played(&self, cx: &Context) -> Option<usize> {
        let id = cx.library.profile().last_level()?;
        (0..self.town.pack.entries.len()).find(|&room| self.town.pack.entry(room).is_some_and(|entry| entry.id == id))
    }

    /// The same room while it is under way, or else the next job at its address.
    fn room_after(&self, last: usize, cx: &mut Context) -> usize {
        let is_won = self.town.pack.entry(last).and_then(|entry| cx.store.is_won_now(entry.id));
        self.town.next_job_after(last).filter(|_| is_won == Some(true)).unwrap_or(last)
    }

    /// The next job in the next dark building, once this one is lit.
    fn next_required_room(&self) -> Option<usize> {
        let onward = self.town.next_dark_building(self.address()).filter(|&next| next != self.address())?;
        self.town.next_job_at(onward)
    }

    fn celebrate(&mut self, cx: &mut Context) {
        let due = Address::all().find(|&address| awaits_thanks(&self.town, address, cx));
        self.celebration = None;
        if let Some(address) = due {
            if address != self.address() {
                self.visit(address);
            }
            self.van = Van::parked_at(address);
            self.celebration = Some(Celebration::Thanks(Thanks::new(address)));
            cx.sound(Cue::Win);
        } else if self.town.has_earned_ending(Map::town()) && !cx.library.profile().has_celebrated(ENDING) {
            self.begin_finale(cx);
        }
        self.skip_motion_if_asked(cx);
    }

    fn begin_finale(&mut self, cx: &mut Context) {
        self.van = Finale::last_drive();
        self.selected = 0;
        self.celebration = Some(Celebration::Finale(Finale::new(&self.town, cx)));
        cx.sound(Cue::Win);
    }

    /// Closes the celebration. Unless the player `stays`, the van drives on.
    fn end_celebration(&mut self, stays: bool, cx: &mut Context) {
        let key = match &self.celebration {
            Some(Celebration::Thanks(thanks)) => thanks.address.key(),
            Some(Celebration::Finale(_)) => ENDING,
            None => return,
        };
        cx.library.note_celebrated(key, &mut cx.store);
        if key == ENDING {
            self.van = Van::parked_at(self.address());
        } else if !stays {
            self.drive_on();
        }
        self.celebrate(cx);
    }

    fn drive_on(&mut self) {
        if let Some(room) = self.next_required_room() {
            self.selected = room;
            self.van.drive_to(self.address(), DRIVE_ON);
        }
    }

    fn visit(&mut self, address: Address) {
        self.select(self.town.next_job_at(address).unwrap_or(self.town.rooms(address).start));
    }

    fn select(&mut self, room: usize) {
        self.selected = room.min(self.town.pack.entries.len() - 1);
        self.van.drive_to(self.address(), ERRAND);
    }

    fn play(&self) -> Next {
        Next::Play(self.town.level(self.selected), Opening::Resume)
    }

    /// `Next::Pass` for what is not the town's to do.
    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let next = match action {
            Action::Command(command @ (Command::Confirm | Command::Back)) if self.celebration.is_some() => {
                self.end_celebration(command == Command::Back, cx);
                Next::Stay
            }
            _ if self.hides_header() => Next::Stay,
            Action::Press(pointer) if pointer.part == Part::Building && self.celebration.is_some() => {
                self.end_celebration(true, cx);
                self.choose(action, cx)
            }
            _ if self.celebration.is_some() => Next::Pass,
            _ => self.choose(action, cx),
        };
        self.skip_motion_if_asked(cx);
        next
    }

    fn choose(&mut self, action: Action, cx: &mut Context) -> Next {
        let here = self.address();
        let rooms = self.town.rooms(here);
        match action {
            _ if self.celebration.is_some() => {}
            Action::Command(Command::Confirm) => return self.play(),
            Action::Command(Command::Left) if self.selected > rooms.start => self.select(self.selected - 1),
            Action::Command(Command::Left) if here.index() > 0 => {
                self.select(self.town.rooms(Address::at(here.index() - 1)).end - 1);
            }
            Action::Command(Command::Right) if self.selected + 1 < rooms.end => self.select(self.selected + 1),
            Action::Command(Command::Right) if Address::at(here.index() + 1) != here => {
                self.select(self.town.rooms(Address::at(here.index() + 1)).start);
            }
            Action::Command(Command::Left | Command::Right) => {}
            Action::Command(Command::Up | Command::PageUp) => self.step_to(Address::at(here.index() + 1)),
            Action::Command(Command::Down | Command::PageDown) => {
                self.step_to(Address::at(here.index().saturating_sub(1)))
            }
            Action::Command(Command::First) => self.select(rooms.start),
            Action::Command(Command::Last) => self.select(rooms.end - 1),
            Action::Command(Command::Digit(digit @ 1..)) => {
                let numbered = Address::on(self.map()).nth(usize::from(digit) - 1);
                self.step_to(numbered.unwrap_or(if digit == 9 { Address::OddJobs } else { here }));
            }
            Action::Command(Command::Solution) if self.offers_ending() => self.begin_finale(cx),
            Action::Wheel(turn) if turn.steps != 0 => {
                self.select(self.selected.saturating_add_signed(-turn.steps).clamp(rooms.start, rooms.end - 1));
            }
            Action::Press(pointer) => match pointer.part {
                Part::Building => self.step_to(Address::at(pointer.index)),
                Part::Signpost => self.go_to(self.map().onward().unwrap_or(self.map()), cx),
                Part::Card => {
                    self.select(pointer.index);
                    if pointer.button == Button::Left {
                        return self.play();
                    }
                }
                Part::Less | Part::More => {
                    self.select(pointer.index);
                    self.first_shown = pointer.index - rooms.start;
                }
                _ => return Next::Pass,
            },
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// The chosen room stays as it is if the van is there already.
    fn step_to(&mut self, address: Address) {
        if address != self.address() {
            self.visit(address);
        }
    }

    fn skip_motion_if_asked(&mut self, cx: &Context) {
        if cx.settings.reduced_motion {
            self.advance(f32::MAX);
        }
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.van.advance(elapsed);
        match &mut self.celebration {
            Some(Celebration::Thanks(thanks)) => thanks.advance(elapsed),
            Some(Celebration::Finale(finale)) => finale.advance(elapsed),
            None => {}
        }
    }

    pub fn pace(&self) -> Pace {
        let is_celebrating = match &self.celebration {
            Some(Celebration::Thanks(thanks)) => thanks.is_moving(),
            Some(Celebration::Finale(finale)) => finale.is_moving(),
            None => false,
        };
        Pace::of(is_celebrating || self.van.is_driving(), false)
    }

    fn lighting(&self, address: Address) -> Lighting {
        let required = self.town.required(address);
        let windows = self.town.count(required.clone(), Medal::Tick) as f32 / required.len().max(1) as f32;
        let whole = match &self.celebration {
            Some(Celebration::Thanks(thanks)) if thanks.address == address => thanks.brightness(),
            _ => f32::from(self.town.is_finished(address)),
        };
        Lighting { windows, whole }
    }

    /// Draws all but the header, which takes the window down to `top`. Returns the free place above the panel.
    pub fn draw(&mut self, canvas: &mut Canvas, top: f32, cx: &Context) -> Rect {
        let mut room = canvas.area();
        let sheet = room.cut_bottom(panel::height(canvas));
        room.cut_top(top);
        let map = MapView::fitting(canvas, room, self.map(), self.hour(self.map()));
        map.draw_sky(canvas);
        if let Some(Celebration::Finale(finale)) = &self.celebration {
            finale.draw_fireworks(canvas, &map);
        }
        let above_sheet = Rect { h: sheet.y + panel::SHEET_RADIUS, ..canvas.area() };
        canvas.clipped(above_sheet, |canvas| {
            map.draw_land(canvas, "land");
            map.draw_props(canvas, |address| self.lighting(address).whole);
        });
        for address in Address::on(self.map()) {
            map.draw_building(canvas, address, self.lighting(address));
        }
        map.draw_van(
            canvas,
            &self.van,
            if self.town.has_earned_ending(self.map()) { "map/van-empty" } else { "room/van" },
        );
        if let Some(Celebration::Finale(finale)) = &self.celebration {
            finale.draw(canvas, &map, &self.van, sheet);
            return room;
        }
        signs::draw_signpost(canvas, &map);
        let sign = signs::draw(canvas, &map, &self.town, self.address());
        // The sheet's tip would point at the wrong sign if another lay between them.
        panel::draw_sheet(canvas, sheet, (sheet.y - sign.bottom() < sign.h).then_some(sign.centre().x));
        if let Some(Celebration::Thanks(thanks)) = &self.celebration {
            thanks.draw(canvas, &map, &self.town, sheet);
            return room;
        }
        if !self.van.is_driving() {
            let is_done = self.town.is_finished(self.address());
            map.draw_mover(canvas, self.address(), if is_done { "room/mover-cheer" } else { "room/mover-front" }, 0.0);
        }
        panel::draw(canvas, sheet, &self.town, self.selected, &mut self.first_shown, cx);
        room
    }
}
