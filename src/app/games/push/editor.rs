//! A room in the editor.

use super::blueprint::{Blueprint, floor_within};
use super::tiles::RoomArt;
use crate::app::board::{Setting, Viewport, checker, mover};
use crate::app::games::palette::{EditorTools, Swatch};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::draft::{Brush, DraftBoard};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Rules, Tile};

pub const TOOLS: EditorTools = EditorTools {
    palette: &[
        Swatch { is_draggable: false, ..Swatch::new(Brush::WALL, Sprite::Wall) },
        Swatch::new(Brush::BOX, Sprite::Box),
        Swatch::new(Brush::HOME, Sprite::Home),
        Swatch::new(Brush::Avatar, Sprite::MoverFront),
        Swatch::ERASER,
        Swatch { is_draggable: false, ..Swatch::new(Brush::ICE, Sprite::Ice) },
        Swatch { is_variant: false, ..arrow(Dir::Up) },
        arrow(Dir::Right),
        arrow(Dir::Down),
        arrow(Dir::Left),
        Swatch::new(Brush::HOLE, Sprite::Hole),
        Swatch { is_variant: true, ..Swatch::new(Brush::FILLED_HOLE, Sprite::FilledHole) },
        Swatch::new(Brush::sofa(Dir::Right), Sprite::Sofa),
        Swatch { is_variant: true, facing: Some(Dir::Left), ..Swatch::new(Brush::sofa(Dir::Down), Sprite::Sofa) },
    ],
    rim: 0.1,
    label_space: 0.0,
};

const fn arrow(dir: Dir) -> Swatch {
    let swatch = Swatch::new(Brush::arrow(dir), Sprite::Belt);
    Swatch { facing: Some(dir), is_draggable: false, is_variant: true, ..swatch }
}

pub struct RoomPicture {
    tiles: Grid<Tile>,
    plan: Blueprint,
    avatar: Option<Pos>,
    rules: Rules,
}

impl RoomPicture {
    pub fn of(board: &DraftBoard, rules: Rules) -> RoomPicture {
        let tiles = board.room_tiles();
        let avatar = board.find(Brush::Avatar);
        let inside = avatar.map(|avatar| tiles.flood(avatar, |&tile| tile != Tile::WALL));
        let floor = floor_within(&tiles, |pos| inside.as_ref().is_none_or(|inside| inside[pos]));
        RoomPicture { plan: Blueprint::whole(&tiles, floor), tiles, avatar, rules }
    }

    pub fn has_floor(&self, pos: Pos) -> bool {
        self.plan.floor[pos]
    }

    fn art<'a>(&'a self, view: &'a Viewport) -> RoomArt<'a> {
        let setting = Setting::plain();
        RoomArt {
            view,
            plan: &self.plan,
            setting,
            furniture: &setting.furniture,
            tiles: &self.tiles,
            rules: self.rules,
            facings: &[],
        }
    }

    pub fn draw_floor(&self, canvas: &mut Canvas, view: &Viewport) {
        // What walls shut out has no floor in play, but can still be painted.
        for pos in view.visible().filter(|&pos| !self.plan.floor[pos] && self.tiles[pos] != Tile::WALL) {
            canvas.fill(view.cell(pos), checker([0.3, 0.5].map(|share| canvas.theme.quiet.faded(share * 0.25)), pos));
        }
        self.art(view).draw_ground(canvas);
    }

    pub fn draw_pieces(&self, canvas: &mut Canvas, view: &Viewport) {
        self.art(view).draw_pieces(canvas);
        if let Some(avatar) = self.avatar {
            mover::draw(canvas, view.cell(avatar), Dir::Down, false);
        }
    }
}
