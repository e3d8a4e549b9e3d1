//! How far the player has come in the town: which rooms are done, which buildings are lit, and what comes next.

use std::ops::Range;
use std::sync::Arc;

use super::pack::{LevelRef, Pack, Source};
use crate::campaign::{Building, TOWN};
use crate::level::Game;
use crate::session::Medal;

/// Somewhere that the van stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Building(&'static Building),
    OddJobs,
}

impl Address {
    pub fn buildings() -> impl DoubleEndedIterator<Item = Address> {
        Building::on(TOWN).map(Address::Building)
    }

    pub fn all() -> impl Iterator<Item = Address> {
        Address::buildings().chain([Address::OddJobs])
    }

    /// Its place in `all`.
    pub fn index(self) -> usize {
        match self {
            Address::Building(building) => building.index,
            Address::OddJobs => Address::buildings().count(),
        }
    }

    pub fn at(index: usize) -> Address {
        Address::buildings().nth(index).unwrap_or(Address::OddJobs)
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

/// The town's medals, as they stood when it was read. A room is named by its index in the pack.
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
            Address::Building(building) => self.pack.chapters[building.index].1.clone(),
            Address::OddJobs => self.rooms_in_buildings().end..self.medals.len(),
        }
    }

    pub fn rooms_in_buildings(&self) -> Range<usize> {
        0..self.pack.chapters[Address::OddJobs.index() - 1].1.end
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
        self.thanked.contains(&address) || self.first_open(self.required(address)).is_none()
    }

    pub fn is_all_lit(&self) -> bool {
        Address::buildings().all(|building| self.is_finished(building))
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

    /// Where the van goes on to: the next dark building along the road, going round at its end.
    pub fn next_dark_building(&self, from: Address) -> Option<Address> {
        let mut onward = Address::buildings().skip(from.index()).chain(Address::buildings());
        onward.find(|&building| !self.is_finished(building))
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
    fn a_building_is_lit_by_its_first_eight_rooms_and_no_others() {
        let first = town_with(|_| false).rooms(bakery()).start;
        let town = town_with(|room| (first..first + 8).contains(&room));
        assert_eq!((town.is_finished(bakery()), town.is_finished(Address::at(0))), (true, false));
        assert_eq!(town.next_dark_building(bakery()), Some(Address::at(2)));
        let town = town_with(|room| room != first + 3);
        assert_eq!((town.is_finished(bakery()), town.is_all_lit()), (false, false));
        assert_eq!(town.next_dark_building(Address::at(7)), Some(bakery()));
    }

    #[test]
    fn a_skipped_room_comes_up_again_before_the_extra_ones() {
        let first = town_with(|_| false).rooms(bakery()).start;
        let town = town_with(|room| room < first + 8 && room != first + 2 && room != first + 5);
        assert_eq!(town.next_job_after(first + 3), Some(first + 5));
        assert_eq!(town.next_job_after(first + 7), Some(first + 2));
        assert_eq!(town_with(|_| true).next_job_after(first), None);
    }

    #[test]
    fn every_level_has_one_address() {
        let town = town_with(|_| false);
        let listed: Vec<usize> = Address::all().flat_map(|address| town.rooms(address)).collect();
        assert_eq!(listed, Vec::from_iter(0..town.pack.entries.len()));
        assert!(listed.iter().all(|room| town.rooms(town.address_of(*room)).contains(room)));
    }
}
