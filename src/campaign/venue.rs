//! A venue: where all the levels of a game with no buildings are set. Its data, art and lines are in the game's folder.

use std::sync::LazyLock;

use serde::Deserialize;

use super::building::Rgb;
use crate::level::Game;
use crate::sound::Tune;

const FILES: [(Game, &str); 2] = [
    (Game::Warp, include_str!("../../levels/warp/venue.json")),
    (Game::Maze, include_str!("../../levels/maze/venue.json")),
];

/// docs/levels.md describes each field of the file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Venue {
    /// Its folder under `levels/`, which is its game's key.
    #[serde(skip)]
    pub key: &'static str,
    /// The key of the building whose client this is, unless the venue has drawings of its own client.
    pub client_from: Option<String>,
    pub has_van: bool,
    pub land: Rgb,
    pub tune: Tune,
}

impl Venue {
    /// # Panics
    /// If a `venue.json` is faulty. They are built in, so the tests find that.
    pub fn all() -> &'static [Venue] {
        static ALL: LazyLock<[Venue; 2]> = LazyLock::new(|| {
            FILES.map(|(game, text)| {
                let key = game.key();
                Venue { key, ..serde_json::from_str(text).unwrap_or_else(|error| panic!("{key}/venue.json: {error}")) }
            })
        });
        &*ALL
    }

    pub fn of(game: Game) -> Option<&'static Venue> {
        Venue::all().iter().find(|venue| venue.key == game.key())
    }
}
