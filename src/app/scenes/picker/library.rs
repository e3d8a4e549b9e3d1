//! The library in the Files tab: the collections of the player's folders, and a search through all their levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::query::Query;
use super::shelf::{Card, LibraryRow, Shelf};
use crate::app::context::Context;
use crate::app::input::Command;
use crate::format;
use crate::job::Job;
use crate::library::{IndexedCollection, IndexedLevel, ScanProgress, scan};
use crate::store::{ReadAhead, Store};
use crate::wording::say;

/// An added folder, with its collections.
type ShelvedFolder = (PathBuf, Vec<Arc<IndexedCollection>>);

pub struct OpenLibrary {
    folders: Vec<ShelvedFolder>,
    scan: Option<Job<(Vec<ShelvedFolder>, ReadAhead)>>,
    progress: Arc<ScanProgress>,
    pub query: Query,
    /// The card to come back to from a collection.
    pub place: usize,
    /// The folder to show first, once it has been read.
    wanted: Option<PathBuf>,
}

impl OpenLibrary {
    /// Starts to read the folders on another thread.
    pub fn new(wanted: Option<PathBuf>, cx: &Context) -> OpenLibrary {
        let (folders, root) = (cx.library.profile().folders().to_vec(), cx.store.root().to_owned());
        let (progress, unread) = (Arc::new(ScanProgress::default()), cx.store.unread_puzzles());
        let shared = Arc::clone(&progress);
        let job = Job::spawn(move |cancel| {
            let found = scan(&folders, &root, &shared, cancel);
            let levels = found.iter().flat_map(|folder| &folder.collections).flat_map(|it| &it.levels);
            let puzzles = levels.filter_map(IndexedLevel::puzzle).filter(|puzzle| unread.contains(puzzle));
            let ahead = ReadAhead::of_puzzles(&root, puzzles, cancel);
            let shelved = found.into_iter().map(|it| (it.path, it.collections.into_iter().map(Arc::new).collect()));
            (shelved.collect(), ahead)
        });
        OpenLibrary { folders: Vec::new(), scan: Some(job), progress, query: Query::default(), place: 0, wanted }
    }

    pub fn is_reading(&self) -> bool {
        self.scan.is_some()
    }

    /// True if the folders have just been read.
    pub fn poll(&mut self, store: &mut Store) -> bool {
        let Some((folders, ahead)) = Job::take(&mut self.scan) else { return false };
        store.note_unread(&ahead);
        let before = folders.iter().position(|(path, _)| self.wanted.as_ref().is_some_and(|it| it.starts_with(path)));
        self.place = folders[..before.unwrap_or(0)].iter().map(|(_, collections)| collections.len().max(1)).sum();
        self.folders = folders;
        true
    }

    /// What stands in place of an empty list.
    pub fn nothing_to_show(&self, cx: &Context) -> String {
        let [done, files] = [&self.progress.done, &self.progress.files].map(|count| count.load(Ordering::Relaxed));
        match self.folders[..] {
            _ if self.is_reading() => say!("library-reading", done, files),
            [] => say!("library-empty", key = cx.key(Command::Open)),
            _ => self.query.nothing_found(),
        }
    }

    /// The added folder that holds this card.
    pub fn folder_of(&self, row: &LibraryRow) -> Option<PathBuf> {
        self.folders.iter().map(|(folder, _)| folder).find(|folder| row.path().starts_with(folder)).cloned()
    }

    pub fn forget(&mut self, folder: &Path) {
        self.folders.retain(|(path, _)| path != folder);
    }

    /// Each folder's collections. A search lists those that it finds, and then the levels.
    pub fn shelf(&self, store: &mut Store) -> Shelf {
        let (words, filter) = (self.query.words(), self.query.filter);
        let mut shelf = Shelf { has_rows: true, ..Shelf::default() };
        let mut levels_found = Vec::new();
        for (folder, collections) in &self.folders {
            let (mut rows, mut all_solved, mut all_levels) = (Vec::new(), 0, 0);
            for collection in collections {
                let states: Vec<Option<bool>> = collection.levels.iter().map(|level| level.is_solved(store)).collect();
                let solved = states.iter().filter(|&&state| state == Some(true)).count();
                let next = states.iter().position(|&state| state == Some(false));
                let is_done = states.iter().any(Option::is_some).then_some(next.is_none());
                if filter.admits(is_done) && words.are_in(&[&collection.search_text], None) {
                    rows.push(Card::Row(LibraryRow::Collection { collection: collection.clone(), solved, next }));
                    all_solved += solved;
                    all_levels += states.len();
                }
                if words.is_empty() {
                    continue;
                }
                for (index, (level, &is_solved)) in collection.levels.iter().zip(&states).enumerate() {
                    let texts = [&*level.search_text, &*collection.search_text];
                    if filter.admits(is_solved) && words.are_in(&texts, Some(index + 1)) {
                        levels_found.push(Card::Row(LibraryRow::Level {
                            collection: collection.clone(),
                            index,
                            is_solved,
                        }));
                    }
                }
            }
            if collections.is_empty() && words.is_empty() {
                rows.push(Card::Row(LibraryRow::Missing(folder.clone())));
            }
            if let Some(section) = shelf.add(format::file_name(folder), rows)
                && all_levels > 0
            {
                section.tally = say!("shelf-solved", solved = all_solved, levels = all_levels);
            }
        }
        shelf.add(say!("shelf-found", levels = levels_found.len()), levels_found);
        shelf
    }
}
