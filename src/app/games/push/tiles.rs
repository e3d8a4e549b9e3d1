//! Drawing a room's tiles, for play, thumbnails and the editor.

use std::f32::consts::PI;

use super::blueprint::Blueprint;
use super::building::Cutaway;
use super::carpet;
use crate::app::board::{Furniture, Setting, Viewport, checker};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Color;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Ground, Label, Mark, Piece, Rules, Tile};

const SMALLEST_TILE_WITH_BADGES: f32 = 30.0;
/// The share of a delivery's flourish for which the box stands open.
const OPENING: f32 = 0.28;
/// Ice in a room is darker than its floor, so that the two differ without colour too.
const ICE_SHADE: Color = Color::hex(0xc8e0f5);

/// A room's tiles in a building, on screen.
#[derive(Clone, Copy)]
pub struct RoomArt<'a> {
    pub view: &'a Viewport,
    pub plan: &'a Blueprint,
    pub setting: &'a Setting,
    pub furniture: &'a [Furniture],
    pub tiles: &'a Grid<Tile>,
    pub rules: Rules,
    /// The homes on which parcels have unpacked, each with the way that it did.
    pub facings: &'a [(Pos, Dir)],
}

/// How a piece at rest looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resting {
    /// Taped up, so that it can be pushed.
    Packed(Piece),
    /// A box on a home that it can still leave.
    BoxOnHome,
    /// What a locked box has unpacked into.
    Furniture(Drawing),
    OpenWardrobe,
    /// A locked sofa, and the way to its other half.
    Sofa(Dir),
}

impl RoomArt<'_> {
    /// The walls, and each tile's ground and mark: all but the pieces and the mover.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        let cutaway = Cutaway::new(canvas, self.view, self.plan, self.setting);
        cutaway.draw_outside(canvas);
        cutaway.draw_inside(canvas);
        for pos in self.view.visible() {
            let cell = self.view.cell(pos);
            match self.tiles[pos].ground() {
                Ground::Floor | Ground::Wall => {}
                Ground::Carpet => carpet::draw(canvas, cell, Dir::ALL.map(|dir| self.has_carpet_ahead(pos, dir))),
                Ground::Ice => draw_ice(canvas, cell, pos),
                Ground::Arrow(dir) => canvas.posed(Sprite::Belt, cell, Pose::turned(dir)),
            }
        }
        cutaway.draw_shade(canvas);
        for pos in self.view.visible() {
            let tile = self.tiles[pos];
            let sprite = match tile.mark() {
                None => continue,
                Some(Mark::Home) if tile.ground() == Ground::Ice => Sprite::HomeOnIce,
                Some(Mark::Home) if tile.ground() == Ground::Carpet => Sprite::HomeOnCarpet,
                Some(Mark::Home) => Sprite::Home,
                Some(Mark::Hole) => Sprite::Hole,
                Some(Mark::FilledHole) => Sprite::FilledHole,
            };
            canvas.sprite(sprite, self.view.cell(pos));
        }
    }

    fn has_carpet_ahead(&self, pos: Pos, dir: Dir) -> bool {
        let next = pos.step(dir);
        let ahead = self.other_wardrobe(next).map_or(next, |other| other.step(dir));
        self.tiles.get(ahead).is_some_and(|tile| tile.ground() == Ground::Carpet)
    }

    /// Where the other wardrobe stands, if an open one stands here.
    pub fn other_wardrobe(&self, pos: Pos) -> Option<Pos> {
        self.tiles.get(pos).filter(|tile| tile.is_locked_wardrobe())?;
        self.tiles.positions().find(|&other| other != pos && self.tiles[other].is_locked_wardrobe())
    }

    /// The way that a fridge or a treadmill unpacked. One that started on its home faces the player.
    fn facing(&self, pos: Pos) -> Dir {
        self.facings.iter().find(|&&(home, _)| home == pos).map_or(Dir::Down, |&(_, dir)| dir)
    }

    /// Every piece in view, at rest.
    pub fn draw_pieces(&self, canvas: &mut Canvas) {
        for (pos, resting) in self.pieces() {
            draw_resting(canvas, self.view.cell(pos), resting, Pose::PLAIN);
        }
        self.draw_hidden_ground(canvas, None);
    }

    /// A badge for what a piece or the mover hides: an arrow in the tile's corner, and in its middle a home under a
    /// sofa that can still move.
    pub fn draw_hidden_ground(&self, canvas: &mut Canvas, mover: Option<Pos>) {
        if self.view.tile < SMALLEST_TILE_WITH_BADGES {
            return;
        }
        let [small, large] = [0.16, 0.23].map(|share| canvas.snap(self.view.tile * share) * 2.0);
        for pos in self.view.visible().filter(|&pos| self.tiles[pos].piece().is_some() || Some(pos) == mover) {
            let tile = self.tiles[pos];
            let mut cell = self.view.cell(pos);
            if tile.is_home() && matches!(self.resting(pos), Some(Resting::Packed(Piece::Sofa(_)))) {
                canvas.sprite(Sprite::HomeBadge, cell.centred(large, large));
            }
            if let Ground::Arrow(dir) = tile.ground() {
                canvas.posed(Sprite::ArrowBadge, cell.cut_bottom(small).cut_right(small), Pose::turned(dir));
            }
        }
    }

    /// The pieces in view. A sofa is listed once.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Resting)> {
        let first = self.view.visible().next().unwrap_or(Pos::new(0, 0));
        self.view.visible().filter_map(move |pos| {
            let is_listed = match self.tiles[pos].piece()? {
                Piece::Box(_) | Piece::Sofa(Dir::Right | Dir::Down) => true,
                // The half that stands for the sofa may be out of view.
                Piece::Sofa(Dir::Left) => pos.col == first.col,
                Piece::Sofa(Dir::Up) => pos.row == first.row,
            };
            Some((pos, self.resting(pos).filter(|_| is_listed)?))
        })
    }

    fn resting(&self, pos: Pos) -> Option<Resting> {
        let locks = |pos: Pos| self.tiles.get(pos).is_some_and(|&tile| self.rules.locks_on(tile));
        Some(match self.tiles[pos].piece()? {
            Piece::Box(Some(Label::Wardrobe)) if self.other_wardrobe(pos).is_some() => Resting::OpenWardrobe,
            Piece::Box(Some(label)) if locks(pos) => Resting::Furniture(unpacked(label, self.facing(pos))),
            Piece::Box(_) if locks(pos) => Resting::Furniture(self.plan.furniture_at(pos, self.furniture).drawing),
            Piece::Box(_) if self.tiles[pos].is_home() => Resting::BoxOnHome,
            Piece::Sofa(other) if locks(pos) && locks(pos.step(other)) => Resting::Sofa(other),
            piece => Resting::Packed(piece),
        })
    }
}

