//! Where a level takes place: the drawings and colours of a building or a venue, inside and out.

use std::sync::{LazyLock, OnceLock};

use super::client::Client;
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::campaign::{Building, Colors, TOWN, Venue};
use crate::wording::campaign::{BuildingLine, VenueLine};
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

/// The art of a building or a venue. docs/art.md gives the size and the use of each file.
#[derive(Debug)]
pub struct Setting {
    pub building: Option<&'static Building>,
    pub venue: Option<&'static Venue>,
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
        LOADED[index].get_or_init(|| Setting::load(Some(&Building::all()[index]), None))
    }

    pub fn at(venue: &'static Venue) -> &'static Setting {
        static LOADED: LazyLock<Vec<Setting>> =
            LazyLock::new(|| Venue::all().iter().map(|venue| Setting::load(None, Some(venue))).collect());
        LOADED.iter().find(|setting| setting.venue.is_some_and(|it| it.key == venue.key)).unwrap_or(Setting::plain())
    }

    /// It serves every level that has no building, with the furniture of the town's first.
    pub fn plain() -> &'static Setting {
        static PLAIN: LazyLock<Setting> = LazyLock::new(|| Setting::load(None, None));
        &PLAIN
    }

    pub fn client_name(&self) -> String {
        match (self.venue, self.building) {
            (Some(venue), _) => VenueLine::Client.of(venue),
            (None, Some(building)) => BuildingLine::Client.of(building),
            (None, None) => say!("mover-name"),
        }
    }

    /// A venue has only a backdrop and a client. The rest of its setting is the plain one.
    fn load(building: Option<&'static Building>, venue: Option<&'static Venue>) -> Setting {
        let folder_of = |building: &Building| format!("{}/{}", building.map, building.key);
        let folder = building.map_or("plain".to_owned(), folder_of);
        let backdrop = venue.map_or(folder.clone(), |venue| venue.key.to_owned());
        let lender = venue.and_then(|venue| Building::named(venue.client_from.as_ref()?));
        let client = lender.map_or(backdrop.clone(), folder_of);
        let one = |name: &str| Drawing::named(&format!("{folder}/{name}"));
        let all = |prefix: &str| Drawing::all(&format!("{folder}/{prefix}"));
        let plain_colors = || {
            serde_json::from_str(include_str!("../../../assets/plain/colors.json")).expect("assets/plain/colors.json")
        };
        let colors: Colors = building.map_or_else(plain_colors, |building| building.colors);
        Setting {
            building,
            venue,
            client: Drawing::named(&format!("{client}/client")),
            client_happy: Drawing::named(&format!("{client}/client-happy")),
            standing_client: Client::of(&client),
            paints: Colors { land: venue.map_or(colors.land, |venue| venue.land), ..colors }.map(Color::hex),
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
            horizon: Drawing::named(&format!("{backdrop}/horizon")),
            ground: Drawing::named(&format!("{backdrop}/ground")),
            road: Drawing::named(&format!("{backdrop}/road")),
            scenery: Drawing::all(&format!("{backdrop}/scenery-")),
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
