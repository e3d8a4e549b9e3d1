//! Finds, for every tile at once, whether the avatar can walk round a box that stands there.

use crate::grid::{Dir, Grid, Pos};

/// The biconnected blocks of the open tiles. With a box on a tile, the avatar can walk between two of its
/// neighbours exactly when the steps to both lie in one block.
#[derive(Clone, Debug)]
pub(super) struct BiconnectedBlocks {
    /// When a depth-first walk first entered each tile, from 1.
    entered: Grid<u32>,
    /// The block of the step that first entered each tile.
    block: Grid<u32>,
}

impl BiconnectedBlocks {
    pub fn new(open: &Grid<bool>, root: Pos) -> BiconnectedBlocks {
        let mut entered = Grid::filled(open.width(), open.height(), 0);
        // Tarjan's low link: the earliest-entered tile that is next to a tile or to one of its descendants.
        let mut low_link = Grid::filled(open.width(), open.height(), u32::MAX);
        let mut steps: Vec<(Pos, Pos)> = Vec::new();
        let mut path = vec![(root, Dir::ALL.iter())];
        entered[root] = 1;
        while let Some((pos, dirs)) = path.last_mut() {
            let pos = *pos;
            let Some(next) = dirs.next().map(|&dir| pos.step(dir)) else {
                path.pop();
                if let Some(&(parent, _)) = path.last() {
                    low_link[parent] = low_link[parent].min(low_link[pos]);
                }
                continue;
            };
            if open.get(next) != Some(&true) {
                continue;
            }
            if entered[next] == 0 {
                steps.push((pos, next));
                entered[next] = steps.len() as u32 + 1;
                path.push((next, Dir::ALL.iter()));
            } else {
                low_link[pos] = low_link[pos].min(entered[next]);
            }
        }
        let mut block = Grid::filled(open.width(), open.height(), 0);
        for (parent, child) in steps {
            block[child] = if low_link[child] >= entered[parent] { entered[child] } else { block[parent] };
        }
        BiconnectedBlocks { entered, block }
    }

    /// Whether the avatar can walk from `from` to `to`, two open neighbours of `obstacle`, without crossing it.
    pub fn can_go_round(&self, obstacle: Pos, from: Pos, to: Pos) -> bool {
        let block_of =
            |next: Pos| self.block[if self.entered[next] > self.entered[obstacle] { next } else { obstacle }];
        block_of(from) == block_of(to)
    }
}
