//! Where a board's tiles are on screen.

use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::Canvas;
use crate::grid::{Dir, Pos};

/// How far drawing may reach beyond a view's window, for outlines on its outermost tiles.
pub const OVERSCAN: f32 = 3.0;
/// In pixels. The thumbnail of a small room keeps its patterns down to half of this.
const SMALLEST_PATTERNED_TILE: f32 = 26.0;

/// A tile's position as a point in tile units. Unlike a `Pos`, a point can lie between tiles.
pub fn point_of(pos: Pos) -> Point {
    Point::new(pos.col.into(), pos.row.into())
}

/// A vector one tile long in this direction.
pub fn heading(dir: Dir) -> Point {
    let (rows, cols) = dir.delta();
    Point::new(cols.into(), rows.into())
}

/// One of two things, alternating like a chessboard.
pub fn checker<T: Copy>(both: [T; 2], pos: Pos) -> T {
    both[usize::from((pos.row ^ pos.col) & 1)]
}

/// Converts between tiles and points on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// The board's top left corner, on a whole pixel.
    pub origin: Point,
    /// A tile's side: a whole number of pixels.
    pub tile: f32,
    /// Width and height in tiles.
    pub size: (usize, usize),
    /// The part of the screen that shows the board.
    pub window: Rect,
}

impl Viewport {
    /// A board in the middle of `window`, with tiles no larger than `tile`.
    pub fn centred(canvas: &Canvas, window: Rect, size: (usize, usize), tile: f32) -> Viewport {
        Viewport::framing(canvas, window, size, Viewport::bounds(size, 0.0), tile)
    }

    /// The same, with the middle of `bounds` in the middle of `window`. Bounds are in tile units.
    pub fn framing(canvas: &Canvas, window: Rect, size: (usize, usize), bounds: Rect, tile: f32) -> Viewport {
        let tile = (tile * canvas.scale()).floor().max(1.0) / canvas.scale();
        let corner = window.centre().offset(-bounds.centre().x * tile, -bounds.centre().y * tile);
        Viewport { origin: Point::new(canvas.snap(corner.x), canvas.snap(corner.y)), tile, size, window }
    }

    /// A board and a rim of `rim` tiles round it, in tile units.
    pub fn bounds(size: (usize, usize), rim: f32) -> Rect {
        Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32).inset(-rim, -rim)
    }

    /// The largest tile with which a board and its rim fit `window`.
    pub fn fitting_tile(window: Rect, size: (usize, usize), rim: f32) -> f32 {
        Viewport::tile_to_fit(window, Viewport::bounds(size, rim))
    }

    pub fn tile_to_fit(window: Rect, bounds: Rect) -> f32 {
        (window.w / bounds.w).min(window.h / bounds.h)
    }

    /// Whether floors and walls have their patterns. On small tiles those would be noise, and high contrast has none.
    pub fn is_patterned(&self, canvas: &Canvas) -> bool {
        let is_small_board = self.size.0.max(self.size.1) <= 12;
        let smallest = if is_small_board { SMALLEST_PATTERNED_TILE / 2.0 } else { SMALLEST_PATTERNED_TILE };
        self.tile * canvas.scale() >= smallest && canvas.theme.daylight.is_some()
    }

    /// Where a rectangle in tile units is on screen.
    pub fn rect_of(&self, tiles: Rect) -> Rect {
        Rect { w: tiles.w * self.tile, h: tiles.h * self.tile, ..self.cell_at(Point::new(tiles.x, tiles.y)) }
    }

    pub fn board(&self) -> Rect {
        Rect::new(self.origin.x, self.origin.y, self.size.0 as f32 * self.tile, self.size.1 as f32 * self.tile)
    }

    /// How far the board reaches beyond one side of the window; negative if it stops short.
    pub fn hidden(&self, side: Dir) -> f32 {
        let board = self.board();
        let window = self.window;
        match side {
            Dir::Up => window.y - board.y,
            Dir::Right => board.right() - window.right(),
            Dir::Down => board.bottom() - window.bottom(),
            Dir::Left => window.x - board.x,
        }
    }

    pub fn cell(&self, pos: Pos) -> Rect {
        self.cell_at(point_of(pos))
    }

    pub fn cell_at(&self, point: Point) -> Rect {
        Rect::new(self.origin.x + point.x * self.tile, self.origin.y + point.y * self.tile, self.tile, self.tile)
    }

    /// The tile under a point of the screen.
    pub fn pos_at(&self, point: Point) -> Option<Pos> {
        let row = (point.y - self.origin.y) / self.tile;
        let col = (point.x - self.origin.x) / self.tile;
        self.board()
            .overlap(self.window)
            .contains(point)
            .then(|| Pos::new((row as usize).min(self.size.1 - 1), (col as usize).min(self.size.0 - 1)))
    }

    /// Which way a point of the screen lies from a tile's centre.
    pub fn dir_from(&self, pos: Pos, point: Point) -> Dir {
        let centre = self.cell(pos).centre();
        match (point.x - centre.x, point.y - centre.y) {
            (dx, dy) if dx.abs() > dy.abs() => {
                if dx > 0.0 {
                    Dir::Right
                } else {
                    Dir::Left
                }
            }
            (_, dy) => {
                if dy > 0.0 {
                    Dir::Down
                } else {
                    Dir::Up
                }
            }
        }
    }

    /// Which way a point lies from the player, if it is on another tile of the board.
    pub fn aim(&self, player: Pos, point: Point) -> Option<Dir> {
        self.pos_at(point).filter(|&pos| pos != player).map(|_| self.dir_from(player, point))
    }

    /// The tiles that show in the window, row by row.
    pub fn visible(&self) -> impl Iterator<Item = Pos> + use<> {
        let span = |from: f32, to: f32, origin: f32, count: usize| {
            ((from - OVERSCAN - origin) / self.tile) as usize
                ..count.min(((to + OVERSCAN - origin) / self.tile).ceil() as usize)
        };
        let cols = span(self.window.x, self.window.right(), self.origin.x, self.size.0);
        let rows = span(self.window.y, self.window.bottom(), self.origin.y, self.size.1);
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }
}
