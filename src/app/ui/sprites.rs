//! The SVG art, embedded, and turned into pixels at any size.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::app::ui::theme::{Theme, ThemeName};
use crate::grid::Dir;

macro_rules! sprites {
    ($($name:ident = $file:literal,)*) => {
        /// Those under `icons/` are white, to be tinted.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite { $($name,)* }

        const SOURCES: &[&str] = &[$(include_str!(concat!("../../../assets/", $file, ".svg")),)*];
    };
}

sprites! {
    MoverFront = "sprites/mover-front",
    MoverBack = "sprites/mover-back",
    MoverSide = "sprites/mover-side",
    MoverPush = "sprites/mover-push",
    MoverCheer = "sprites/mover-cheer",
    Wall = "sprites/wall",
    Box = "sprites/box",
    BoxHome = "sprites/box-home",
    Home = "sprites/home",
    Locking = "sprites/locking",
    Locked = "sprites/locked",
    Arrow = "sprites/arrow",
    Choice = "sprites/choice",
    Start = "sprites/start",
    Finish = "sprites/finish",
    Block = "sprites/block",
    Mouse = "sprites/mouse",
    Cheese = "sprites/cheese",
    MazeWall = "sprites/maze-wall",
    Clue = "sprites/clue",
    MazeMarks = "sprites/maze-marks",
    AppIcon = "icon",
    Star = "icons/star",
    Tick = "icons/tick",
    Cross = "icons/cross",
    Folder = "icons/folder",
    File = "icons/file",
    Dice = "icons/dice",
    Calendar = "icons/calendar",
    Pencil = "icons/pencil",
    Warning = "icons/warning",
    Search = "icons/search",
    Clipboard = "icons/clipboard",
    Chevron = "icons/chevron",
}

/// A square of premultiplied pixels, with the sprite's top toward `turn`.
pub fn rasterise(sprite: Sprite, side: u32, turn: Dir, mirrored: bool, theme: &Theme) -> Option<Pixmap> {
    let drawn_in = ThemeName::Dark.theme();
    let svg = SOURCES[sprite as usize]
        .replace(&drawn_in.wall_top.css(), &theme.wall_top.css())
        .replace(&drawn_in.wall_front.css(), &theme.wall_front.css());
    let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default()).ok()?;
    let mut picture = Pixmap::new(side, side)?;
    let (scale, middle) = (side as f32 / tree.size().width(), side as f32 / 2.0);
    let transform = Transform::from_scale(scale, scale)
        .post_translate(-middle, -middle)
        .post_scale(if mirrored { -1.0 } else { 1.0 }, 1.0)
        .post_rotate(90.0 * turn as u8 as f32)
        .post_translate(middle, middle);
    resvg::render(&tree, transform, &mut picture.as_mut());
    Some(picture)
}

/// The window's icon, as straight RGBA.
pub fn app_icon(side: u32) -> Option<Vec<u8>> {
    let picture = rasterise(Sprite::AppIcon, side, Dir::Up, false, ThemeName::Dark.theme())?;
    let straight = picture.pixels().iter().map(|pixel| pixel.demultiply());
    Some(straight.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ui::theme::Color;

    /// How light each pixel of a 24-pixel tile is.
    fn greys(sprite: Option<Sprite>, floor: Color, theme: &Theme) -> Vec<f32> {
        let picture =
            sprite.map_or(Pixmap::new(24, 24), |sprite| rasterise(sprite, 24, Dir::Up, false, theme)).unwrap();
        let over_floor = |pixel: &[u8]| {
            let channel =
                |n: usize| pixel[n].saturating_add((u16::from(floor.0[n]) * u16::from(255 - pixel[3]) / 255) as u8);
            Color([channel(0), channel(1), channel(2), 255]).luminance().sqrt()
        };
        picture.data().chunks(4).map(over_floor).collect()
    }

    #[test]
    fn every_tile_of_a_game_differs_from_the_others_in_greyscale() {
        use Sprite::*;
        for theme in ThemeName::ALL.map(ThemeName::theme) {
            let games = [
                (theme.floor[0], vec![Wall, Box, Home, Locked, MoverFront]),
                (theme.floor[0], vec![Wall, Box, Home, BoxHome, MoverFront]),
                (theme.ice[0], vec![Arrow, Choice, Start, Finish, Block, MoverFront]),
                (theme.wood[0], vec![Mouse, Cheese]),
            ];
            for (floor, sprites) in games {
                let tiles: Vec<Option<Sprite>> = sprites.into_iter().map(Some).chain([None]).collect();
                for (n, &a) in tiles.iter().enumerate() {
                    for &b in &tiles[..n] {
                        let pairs = greys(a, floor, theme).into_iter().zip(greys(b, floor, theme));
                        let differing = pairs.filter(|(a, b)| (a - b).abs() > 0.15).count();
                        assert!(differing > 24 * 24 / 10, "{a:?} and {b:?} differ in {differing} pixels");
                    }
                }
            }
        }
    }

    #[test]
    fn every_sprite_is_valid_svg_with_something_in_it() {
        for svg in SOURCES {
            assert!(
                Tree::from_str(svg, &Options::default(), &Resolvers::default()).unwrap().root().has_children(),
                "{svg}"
            );
        }
    }
}
