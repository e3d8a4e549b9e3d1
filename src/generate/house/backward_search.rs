//! Breadth-first search backwards from every won position of a plan, with the avatar's tiles taken as a set.

use rustc_hash::FxHashMap;

use super::plan::{HousePieces, HousePlan};
use crate::generate::tiles::{TileSet, count, each, shift};
use crate::grid::Dir;

/// The positions of one arrangement that are equally far from a win.
#[derive(Clone, Copy)]
pub struct HousePositions {
    pub pieces: HousePieces,
    pub avatar: TileSet,
    /// The arrangement's place in `HouseDistances::records`.
    record: usize,
}

struct ArrangementRecord {
    /// The avatar's tiles that have been found.
    seen: TileSet,
    /// Its latest place in `HouseDistances::found`.
    latest: usize,
}

/// The fewest moves from each position to a win, as far as the search went.
pub struct HouseDistances {
    plan: HousePlan,
    ice: TileSet,
    slippery: TileSet,
    /// For each tile and direction of push, the tiles from which a box could come to it.
    sources: [[TileSet; 4]; 64],
    numbers: FxHashMap<HousePieces, usize>,
    records: Vec<ArrangementRecord>,
    found: Vec<HousePositions>,
    /// Where each distance begins in `found`. The last is still being filled.
    starts: Vec<usize>,
}

impl HouseDistances {
    /// Searches to `most_moves`, but begins no new distance after `most_work`.
    pub fn search(plan: HousePlan, most_moves: usize, most_work: usize) -> HouseDistances {
        let mut search = HouseDistances {
            plan,
            ice: plan.ice(),
            slippery: plan.ice() | plan.all_arrows(),
            sources: [[0; 4]; 64],
            numbers: FxHashMap::default(),
            records: Vec::new(),
            found: Vec::new(),
            starts: vec![0],
        };
        search.find_sources();
        search.add_wins();
        loop {
            let layer = search.starts[search.starts.len() - 1]..search.found.len();
            search.starts.push(layer.end);
            if layer.is_empty() || search.farthest() == most_moves || search.work() > most_work {
                return search;
            }
            layer.for_each(|at| search.add_earlier(search.found[at]));
        }
    }

    pub fn work(&self) -> usize {
        self.found.len()
    }

    /// The last distance that was searched in full.
    pub fn farthest(&self) -> usize {
        self.starts.len() - 2
    }

    pub fn at(&self, moves: usize) -> &[HousePositions] {
        if moves > self.farthest() { &[] } else { &self.found[self.starts[moves]..self.starts[moves + 1]] }
    }

    /// Whether the fewest moves from this position are exactly `moves`.
    pub fn is_at(&self, moves: usize, pieces: HousePieces, avatar: TileSet) -> bool {
        self.at(moves).iter().any(|found| found.avatar & avatar != 0 && found.pieces == pieces)
    }

    fn find_sources(&mut self) {
        for from in each(self.plan.floor & !self.plan.homes()) {
            for dir in Dir::ALL {
                let mut passed: TileSet = 0;
                self.slide(from, dir, self.plan.floor & !from, |tile| passed |= tile);
                each(passed).for_each(|tile| self.sources[tile.trailing_zeros() as usize][dir as usize] |= from);
            }
        }
    }

    /// Where a box comes to rest that may enter the tiles in `open`. An endless slide gives no tile.
    fn slide(&self, from: TileSet, mut dir: Dir, open: TileSet, mut enter: impl FnMut(TileSet)) -> TileSet {
        let mut tile = from;
        let mut turned_on: TileSet = 0;
        while shift(tile, dir) & open != 0 {
            tile = shift(tile, dir);
            enter(tile);
            if tile & self.slippery == 0 {
                break;
            }
            if let Some(turn) = Dir::ALL.into_iter().find(|&turn| self.plan.arrows[turn as usize] & tile != 0) {
                if turned_on & tile != 0 {
                    return 0;
                }
                turned_on |= tile;
                dir = turn;
            }
        }
        tile
    }

