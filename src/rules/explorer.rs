//! The mark to match in a maze whose walls cannot be known in advance.

use std::collections::BTreeSet;

use super::Refusal;
use super::maze::{route, step};
use crate::level::{Maze, Side};

/// The steps and bumps of an explorer who always takes the shortest route not known to be blocked.
/// `None` if the cheese cannot be reached.
pub fn mark(maze: &Maze) -> Option<(usize, usize)> {
    let mut bumped: BTreeSet<Side> = BTreeSet::new();
    let (mut room, mut steps) = (Maze::START, 0);
    while room != maze.cheese() {
        for dir in route(maze, room, |side| !bumped.contains(&side))? {
            match step(maze, room, dir) {
                Ok(step) => (room, steps) = (step.to, steps + 1),
                Err(Refusal::Bump(Some(wall))) => {
                    bumped.insert(wall);
                    break;
                }
                Err(_) => return None,
            }
        }
    }
    Some((steps, bumped.len()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::Board;
    use crate::rules::maze::shortest_route;
    use crate::testing::{any_maze, seeded, side};

    fn mark_of(size: usize, walls: &str) -> Option<(usize, usize)> {
        mark(&Maze::new(size, false, walls.split_whitespace().map(side)).unwrap())
    }

    #[test]
    fn the_explorer_turns_back_from_a_dead_end() {
        assert_eq!(mark_of(3, ""), Some((4, 0)));
        assert_eq!(mark_of(2, "a1|a2"), Some((2, 1)));
        assert_eq!(mark_of(2, "a2|b2"), Some((4, 1)));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_explorer_arrives_whenever_there_is_a_way(board in any_maze()) {
            let Board::Maze(maze) = board else { unreachable!() };
            let (mark, shortest) = (mark(&maze), shortest_route(&maze, Maze::START));
            prop_assert_eq!(mark.is_some(), shortest.is_some());
            if let Some(((steps, bumps), shortest)) = mark.zip(shortest) {
                prop_assert!(steps >= shortest.len() && bumps <= maze.walls().count());
                prop_assert!(bumps > 0 || steps == shortest.len());
            }
        }
    }
}
