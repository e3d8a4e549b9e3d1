//! A building: a chapter whose folder also holds a `building.json`, art and a client's lines.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{ChapterFolder, FOLDERS, GROUPS};
use crate::sound::Tune;

/// docs/levels.md describes each field of the file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    /// The group that its folder is in, such as `town`.
    #[serde(skip)]
    pub map: &'static str,
    /// Its folder's name, less the number. A player's profile knows it by this, whatever its map.
    #[serde(skip)]
    pub key: &'static str,
    /// Its place along its map's road, from 0.
    #[serde(skip)]
    pub index: usize,
    /// How many of its rooms finish it. Those after them are harder, and optional.
    pub main_rooms: usize,
    /// The titles of the rooms that finished it in an earlier release, if they were others. They still do.
    #[serde(default)]
    pub former_main_rooms: Vec<String>,
    pub site: Site,
    pub colors: Colors,
    pub tune: Tune,
}

/// A place on the map, in the map's own units.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    /// The middle of the building's foot.
    pub foot: [f32; 2],
    /// Map units to a unit of its drawing.
    pub size: f32,
    /// The middle of its sign's top edge.
    pub sign: [f32; 2],
    /// The foot of its street lamp, and of its estate agent's board.
    pub lamp: [f32; 2],
    pub board: [f32; 2],
    /// The place on its roof where the cat sits.
    pub perch: [f32; 2],
    /// The van stops at the point of the road nearest to this.
    pub kerb: [f32; 2],
}

/// The colours that are drawn beside a building's SVG files, or in their place where tiles are small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colors<Color = Rgb> {
    pub floor: [Color; 2],
    pub wall_face: Color,
    pub wall_top: Color,
    /// The lighter edge of a wall's top.
    pub rim: Color,
    pub outline: Color,
    /// The ground outside.
    pub land: Color,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub u32);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Rgb, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(Rgb).ok_or(format!("{text} is not #rrggbb"))
    }
}

impl Colors {
    pub fn map<Color>(self, from_hex: fn(u32) -> Color) -> Colors<Color> {
        let [wall_face, wall_top, rim, outline, land] =
            [self.wall_face, self.wall_top, self.rim, self.outline, self.land].map(|rgb| from_hex(rgb.0));
        Colors { floor: self.floor.map(|rgb| from_hex(rgb.0)), wall_face, wall_top, rim, outline, land }
    }
}

impl PartialEq for Building {
    fn eq(&self, other: &Building) -> bool {
        self.key == other.key
    }
}

impl Eq for Building {}

impl Building {
    /// Those of every map, in playing order. A folder that has no rooms yet is left out.
    ///
    /// # Panics
    /// If a `building.json` is faulty. They are built in, so any test of the campaign finds that.
    pub fn all() -> &'static [Building] {
        static ALL: LazyLock<Vec<Building>> = LazyLock::new(|| {
            let mut all: Vec<Building> = Vec::new();
            let folders = GROUPS.iter().flat_map(|(group, _)| FOLDERS.iter().filter(move |it| it.group == *group));
            for &ChapterFolder { group: map, key, building, files } in folders {
                let (Some(text), [_, ..]) = (building, files) else { continue };
                let read = serde_json::from_str(text).unwrap_or_else(|error| panic!("{key}/building.json: {error}"));
                all.push(Building { map, key, index: all.iter().filter(|other| other.map == map).count(), ..read });
            }
            all
        });
        &ALL
    }

    /// In their order along the road.
    pub fn on(map: &str) -> impl DoubleEndedIterator<Item = &'static Building> {
        Building::all().iter().filter(move |building| building.map == map)
    }

    pub fn named(key: &str) -> Option<&'static Building> {
        Building::all().iter().find(|building| building.key == key)
    }
}
