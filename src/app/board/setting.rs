//! Where a level takes place: the drawings and colours of one building, inside and out.

use std::sync::{LazyLock, OnceLock};

use super::client::Client;
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::campaign::{Building, Colors, TOWN};
use crate::wording::campaign::BuildingLine;
use crate::wording::say;

pub type Paints = Colors<Color>;

/// A piece that a box can unpack into, from the art of a building.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Furniture {
    pub building: &'static Building,
    /// The rest of its file's name, such as `tall-clock`.
    pub key: &'static str,
    pub drawing: Drawing,
}

impl Furniture {
    pub fn of(building: &'static Building) -> impl Iterator<Item = Furniture> {
        let prefix = format!("{}/{}/furniture-", building.map, building.key);
        let drawings = Drawing::all(&prefix).into_iter();
        drawings.map(move |drawing| Furniture { building, key: &drawing.path()[prefix.len()..], drawing })
    }
}

/// One building's art. docs/art.md gives the size and the use of each file.
#[derive(Debug)]
pub struct Setting {
    pub building: Option<&'static Building>,
    pub client: Drawing,
    pub client_happy: Drawing,
    pub standing_client: Option<Client>,
    pub paints: Paints,
    pub floor: [Drawing; 2],
    pub wall_top: Drawing,
    pub wall_face: Drawing,
    pub hangings: Vec<Drawing>,
    /// The hanging that casts a patch of light on the floor.
    pub window: Option<Drawing>,
    pub furniture: Vec<Furniture>,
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
    /// With `None`, the plain one.
    pub fn of(building: Option<&Building>) -> &'static Setting {
        static LOADED: LazyLock<Vec<OnceLock<Setting>>> =
            LazyLock::new(|| Building::all().iter().map(|_| OnceLock::new()).collect());
        let Some(index) = Building::all().iter().position(|it| Some(it) == building) else { return Setting::plain() };
        LOADED[index].get_or_init(|| Setting::load(Some(&Building::all()[index])))
    }

    /// It serves every level that has no building, with the furniture of the town's first.
    pub fn plain() -> &'static Setting {
        static PLAIN: LazyLock<Setting> = LazyLock::new(|| Setting::load(None));
        &PLAIN
    }

    pub fn client_name(&self) -> String {
        self.building.map_or_else(|| say!("mover-name"), |building| BuildingLine::Client.of(building))
    }

    fn load(building: Option<&'static Building>) -> Setting {
        let folder = building.map_or("plain".to_owned(), |building| format!("{}/{}", building.map, building.key));
        let one = |name: &str| Drawing::named(&format!("{folder}/{name}"));
        let all = |prefix: &str| Drawing::all(&format!("{folder}/{prefix}"));
        let plain_colors = || {
            serde_json::from_str(include_str!("../../../assets/plain/colors.json")).expect("assets/plain/colors.json")
        };
        Setting {
            building,
            client: one("client"),
            client_happy: one("client-happy"),
            standing_client: Client::of(&folder),
            paints: building.map_or_else(plain_colors, |building| building.colors).map(Color::hex),
            floor: [one("floor-a"), one("floor-b")],
            wall_top: one("wall-top"),
            wall_face: one("wall-face"),
            hangings: all("hanging-"),
            window: all("hanging-window").pop(),
            furniture: building.or(Building::on(TOWN).next()).into_iter().flat_map(Furniture::of).collect(),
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
        for building in Building::all().iter().map(Some).chain([None]) {
            let setting = Setting::of(building);
            let [floor, face, top] = [setting.floor[1], setting.wall_face, setting.wall_top].map(lightness);
            assert!(floor > face + 0.08 && face > top + 0.08, "{building:?}: {floor}, {face}, {top}");
        }
    }

    #[test]
    fn every_building_is_furnished() {
        for building in Building::all().iter().map(Some).chain([None]) {
            let setting = Setting::of(building);
            assert!(setting.furniture.len() >= 4 && setting.hangings.len() >= 3, "{building:?}");
            assert!(setting.scenery.len() >= 4 && !setting.rooftop.is_empty(), "{building:?}");
            assert_eq!(setting.standing_client.is_some(), building.is_some(), "{building:?}");
        }
    }
}
