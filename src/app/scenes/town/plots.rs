//! Each address's place on the map, in the map's own units.

use crate::app::board::Setting;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::drawing::Drawing;
use crate::campaign::{self, Building, HARBOUR};
use crate::library::Address;

/// The drawing of a thing that stands has this much ground below its foot.
pub const GROUND: f32 = 6.0;

/// The map and the key of the building whose client is the cat.
pub const CAT: (&str, &str) = (HARBOUR, "movers-house");

/// The yard of the odd jobs has no lamp and no board.
const YARD: campaign::Site = campaign::Site {
    foot: [1218.0, 304.0],
    size: 0.5,
    sign: [1222.0, 312.0],
    lamp: [1218.0, 304.0],
    board: [1218.0, 304.0],
    perch: [1218.0, 236.0],
    kerb: [1226.0, 430.0],
};

/// A building's site, as points to draw at.
pub struct Plot {
    pub foot: Point,
    /// What its drawings cover.
    pub frame: Rect,
    pub sign: Point,
    pub lamp: Point,
    pub board: Point,
    pub perch: Point,
    pub kerb: Point,
}

impl Plot {
    pub fn of(address: Address) -> Plot {
        let place = address.building().map_or(&YARD, |building| &building.site);
        let [foot, sign, lamp, board, perch, kerb] =
            [place.foot, place.sign, place.lamp, place.board, place.perch, place.kerb].map(Point::from);
        let size = layer(address, "dark").size();
        let (width, height) = (size.x * place.size, size.y * place.size);
        let frame = Rect::new(foot.x - width / 2.0, foot.y + GROUND * place.size - height, width, height);
        Plot { foot, frame, sign, lamp, board, perch, kerb }
    }
}

/// A building's `dark`, `lit` or `windows`. The yard has one drawing for all three.
pub fn layer(address: Address, name: &str) -> Drawing {
    match address {
        Address::Building(building) => Drawing::named(&format!("{}/{}/map-{name}", building.map, building.key)),
        Address::OddJobs => Drawing::named("town/odd-jobs"),
    }
}

/// Mr. Mover himself stands for the odd jobs.
pub fn portrait(address: Address, is_happy: bool) -> Drawing {
    let setting = Setting::of(address.building());
    if is_happy { setting.client_happy } else { setting.client }
}

/// The name of the drawing of a building's client, standing.
pub fn figure((map, key): (&str, &str), is_happy: bool) -> String {
    format!("{map}/{key}/{}", if is_happy { "figure-happy" } else { "figure" })
}

/// Where Percy lives, who brings the news and the letters.
pub fn postmaster() -> Address {
    Building::named("parcel-depot").map_or(Address::OddJobs, Address::Building)
}
