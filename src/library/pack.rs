//! Levels that are played one after another, wherever they came from.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::export::ExportSource;
use crate::campaign::{self, Building, Chapter};
use crate::cancel::Cancel;
use crate::format::{self, Broken, Cause, Collection, Folder, Loaded, Problem};
use crate::generate::{Day, Recipe};
use crate::level::{Board, Game, Level, LevelId, PuzzleId};
use crate::store::{LevelSet, MyLevels, ReadAhead, Store};

/// Titles that go into exports and saves as they are, and that the window words.
pub const MY_LEVELS: &str = "My levels";
pub const PASTED_LEVEL: &str = "Pasted level";

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Campaign(Game),
    /// A file or a folder.
    File(PathBuf),
    /// "My levels", with each one's file.
    Mine(Vec<PathBuf>),
    /// `day` is set for a daily puzzle.
    Puzzle {
        recipe: Recipe,
        day: Option<Day>,
    },
    Pasted,
    /// The editor's test play, of which nothing is kept.
    Trial,
}

impl Source {
    /// Whether the solutions in its levels' notes are known to be shortest. Only our own are.
    pub(super) fn has_shortest_solutions(&self) -> bool {
        matches!(self, Source::Campaign(_) | Source::Puzzle { .. })
    }
}

pub struct PackEntry {
    pub loaded: Loaded,
    pub id: LevelId,
    pub puzzle: PuzzleId,
    /// In a folder where another file has a level of this title: its subfolder, or else its file.
    pub place: Option<String>,
}

pub struct Pack {
    pub title: String,
    pub author: Option<String>,
    /// The text that describes the collection in its file.
    header: String,
    pub source: Source,
    pub entries: Vec<Result<PackEntry, Broken>>,
    pub chapters: Vec<(&'static Chapter, Range<usize>)>,
    pub warnings: Vec<Problem>,
    /// What the data folder held for its levels, if that was read along with them.
    pub ahead: Option<ReadAhead>,
}

impl Pack {
    pub fn new(collection: Collection, source: Source) -> Pack {
        let Collection { title, author, header, entries, warnings, .. } = collection;
        let mut places = places_of_namesakes(&entries).into_iter();
        let identify = |entry: Result<Loaded, Broken>| {
            let place = places.next().flatten();
            entry.map(|loaded| {
                let board = &loaded.level.board;
                PackEntry { id: board.id(), puzzle: board.puzzle_id(), place, loaded }
            })
        };
        let entries = entries.into_iter().map(identify).collect();
        Pack { title, author, header, source, entries, chapters: Vec::new(), warnings, ahead: None }
    }

    pub fn of_levels(title: &str, levels: impl IntoIterator<Item = Arc<Level>>, source: Source) -> Pack {
        let entries = levels.into_iter().map(|level| Ok(Loaded::new(level))).collect();
        Pack::new(Collection::new(title.to_owned(), entries), source)
    }

    /// The error names the file. A file whose only level is broken is an error too.
    pub fn open(path: &Path, cancel: &Cancel) -> Result<Pack, Cause> {
        let name = format::file_name(path);
        let collection = format::read_path(path, cancel).map_err(|problem| problem.in_file(&name))?;
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Pack::new(collection, Source::File(path)).playable().map_err(|problem| problem.in_file(&name))
    }

    pub fn mine(store: &Store) -> Pack {
        let (files, entries) =
            MyLevels::new(store.root()).list().into_iter().map(|level| (level.path, level.entry)).unzip();
        Pack::new(Collection::new(MY_LEVELS.to_owned(), entries), Source::Mine(files))
    }

    pub fn of_set(set: &LevelSet, store: &Store) -> Pack {
        let place = |path: &Path| set.levels.iter().position(|file| *file == format::file_name(path));
        let mut levels = MyLevels::new(store.root()).list();
        levels.retain(|level| place(&level.path).is_some());
        levels.sort_by_key(|level| place(&level.path));
        let (files, entries) = levels.into_iter().map(|level| (level.path, level.entry)).unzip();
        Pack::new(Collection::new(set.name.clone(), entries), Source::Mine(files))
    }

    pub fn pasted(text: &str) -> Result<Pack, Problem> {
        Pack::new(format::read_text(text, PASTED_LEVEL)?, Source::Pasted).playable()
    }

    fn playable(self) -> Result<Pack, Problem> {
        match &self.entries[..] {
            [Err(broken)] => Err(broken.problem.clone()),
            _ => Ok(self),
        }
    }

