//! What takes over the menu until the player has answered it, and in which order these come.

use super::homecoming::Homecoming;
use super::news::{self, News};
use super::party::Party;
use super::thanks::Thanks;
use super::van::Van;
use super::{DRIVE_ON, TownMenu};
use crate::app::context::Context;
use crate::campaign::{Finale, Map};
use crate::library::{Address, Town};
use crate::sound::Cue;

pub enum Celebration {
    Thanks(Thanks),
    Party(Party),
    Homecoming(Homecoming),
    News(News),
}

/// Whether the work at an address is done, and its client has yet to say so.
pub fn awaits_thanks(town: &Town, address: Address, cx: &Context) -> bool {
    town.is_finished(address) && !cx.library.profile().has_celebrated(address.key())
}

/// Whether a map's ending is earned, and has yet to be seen.
pub fn awaits_ending(town: &Town, map: &Map, cx: &Context) -> bool {
    town.has_earned_ending(map) && !cx.library.profile().has_celebrated(map.ending.key())
}

impl Celebration {
    /// Its name in the trace.
    pub fn name(&self) -> &'static str {
        match self {
            Celebration::Thanks(_) => "thanks",
            Celebration::Party(_) => "ending",
            Celebration::Homecoming(_) => "homecoming",
            Celebration::News(_) => "news",
        }
    }

    /// For an ending, how far it has taken the sky toward its last hour.
    pub fn ending_share(&self) -> Option<f32> {
        match self {
            Celebration::Party(party) => Some(party.nightfall()),
            Celebration::Homecoming(homecoming) => Some(homecoming.sunrise()),
            Celebration::Thanks(_) | Celebration::News(_) => None,
        }
    }

    /// False if it has no further page.
    pub fn turn_page(&mut self) -> bool {
        match self {
            Celebration::Homecoming(homecoming) => homecoming.turn_page(),
            Celebration::Thanks(_) | Celebration::Party(_) | Celebration::News(_) => false,
        }
    }

    pub fn advance(&mut self, elapsed: f32) {
        match self {
            Celebration::Thanks(thanks) => thanks.advance(elapsed),
            Celebration::Party(party) => party.advance(elapsed),
            Celebration::Homecoming(homecoming) => homecoming.advance(elapsed),
            Celebration::News(_) => {}
        }
    }

    pub fn is_moving(&self) -> bool {
        match self {
            Celebration::Thanks(thanks) => thanks.is_moving(),
            Celebration::Party(party) => party.is_moving(),
            Celebration::Homecoming(homecoming) => homecoming.is_moving(),
            Celebration::News(_) => false,
        }
    }
}

impl TownMenu {
    /// Begins whichever is due.
    pub(super) fn celebrate(&mut self, cx: &mut Context) {
        let (town, here) = (&self.town, self.address());
        let thankful = [here].into_iter().chain(Address::all()).find(|&address| awaits_thanks(town, address, cx));
        self.celebration = None;
        if let Some(address) = thankful {
            self.park_at(address);
            let leads_to_ending = awaits_ending(&self.town, address.map(), cx);
            self.celebration = Some(Celebration::Thanks(Thanks::new(address, leads_to_ending)));
            cx.sound(Cue::Win);
        } else if let Some(map) = Map::all().iter().find(|map| awaits_ending(town, map, cx)) {
            self.begin_ending(map, cx);
        } else if let Some(news) = News::due(town, cx) {
            self.park_at(news.renewed.unwrap_or(Address::at(0)));
            self.celebration = Some(Celebration::News(news));
        }
        self.skip_motion_if_asked(cx);
    }

    fn park_at(&mut self, address: Address) {
        self.step_to(address);
        self.van = Van::parked_at(address);
    }

    pub(super) fn begin_ending(&mut self, map: &'static Map, cx: &mut Context) {
        let Some(host) = map.host().map(Address::Building) else { return };
        self.selected = self.town.rooms(host).start;
        let (celebration, van) = match map.ending {
            Finale::Party => (Celebration::Party(Party::new(&self.town, cx)), Party::last_drive(host)),
            Finale::Homecoming => {
                (Celebration::Homecoming(Homecoming::new(host, &self.town, cx)), Homecoming::last_drive(host))
            }
        };
        (self.celebration, self.van) = (Some(celebration), van);
        cx.sound(Cue::Win);
    }

    /// Closes the celebration. Unless the player `stays`, the van drives on.
    pub(super) fn end_celebration(&mut self, stays: bool, cx: &mut Context) {
        let Some(celebration) = self.celebration.take() else { return };
        let (map, mut seen) = (self.map(), Vec::new());
        match &celebration {
            // The other clients who are waiting say their thanks in the ending.
            Celebration::Thanks(thanks) if thanks.leads_to_ending => {
                seen.extend(Address::on(map).filter(|&it| awaits_thanks(&self.town, it, cx)).map(Address::key));
            }
            Celebration::Thanks(thanks) => seen.push(thanks.address.key()),
            Celebration::Party(_) | Celebration::Homecoming(_) => {
                seen.push(map.ending.key());
                // The party itself points to the harbour, so only new rooms would be news.
                seen.extend(self.town.renewed_buildings().next().is_none().then_some(news::KEY));
                self.van = Van::parked_at(self.address());
            }
            Celebration::News(_) => seen.push(news::KEY),
        }
        seen.into_iter().for_each(|key| cx.library.note_celebrated(key, &mut cx.store));
        match celebration {
            Celebration::Thanks(thanks) if thanks.leads_to_ending => {
                self.begin_ending(map, cx);
                return self.skip_motion_if_asked(cx);
            }
            Celebration::Party(_) | Celebration::News(_) if !stays => self.go_to(map.onward().unwrap_or(map), cx),
            Celebration::Thanks(_) if !stays => self.drive_on(),
            _ => {}
        }
        self.celebrate(cx);
    }

    pub(super) fn drive_on(&mut self) {
        if let Some(room) = self.next_required_room() {
            self.selected = room;
            self.van.drive_to(self.address(), DRIVE_ON);
        }
    }
}
