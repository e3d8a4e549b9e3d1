//! Where each piece is on a skin's image.

use crate::grid::Dir;

/// The longest side of an image, in pixels.
pub const LARGEST_SIDE: u32 = 4096;

/// Why a file cannot be used as a skin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkinFault {
    Unreadable {
        cause: String,
    },
    NoImage,
    TooLarge {
        width: u32,
        height: u32,
        limit: u32,
    },
    NoLayout {
        width: u32,
        height: u32,
    },
    /// The `.ini` lacks this key, or its value makes no sense for the image.
    BadKey {
        key: String,
    },
}

/// A column and a row.
pub type SheetCell = (u32, u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SheetLayout {
    /// A tile's width and height in pixels.
    pub tile: (u32, u32),
    pub columns: u32,
    pub rows: u32,
    /// Each pair is off a home, and on one.
    pub ground: [SheetCell; 2],
    pub boxes: [SheetCell; 2],
    /// By `Dir`.
    pub mover: [[SheetCell; 2]; 4],
    /// By whether it is joined up and down, and then left and right.
    pub walls: [[SheetCell; 2]; 2],
    pub cap: SheetCell,
    /// How far right and down the cap lies from the first wall of its block, in pixels.
    pub cap_offset: (u32, u32),
}

impl SheetLayout {
    pub fn usual((width, height): (u32, u32), tile: (u32, u32)) -> SheetLayout {
        let (columns, rows) = (width / tile.0, height / tile.1);
        // With 8 rows, those below the walls are animation.
        let has_directions = columns >= 4 && matches!(rows, 6 | 7 | 10);
        let facing = |dir: Dir| {
            let column = match dir {
                Dir::Up => 0,
                Dir::Left => 1,
                Dir::Down => 2,
                Dir::Right => 3,
            };
            if has_directions { [(column, 4), (column, 5)] } else { [(1, 0), (1, 1)] }
        };
        SheetLayout {
            tile,
            columns,
            rows,
            ground: [(0, 0), (0, 1)],
            boxes: [(2, 0), (2, 1)],
            mover: Dir::ALL.map(facing),
            walls: [[(1, 3), (1, 2)], [(0, 3), (0, 2)]],
            cap: (2, 2),
            cap_offset: (tile.0 / 2, tile.1 / 2),
        }
    }
}

/// The sizes that an image's tiles can have, the likeliest first: four columns, and then the larger tile.
pub fn tile_sizes((width, height): (u32, u32)) -> Vec<u32> {
    let whole = [4, 6, 7, 8, 10].into_iter().filter(|&rows| height.is_multiple_of(rows)).map(|rows| height / rows);
    let mut sizes: Vec<u32> =
        whole.filter(|&tile| tile >= 2 && width.is_multiple_of(tile) && width / tile >= 4).collect();
    sizes.sort_by_key(|&tile| width / tile != 4);
    sizes
}
