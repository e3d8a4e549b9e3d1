//! What a player knows of a maze, and what follows from it. This module never sees the hidden walls, so a hint cannot
//! give one away.
//!
//! The reasoning is that of `rules::clues`, applied to an arrangement of walls that is built from the numbers alone.
//! The rooms are coloured like a chessboard. Each wall is an arrow from its black room to its white room, and each
//! opening an arrow the other way. Reversing a cycle of arrows keeps every number, so a side is settled exactly when it
//! is on no cycle.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::cancel::Cancel;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Maze, Side};
use crate::session::{History, SideMark};

pub(super) struct MazeKnowledge {
    size: usize,
    /// The sides that were bumped or walked through.
    pub met: BTreeMap<Side, SideMark>,
    /// Every other side of a clue maze, as it is in one arrangement that fits the numbers.
    guess: BTreeMap<Side, SideMark>,
    /// Those of them that are the same in every such arrangement.
    settled: BTreeSet<Side>,
}

fn is_black(room: Pos) -> bool {
    (room.row + room.col).is_multiple_of(2)
}

impl MazeKnowledge {
    /// `numbers` are those of a clue maze. `None` if cancelled.
    pub fn new(size: usize, numbers: Option<Grid<usize>>, history: &History, cancel: &Cancel) -> Option<MazeKnowledge> {
        let mut met: BTreeMap<Side, SideMark> =
            history.discoveries.walls.iter().map(|&side| (side, SideMark::Wall)).collect();
        for run in &history.runs {
            let mut room = Maze::START;
            for made in &run.moves {
                met.extend(Side::of(room, made.dir(), size).map(|side| (side, SideMark::Open)));
                room = room.step(made.dir());
            }
        }
        let mut knowledge = MazeKnowledge { size, met, guess: BTreeMap::new(), settled: BTreeSet::new() };
        if let Some(numbers) = numbers {
            knowledge.fit(numbers);
            knowledge.settle(cancel)?;
        }
        Some(knowledge)
    }

    /// What this side is sure to be.
    pub fn certain(&self, side: Side) -> Option<SideMark> {
        self.met.get(&side).or_else(|| self.guess.get(&side).filter(|_| self.settled.contains(&side))).copied()
    }

    /// Rooms whose numbers are enough to settle a settled side. Marks that are provably right shorten the list.
    pub fn reasons(&self, side: Side, marks: &BTreeMap<Side, SideMark>) -> Vec<Pos> {
        let is_given = |other: Side| marks.get(&other).is_some_and(|&mark| self.certain(other) == Some(mark));
        let (tail, head) = self.arrow(side);
        // Where no arrow leaves a group of rooms, or none enters it, its numbers fix every side round it.
        let groups = [(head, true), (tail, false)].map(|(room, forward)| {
            let arrows = self.arrows(forward, |other| other == side || !is_given(other));
            search(&arrows, room).into_iter().map(|(room, _)| room).collect::<Vec<Pos>>()
        });
        let mut rooms = groups.into_iter().min_by_key(Vec::len).unwrap_or_default();
        rooms.sort_unstable();
        rooms
    }

    /// The room that a side's arrow leaves, and the room that it enters.
    fn arrow(&self, side: Side) -> (Pos, Pos) {
        let (first, second) = side.rooms();
        if is_black(first) == (self.guess.get(&side) == Some(&SideMark::Wall)) {
            (first, second)
        } else {
            (second, first)
        }
    }

    /// For each room, the directions in which an arrow leaves it. With `forward` false, those in which one enters.
    fn arrows(&self, forward: bool, keep: impl Fn(Side) -> bool) -> Grid<[bool; 4]> {
        let mut arrows = Grid::filled(self.size, self.size, [false; 4]);
        for (tail, head) in self.guess.keys().filter(|&&side| keep(side)).map(|&side| self.arrow(side)) {
            set_arrow(&mut arrows, if forward { (tail, head) } else { (head, tail) });
        }
        arrows
    }

    /// Finds an arrangement of walls that fits the numbers, by augmenting paths. It begins with no walls. Reversing a
    /// path of arrows from a white room to a black one gives each of the two one more wall.
    fn fit(&mut self, mut walls_left: Grid<usize>) {
        for (first, second) in
            self.met.iter().filter(|(_, mark)| **mark == SideMark::Wall).map(|(side, _)| side.rooms())
        {
            [first, second].into_iter().for_each(|room| walls_left[room] = walls_left[room].saturating_sub(1));
        }
        self.guess =
            Side::all(self.size).filter(|side| !self.met.contains_key(side)).map(|s| (s, SideMark::Open)).collect();
        let mut arrows = self.arrows(true, |_| true);
        for white in walls_left.positions().filter(|&room| !is_black(room)) {
            for _ in 0..walls_left[white] {
                let found = search(&arrows, white);
                let Some(mut index) = found.iter().position(|&(room, _)| is_black(room) && walls_left[room] > 0) else {
                    break;
                };
                walls_left[found[index].0] -= 1;
                while index != 0 {
                    let room = found[index].0;
                    let before = found[found[index].1].0;
                    set_arrow(&mut arrows, (room, before));
                    let mark = if is_black(room) { SideMark::Wall } else { SideMark::Open };
                    self.guess.extend(Side::between(room, before).map(|side| (side, mark)));
                    index = found[index].1;
                }
            }
        }
    }

    fn settle(&mut self, cancel: &Cancel) -> Option<()> {
        let arrows = self.arrows(true, |_| true);
        for &side in self.guess.keys() {
            if cancel.is_cancelled() {
                return None;
            }
            let (tail, head) = self.arrow(side);
            if search(&arrows, head).iter().all(|&(room, _)| room != tail) {
                self.settled.insert(side);
            }
        }
        Some(())
    }
}

fn set_arrow(arrows: &mut Grid<[bool; 4]>, (tail, head): (Pos, Pos)) {
    if let Some(dir) = tail.dir_to(head) {
        arrows[tail][dir as usize] = true;
        arrows[head][dir.opposite() as usize] = false;
    }
}

/// The rooms that the arrows lead to, nearest first, each with the index of the room before it.
fn search(arrows: &Grid<[bool; 4]>, from: Pos) -> Vec<(Pos, usize)> {
    let mut seen = Grid::filled(arrows.width(), arrows.height(), false);
    seen[from] = true;
    let mut found = Vec::new();
    let mut pending = VecDeque::from([(from, 0)]);
    while let Some((room, before)) = pending.pop_front() {
        for next in Dir::ALL.into_iter().filter(|&dir| arrows[room][dir as usize]).map(|dir| room.step(dir)) {
            if !std::mem::replace(&mut seen[next], true) {
                pending.push_back((next, found.len()));
            }
        }
        found.push((room, before));
    }
    found
}
