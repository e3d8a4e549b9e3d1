//! Mr. Mover's menu: the buildings along the roads of two maps, and the rooms of the one where the van stands.

mod announcement;
mod celebration;
mod ceremony;
mod homecoming;
mod map;
mod news;
pub mod panel;
mod party;
mod picture;
mod plots;
mod residents;
mod signs;
pub mod sky;
mod thanks;
mod van;

use celebration::Celebration;
pub use celebration::{awaits_ending, awaits_thanks};
pub use plots::{figure, layer};
use residents::Residents;
pub use thanks::{popping, share};
use van::Van;

use super::next::{Next, Opening};
use crate::app::context::Context;
use crate::app::input::{Action, Button, Command, Part};
use crate::app::pace::Pace;
use crate::campaign::Map;
use crate::library::{Address, Town};
use crate::session::Medal;

/// In seconds: a drive that the player asked for, and the drive on from a finished building.
const ERRAND: f32 = 0.7;
const DRIVE_ON: f32 = 2.0;

pub struct TownMenu {
    town: Town,
    /// The chosen room.
    selected: usize,
    /// The first room in view, counted from the first at its address.
    first_shown: usize,
    van: Van,
    residents: Residents,
    celebration: Option<Celebration>,
}

impl TownMenu {
    /// Opens on the room to go on with.
    pub fn new(cx: &mut Context) -> TownMenu {
        let town = cx.library.town(&mut cx.store);
        let (van, residents) = (Van::arriving_at(Address::at(0)), Residents::default());
        let mut menu = TownMenu { town, selected: 0, first_shown: 0, van, residents, celebration: None };
        if let Some(last) = menu.last_played(cx) {
            menu.selected = menu.room_after(last, cx);
            let is_main_room = !menu.town.is_extra(last) && menu.address() != Address::OddJobs;
            let has_new_rooms = menu.town.renewed_buildings().any(|building| building == menu.address());
            if menu.town.medal(last) != Medal::None && is_main_room && !has_new_rooms {
                menu.selected = menu.next_required_room().unwrap_or(menu.selected);
            }
        } else if cx.library.profile().last_level().is_some()
            && let Some(dark) = Address::buildings().find(|&building| !menu.town.is_finished(building))
        {
            menu.selected = menu.town.next_job_at(dark).unwrap_or(0);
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
        self.residents.stir(self.map(), &self.town);
        self.skip_motion_if_asked(cx);
        if self.celebration.is_none() || has_played {
            self.celebrate(cx);
        }
    }

    pub fn town(&self) -> &Town {
        &self.town
    }

    /// Its name in the trace, while it celebrates.
    pub fn celebration_name(&self) -> Option<&'static str> {
        self.celebration.as_ref().map(Celebration::name)
    }

    /// An ending has the whole window.
    pub fn hides_header(&self) -> bool {
        self.celebration.as_ref().and_then(Celebration::ending_share).is_some()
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
            self.residents.stir(map, &self.town);
            self.skip_motion_if_asked(cx);
        }
    }

    /// Whether this map's ending can be played again now.
    pub fn offers_ending(&self) -> bool {
        self.town.has_earned_ending(self.map()) && self.celebration.is_none()
    }

    /// The town's hour, for the pages that lie under its sky.
    pub fn dusk(&self) -> f32 {
        self.hour(Map::town())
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
        if matches!(action, Action::Command(_) | Action::Press(_) | Action::Wheel(_)) {
            self.residents.stir(self.map(), &self.town);
        }
        let has_turned_page = action == Action::Command(Command::Confirm)
            && self.celebration.as_mut().is_some_and(Celebration::turn_page);
        let next = match action {
            _ if has_turned_page => Next::Stay,
            Action::Command(command @ (Command::Confirm | Command::Back)) if self.celebration.is_some() => {
                self.end_celebration(command == Command::Back, cx);
                Next::Stay
            }
            _ if self.hides_header() => Next::Stay,
            Action::Press(pointer)
                if matches!(pointer.part, Part::Building | Part::Signpost) && self.celebration.is_some() =>
            {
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
            Action::Command(Command::Solution) if self.offers_ending() => self.begin_ending(self.map(), cx),
            Action::Wheel(turn) if turn.steps != 0 => {
                self.select(self.selected.saturating_add_signed(-turn.steps).clamp(rooms.start, rooms.end - 1));
            }
            Action::Press(pointer) => match pointer.part {
                Part::Building => self.step_to(Address::at(pointer.index)),
                Part::Signpost => self.go_to(self.map().onward().unwrap_or(self.map()), cx),
                Part::Resident => self.residents.address(pointer.index),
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
            self.residents.stand_still();
            self.advance(f32::MAX);
        }
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.van.advance(elapsed);
        self.residents.advance(elapsed);
        if let Some(celebration) = &mut self.celebration {
            celebration.advance(elapsed);
        }
    }

    pub fn pace(&self) -> Pace {
        let is_celebrating = self.celebration.as_ref().is_some_and(Celebration::is_moving);
        Pace::of(is_celebrating || self.van.is_driving() || self.residents.is_moving(), false)
    }
}
