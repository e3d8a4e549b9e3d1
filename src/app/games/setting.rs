//! Where each level takes place.

use crate::app::board::Setting;
use crate::campaign::{Building, TOWN, Venue};
use crate::level::{Board, Game};
use crate::library::{LevelRef, Source};

/// A game with a venue is always played there. The town's buildings have the other daily jobs, by turns.
pub fn setting_of(level_ref: &LevelRef) -> &'static Setting {
    let venue = level_ref.entry().and_then(|entry| Venue::of(entry.loaded.level.board.game()));
    match (venue, &level_ref.pack.source) {
        (Some(venue), _) => Setting::at(venue),
        (None, Source::Puzzle { day: Some(day), .. }) => {
            let turn = day.0.rem_euclid(Building::on(TOWN).count() as i64);
            Setting::of(Building::on(TOWN).nth(turn as usize))
        }
        (None, _) => Setting::of(level_ref.building()),
    }
}

/// Only a plain room can, and none that is set in the town or the harbour.
pub fn can_wear_skin(level_ref: &LevelRef) -> bool {
    let is_plain =
        level_ref.entry().is_some_and(|it| matches!(&it.loaded.level.board, Board::Push(room) if room.is_plain()));
    is_plain && !matches!(level_ref.pack.source, Source::Campaign(Game::Mover) | Source::Puzzle { day: Some(_), .. })
}
