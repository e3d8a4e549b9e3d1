//! How far the player has come on the maps: which rooms are done, which buildings are lit, and what comes next.

use std::ops::Range;
use std::sync::Arc;

use super::pack::{LevelRef, Pack, Source};
use crate::campaign::{Building, Finale, Map};
use crate::level::Game;
use crate::session::Medal;

/// Somewhere that the van stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Building(&'static Building),
    OddJobs,
}

impl Address {
    /// Those of every map.
    pub fn buildings() -> impl DoubleEndedIterator<Item = Address> {
        Building::all().iter().map(Address::Building)
    }

    /// In the order that the arrows go through them. The odd jobs come last in the town.
    pub fn on(map: &'static Map) -> impl Iterator<Item = Address> {
        map.buildings().map(Address::Building).chain((map == Map::town()).then_some(Address::OddJobs))
    }

    pub fn all() -> impl Iterator<Item = Address> {
        Map::all().iter().flat_map(Address::on)
    }

    /// Its place in `all`.
    pub fn index(self) -> usize {
        Address::all().take_while(|&other| other != self).count()
    }

    /// The last one, for any index beyond it.
    pub fn at(index: usize) -> Address {
        Address::all().take(index + 1).last().unwrap_or(Address::OddJobs)
    }

    pub fn map(self) -> &'static Map {
        self.building().and_then(|building| Map::named(building.map)).unwrap_or(Map::town())
    }

    /// Its name in the profile.
    pub fn key(self) -> &'static str {
        self.building().map_or("odd-jobs", |building| building.key)
    }

    pub fn building(self) -> Option<&'static Building> {
        match self {
            Address::Building(building) => Some(building),
            Address::OddJobs => None,
        }
    }

    /// `None` for a level that is not one of Mr. Mover's own.
    pub fn of(level: &LevelRef) -> Option<Address> {
        let address = level.building().map_or(Address::OddJobs, Address::Building);
        (level.pack.source == Source::Campaign(Game::Mover)).then_some(address)
    }
}

/// The medals of both maps, as they stood when it was read. A room is named by its index in the pack.
pub struct Town {
    pub pack: Arc<Pack>,
    medals: Vec<Medal>,
    /// The buildings whose client has said thanks. They stay lit when a later release gives them new rooms.
    thanked: Vec<Address>,
}

impl Town {
    pub(super) fn new(mut medal_of: impl FnMut(&Pack, usize) -> Medal, thanked: Vec<Address>) -> Town {
        let pack = Pack::campaign(Game::Mover);
        Town { medals: (0..pack.entries.len()).map(|room| medal_of(&pack, room)).collect(), pack, thanked }
    }

    pub fn level(&self, room: usize) -> LevelRef {
        LevelRef { pack: self.pack.clone(), index: room }
    }

    pub fn address_of(&self, room: usize) -> Address {
        Address::of(&self.level(room)).unwrap_or(Address::OddJobs)
    }

    /// The buildings are the first chapters of Mr. Mover's levels, and all the later ones are the odd jobs.
    pub fn rooms(&self, address: Address) -> Range<usize> {
        match address {
            Address::Building(building) => {
                let chapter = self.pack.chapters.iter().find(|(chapter, _)| chapter.building == Some(building));
                chapter.map_or(0..0, |(_, rooms)| rooms.clone())
            }
            Address::OddJobs => self.rooms_in_buildings().end..self.medals.len(),
        }
    }

    pub fn rooms_in_buildings(&self) -> Range<usize> {
        0..Address::buildings().next_back().map_or(0, |last| self.rooms(last).end)
    }

    /// Those in its buildings.
    pub fn rooms_on(&self, map: &Map) -> Range<usize> {
        let each = map.buildings().map(|building| self.rooms(Address::Building(building)));
        each.reduce(|first, last| first.start..last.end).unwrap_or(0..0)
    }

    /// The rooms that have to be won to finish here.
    pub fn required(&self, address: Address) -> Range<usize> {
        let rooms = self.rooms(address);
        match address {
            Address::Building(building) => rooms.start..rooms.end.min(rooms.start + building.main_rooms),
            Address::OddJobs => rooms,
        }
    }

    pub fn is_extra(&self, room: usize) -> bool {
        !self.required(self.address_of(room)).contains(&room)
    }

    pub fn medal(&self, room: usize) -> Medal {
        self.medals[room]
    }

    /// How many of these rooms have this medal or a better one.
    pub fn count(&self, rooms: Range<usize>, least: Medal) -> usize {
        self.medals[rooms].iter().filter(|&&medal| medal >= least).count()
    }

    pub fn is_finished(&self, address: Address) -> bool {
        self.thanked.contains(&address)
            || self.first_open(self.required(address)).is_none()
            || address.building().is_some_and(|building| self.was_finished(building))
    }

