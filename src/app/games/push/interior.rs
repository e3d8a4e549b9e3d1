//! What a room is built of.

use crate::app::ui::theme::{Color, Theme};

/// The look of floor and walls. The board, its thumbnail and the legend all take it from here.
pub struct Interior {
    /// The two colours of the chequered floor.
    pub floor: [Color; 2],
    pub wall_top: Color,
    /// The odd brick that breaks up a plain wall.
    pub brick: Color,
}

impl Interior {
    pub fn of(theme: &Theme) -> Interior {
        let brick = theme.wall_top.mixed(Color::WHITE, 0.12);
        Interior { floor: theme.floor, wall_top: theme.wall_top, brick }
    }
}
