//! What the numbers of a clue maze give away.
//!
//! Colour the rooms like a chessboard, and point each wall from black to white and each opening the other way.
//! Swapping walls and openings round a directed cycle changes no number, and every other arrangement that fits comes
//! from such swaps. So a side is settled exactly when it lies on no cycle.

use super::maze::route;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Maze, Side};

/// Whether reasoning alone leads to the cheese without a bump.
pub fn is_fair(maze: &Maze) -> bool {
    let settled = Settled::by_any_reasoning(maze);
    route(maze, Maze::START, |side| settled.contains(side) && !maze.has_wall(side)).is_some()
}

/// The sides, walls and openings alike, that are the same in every arrangement that fits the numbers.
#[cfg(test)]
pub fn settled_sides(maze: &Maze) -> std::collections::BTreeSet<Side> {
    let settled = Settled::by_any_reasoning(maze);
    Side::all(maze.size()).filter(|&side| settled.contains(side)).collect()
}

/// The sides that a way of reasoning decides: those between rooms of different groups.
pub struct Settled {
    groups: Grid<Option<Pos>>,
}

impl Settled {
    /// The groups are the strongly connected components, by Kosaraju's method.
    pub fn by_any_reasoning(maze: &Maze) -> Settled {
        let arrows = Arrows::of(maze);
        let mut groups = Grid::filled(maze.size(), maze.size(), None);
        let mut pending = Vec::new();
        for leader in arrows.finishing_order().into_iter().rev() {
            pending.push(leader);
            while let Some(room) = pending.pop() {
                if groups[room].is_none() {
                    groups[room] = Some(leader);
                    pending.extend(neighbours(room, arrows.inward[room]));
                }
            }
        }
        Settled { groups }
    }

    /// Looks at one room at a time: where its number leaves no choice, its remaining sides are decided.
    pub fn by_counting(maze: &Maze) -> Settled {
        let arrows = Arrows::of(maze);
        let mut groups = Grid::filled(maze.size(), maze.size(), None);
        let mut pending: Vec<Pos> = maze.rooms().collect();
        while let Some(room) = pending.pop() {
            let all_decided = |dirs: u8| neighbours(room, dirs).all(|next| groups[next].is_some());
            if groups[room].is_none() && (all_decided(arrows.inward[room]) || all_decided(arrows.outward[room])) {
                groups[room] = Some(room);
                pending.extend(neighbours(room, arrows.inward[room] | arrows.outward[room]));
            }
        }
        Settled { groups }
    }

    pub fn contains(&self, side: Side) -> bool {
        let (first, second) = side.rooms();
        self.groups.get(first) != self.groups.get(second)
    }
}

/// For each room, one bit for each direction in which an arrow leaves or arrives.
struct Arrows {
    outward: Grid<u8>,
    inward: Grid<u8>,
}

impl Arrows {
    fn of(maze: &Maze) -> Arrows {
        let mut outward = Grid::filled(maze.size(), maze.size(), 0);
        let mut inward = outward.clone();
        for room in maze.rooms() {
            let is_black = (room.row + room.col) % 2 == 0;
            for dir in [Dir::Right, Dir::Down] {
                let Some(side) = maze.side(room, dir) else { continue };
                let (from, dir) =
                    if maze.has_wall(side) == is_black { (room, dir) } else { (room.step(dir), dir.opposite()) };
                outward[from] |= 1 << dir as u8;
                inward[from.step(dir)] |= 1 << dir.opposite() as u8;
            }
        }
        Arrows { outward, inward }
    }

    /// The rooms in the order in which a depth-first walk along the arrows is done with them.
    fn finishing_order(&self) -> Vec<Pos> {
        let mut entered = Grid::filled(self.outward.width(), self.outward.height(), false);
        let mut order = Vec::with_capacity(entered.cells().len());
        let mut path = Vec::new();
        for root in self.outward.positions() {
            if !entered[root] {
                path.push(root);
            }
            while let Some(&room) = path.last() {
                entered[room] = true;
                match neighbours(room, self.outward[room]).find(|&next| !entered[next]) {
                    Some(next) => path.push(next),
                    None => order.extend(path.pop()),
                }
            }
        }
        order
    }
}

fn neighbours(room: Pos, dirs: u8) -> impl Iterator<Item = Pos> {
    Dir::ALL.into_iter().filter(move |&dir| dirs & (1 << dir as u8) != 0).map(move |dir| room.step(dir))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::level::Board;
    use crate::testing::{self, any_maze, seeded, side};

    fn clue_maze(size: usize, walls: &str) -> Maze {
        Maze::new(size, true, walls.split_whitespace().map(testing::side)).unwrap()
    }

    /// Tries every arrangement, and notes the sides on which one that fits differs from the maze.
    fn vary(maze: &Maze, sides: &[Side], owed: &mut Grid<usize>, differs: &mut Vec<Side>, varied: &mut BTreeSet<Side>) {
        let Some((&side, rest)) = sides.split_first() else {
            if owed.cells().iter().all(|&walls| walls == 0) {
                varied.extend(differs.iter());
            }
            return;
        };
        let (first, second) = side.rooms();
        let first_is_done = rest.first().is_none_or(|next| next.rooms().0 != first);
        for wall in 0..=owed[first].min(owed[second]).min(1) {
            if first_is_done && owed[first] != wall {
                continue;
            }
            let depth = differs.len();
            differs.extend((maze.has_wall(side) != (wall == 1)).then_some(side));
            (owed[first], owed[second]) = (owed[first] - wall, owed[second] - wall);
            vary(maze, rest, owed, differs, varied);
            (owed[first], owed[second]) = (owed[first] + wall, owed[second] + wall);
            differs.truncate(depth);
        }
    }

    fn settled_by_brute_force(maze: &Maze) -> BTreeSet<Side> {
        let sides: Vec<Side> = Side::all(maze.size()).collect();
        let mut owed = Grid::from_fn(maze.size(), maze.size(), |room| maze.clue(room));
        let mut varied = BTreeSet::new();
        vary(maze, &sides, &mut owed, &mut Vec::new(), &mut varied);
        sides.into_iter().filter(|side| !varied.contains(side)).collect()
    }

    #[test]
    fn walls_that_could_stand_the_other_way_round_are_unfair() {
        let maze = clue_maze(3, "b2|b3 c2|c3");
        assert!(!settled_sides(&maze).contains(&side("b3|c3")));
        assert!(settled_sides(&maze).contains(&side("a1|a2")));
        assert!(!is_fair(&maze));
        assert!(is_fair(&clue_maze(3, "b2|b3")));
    }

    #[test]
    fn a_maze_whose_cheese_is_cut_off_is_unfair() {
        assert!(!is_fair(&clue_maze(2, "a2|b2 b1|b2")));
    }

    #[test]
    fn counting_goes_on_from_what_it_has_decided() {
        let settled = Settled::by_counting(&clue_maze(3, "a1|a2 b2|c2"));
        assert!(Side::all(3).all(|side| settled.contains(side)));
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_fairness_test_agrees_with_brute_force(board in any_maze()) {
            let Board::Maze(maze) = board else { unreachable!() };
            let settled = settled_by_brute_force(&maze);
            prop_assert_eq!(&settled_sides(&maze), &settled);
            let safe_route = route(&maze, Maze::START, |side| settled.contains(&side) && !maze.has_wall(side));
            prop_assert_eq!(is_fair(&maze), safe_route.is_some());
            let counted = Settled::by_counting(&maze);
            prop_assert!(Side::all(maze.size()).all(|side| !counted.contains(side) || settled.contains(&side)));
        }
    }
}
