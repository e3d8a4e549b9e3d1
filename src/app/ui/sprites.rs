//! The square drawings that the code knows by name.

use std::sync::OnceLock;

use crate::app::ui::drawing::Drawing;
use crate::grid::Dir;
use crate::level::Label;

macro_rules! sprites {
    ($($name:ident = $file:literal,)*) => {
        /// Those under `icons/` are white, to be tinted.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite { $($name,)* }

        const PATHS: &[&str] = &[$($file,)*];
    };
}

sprites! {
    MoverFront = "room/mover-front",
    MoverFrontStep = "room/mover-front-step",
    MoverFrontPush = "room/mover-front-push",
    MoverFrontSlide = "room/mover-front-slide",
    MoverBack = "room/mover-back",
    MoverBackStep = "room/mover-back-step",
    MoverBackPush = "room/mover-back-push",
    MoverBackSlide = "room/mover-back-slide",
    MoverSide = "room/mover-side",
    MoverSideStep = "room/mover-side-step",
    MoverPush = "room/mover-side-push",
    MoverSideSlide = "room/mover-side-slide",
    MoverCheer = "room/mover-cheer",
    MoverWorried = "room/mover-worried",
    MoverGhost = "room/mover-ghost",
    Wall = "room/wall",
    Box = "room/box",
    BoxOpen = "room/box-open",
    BoxHome = "room/box-home",
    BoxGhost = "room/box-ghost",
    Home = "room/home",
    HomeOnIce = "room/home-on-ice",
    Mat = "room/mat",
    Padlock = "room/lock-badge",
    Locked = "room/locked",
    Ice = "room/ice-a",
    ScratchedIce = "room/ice-b",
    Arrow = "room/arrow",
    Belt = "room/belt",
    ArrowBadge = "room/arrow-badge",
    HomeBadge = "room/home-badge",
    Hole = "room/hole",
    FilledHole = "room/hole-filled",
    Sofa = "room/sofa",
    WardrobeParcel = "room/parcel-wardrobe",
    RugParcel = "room/parcel-rug",
    FridgeParcel = "room/parcel-fridge",
    TreadmillParcel = "room/parcel-treadmill",
    ShutWardrobe = "room/wardrobe-shut",
    OpenWardrobe = "room/wardrobe-open",
    Carpet = "room/carpet-alone",
    CarpetEnd = "room/carpet-end",
    CarpetStraight = "room/carpet-straight",
    CarpetBend = "room/carpet-bend",
    CarpetFork = "room/carpet-fork",
    CarpetCross = "room/carpet-cross",
    HomeOnCarpet = "room/home-on-carpet",
    Letter = "room/letter",
    Envelope = "room/envelope",
    Glow = "room/glow",
    Footprints = "room/footprints",
    Blocked = "room/blocked",
    Pointer = "room/pointer",
    SpeedLines = "room/speed-lines",
    Sparkle = "room/sparkle",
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
    Tick = "icons/tick",
    Trophy = "icons/trophy",
    Bookmark = "icons/bookmark",
    List = "icons/list",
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
    HomeIcon = "icons/home",
    EmptyHomeIcon = "icons/home-empty",
    Undo = "icons/undo",
    Redo = "icons/redo",
    Restart = "icons/restart",
    Bulb = "icons/bulb",
    Menu = "icons/menu",
    Question = "icons/question",
    Rewind = "icons/rewind",
    Eye = "icons/eye",
    Play = "icons/play",
    Pause = "icons/pause",
    Cog = "icons/cog",
}

impl Sprite {
    /// A box that is still taped up, with its label if it has one.
    pub const fn of_box(label: Option<Label>) -> Sprite {
        match label {
            None => Sprite::Box,
            Some(Label::Wardrobe) => Sprite::WardrobeParcel,
            Some(Label::Rug) => Sprite::RugParcel,
            Some(Label::Fridge) => Sprite::FridgeParcel,
            Some(Label::Treadmill) => Sprite::TreadmillParcel,
        }
    }

    pub fn drawing(self) -> Drawing {
        static DRAWINGS: OnceLock<Vec<Drawing>> = OnceLock::new();
        DRAWINGS.get_or_init(|| PATHS.iter().copied().map(Drawing::named).collect())[self as usize]
    }
}

/// The window's icon, as straight RGBA.
pub fn app_icon(side: u32) -> Option<Vec<u8>> {
    let picture = Sprite::AppIcon.drawing().rasterise(side, side, Dir::Up, false)?;
    let straight = picture.pixels().iter().map(|pixel| pixel.demultiply());
    Some(straight.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]).collect())
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;
    use crate::app::ui::theme::{Color, ThemeName};

    /// How light each pixel of a 24-pixel tile is.
    fn greys(sprite: Option<Sprite>, floor: Color) -> Vec<f32> {
        let picture =
            sprite.map_or(Pixmap::new(24, 24), |sprite| sprite.drawing().rasterise(24, 24, Dir::Up, false)).unwrap();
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
                (theme.floor[0], vec![Wall, Box, Home, Locked, MoverFront, Hole, FilledHole, Belt, Sofa]),
                (theme.floor[0], vec![Wall, Box, Home, BoxHome, MoverFront]),
                (theme.floor[0], vec![Box, WardrobeParcel, RugParcel, FridgeParcel, TreadmillParcel]),
                (theme.floor[0], vec![Box, Home, Locked, ShutWardrobe, OpenWardrobe, Carpet, Belt, Hole]),
                (theme.ice[0], vec![Arrow, Choice, Start, Finish, Block, MoverFront]),
                (theme.wood[0], vec![Mouse, Cheese]),
            ];
            for (floor, sprites) in games {
                let tiles: Vec<Option<Sprite>> = sprites.into_iter().map(Some).chain([None]).collect();
                for (n, &a) in tiles.iter().enumerate() {
                    for &b in &tiles[..n] {
                        let pairs = greys(a, floor).into_iter().zip(greys(b, floor));
                        let differing = pairs.filter(|(a, b)| (a - b).abs() > 0.15).count();
                        assert!(differing > 24 * 24 / 10, "{a:?} and {b:?} differ in {differing} pixels");
                    }
                }
            }
        }
    }
}
