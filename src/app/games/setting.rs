//! Where each level takes place.

use crate::app::board::Setting;
use crate::campaign::Building;
use crate::library::LevelRef;

/// A room of the town is in its building, and any other level in the building that hosts its game, if one does.
pub fn setting_of(level_ref: &LevelRef) -> &'static Setting {
    Setting::of(level_ref.building().or_else(|| Building::hosting(level_ref.entry()?.loaded.level.board.game())))
}
