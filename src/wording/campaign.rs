//! The names of chapters and buildings, what the clients say, and where a level stands.
//!
//! A folder under `levels/` brings its own messages, so their ids are put together here from its name.

use super::{Argument, Worded, format, say};
use crate::campaign::{Building, Chapter, Map, Resident, Venue};
use crate::generate::{Day, Recipe};
use crate::library::{Address, LevelRef, Source};

/// How many things a client can say when a box is unpacked.
pub const UNPACKING_LINES: usize = 3;

/// How many things a resident has to say on each map.
pub const SMALL_TALK_LINES: usize = 2;

/// A line that has been chosen, by its id. It is worded each time that it is shown, since the language may change.
pub struct ChosenLine(pub String);

impl Worded for ChosenLine {
    fn words(&self) -> String {
        format(&self.0, &[]).text
    }
}

/// One of a building's messages. Numbers count from 0.
#[derive(Clone, Copy, Debug)]
pub enum BuildingLine<'a> {
    Name,
    /// The news that it is finished.
    Lit,
    /// The client's name.
    Client,
    /// In the town, until the building is finished.
    Request,
    /// When the building lights up.
    Thanks,
    /// In the town, from then on.
    Greeting,
    /// As the van goes by in the ending.
    Farewell,
    /// One for each main room won, in whatever order.
    Story(usize),
    /// One for each optional room.
    Extra(usize),
    /// With the name of the furniture.
    Unpacking(usize, &'a str),
    /// The name of the piece with this key.
    Furniture(&'a str),
}

impl BuildingLine<'_> {
    pub fn id(self, building: &Building) -> String {
        let ending = match self {
            BuildingLine::Name => "name",
            BuildingLine::Lit => "lit",
            BuildingLine::Client => "client",
            BuildingLine::Request => "request",
            BuildingLine::Thanks => "thanks",
            BuildingLine::Greeting => "greeting",
            BuildingLine::Farewell => "farewell",
            BuildingLine::Story(n) => &format!("story-{}", n + 1),
            BuildingLine::Extra(n) => &format!("extra-{}", n + 1),
            BuildingLine::Unpacking(n, _) => &format!("unpacking-{}", n + 1),
            BuildingLine::Furniture(key) => &format!("furniture-{key}"),
        };
        format!("{}-{}-{ending}", building.map, building.key)
    }

    pub fn of(self, building: &Building) -> String {
        let arguments: &[(&str, &dyn Argument)] =
            if let BuildingLine::Unpacking(_, name) = &self { &[("furniture", name)] } else { &[] };
        format(&self.id(building), arguments).text
    }
}

/// What a client says of a daily job.
#[derive(Clone, Copy, Debug)]
pub enum JobLine {
    Request,
    Thanks,
}

impl JobLine {
    fn ending(self) -> &'static str {
        match self {
            JobLine::Request => "job-request",
            JobLine::Thanks => "job-thanks",
        }
    }

    pub fn id(self, building: &Building) -> String {
        format!("{}-{}-{}", building.map, building.key, self.ending())
    }
}

/// One of a venue's messages.
#[derive(Clone, Copy, Debug)]
pub enum VenueLine<'a> {
    /// The client's name.
    Client,
    /// On the menu, until every level is solved.
    Request,
    /// On the menu, from then on.
    Greeting,
    /// On the ending screen.
    Farewell,
    Job(JobLine),
    /// On a chapter's first level.
    Opening(&'a Chapter),
    /// One for each of a chapter's levels won, in whatever order, from 0.
    Story(&'a Chapter, usize),
}

impl VenueLine<'_> {
    pub fn id(self, venue: &Venue) -> String {
        let ending = match self {
            VenueLine::Client => "client",
            VenueLine::Request => "request",
            VenueLine::Greeting => "greeting",
            VenueLine::Farewell => "farewell",
            VenueLine::Job(line) => line.ending(),
            VenueLine::Opening(chapter) => &format!("{}-opening", chapter.key),
            VenueLine::Story(chapter, n) => &format!("{}-story-{}", chapter.key, n + 1),
        };
        format!("{}-{ending}", venue.key)
    }

    pub fn of(self, venue: &Venue) -> String {
        format(&self.id(venue), &[]).text
    }
}

/// What is said of furniture just unpacked. With no building Mr. Mover says it. `variety` picks the line.
pub fn unpacking(building: Option<&Building>, furniture: &str, variety: usize) -> String {
    match (building, variety % UNPACKING_LINES) {
        (Some(building), n) => BuildingLine::Unpacking(n, furniture).of(building),
        (None, 0) => say!("unpacking-1", furniture),
        (None, 1) => say!("unpacking-2", furniture),
        (None, _) => say!("unpacking-3", furniture),
    }
}

pub fn chapter_id(chapter: &Chapter) -> String {
    format!("{}-{}-name", chapter.group, chapter.key)
}

impl Worded for Chapter {
    fn words(&self) -> String {
        format(&chapter_id(self), &[]).text
    }
}

pub fn map_id(map: &Map) -> String {
    format!("{}-name", map.key)
}

pub fn small_talk_id(map: &Map, resident: &Resident, meeting: usize) -> String {
    format!("{}-{}-chat-{}", map.key, resident.client, meeting % SMALL_TALK_LINES + 1)
}

/// What a resident says when spoken to. `meeting` counts from 0.
pub fn small_talk(map: &Map, resident: &Resident, meeting: usize) -> String {
    format(&small_talk_id(map, resident, meeting), &[]).text
}

impl Worded for Map {
    fn words(&self) -> String {
        format(&map_id(self), &[]).text
    }
}

impl Worded for Address {
    fn words(&self) -> String {
        self.building().map_or_else(|| say!("odd-jobs"), |building| BuildingLine::Name.of(building))
    }
}

/// Where a level stands, such as "The lock · 4 of 8".
pub fn whereabouts(level: &LevelRef) -> String {
    let pack = &level.pack;
    if let Some((chapter, levels)) = pack.chapters.iter().find(|(_, levels)| levels.contains(&level.index)) {
        let number = level.index - levels.start + 1;
        let all = chapter.building.map_or(levels.len(), |building| building.main_rooms);
        return match number > all {
            true => say!("place-extra-room", building = chapter.words(), number = number - all),
            false => say!("place-in-chapter", chapter = chapter.words(), number, all),
        };
    }
    match &pack.source {
        Source::Puzzle { day: Some(day), .. } if *day == Day::today() => say!("place-todays-job"),
        Source::Puzzle { day: Some(_), .. } => say!("place-daily-job"),
        Source::Puzzle { recipe: Recipe::Graded { difficulty, .. }, .. } => say!("place-difficulty", difficulty),
        Source::Puzzle { recipe, .. } => say!("place-seed", seed = recipe.seed().to_string()),
        _ if pack.entries.len() > 1 => {
            let collection = level.entry().and_then(|entry| entry.place.as_ref()).unwrap_or(&pack.title);
            say!("place-in-collection", number = level.index + 1, all = pack.entries.len(), collection)
        }
        Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        Source::Pasted => say!("place-clipboard"),
        Source::Campaign(_) | Source::Mine(_) | Source::Trial => pack.name(),
    }
}
