//! The types in which a game's folder describes its part of the editor.

use crate::app::ui::canvas::Pose;
use crate::app::ui::sprites::Sprite;
use crate::draft::Brush;
use crate::grid::Dir;

pub struct EditorTools {
    /// In the order of the number keys, each followed by its variants. A game with none is edited by the sides between its cells.
    pub palette: &'static [Swatch],
    /// How far the drawing reaches beyond the tiles, in tiles.
    pub rim: f32,
    /// The space for labels above and left of the board.
    pub label_space: f32,
}

impl EditorTools {
    /// The swatches of each number key.
    pub fn rows(&self) -> impl Iterator<Item = &'static [Swatch]> + use<> {
        self.palette.chunk_by(|_, next| next.is_variant)
    }
}

/// One entry of a palette.
#[derive(Clone, Copy)]
pub struct Swatch {
    pub brush: Brush,
    pub sprite: Option<Sprite>,
    /// The way that the sprite points, if it is turned.
    pub facing: Option<Dir>,
    /// Whether a drag that starts on one carries it. From the others, such as walls, a drag paints on.
    pub is_draggable: bool,
    /// Whether it shares the key and the row of the swatch before it.
    pub is_variant: bool,
}

impl Swatch {
    pub const ERASER: Swatch =
        Swatch { brush: Brush::Eraser, sprite: None, facing: None, is_draggable: false, is_variant: false };

    pub const fn new(brush: Brush, sprite: Sprite) -> Swatch {
        Swatch { brush, sprite: Some(sprite), facing: None, is_draggable: true, is_variant: false }
    }

    pub fn picture(&self) -> Option<(Sprite, Pose)> {
        Some((self.sprite?, self.facing.map_or(Pose::PLAIN, Pose::turned)))
    }
}
