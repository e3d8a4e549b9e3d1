//! Seeded small rooms, and the plain search that the solver is held against.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashSet;

use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Dialect, Room, Rules, Tile};
use crate::rules::{Position, Step};
use crate::solve::Metric;

/// The fewest moves that win, by trying them all through the game's own rules.
pub fn fewest_moves(start: &Position) -> Option<usize> {
    fewest_moves_where(start, |position, step| {
        let mut next = position.clone();
        next.apply(&step);
        Some(next)
    })
}

/// The same, where `play` makes each move or forbids it.
pub fn fewest_moves_where(start: &Position, play: impl Fn(&Position, Step) -> Option<Position>) -> Option<usize> {
    let key = |position: &Position| match position {
        Position::Push(state) => (state.tiles().cells().to_vec(), state.avatar(), state.is_won()),
        Position::Warp(..) | Position::Maze(..) => (Vec::new(), position.player(), position.is_won()),
    };
    let mut seen = FxHashSet::from_iter([key(start)]);
    let mut pending = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, moves)) = pending.pop_front() {
        if position.is_won() {
            return Some(moves);
        }
        for next in Dir::ALL.into_iter().filter_map(|dir| play(&position, position.step(dir).ok()?)) {
            if seen.insert(key(&next)) {
                pending.push_back((next, moves + 1));
            }
        }
    }
    None
}

/// The counts of a room's best solution as the metric ranks them, by Dijkstra's search through the game's own rules.
pub fn best_counts(start: &Position, metric: Metric) -> Option<(usize, usize)> {
    let mut seen = FxHashSet::default();
    let mut pending = BTreeMap::from([((0, 0), vec![start.clone()])]);
    while let Some((counts, positions)) = pending.pop_first() {
        for position in positions {
            let Position::Push(state) = &position else { unreachable!() };
            if state.is_won() {
                return Some(counts);
            }
            if !seen.insert((state.tiles().clone(), state.avatar())) {
                continue;
            }
            for step in Dir::ALL.into_iter().filter_map(|dir| position.step(dir).ok()) {
                let mut next = position.clone();
                next.apply(&step);
                let more = metric.rank(1, usize::from(step.push.is_some()));
                pending.entry((counts.0 + more.0, counts.1 + more.1)).or_default().push(next);
            }
        }
    }
    None
}

pub struct RandomRooms(pub u64);

impl RandomRooms {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn dir(&mut self) -> Dir {
        Dir::ALL[self.below(4)]
    }

    /// A room with no outer wall, under either rule. Its boxes are pulled off their homes before a last wall is added,
    /// so many can be won and many nearly can. Some have spare homes, scenery, or every box home from the start.
    pub fn room(&mut self) -> Position {
        loop {
            let width = 3 + self.below(4);
            let height = 3 + self.below(3);
            let wall = 3 + self.below(6);
            let mut tiles =
                Grid::from_fn(width, height, |_| if self.below(wall) == 0 { Tile::WALL } else { Tile::FLOOR });
            let boxes = 1 + self.below(4);
            let spares = self.below(5).saturating_sub(2);
            for tile in [vec![Tile::HOME; spares], vec![Tile::BOX_ON_HOME; boxes]].concat() {
                tiles[Pos::new(self.below(height), self.below(width))] = tile;
            }
            let mut avatar = Pos::new(self.below(height), self.below(width));
            if !tiles[avatar].is_free() {
                continue;
            }
            for _ in 0..self.below(300) {
                let dir = self.dir();
                let ahead = avatar.step(dir);
                let behind = avatar.step(dir.opposite());
                if tiles.get(ahead).is_some_and(|tile| tile.is_free()) {
                    if tiles.get(behind).is_some_and(|tile| tile.has_box()) && self.below(4) > 0 {
                        tiles[behind] = tiles[behind].without_box();
                        tiles[avatar] = tiles[avatar].with_box();
                    }
                    avatar = ahead;
                }
            }
            let extra_wall = Pos::new(self.below(height), self.below(width));
            if tiles[extra_wall] == Tile::FLOOR {
                tiles[extra_wall] = Tile::WALL;
            }
            let rules = [Rules::Mover, Rules::Classic][self.below(2)];
            let dialect = [Dialect::Room, Dialect::Sokoban][self.below(2)];
            if let Ok(room) = Room::new(tiles, avatar, rules, dialect) {
                return Position::start(&Board::Push(room));
            }
        }
    }

    /// Such a room, half the time in mid-game, and never already won.
    pub fn position(&mut self) -> Position {
        loop {
            let mut position = self.room();
            for _ in 0..self.below(2) * self.below(16) {
                let _ = position.play(self.dir());
            }
            if !position.is_won() {
                return position;
            }
        }
    }
}
