//! Each address's place on the map, in the map's own units.

use crate::app::board::Setting;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::drawing::Drawing;
use crate::campaign::Building;
use crate::library::Address;

/// Where the top left of `map/land.svg` lies on the map.
pub const LAND_CORNER: Point = Point::new(-960.0, 140.0);

pub struct Plot {
    /// The middle of the building's foot.
    pub foot: Point,
    /// Map units to a unit of its drawing.
    size: f32,
    /// The middle of its sign's top edge.
    pub sign: Point,
    /// The foot of its street lamp, and of its estate agent's board.
    pub lamp: Point,
    pub board: Point,
    /// The van stops at the point of the road nearest to this.
    pub kerb: Point,
}

const fn at(x: f32, y: f32) -> Point {
    Point::new(x, y)
}

/// In the order of `Address::all`.
const PLOTS: [Plot; Building::ALL.len() + 1] = [
    // Cottage
    Plot {
        foot: at(146.0, 546.0),
        size: 0.95,
        sign: at(146.0, 574.0),
        lamp: at(272.0, 524.0),
        board: at(250.0, 528.0),
        kerb: at(72.0, 570.0),
    },
    // Bakery
    Plot {
        foot: at(376.0, 528.0),
        size: 0.9,
        sign: at(376.0, 562.0),
        lamp: at(504.0, 530.0),
        board: at(482.0, 528.0),
        kerb: at(282.0, 540.0),
    },
    // Library
    Plot {
        foot: at(640.0, 542.0),
        size: 0.95,
        sign: at(640.0, 576.0),
        lamp: at(756.0, 530.0),
        board: at(760.0, 524.0),
        kerb: at(540.0, 555.0),
    },
    // Ice Rink
    Plot {
        foot: at(1024.0, 536.0),
        size: 0.85,
        sign: at(1024.0, 570.0),
        lamp: at(1192.0, 490.0),
        board: at(1146.0, 522.0),
        kerb: at(922.0, 542.0),
    },
    // Building Site
    Plot {
        foot: at(1036.0, 314.0),
        size: 0.95,
        sign: at(1040.0, 352.0),
        lamp: at(928.0, 312.0),
        board: at(926.0, 312.0),
        kerb: at(1128.0, 338.0),
    },
    // Parcel Depot
    Plot {
        foot: at(728.0, 298.0),
        size: 0.95,
        sign: at(722.0, 334.0),
        lamp: at(606.0, 298.0),
        board: at(606.0, 298.0),
        kerb: at(822.0, 326.0),
    },
    // Theatre
    Plot {
        foot: at(486.0, 306.0),
        size: 0.95,
        sign: at(524.0, 346.0),
        lamp: at(382.0, 308.0),
        board: at(382.0, 306.0),
        kerb: at(592.0, 320.0),
    },
    // Manor
    Plot {
        foot: at(150.0, 274.0),
        size: 0.95,
        sign: at(150.0, 310.0),
        lamp: at(286.0, 288.0),
        board: at(288.0, 288.0),
        kerb: at(250.0, 298.0),
    },
    // Odd jobs
    Plot {
        foot: at(1218.0, 304.0),
        size: 0.5,
        sign: at(1222.0, 312.0),
        lamp: at(1218.0, 304.0),
        board: at(1218.0, 304.0),
        kerb: at(1226.0, 430.0),
    },
];

impl Plot {
    pub fn of(address: Address) -> &'static Plot {
        &PLOTS[address.index()]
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
