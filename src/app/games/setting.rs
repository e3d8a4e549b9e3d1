//! Where each level takes place.

use crate::app::board::Setting;
use crate::campaign::Building;
use crate::level::Game;
use crate::library::LevelRef;

/// A room of the town is in its building. Warp is played at the rink, and the mouse hunts behind the bakery.
pub fn setting_of(level_ref: &LevelRef) -> &'static Setting {
    match level_ref.entry().map(|entry| entry.loaded.level.board.game()) {
        Some(Game::Mover | Game::Classic) | None => Setting::of(level_ref.building()),
        Some(Game::Warp) => Setting::of(Some(Building::IceRink)),
        Some(Game::Maze) => Setting::of(Some(Building::Bakery)),
    }
}