    pub fn campaign(game: Game) -> Arc<Pack> {
        static PACKS: Mutex<BTreeMap<Game, Arc<Pack>>> = Mutex::new(BTreeMap::new());
        let build = || {
            let chapters = || campaign::chapters().iter().filter(|chapter| chapter.game == game);
            let levels = chapters().flat_map(|chapter| chapter.levels.iter().cloned());
            let mut pack = Pack::of_levels(game.name(), levels, Source::Campaign(game));
            for chapter in chapters() {
                let first = pack.chapters.last().map_or(0, |(_, levels)| levels.end);
                pack.chapters.push((chapter, first..first + chapter.levels.len()));
            }
            Arc::new(pack)
        };
        PACKS.lock().unwrap_or_else(PoisonError::into_inner).entry(game).or_insert_with(build).clone()
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    /// What its file says about it, for people to read.
    pub fn notes(&self) -> String {
        format::readable_notes(&self.header)
    }

    /// What an export of it holds. Own levels are read again, for the headers of their files.
    pub fn export_source(&self) -> Result<ExportSource, Problem> {
        let (title, author, header) = (self.title.clone(), self.author.clone(), self.header.clone());
        Ok(ExportSource::Levels(match &self.source {
            Source::File(path) => return Ok(ExportSource::Path(path.clone())),
            Source::Mine(files) => {
                let mut seen = HashSet::new();
                let files: Vec<PathBuf> = files.iter().filter(|&file| seen.insert(file)).cloned().collect();
                let root = files.first().and_then(|file| file.parent()).map(Path::to_owned).unwrap_or_default();
                Collection { title, ..Folder::of_files(files).into_collection(&root, &Cancel::default())? }
            }
            Source::Campaign(_) | Source::Puzzle { .. } | Source::Pasted | Source::Trial => {
                let loaded = |entry: &PackEntry| entry.loaded.clone();
                let entries = self.entries.iter().map(|entry| entry.as_ref().map(loaded).map_err(Broken::clone));
                Collection { author, header, ..Collection::new(title, entries.collect()) }
            }
        }))
    }

    /// Whether it has a level that Sokoban text cannot hold, so that it goes out as a zip.
    pub fn is_mixed(&self) -> bool {
        let is_plain = |entry: &PackEntry| matches!(&entry.loaded.level.board, Board::Push(room) if room.is_plain());
        !self.entries.iter().flatten().all(is_plain)
    }

    pub fn entry(&self, index: usize) -> Option<&PackEntry> {
        self.entries.get(index)?.as_ref().ok()
    }

    pub fn title_of(&self, index: usize) -> &str {
        self.entries[index].as_ref().map_or_else(|broken| &broken.title, |entry| &entry.loaded.level.notes.title)
    }

    pub fn is_solved(&self, index: usize, store: &mut Store) -> bool {
        self.entry(index).is_some_and(|entry| store.is_solved(entry.id, entry.puzzle))
    }

    /// The first level still to solve from `start` on, going round at the end.
    pub fn unsolved_from(&self, start: usize, store: &mut Store) -> Option<usize> {
        (start..self.entries.len())
            .chain(0..start)
            .find(|&index| self.entry(index).is_some() && !self.is_solved(index, store))
    }
}

/// `PackEntry::place` for each entry.
fn places_of_namesakes(entries: &[Result<Loaded, Broken>]) -> Vec<Option<String>> {
    fn title_and_file(entry: &Result<Loaded, Broken>) -> Option<(&str, &str)> {
        entry.as_ref().ok().and_then(|loaded| Some((loaded.level.notes.title.as_str(), loaded.member.as_deref()?)))
    }
    fn folder_of(file: &str) -> &str {
        file.rsplit_once(std::path::is_separator).map_or("", |(folder, _)| folder)
    }
    // By title: the first file that has it, whether another has, and whether one in another folder has.
    let mut titles: HashMap<&str, (&str, bool, bool)> = HashMap::new();
    for (title, file) in entries.iter().filter_map(title_and_file) {
        let (first, in_other_file, in_other_folder) = titles.entry(title).or_insert((file, false, false));
        *in_other_file |= *first != file;
        *in_other_folder |= folder_of(first) != folder_of(file);
    }
    let place = |(title, file): (&str, &str)| match titles[title] {
        (_, _, true) if !folder_of(file).is_empty() => Some(folder_of(file).to_owned()),
        (_, is_shared, _) => is_shared.then(|| file.to_owned()),
    };
    entries.iter().map(|entry| title_and_file(entry).and_then(place)).collect()
}

/// One level of a pack.
#[derive(Clone)]
pub struct LevelRef {
    pub pack: Arc<Pack>,
    pub index: usize,
}

impl LevelRef {
    pub fn first_of(pack: Pack) -> LevelRef {
        LevelRef { pack: Arc::new(pack), index: 0 }
    }

    /// A level to try out from the editor.
    pub fn trial(level: Level) -> LevelRef {
        LevelRef::first_of(Pack::of_levels("Test play", [Arc::new(level)], Source::Trial))
    }

    pub fn entry(&self) -> Option<&PackEntry> {
        self.pack.entry(self.index)
    }

    /// The file, or the folder, that the level came from.
    pub fn file(&self) -> Option<&Path> {
        match &self.pack.source {
            Source::Mine(files) => files.get(self.index).map(PathBuf::as_path),
            _ => self.pack.path(),
        }
    }

    /// The building, for a room of the town.
    pub fn building(&self) -> Option<&'static Building> {
        let Source::Campaign(game) = self.pack.source else { return None };
        campaign::chapter_of(game, self.index)?.building
    }

    /// The next level that can be played.
    pub fn next(&self) -> Option<LevelRef> {
        let index = (self.index + 1..self.pack.entries.len()).find(|&index| self.pack.entry(index).is_some())?;
        Some(LevelRef { pack: self.pack.clone(), index })
    }

    /// The next one that is still to solve, going round at the end.
    pub fn next_unsolved(&self, store: &mut Store) -> Option<LevelRef> {
        let index = self.pack.unsolved_from(self.index + 1, store).filter(|&index| index != self.index)?;
        Some(LevelRef { pack: self.pack.clone(), index })
    }

    /// Whether its notes are meant for players. Those of our own levels are for the game.
    pub fn has_notes(&self) -> bool {
        matches!(self.pack.source, Source::File(_) | Source::Mine(_) | Source::Pasted)
    }

    /// The one before that can be played.
    pub fn previous(&self) -> Option<LevelRef> {
        let index = (0..self.index).rfind(|&index| self.pack.entry(index).is_some())?;
        Some(LevelRef { pack: self.pack.clone(), index })
    }
}
