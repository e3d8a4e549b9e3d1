//! What every screen is drawn with: the canvas, text, sprites, themes and widgets.

pub mod canvas;
pub mod drawing;
pub mod focus;
pub mod notice;
pub mod sprites;
pub mod theme;
pub mod widgets;
