//! Careful play in a maze whose walls cannot be known in advance.
//!
//! A move is careless if it bumps a wall that is already drawn, or comes back to a room with nothing found since the
//! mouse last stood there. Luck plays no part in that: whichever unknown way is tried first, neither need happen.

use std::collections::BTreeSet;

use super::Session;
use crate::grid::Pos;
use crate::level::Maze;

impl Session {
    /// In a maze: whether the last move came back to a room with no new room or wall found in between.
    pub(super) fn has_walked_in_a_circle(&self) -> bool {
        let mut room = Maze::START;
        let mut visited: BTreeSet<Pos> = BTreeSet::from([room]);
        let mut since_last_find: Vec<Pos> = Vec::new();
        for (index, made) in self.history().iter().enumerate() {
            if index == self.last_wall_found_at {
                since_last_find.clear();
            }
            since_last_find.push(room);
            room = room.step(made.dir());
            if visited.insert(room) {
                since_last_find.clear();
            }
        }
        since_last_find.contains(&room)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use proptest::prelude::*;

    use super::*;
    use crate::grid::Dir;
    use crate::level::{Board, Level};
    use crate::rules::maze::{route, shortest_route};
    use crate::session::Medal;
    use crate::testing::{any_maze, maze, played, seeded};

    fn is_careless(keys: &str) -> bool {
        played(maze(3, false, "a3|b3"), keys).aids().careless
    }

    #[test]
    fn turning_back_from_a_dead_end_is_careful_but_pacing_and_bumping_twice_are_not() {
        assert!(!is_careless("rrdll") && !is_careless("rl") && !is_careless("rrl"));
        assert!(is_careless("rlr") && is_careless("rrdd") && is_careless("u"));
        assert!(!is_careless("rdlurrdl") && is_careless("rdlurdl"));
    }

    fn plain(board: Board) -> Option<(Maze, Session)> {
        let Board::Maze(maze) = board else { unreachable!() };
        let maze = Maze::new(maze.size(), false, maze.walls()).unwrap();
        shortest_route(&maze, Maze::START)?;
        Some((maze.clone(), Session::new(Arc::new(Level::new(Board::Maze(maze), "Maze")))))
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn trying_any_shortest_way_that_is_left_earns_gold(board in any_maze(), luck in any::<[u8; 31]>()) {
            let Some((maze, mut session)) = plain(board) else { return Ok(()) };
            for roll in luck.into_iter().cycle() {
                let (room, known) = (session.position().player(), &session.discoveries().walls);
                let length = |from: Pos| route(&maze, from, |side| !known.contains(&side)).map(|way| way.len());
                let mut ways = Dir::ALL.to_vec();
                ways.retain(|&dir| maze.side(room, dir).is_some_and(|side| !known.contains(&side)));
                ways.retain(|&dir| length(room.step(dir)) < length(room));
                if ways.is_empty() {
                    break;
                }
                let _ = session.play(ways[usize::from(roll) % ways.len()]);
            }
            prop_assert_eq!(session.medal(None), Medal::Gold);
        }

        #[test]
        fn searching_every_branch_in_turn_earns_gold(board in any_maze(), luck in any::<[u8; 31]>()) {
            let Some((maze, mut session)) = plain(board) else { return Ok(()) };
            let (mut visited, mut way_back) = (BTreeSet::from([Maze::START]), Vec::<Dir>::new());
            for roll in luck.into_iter().cycle() {
                if session.is_won() {
                    break;
                }
                let (room, known) = (session.position().player(), &session.discoveries().walls);
                let mut ways = Dir::ALL.to_vec();
                ways.retain(|&dir| maze.side(room, dir).is_some_and(|side| !known.contains(&side)));
                ways.retain(|&dir| !visited.contains(&room.step(dir)));
                if ways.is_empty() {
                    session.play(way_back.pop().unwrap()).unwrap();
                } else if let dir = ways[usize::from(roll) % ways.len()] && session.play(dir).is_ok() {
                    visited.insert(room.step(dir));
                    way_back.push(dir.opposite());
                }
            }
            prop_assert_eq!(session.medal(None), Medal::Gold);
        }
    }
}