    fn was_finished(&self, building: &Building) -> bool {
        let won = || (0..self.medals.len()).filter(|&room| self.medals[room] != Medal::None);
        let is_won = |title: &String| won().any(|room| self.pack.title_of(room) == title);
        !building.former_main_rooms.is_empty() && building.former_main_rooms.iter().all(is_won)
    }

    pub fn dark_buildings(&self, map: &Map) -> impl Iterator<Item = Address> {
        map.buildings().map(Address::Building).filter(|&building| !self.is_finished(building))
    }

    /// The lit buildings that a later release has given main rooms which are still to be won.
    pub fn renewed_buildings(&self) -> impl Iterator<Item = Address> {
        self.thanked.iter().copied().filter(|&building| self.first_open(self.required(building)).is_some())
    }

    pub fn has_earned_ending(&self, map: &Map) -> bool {
        match map.ending {
            Finale::Party => self.dark_buildings(map).next().is_none(),
            Finale::Homecoming => map.host().is_some_and(|host| self.is_finished(Address::Building(host))),
        }
    }

    /// The first room here that is still to be won, be it an extra one.
    pub fn next_job_at(&self, address: Address) -> Option<usize> {
        self.first_open(self.rooms(address))
    }

    /// The first room still to be won at the same address, going round from `room`. Required rooms come first, but
    /// an extra room leads to the other.
    pub fn next_job_after(&self, room: usize) -> Option<usize> {
        let address = self.address_of(room);
        let (rooms, required) = (self.rooms(address), self.required(address));
        let later = room + 1..if self.is_extra(room) { rooms.end } else { required.end };
        self.first_open(later.chain(rooms).filter(|&other| other != room))
    }

    /// Whether the van leaves an address of its own accord: when a first win there was its last job, and another
    /// building is still dark.
    pub fn drives_on(&self, from: Address, after_first_win: bool) -> bool {
        after_first_win && self.next_job_at(from).is_none() && self.next_dark_building(from).is_some()
    }

    /// Where the van goes on to: the next dark building along the road, going round at its end, or else on another map.
    pub fn next_dark_building(&self, from: Address) -> Option<Address> {
        let ahead = Address::on(from.map()).skip_while(|&address| address != from);
        let mut onward = ahead.chain(Address::on(from.map())).chain(Address::all());
        onward.find(|&address| address != Address::OddJobs && !self.is_finished(address))
    }

    fn first_open(&self, mut rooms: impl Iterator<Item = usize>) -> Option<usize> {
        rooms.find(|&room| self.medals[room] == Medal::None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bakery() -> Address {
        Address::Building(Building::named("bakery").unwrap())
    }

    fn town_with(is_won: impl Fn(usize) -> bool) -> Town {
        Town::new(|_, room| if is_won(room) { Medal::Tick } else { Medal::None }, Vec::new())
    }

    #[test]
    fn a_building_is_lit_by_its_main_rooms_and_no_others() {
        let first = town_with(|_| false).rooms(bakery()).start;
        let town = town_with(|room| (first..first + 7).contains(&room));
        assert_eq!((town.is_finished(bakery()), town.is_finished(Address::at(0))), (true, false));
        assert_eq!(town.next_dark_building(bakery()), Some(Address::at(2)));
        let town = town_with(|room| room != first + 2);
        assert_eq!((town.is_finished(bakery()), town.has_earned_ending(Map::town())), (false, false));
        assert_eq!(town.next_dark_building(Address::at(7)), Some(bakery()));
    }

    #[test]
    fn the_rooms_that_finished_a_building_of_the_first_town_still_do() {
        let pack = Pack::campaign(Game::Mover);
        for key in ["cottage", "bakery", "library", "building-site"] {
            let building = Building::named(key).unwrap();
            let is_finished_by = |titles: &[String]| {
                let town = town_with(|room| titles.iter().any(|title| title == pack.title_of(room)));
                town.is_finished(Address::Building(building))
            };
            assert!(is_finished_by(&building.former_main_rooms), "{key}");
            assert!(!is_finished_by(&building.former_main_rooms[1..]), "{key}");
        }
    }

    #[test]
    fn a_skipped_room_comes_up_again_before_the_extra_ones() {
        let first = town_with(|_| false).rooms(bakery()).start;
        let town = town_with(|room| room < first + 7 && room != first + 2 && room != first + 5);
        assert_eq!(town.next_job_after(first + 3), Some(first + 5));
        assert_eq!(town.next_job_after(first + 6), Some(first + 2));
        assert_eq!(town_with(|_| true).next_job_after(first), None);
    }

    #[test]
    fn every_level_has_one_address() {
        let town = town_with(|_| false);
        let mut listed: Vec<usize> = Address::all().flat_map(|address| town.rooms(address)).collect();
        listed.sort_unstable();
        assert_eq!(listed, Vec::from_iter(0..town.pack.entries.len()));
        assert!(listed.iter().all(|room| town.rooms(town.address_of(*room)).contains(room)));
    }
}
