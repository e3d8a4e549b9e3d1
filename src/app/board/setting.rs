//! Where a level takes place: the drawings and colours of one building, inside and out.

use std::sync::OnceLock;

use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::campaign::Building;

/// The colours that are drawn beside a building's SVG files, or in their place where tiles are small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paints {
    pub floor: [Color; 2],
    pub wall_face: Color,
    pub wall_top: Color,
    /// The lighter edge of a wall's top.
    pub rim: Color,
    pub outline: Color,
    /// The ground outside.
    pub land: Color,
}

const fn paints([light, dark, wall_face, wall_top, rim, outline, land]: [u32; 7]) -> Paints {
    Paints {
        floor: [Color::hex(light), Color::hex(dark)],
        wall_face: Color::hex(wall_face),
        wall_top: Color::hex(wall_top),
        rim: Color::hex(rim),
        outline: Color::hex(outline),
        land: Color::hex(land),
    }
}

fn paints_of(building: Option<Building>) -> Paints {
    match building {
        Some(Building::Cottage) => paints([0xf7e3b9, 0xeed3a1, 0xcf7f7d, 0x80504c, 0xa56a5a, 0x42283a, 0xa3b985]),
        Some(Building::Bakery) => paints([0xfdf2e2, 0xf8e6d6, 0x6da2c2, 0x633a30, 0x9a6450, 0x38202a, 0xd9b5a0]),
        Some(Building::Library) => paints([0xf0e0c4, 0xe2cca8, 0x4f8590, 0x443c58, 0x6f6690, 0x272038, 0xbfae7c]),
        Some(Building::IceRink) => paints([0xe2cdbb, 0xd6bfae, 0x5a70b8, 0x364276, 0x5566a8, 0x1c2148, 0x9badda]),
        Some(Building::BuildingSite) => paints([0xece7dd, 0xdcd6cb, 0xc4765a, 0x57535f, 0x85808f, 0x2e2a38, 0xd1b184]),
        Some(Building::ParcelDepot) => paints([0xf1ebd3, 0xe2dabb, 0x7f9fa6, 0x2b4a56, 0x54808c, 0x182a38, 0x9fa8a4]),
        Some(Building::Theatre) => paints([0xf8e3cb, 0xedd0b4, 0xc2445a, 0x47244a, 0xa8743f, 0x24122c, 0x63507f]),
        Some(Building::Manor) => paints([0xfaf5ec, 0xe2dad6, 0x6478b8, 0x3f4358, 0x6f748f, 0x222236, 0x5f8a82]),
        None => paints([0xf5e8cf, 0xebdaba, 0x7684b4, 0x565a80, 0x7c82ad, 0x2c2a48, 0x9db8a0]),
    }
}

/// One building's art. docs/art.md gives the size and the use of each file.
#[derive(Debug)]
pub struct Setting {
    pub client_name: &'static str,
    pub client: Drawing,
    pub client_happy: Drawing,
    pub paints: Paints,
    pub floor: [Drawing; 2],
    pub wall_top: Drawing,
    pub wall_face: Drawing,
    pub hangings: Vec<Drawing>,
    /// The hanging that casts a patch of light on the floor.
    pub window: Option<Drawing>,
    pub furniture: Vec<Drawing>,
    pub roof: Drawing,
    pub rooftop: Vec<Drawing>,
    pub base: Drawing,
    pub base_window: Drawing,
    pub horizon: Drawing,
    pub ground: Drawing,
    pub road: Drawing,
    pub scenery: Vec<Drawing>,
}

impl Setting {
    /// With `None`, the plain house that serves every level outside the town.
    pub fn of(building: Option<Building>) -> &'static Setting {
        static LOADED: [OnceLock<Setting>; Building::ALL.len() + 1] = [const { OnceLock::new() }; _];
        LOADED[building.map_or(Building::ALL.len(), |building| building as usize)]
            .get_or_init(|| Setting::load(building))
    }

    pub fn house() -> &'static Setting {
        Setting::of(None)
    }

    fn load(building: Option<Building>) -> Setting {
        let folder = building.map_or("house", Building::key);
        let one = |name: &str| Drawing::named(&format!("town/{folder}/{name}"));
        let all = |prefix: &str| Drawing::all(&format!("town/{folder}/{prefix}"));
        let own_furniture = all("furniture-");
        Setting {
            client_name: building.map_or("Mr. Mover", |building| building.client().name),
            client: one("client"),
            client_happy: one("client-happy"),
            paints: paints_of(building),
            floor: [one("floor-a"), one("floor-b")],
            wall_top: one("wall-top"),
            wall_face: one("wall-face"),
            hangings: all("hanging-"),
            window: all("hanging-window").pop(),
            furniture: if own_furniture.is_empty() { Drawing::all("town/cottage/furniture-") } else { own_furniture },
            roof: one("roof"),
            rooftop: all("rooftop-"),
            base: one("base"),
            base_window: one("base-window"),
            horizon: one("horizon"),
            ground: one("ground"),
            road: one("road"),
            scenery: all("scenery-"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dir;

    fn lightness(drawing: Drawing) -> f32 {
        let picture = drawing.rasterise(24, 24, Dir::Up, false).unwrap();
        let each = picture.pixels().iter().map(|pixel| Color([pixel.red(), pixel.green(), pixel.blue(), 255]));
        each.map(|color| color.luminance().sqrt()).sum::<f32>() / (24.0 * 24.0)
    }

    #[test]
    fn in_greyscale_the_floor_is_lightest_and_the_top_of_a_wall_darkest() {
        for building in Building::ALL.map(Some).into_iter().chain([None]) {
            let setting = Setting::of(building);
            let [floor, face, top] = [setting.floor[1], setting.wall_face, setting.wall_top].map(lightness);
            assert!(floor > face + 0.08 && face > top + 0.08, "{building:?}: {floor}, {face}, {top}");
        }
    }

    #[test]
    fn every_building_is_furnished() {
        for building in Building::ALL.map(Some).into_iter().chain([None]) {
            let setting = Setting::of(building);
            assert!(setting.furniture.len() >= 4 && setting.hangings.len() >= 3, "{building:?}");
            assert!(setting.scenery.len() >= 4 && !setting.rooftop.is_empty(), "{building:?}");
        }
    }
}
