//! A map: a group of buildings whose folder also holds a `map.json`, and the art of its land.

use std::sync::LazyLock;

use serde::Deserialize;

use super::building::Rgb;
use super::{Building, GROUPS};

/// Each group that has a `map.json`, with its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/maps.rs"));

/// docs/town.md describes each field of the file. Points are in the map's own units.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    /// Its folder's name.
    #[serde(skip)]
    pub key: &'static str,
    /// Where the top left of its `land.svg` lies.
    pub corner: [f32; 2],
    pub horizon: f32,
    /// The colour of the ground where the land's picture ends.
    pub beyond: Rgb,
    /// The middle of the road, as cubic Bézier curves.
    pub road: Vec<[[f32; 2]; 4]>,
    /// The foot of the signpost to the other map.
    pub signpost: [f32; 2],
    pub sky: Sky,
    pub props: Vec<Prop>,
    pub places: Vec<Place>,
    pub residents: Vec<Resident>,
    pub ending: Finale,
    /// The key of the building where its ending takes place.
    host: String,
}

/// Time passes as a map's buildings are lit. Each pair here is for the first hour and the last.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    /// 1 is night, and 0 or less is full light.
    pub darkness: [f32; 2],
    /// From the top down: a share of the height, and the colours there at the first, the middle and the last hour.
    pub bands: Vec<(f32, [Rgb; 3])>,
    pub sun: [[f32; 2]; 2],
    pub moon: [[f32; 2]; 2],
    /// The middle of each, and its size.
    pub clouds: Vec<[f32; 3]>,
}

/// A drawing of the map's `art/` that is not always there.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub drawing: String,
    pub middle: [f32; 2],
    pub size: f32,
    pub shown: Shown,
}

/// The way into another game.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The game's key.
    pub game: String,
    pub drawing: String,
    pub foot: [f32; 2],
    /// The middle of its sign's top edge.
    pub sign: [f32; 2],
}

/// A client who is about the streets, once their building is lit.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resident {
    /// The key of their building, which may be on another map.
    pub client: String,
    pub foot: [f32; 2],
    /// How far they walk to either side.
    pub stroll: f32,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shown {
    ByDay,
    /// Once the building with this key is lit.
    With(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finale {
    /// A street party, once every building of the map is lit.
    Party,
    /// Everyone comes to the host's door, once that one building is lit.
    Homecoming,
}

impl Finale {
    /// Its name in the profile, among the celebrations that have been seen.
    pub fn key(self) -> &'static str {
        match self {
            Finale::Party => "ending",
            Finale::Homecoming => "homecoming",
        }
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Map) -> bool {
        self.key == other.key
    }
}

impl Eq for Map {}

impl Map {
    /// Those that have a building, in playing order.
    ///
    /// # Panics
    /// If a `map.json` is faulty. They are built in, so any test of the menu finds that.
    pub fn all() -> &'static [Map] {
        static ALL: LazyLock<Vec<Map>> = LazyLock::new(|| {
            let files = GROUPS.iter().filter_map(|(group, _)| FILES.iter().find(|(key, _)| key == group));
            let read = |&(key, text): &(&'static str, &str)| Map {
                key,
                ..serde_json::from_str(text).unwrap_or_else(|error| panic!("{key}/map.json: {error}"))
            };
            files.map(read).filter(|map| map.buildings().next().is_some()).collect()
        });
        &ALL
    }

    /// Where the game begins, and where the odd jobs are.
    pub fn town() -> &'static Map {
        &Map::all()[0]
    }

    pub fn named(key: &str) -> Option<&'static Map> {
        Map::all().iter().find(|map| map.key == key)
    }

    /// In their order along the road.
    pub fn buildings(&self) -> impl DoubleEndedIterator<Item = &'static Building> + use<> {
        Building::on(self.key)
    }

    /// Where its signpost points: the next map, going round at the end.
    pub fn onward(&self) -> Option<&'static Map> {
        let later = Map::all().iter().skip_while(|&map| map != self);
        later.chain(Map::all()).find(|&map| map != self)
    }

    pub fn host(&self) -> Option<&'static Building> {
        Building::named(&self.host)
    }
}
