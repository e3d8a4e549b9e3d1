//! Drawing a room's tiles, for play, thumbnails and the editor.

use super::interior::Interior;
use crate::app::board::{Viewport, checker};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::ink;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Mark, Piece, Room, Rules, Tile};

/// The tiles that get a floor: those that no wall parts from the avatar, and those under scenery.
pub fn floor_of(room: &Room) -> Grid<bool> {
    let inside = room.inside();
    floor_within(room.tiles(), |pos| inside[pos])
}

/// The same for tiles that need not be a valid room.
pub fn floor_within(tiles: &Grid<Tile>, is_inside: impl Fn(Pos) -> bool) -> Grid<bool> {
    Grid::from_fn(tiles.width(), tiles.height(), |pos| match tiles[pos] {
        Tile::FLOOR => is_inside(pos),
        tile => tile != Tile::WALL,
    })
}

/// Each tile's ground and mark: all but the pieces and the mover.
pub fn draw_ground(canvas: &mut Canvas, view: &Viewport, tiles: &Grid<Tile>, floor: &Grid<bool>) {
    let interior = Interior::of(canvas.theme);
    let is_wall = |pos: Pos| tiles.get(pos) == Some(&Tile::WALL);
    for pos in view.visible() {
        let cell = view.cell(pos);
        match tiles[pos].ground() {
            Ground::Wall => draw_wall(canvas, view, &interior, pos, Dir::ALL.map(|dir| is_wall(pos.step(dir))), floor),
            Ground::Floor if floor[pos] => canvas.fill(cell, checker(interior.floor, pos)),
            Ground::Ice | Ground::Arrow(_) => canvas.fill(cell, checker(canvas.theme.ice, pos)),
            Ground::Floor => {}
        }
        if floor[pos] && is_wall(pos.step(Dir::Up)) {
            canvas.fill(Rect { h: cell.h * 0.1, ..cell }, ink::SHADOW);
        }
        match tiles[pos].mark() {
            Some(Mark::Home) => canvas.sprite(Sprite::Home, cell),
            Some(Mark::Hole) => canvas.fill(cell, ink::SHADOW),
            Some(Mark::FilledHole) | None => {}
        }
    }
}

/// `joined` says on which sides, in the order of `Dir::ALL`, the wall goes on.
fn draw_wall(
    canvas: &mut Canvas,
    view: &Viewport,
    interior: &Interior,
    pos: Pos,
    joined: [bool; 4],
    floor: &Grid<bool>,
) {
    let cell = view.cell(pos);
    if joined == [true; 4] {
        return canvas.fill(cell, interior.wall_top);
    }
    // A rounded corner shows the floor that runs round it.
    for dir in Dir::ALL {
        let sides = [dir, dir.clockwise()];
        if sides.iter().all(|&side| floor.get(pos.step(side)) == Some(&true)) {
            let toward = |side: Dir| if sides.contains(&side) { cell.w / 2.0 } else { 0.0 };
            let quarter =
                Rect::new(cell.x + toward(Dir::Right), cell.y + toward(Dir::Down), cell.w / 2.0, cell.h / 2.0);
            canvas.fill(quarter, checker(interior.floor, pos));
            if sides.contains(&Dir::Down) {
                canvas.fill(quarter, ink::SHADOW);
            }
        }
    }
    canvas.fill(cell, interior.wall_top);
    // Two walls in five get a lighter brick, at a place that depends only on the tile.
    let scatter = (u32::from(pos.row) * 7919 + u32::from(pos.col) * 104_729).wrapping_mul(2_654_435_761) >> 16;
    if scatter % 5 < 2 && view.tile >= 24.0 {
        let [x, y] = [scatter / 5 % 3, scatter / 15 % 3].map(|third| (0.16 + 0.16 * third as f32) * cell.w);
        let brick = Rect::new(cell.x + x, cell.y + y, cell.w * 0.36, cell.h * 0.14);
        canvas.round(brick, cell.w * 0.05, interior.brick);
    }
}

/// The sprite of the piece that rests on this tile.
pub(super) fn piece_sprite(tile: Tile, rules: Rules) -> Option<Sprite> {
    Some(match tile.piece()? {
        Piece::Box if rules.locks_on(tile) => Sprite::Locked,
        Piece::Box if tile.is_home() => Sprite::BoxHome,
        Piece::Box | Piece::Sofa(_) => Sprite::Box,
    })
}

/// Every piece in view, at rest.
pub fn draw_pieces(canvas: &mut Canvas, view: &Viewport, tiles: &Grid<Tile>, rules: Rules) {
    for pos in view.visible() {
        if let Some(sprite) = piece_sprite(tiles[pos], rules) {
            canvas.sprite(sprite, view.cell(pos));
        }
    }
}
