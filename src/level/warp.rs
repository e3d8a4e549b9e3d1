//! The board of Warp.

use crate::grid::{Dir, Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WarpTile {
    Ice,
    Box,
    Choice,
    Arrow(Dir),
    Start,
    Finish,
}

impl WarpTile {
    pub fn symbol(self) -> char {
        match self {
            WarpTile::Ice => '.',
            WarpTile::Box => 'X',
            WarpTile::Choice => 'C',
            WarpTile::Arrow(dir) => ['^', '>', 'v', '<'][dir as usize],
            WarpTile::Start => 'S',
            WarpTile::Finish => 'F',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<WarpTile> {
        Some(match symbol.to_ascii_uppercase() {
            '.' => WarpTile::Ice,
            'X' => WarpTile::Box,
            'C' => WarpTile::Choice,
            '^' => WarpTile::Arrow(Dir::Up),
            '>' => WarpTile::Arrow(Dir::Right),
            'V' => WarpTile::Arrow(Dir::Down),
            '<' => WarpTile::Arrow(Dir::Left),
            'S' => WarpTile::Start,
            'F' => WarpTile::Finish,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarpFault {
    TooFewRows,
    /// A second `Start` or `Finish` stands at this position.
    Several(WarpTile, Pos),
    /// The map has no `Start` or `Finish`, and the corner that would serve holds a box or the other one.
    CornerTaken(WarpTile, Pos),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WarpMap {
    tiles: Grid<WarpTile>,
    start: Pos,
    finish: Pos,
}

impl WarpMap {
    /// With no start the lower left corner becomes it, and with no finish the upper right.
    pub fn new(mut tiles: Grid<WarpTile>) -> Result<WarpMap, WarpFault> {
        if tiles.height() < 2 || tiles.width() == 0 {
            return Err(WarpFault::TooFewRows);
        }
        let (lower_left, upper_right) = (Pos::new(tiles.height() - 1, 0), Pos::new(0, tiles.width() - 1));
        let start = find_or_place(&mut tiles, WarpTile::Start, lower_left)?;
        let finish = find_or_place(&mut tiles, WarpTile::Finish, upper_right)?;
        Ok(WarpMap { tiles, start, finish })
    }

    pub fn tiles(&self) -> &Grid<WarpTile> {
        &self.tiles
    }

    pub fn start(&self) -> Pos {
        self.start
    }

    pub fn finish(&self) -> Pos {
        self.finish
    }

    /// Whether the player can be on this tile.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|&tile| tile != WarpTile::Box)
    }
}

fn find_or_place(tiles: &mut Grid<WarpTile>, wanted: WarpTile, corner: Pos) -> Result<Pos, WarpFault> {
    let found: Vec<Pos> = tiles.positions().filter(|&pos| tiles[pos] == wanted).take(2).collect();
    match found[..] {
        [only] => Ok(only),
        [_, second] => Err(WarpFault::Several(wanted, second)),
        _ if matches!(tiles[corner], WarpTile::Box | WarpTile::Start | WarpTile::Finish) => {
            Err(WarpFault::CornerTaken(wanted, corner))
        }
        _ => {
            tiles[corner] = wanted;
            Ok(corner)
        }
    }
}
