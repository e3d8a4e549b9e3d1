//! A skin, and the tiles that are put together from it.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use rustc_hash::FxBuildHasher;

use super::layout::{SheetCell, SheetLayout};
use crate::grid::{Dir, Grid, Pos};
use crate::level::Tile;

/// The two neighbours that touch each quarter of a tile, in reading order.
const QUARTERS: [(Dir, Dir); 4] =
    [(Dir::Up, Dir::Left), (Dir::Up, Dir::Right), (Dir::Down, Dir::Left), (Dir::Down, Dir::Right)];

/// One picture that a skin can give. `is_cut_out` takes away the floor that is painted in behind a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SkinTile {
    Ground {
        is_home: bool,
    },
    Box {
        is_home: bool,
        is_cut_out: bool,
    },
    Mover {
        facing: Dir,
        is_home: bool,
        is_cut_out: bool,
    },
    /// `joined` is by `Dir`. `floored` says which quarters touch the floor, which shows where the wall is clear.
    Wall {
        joined: [bool; 4],
        floored: [bool; 4],
    },
    Cap,
}

impl SkinTile {
    pub fn wall_at(pos: Pos, tiles: &Grid<Tile>, floor: &Grid<bool>) -> SkinTile {
        let touches_floor = |(upright, across): (Dir, Dir)| {
            let neighbours = [pos.step(upright), pos.step(across), pos.step(upright).step(across)];
            neighbours.into_iter().any(|neighbour| floor.get(neighbour) == Some(&true))
        };
        let joined = Dir::ALL.map(|dir| tiles.get(pos.step(dir)) == Some(&Tile::WALL));
        SkinTile::Wall { joined, floored: QUARTERS.map(touches_floor) }
    }
}

#[derive(Debug)]
pub struct Skin {
    /// Premultiplied.
    image: RgbaImage,
    pub layout: SheetLayout,
    /// Those that the player can choose from. Our own skin has none.
    pub tile_sizes: Vec<u32>,
    fingerprint: u64,
}

impl Hash for Skin {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl Skin {
    pub(super) fn new(image: RgbaImage, layout: SheetLayout, tile_sizes: Vec<u32>) -> Skin {
        Skin { fingerprint: FxBuildHasher.hash_one((image.as_raw(), &layout)), image, layout, tile_sizes }
    }

    /// Our own.
    pub fn plain() -> Arc<Skin> {
        static PLAIN: LazyLock<Arc<Skin>> = LazyLock::new(|| {
            const SIDE: u32 = 768;
            let tree = Tree::from_str(include_str!("plain.svg"), &Options::default(), &Resolvers::default());
            let (tree, mut sheet) = (tree.expect("our own drawing"), Pixmap::new(SIDE, SIDE).expect("a small image"));
            let scale = SIDE as f32 / tree.size().width();
            resvg::render(&tree, Transform::from_scale(scale, scale), &mut sheet.as_mut());
            let image = RgbaImage::from_raw(SIDE, SIDE, sheet.take()).expect("four bytes a pixel");
            Arc::new(Skin::new(image, SheetLayout::usual((SIDE, SIDE), (SIDE / 4, SIDE / 4)), Vec::new()))
        });
        PLAIN.clone()
    }

    /// The size of its tiles, unless it is our own, which suits any.
    pub fn own_tile(&self) -> Option<u32> {
        (!self.tile_sizes.is_empty()).then_some(self.layout.tile.0)
    }

    /// The tile, `side` pixels square.
    pub fn paint(&self, tile: SkinTile, side: u32) -> Option<Pixmap> {
        let size = IntSize::from_wh(side, side)?;
        let (width, height) = self.layout.tile;
        let whole = RgbaImage::from_fn(width, height, |x, y| Rgba(self.pixel(tile, x, y)));
        let filter = if side.is_multiple_of(width) { FilterType::Nearest } else { FilterType::Triangle };
        Pixmap::from_vec(imageops::resize(&whole, side, side, filter).into_raw(), size)
    }

    fn pixel(&self, tile: SkinTile, x: u32, y: u32) -> [u8; 4] {
        let SheetLayout { tile: (width, height), ground, boxes, mover, walls, cap, .. } = &self.layout;
        let of = |(column, row): SheetCell| self.image.get_pixel(column * width + x, row * height + y).0;
        let piece = |cells: &[SheetCell; 2], is_home: bool, is_cut_out: bool| {
            let pixel = of(cells[usize::from(is_home)]);
            if is_cut_out && pixel == of(ground[usize::from(is_home)]) { [0; 4] } else { pixel }
        };
        match tile {
            SkinTile::Ground { is_home: false } => of(ground[0]),
            SkinTile::Ground { is_home: true } => over(of(ground[1]), of(ground[0])),
            SkinTile::Box { is_home, is_cut_out } => piece(boxes, is_home, is_cut_out),
            SkinTile::Mover { facing, is_home, is_cut_out } => piece(&mover[facing as usize], is_home, is_cut_out),
            SkinTile::Wall { joined, floored } => {
                let quarter = 2 * usize::from(y >= height / 2) + usize::from(x >= width / 2);
                let (upright, across) = QUARTERS[quarter];
                let wall = of(walls[usize::from(joined[upright as usize])][usize::from(joined[across as usize])]);
                if floored[quarter] { over(wall, of(ground[0])) } else { wall }
            }
            SkinTile::Cap => of(*cap),
        }
    }
}

fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|n| top[n].saturating_add((u16::from(under[n]) * u16::from(255 - top[3]) / 255) as u8))
}
