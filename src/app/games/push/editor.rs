//! A room in the editor.

use super::blueprint::{Blueprint, floor_within};
use super::tiles::RoomArt;
use crate::app::board::{Setting, Viewport, checker, mover};
use crate::app::games::palette::{EditorTools, Swatch};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sprites::Sprite;
use crate::draft::{Brush, DraftBoard};
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Label, Rules, Tile, tiles_inside};

pub const TOOLS: EditorTools = EditorTools {
    palette: &[
        Swatch { is_draggable: false, ..Swatch::new(Brush::WALL, Sprite::Wall) },
        Swatch::new(Brush::BOX, Sprite::Box),
        Swatch::new(Brush::HOME, Sprite::Home),
        Swatch::new(Brush::Avatar, Sprite::MoverFront),
        Swatch { is_variant: true, ..Swatch::new(Brush::Letter, Sprite::Letter) },
        Swatch::ERASER,
        Swatch { is_draggable: false, ..Swatch::new(Brush::ICE, Sprite::Ice) },
        Swatch { is_draggable: false, is_variant: true, ..Swatch::new(Brush::CARPET, Sprite::Carpet) },
        Swatch { is_variant: false, ..arrow(Dir::Up) },
        arrow(Dir::Right),
        arrow(Dir::Down),
        arrow(Dir::Left),
        Swatch::new(Brush::HOLE, Sprite::Hole),
        Swatch { is_variant: true, ..Swatch::new(Brush::FILLED_HOLE, Sprite::FilledHole) },
        Swatch::new(Brush::sofa(Dir::Right), Sprite::Sofa),
        Swatch { is_variant: true, facing: Some(Dir::Left), ..Swatch::new(Brush::sofa(Dir::Down), Sprite::Sofa) },
        Swatch { is_variant: false, ..parcel(Label::Wardrobe) },
        parcel(Label::Rug),
        parcel(Label::Fridge),
        parcel(Label::Treadmill),
    ],
    rim: 0.1,
    label_space: 0.0,
};

const fn arrow(dir: Dir) -> Swatch {
    let swatch = Swatch::new(Brush::arrow(dir), Sprite::Belt);
    Swatch { facing: Some(dir), is_draggable: false, is_variant: true, ..swatch }
}

const fn parcel(label: Label) -> Swatch {
    Swatch { is_variant: true, ..Swatch::new(Brush::parcel(label), Sprite::of_box(Some(label))) }
}

pub struct RoomPicture {
    tiles: Grid<Tile>,
    plan: Blueprint,
    avatar: Option<Pos>,
    letter: Option<Pos>,
    rules: Rules,
}

impl RoomPicture {
    pub fn of(board: &DraftBoard, rules: Rules) -> RoomPicture {
        let tiles = board.room_tiles();
        let avatar = board.find(Brush::Avatar);
        let inside = avatar.map(|avatar| tiles_inside(&tiles, avatar));
        let floor = floor_within(&tiles, |pos| inside.as_ref().is_none_or(|inside| inside[pos]));
        RoomPicture { plan: Blueprint::whole(&tiles, floor), tiles, avatar, letter: board.letter(), rules }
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
        if let Some(letter) = self.letter {
            // On top and small where a piece would hide it.
            let inset = if self.tiles[letter].piece().is_some() { view.tile * 0.2 } else { 0.0 };
            canvas.sprite(Sprite::Letter, view.cell(letter).inset(inset, inset));
        }
        if let Some(avatar) = self.avatar {
            mover::draw(canvas, view.cell(avatar), Dir::Down, false);
        }
    }
}
