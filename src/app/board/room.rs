//! Drawing the rooms of the push games.

use super::View;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Room, Rules, Tile};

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

pub fn checker(colors: [Color; 2], pos: Pos) -> Color {
    colors[usize::from((pos.row ^ pos.col) & 1)]
}

/// Floor, walls and homes: all but the boxes and the avatar.
pub fn draw_ground(canvas: &mut Canvas, view: &View, tiles: &Grid<Tile>, floor: &Grid<bool>) {
    let is_wall = |pos: Pos| tiles.get(pos) == Some(&Tile::WALL);
    for pos in view.visible() {
        let cell = view.cell(pos);
        if is_wall(pos) {
            draw_wall(canvas, view, pos, Dir::ALL.map(|dir| is_wall(pos.step(dir))), floor);
        } else if floor[pos] {
            canvas.fill(cell, checker(canvas.theme.floor, pos));
            if is_wall(pos.step(Dir::Up)) {
                canvas.fill(Rect { h: cell.h * 0.1, ..cell }, ink::SHADOW);
            }
            if tiles[pos].is_home() {
                canvas.sprite(Sprite::Home, cell);
            }
        }
    }
}

fn draw_wall(canvas: &mut Canvas, view: &View, pos: Pos, joined: [bool; 4], floor: &Grid<bool>) {
    let (cell, theme) = (view.cell(pos), canvas.theme);
    if joined == [true; 4] {
        return canvas.fill(cell, theme.wall_top);
    }
    // A rounded corner shows the floor that runs round it.
    for dir in Dir::ALL {
        let sides = [dir, dir.clockwise()];
        if sides.iter().all(|&side| floor.get(pos.step(side)) == Some(&true)) {
            let toward = |side: Dir| if sides.contains(&side) { cell.w / 2.0 } else { 0.0 };
            let quarter =
                Rect::new(cell.x + toward(Dir::Right), cell.y + toward(Dir::Down), cell.w / 2.0, cell.h / 2.0);
            canvas.fill(quarter, checker(theme.floor, pos));
            if sides.contains(&Dir::Down) {
                canvas.fill(quarter, ink::SHADOW);
            }
        }
    }
    canvas.joined_tile(Sprite::Wall, cell, joined);
    let scatter = (u32::from(pos.row) * 7919 + u32::from(pos.col) * 104_729).wrapping_mul(2_654_435_761) >> 16;
    if scatter % 5 < 2 && view.tile >= 24.0 {
        let [x, y] = [scatter / 5 % 3, scatter / 15 % 3].map(|third| (0.16 + 0.16 * third as f32) * cell.w);
        let brick = Rect::new(cell.x + x, cell.y + y, cell.w * 0.36, cell.h * 0.14);
        canvas.round(brick, cell.w * 0.05, theme.wall_top.mixed(Color::WHITE, 0.12));
    }
}

pub fn box_sprite(on_home: bool, rules: Rules) -> Sprite {
    match rules {
        _ if !on_home => Sprite::Box,
        Rules::Mover => Sprite::Locked,
        Rules::Classic => Sprite::BoxHome,
    }
}

/// Every box in view at rest.
pub fn draw_boxes(canvas: &mut Canvas, view: &View, tiles: &Grid<Tile>, rules: Rules) {
    for pos in view.visible().filter(|&pos| tiles[pos].has_box()) {
        canvas.sprite(box_sprite(tiles[pos].is_home(), rules), view.cell(pos));
    }
}

pub fn draw_mover(canvas: &mut Canvas, cell: Rect, facing: Dir, pushing: bool) {
    let sprite = match facing {
        Dir::Up => Sprite::MoverBack,
        Dir::Down => Sprite::MoverFront,
        _ if pushing => Sprite::MoverPush,
        _ => Sprite::MoverSide,
    };
    canvas.posed(sprite, cell, Pose { mirrored: facing == Dir::Left, ..Pose::PLAIN });
}
