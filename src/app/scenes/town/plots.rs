//! Each address's place on the map, in the map's own units.

use crate::app::board::Setting;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::drawing::Drawing;
use crate::campaign;
use crate::library::Address;

/// Where the top left of `map/land.svg` lies on the map.
pub const LAND_CORNER: Point = Point::new(-960.0, 140.0);

/// The yard of the odd jobs has no lamp and no board.
const YARD: campaign::Site = campaign::Site {
    foot: [1218.0, 304.0],
    size: 0.5,
    sign: [1222.0, 312.0],
    lamp: [1218.0, 304.0],
    board: [1218.0, 304.0],
    kerb: [1226.0, 430.0],
};

/// A building's site, as points to draw at.
pub struct Plot {
    pub foot: Point,
    size: f32,
    pub sign: Point,
    pub lamp: Point,
    pub board: Point,
    pub kerb: Point,
}

impl Plot {
    pub fn of(address: Address) -> Plot {
        let place = address.building().map_or(&YARD, |building| &building.site);
        let [foot, sign, lamp, board, kerb] =
            [place.foot, place.sign, place.lamp, place.board, place.kerb].map(|[x, y]| Point::new(x, y));
        Plot { foot, size: place.size, sign, lamp, board, kerb }
    }

    /// What its drawings cover.
    pub fn frame(&self) -> Rect {
        Rect::new(
            self.foot.x - 120.0 * self.size,
            self.foot.y - 186.0 * self.size,
            240.0 * self.size,
            192.0 * self.size,
        )
    }
}

/// Mr. Mover himself stands for the odd jobs.
pub fn portrait(address: Address, is_happy: bool) -> Drawing {
    let setting = Setting::of(address.building());
    if is_happy { setting.client_happy } else { setting.client }
}