    fn add_wins(&mut self) {
        let homes = self.plan.homes();
        let sofas: Vec<TileSet> = match self.plan.sofa {
            Some(dir) => each(homes & shift(homes, dir)).map(|half| half | shift(half, dir.opposite())).collect(),
            None => vec![0],
        };
        for sofa in sofas {
            let targets = homes & !sofa | self.plan.holes;
            let subsets = std::iter::successors(Some(targets), |&subset| Some(subset.checked_sub(1)? & targets));
            let boxes = self.plan.boxes;
            for taken in subsets.filter(|&subset| count(subset) == boxes) {
                let pieces = HousePieces { boxes: taken & homes, sofa, open_holes: self.plan.holes & !taken };
                self.add(pieces, self.free(pieces));
            }
        }
    }

    fn free(&self, pieces: HousePieces) -> TileSet {
        self.plan.floor & !(pieces.boxes | pieces.sofa | pieces.open_holes)
    }

    /// Adds every position that one move turns into one of these.
    fn add_earlier(&mut self, HousePositions { pieces, avatar, record }: HousePositions) {
        let free = self.free(pieces);
        self.add_to(record, pieces, self.walked_from(avatar, free));
        for to in each(pieces.boxes) {
            self.add_box_pushes(HousePieces { boxes: pieces.boxes ^ to, ..pieces }, to, avatar);
        }
        for to in each(self.plan.holes & free) {
            self.add_box_pushes(HousePieces { open_holes: pieces.open_holes | to, ..pieces }, to, avatar & !to);
        }
        for back in Dir::ALL {
            let sofa = shift(pieces.sofa, back);
            if sofa & avatar != 0 && count(sofa & (free | pieces.sofa)) == 2 && sofa & !self.plan.homes() != 0 {
                let earlier = HousePieces { sofa, ..pieces };
                self.add(earlier, shift(sofa & avatar, back) & self.free(earlier));
            }
        }
    }

    /// The tiles from which a move with no push ends on one of `ends`.
    fn walked_from(&self, ends: TileSet, free: TileSet) -> TileSet {
        let blocked = Dir::ALL.map(|dir| !shift(free, dir.opposite()));
        let stops = (0..4).fold(!self.slippery, |stops, dir| stops | self.plan.arrows[dir] & blocked[dir]);
        // The tiles that he enters going each way, followed backwards.
        let mut entered = blocked.map(|blocked| ends & (stops | self.ice & blocked));
        let mut origins: TileSet = 0;
        let mut arrows_passed: TileSet = 0;
        loop {
            let mut arrows: TileSet = 0;
            for dir in Dir::ALL {
                let mut tiles = entered[dir as usize];
                while tiles != 0 {
                    let before = shift(tiles, dir.opposite()) & free;
                    origins |= before;
                    arrows |= before & self.plan.arrows[dir as usize];
                    tiles = before & self.ice;
                }
            }
            if arrows & !arrows_passed == 0 {
                return origins;
            }
            entered = [arrows & !arrows_passed; 4];
            arrows_passed |= arrows;
        }
    }

    /// Adds the pushes that leave the avatar on one of his tiles and take a box to `to`. `others` lacks that box.
    fn add_box_pushes(&mut self, others: HousePieces, to: TileSet, avatar: TileSet) {
        let free = self.free(others);
        for dir in Dir::ALL {
            for from in each(avatar & self.sources[to.trailing_zeros() as usize][dir as usize] & shift(free, dir)) {
                if self.slide(from, dir, (free | others.open_holes) & !from, |_| ()) == to {
                    self.add(HousePieces { boxes: others.boxes | from, ..others }, shift(from, dir.opposite()));
                }
            }
        }
    }

    fn add(&mut self, pieces: HousePieces, avatar: TileSet) {
        if avatar != 0 {
            let record = *self.numbers.entry(pieces).or_insert(self.records.len());
            if record == self.records.len() {
                self.records.push(ArrangementRecord { seen: 0, latest: usize::MAX });
            }
            self.add_to(record, pieces, avatar);
        }
    }

    fn add_to(&mut self, record: usize, pieces: HousePieces, avatar: TileSet) {
        let ArrangementRecord { seen, latest } = &mut self.records[record];
        let avatar = avatar & !*seen;
        *seen |= avatar;
        if avatar == 0 {
            return;
        }
        if (self.starts[self.starts.len() - 1]..self.found.len()).contains(latest) {
            self.found[*latest].avatar |= avatar;
        } else {
            *latest = self.found.len();
            self.found.push(HousePositions { pieces, avatar, record });
        }
    }
}
