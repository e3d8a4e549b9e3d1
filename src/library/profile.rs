//! Where the player has been: the last level, recent files, loose puzzles, daily wins, pars and turned views.
//! The field names are stored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::pack::{LevelRef, Pack, Source};
use crate::format;
use crate::generate::{Day, Recipe};
use crate::level::{Level, LevelId, Orientation};
use crate::session::Medal;
use crate::store::{Document, Mergeable};

const MOST_RECENTS: usize = 24;
const LONGEST_SAMPLE: usize = 4096;
/// The key in `loose` of pasted levels. The others are games' keys.
pub const PASTED: &str = "pasted";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The id of the level last played, under its file's own rules.
    last_level: Option<String>,
    last_file: Option<PathBuf>,
    /// Newest first.
    pub recents: Vec<Recent>,
    /// Those of the library. None lies within another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) folders: Vec<PathBuf>,
    /// Levels that have no file, newest first: each game's generated puzzles, and pasted ones.
    loose: BTreeMap<String, Vec<LooseLevel>>,
    /// By kind, the days (since 1970-01-01) whose daily puzzle was won in time for the streak.
    pub(super) dailies: BTreeMap<String, BTreeSet<i64>>,
    /// By kind and date.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) daily_wins: BTreeMap<String, BTreeMap<String, DailyWin>>,
    /// The buildings whose client has said thanks, and the town's ending once it has been seen.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) celebrated: BTreeSet<String>,
    /// By level id, the pars that were proven in the background, which the picker needs for its stars.
    pars: BTreeMap<String, u64>,
    /// By level id, the `Orientation::code` of the view. One that was turned back stays, so that no import turns it again.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    turns: BTreeMap<String, u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    pub path: PathBuf,
    pub title: String,
    pub levels: usize,
    /// The text of its first level, so that the picker need not read the file for a thumbnail.
    sample: Option<String>,
}

/// A level's board alone, unless it is too large to keep for a thumbnail.
pub(super) fn sample_text(level: &Level) -> Option<String> {
    Some(format::level_text(&Level::new(level.board.clone(), "Sample"))).filter(|text| text.len() <= LONGEST_SAMPLE)
}

impl Recent {
    pub fn sample(&self) -> Option<LevelRef> {
        Pack::pasted(self.sample.as_ref()?).ok().map(LevelRef::first_of)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LooseLevel {
    id: String,
    text: String,
    code: Option<String>,
    day: Option<i64>,
}

/// The best win of one day's job. It is kept here because making a month's boards again would take too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWin {
    pub medal: Medal,
    /// `None` for a win from the first release, which kept only the day.
    pub moves: Option<u64>,
    pub par: Option<u64>,
}

impl Document for Profile {
    const NAME: &str = "places";
}

impl Mergeable for Profile {
    fn take_in(&mut self, other: Profile) {
        // The first three are about the other machine's files.
        let Profile {
            last_level: _,
            last_file: _,
            recents: _,
            folders,
            loose,
            dailies,
            daily_wins,
            celebrated,
            pars,
            turns,
        } = other;
        folders.iter().for_each(|folder| self.add_folder(folder));
        for (key, mut levels) in loose {
            let ours = self.loose.entry(key).or_default();
            levels.retain(|level| ours.iter().all(|own| own.id != level.id));
            ours.extend(levels);
        }
        for (kind, days) in dailies {
            self.dailies.entry(kind).or_default().extend(days);
        }
        for (kind, wins) in daily_wins {
            let ours = self.daily_wins.entry(kind).or_default();
            for (day, win) in wins {
                ours.entry(day).or_insert(win).improve(win);
            }
        }
        self.celebrated.extend(celebrated);
        self.pars.extend(pars);
        for (id, code) in turns {
            self.turns.entry(id).or_insert(code);
        }
    }
}

impl DailyWin {
    /// Keeps the better medal, and then the fewer moves.
    pub(super) fn improve(&mut self, other: DailyWin) {
        let rank = |win: &DailyWin| (Reverse(win.medal), win.moves.unwrap_or(u64::MAX));
        if rank(&other) < rank(self) {
            *self = other;
        }
    }
}

impl Profile {
    pub fn last_level(&self) -> Option<LevelId> {
        LevelId::from_hex(self.last_level.as_ref()?)
    }

    pub fn last_file(&self) -> Option<&Path> {
        self.last_file.as_deref()
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub(super) fn add_folder(&mut self, folder: &Path) {
        if !self.folders.iter().any(|kept| folder.starts_with(kept)) {
            self.folders.retain(|kept| !kept.starts_with(folder));
            self.folders.push(folder.to_owned());
        }
    }

    pub(super) fn note_opened(&mut self, pack: &Pack) {
        // JSON cannot hold a path that is not Unicode.
        let Some(path) = pack.path().filter(|path| path.to_str().is_some()) else { return };
        self.recents.retain(|recent| recent.path != path);
        let sample = pack.entries.iter().flatten().next().and_then(|entry| sample_text(&entry.loaded.level));
        self.recents
            .insert(0, Recent { path: path.to_owned(), title: pack.title.clone(), levels: pack.entries.len(), sample });
        self.recents.truncate(MOST_RECENTS);
    }

    /// Of the levels that have no file, it keeps the newest of each kind, and older ones while `is_under_way`.
    pub(super) fn note_played(&mut self, level: &LevelRef, mut is_under_way: impl FnMut(LevelId) -> bool) {
        let Some(entry) = level.entry() else { return };
        self.last_level = Some(entry.id.to_string());
        self.last_file = level.pack.path().filter(|path| path.to_str().is_some()).map(Path::to_owned);
        let (key, code, day) = match level.pack.source {
            Source::Puzzle { recipe, day } => (recipe.kind().game().key(), Some(recipe.code()), day.map(|day| day.0)),
            Source::Pasted => (PASTED, None, None),
            _ => return,
        };
        let kept = self.loose.entry(key.to_owned()).or_default();
        kept.retain(|loose| LevelId::from_hex(&loose.id).is_some_and(|id| id != entry.id && is_under_way(id)));
        kept.insert(
            0,
            LooseLevel { id: entry.id.to_string(), text: format::level_text(&entry.loaded.level), code, day },
        );
    }

    pub fn loose(&self, key: &str) -> impl Iterator<Item = LevelRef> {
        self.loose.get(key).into_iter().flatten().filter_map(|loose| {
            let source = match loose.code.as_deref().map(Recipe::from_code) {
                Some(Ok(recipe)) => Source::Puzzle { recipe, day: loose.day.map(Day) },
                _ => Source::Pasted,
            };
            Some(LevelRef::first_of(Pack::new(format::read_text(&loose.text, super::PASTED_LEVEL).ok()?, source)))
        })
    }

    pub(super) fn note_par(&mut self, id: LevelId, par: u64) {
        self.pars.insert(id.to_string(), par);
    }

    pub(super) fn par(&self, id: LevelId) -> Option<u64> {
        self.pars.get(&id.to_string()).copied()
    }

    pub(super) fn note_turned(&mut self, id: LevelId, orientation: Orientation) {
        self.turns.insert(id.to_string(), orientation.code());
    }

    pub fn orientation(&self, id: LevelId) -> Orientation {
        self.turns.get(&id.to_string()).and_then(|&code| Orientation::from_code(code)).unwrap_or_default()
    }

    pub fn has_celebrated(&self, key: &str) -> bool {
        self.celebrated.contains(key)
    }
}