/// What comes out of a parcel that unpacks toward `dir`.
pub fn unpacked(label: Label, dir: Dir) -> Drawing {
    match label {
        Label::Wardrobe => Sprite::ShutWardrobe.drawing(),
        Label::Rug => Drawing::named("room/carpet-roll"),
        Label::Fridge | Label::Treadmill => Drawing::named(&format!("room/{}-{}", label.key(), dir.name())),
    }
}

/// The light that swells round a wardrobe and fades, as `age` goes from 0 to 1. It goes under the wardrobe.
pub fn draw_glow(canvas: &mut Canvas, cell: Rect, age: f32) {
    let tint = Color::WHITE.faded(1.5 * (age * PI).sin());
    canvas.posed(Sprite::Glow, cell, Pose { tint, ..Pose::grown(1.9 + 0.9 * age) });
}

pub fn draw_ice(canvas: &mut Canvas, cell: Rect, pos: Pos) {
    canvas.posed(checker([Sprite::Ice, Sprite::ScratchedIce], pos), cell, Pose::tinted(ICE_SHADE));
}

pub fn draw_resting(canvas: &mut Canvas, cell: Rect, resting: Resting, pose: Pose) {
    match resting {
        Resting::Packed(piece) => draw_piece(canvas, cell, piece, pose),
        Resting::BoxOnHome => canvas.posed(Sprite::BoxHome, cell, pose),
        Resting::OpenWardrobe => canvas.posed(Sprite::OpenWardrobe, cell, pose),
        Resting::Furniture(furniture) => {
            canvas.sprite(Sprite::Mat, cell);
            canvas.drawing(furniture, cell, pose);
            canvas.sprite(Sprite::Padlock, cell);
        }
        Resting::Sofa(other) => {
            let place = draw_sofa(canvas, cell, other, ["room/sofa-across-home", "room/sofa-upright-home"], pose);
            canvas.sprite(Sprite::Padlock, Rect { x: place.right() - cell.w, y: place.bottom() - cell.h, ..cell });
        }
    }
}

/// A box that locks bursts open and its furniture springs out. Anything else swells for a moment.
pub fn draw_delivery(canvas: &mut Canvas, cell: Rect, resting: Resting, age: f32) {
    let Resting::Furniture(furniture) = resting else {
        return draw_resting(canvas, cell, resting, Pose::grown(1.0 + 0.1 * ((2.0 * age).min(1.0) * PI).sin()));
    };
    let sprung = ((age - OPENING / 2.0) / (1.0 - OPENING)).clamp(0.0, 1.0);
    let leap = (sprung * PI).sin();
    canvas.sprite(Sprite::Mat, cell);
    let tint = Color::WHITE.faded(1.0 - (age - OPENING) * 6.0);
    canvas.posed(Sprite::BoxOpen, cell, Pose { tint, ..Pose::grown(1.0 + 0.4 * age) });
    if sprung > 0.0 {
        let grow = (0.35 + 2.0 * sprung).min(1.0) + 0.14 * leap;
        canvas.drawing(furniture, cell.offset(0.0, -0.24 * leap * cell.h), Pose::grown(grow));
    }
    canvas.posed(Sprite::Padlock, cell, Pose::tinted(Color::WHITE.faded((age - 0.7) * 5.0)));
}

/// A box in this cell, or a sofa with one half in it.
pub fn draw_piece(canvas: &mut Canvas, cell: Rect, piece: Piece, pose: Pose) {
    match piece {
        Piece::Box(label) => canvas.posed(Sprite::of_box(label), cell, pose),
        Piece::Sofa(other) => drop(draw_sofa(canvas, cell, other, ["room/sofa-across", "room/sofa-upright"], pose)),
    }
}

/// Returns the two cells that it covers.
fn draw_sofa(canvas: &mut Canvas, cell: Rect, other: Dir, [across, upright]: [&str; 2], pose: Pose) -> Rect {
    let (path, place) = match other {
        Dir::Right => (across, Rect { w: 2.0 * cell.w, ..cell }),
        Dir::Left => (across, Rect { w: 2.0 * cell.w, ..cell.offset(-cell.w, 0.0) }),
        Dir::Down => (upright, Rect { h: 2.0 * cell.h, ..cell }),
        Dir::Up => (upright, Rect { h: 2.0 * cell.h, ..cell.offset(0.0, -cell.h) }),
    };
    canvas.drawing(Drawing::named(path), place, pose);
    place
}
