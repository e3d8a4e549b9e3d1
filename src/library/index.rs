//! The collections in the player's folders, without their boards. A file is read again only when it has changed.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::pack::{LevelRef, Pack};
use super::profile::sample_text;
use crate::cancel::Cancel;
use crate::format::{self, Broken, Collection, Folder, Loaded};
use crate::level::{LevelId, PuzzleId};
use crate::store::Store;
use crate::words::searchable;

const CACHE_FILE: &str = "cache/library.json";
/// Another release may read other levels from the same file, so it starts afresh.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

pub struct IndexedFolder {
    pub path: PathBuf,
    /// None if the folder cannot be read.
    pub collections: Vec<IndexedCollection>,
}

/// A file of levels, or a folder in which each file has one level.
pub struct IndexedCollection {
    pub path: PathBuf,
    pub title: String,
    pub author: Option<String>,
    pub notes: String,
    /// Its first level, for a thumbnail.
    pub sample: Option<LevelRef>,
    pub levels: Vec<IndexedLevel>,
    /// Its title, its author and its path within the added folder, in lower case.
    pub search_text: String,
}

pub struct IndexedLevel {
    pub title: String,
    /// `None` for a level that cannot be played.
    ids: Option<(LevelId, PuzzleId)>,
    /// Its title and its author, in lower case.
    pub search_text: String,
}

impl IndexedLevel {
    pub fn puzzle(&self) -> Option<PuzzleId> {
        self.ids.map(|(_, puzzle)| puzzle)
    }

    /// `None` for a level that cannot be played.
    pub fn is_solved(&self, store: &mut Store) -> Option<bool> {
        self.ids.map(|(id, puzzle)| store.is_solved(id, puzzle))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct IndexCache {
    release: String,
    files: BTreeMap<String, FileEntry>,
}

/// What a file held when it had this length and this time of change.
#[derive(Clone, Default, Serialize, Deserialize)]
struct FileEntry {
    stamp: Option<(u64, SystemTime)>,
    title: String,
    author: Option<String>,
    notes: String,
    sample: Option<String>,
    levels: Vec<LevelEntry>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct LevelEntry {
    title: String,
    author: Option<String>,
    ids: Option<(String, String)>,
}

impl FileEntry {
    fn of(collection: &Collection) -> FileEntry {
        let level = |entry: &Result<Loaded, Broken>| match entry {
            Ok(Loaded { level, .. }) => LevelEntry {
                title: level.notes.title.clone(),
                author: level.notes.author.clone(),
                ids: Some((level.board.id().to_string(), level.board.puzzle_id().0.to_string())),
            },
            Err(broken) => LevelEntry { title: broken.title.clone(), ..LevelEntry::default() },
        };
        FileEntry {
            stamp: None,
            title: collection.title.clone(),
            author: collection.author.clone(),
            notes: format::readable_notes(&collection.header),
            sample: collection.entries.iter().flatten().next().and_then(|loaded| sample_text(&loaded.level)),
            levels: collection.entries.iter().map(level).collect(),
        }
    }

    /// A file that fails counts as one broken level, as it does when its folder is opened. It has no stamp, so that it
    /// is tried again.
    fn read(folder: &mut Folder, index: usize, stamp: Option<(u64, SystemTime)>) -> FileEntry {
        match folder.read(index) {
            Ok(collection) => FileEntry { stamp, ..collection.as_ref().map(FileEntry::of).unwrap_or_default() },
            Err(_) => {
                let title = format::file_name(&folder.files()[index]);
                let level = LevelEntry { title: title.clone(), ..LevelEntry::default() };
                FileEntry { title, levels: vec![level], ..FileEntry::default() }
            }
        }
    }
}

/// How many of the files have been looked at, for another thread to show.
#[derive(Default)]
pub struct ScanProgress {
    pub done: AtomicUsize,
    pub files: AtomicUsize,
}

/// Whether this is a folder with a file of several levels in it or below it. Any other folder is one collection.
pub fn holds_collections(path: &Path, cancel: &Cancel) -> bool {
    // The profile cannot hold a path that is not Unicode.
    if path.to_str().is_none() || !path.is_dir() {
        return false;
    }
    let Ok(mut folder) = Folder::open(path, cancel) else { return false };
    let mut files = (0..folder.files().len()).take_while(|_| !cancel.is_cancelled());
    files.any(|index| matches!(folder.read(index), Ok(Some(collection)) if collection.entries.len() > 1))
}

/// Lists the collections in `folders`, with the help of the cache in the data folder at `root`. It can be slow, and may
/// run on any thread. What was read before a cancel is kept for the next time.
pub fn scan(folders: &[PathBuf], root: &Path, progress: &ScanProgress, cancel: &Cancel) -> Vec<IndexedFolder> {
    let cache_file = root.join(CACHE_FILE);
    let stored = fs::read(&cache_file).ok().and_then(|bytes| serde_json::from_slice::<IndexCache>(&bytes).ok());
    let mut old = stored.filter(|cache| cache.release == RELEASE).unwrap_or_default().files;
    let mut new = IndexCache { release: RELEASE.to_owned(), files: BTreeMap::new() };
    let mut has_changed = false;
    let opened: Vec<Folder> = folders.iter().map(|path| Folder::open(path, cancel).unwrap_or_default()).collect();
    progress.files.store(opened.iter().map(|folder| folder.files().len()).sum(), Ordering::Relaxed);
    let mut indexed = Vec::new();
    for (path, mut folder) in folders.iter().zip(opened) {
        let mut files = Vec::new();
        for index in (0..folder.files().len()).take_while(|_| !cancel.is_cancelled()) {
            let file = folder.files()[index].clone();
            let key = file.to_string_lossy().into_owned();
            let stamp = fs::metadata(&file).ok().and_then(|about| Some((about.len(), about.modified().ok()?)));
            let known = old.remove(&key).filter(|entry| stamp.is_some() && entry.stamp == stamp);
            let entry = known.unwrap_or_else(|| {
                let entry = FileEntry::read(&mut folder, index, stamp);
                has_changed |= entry.stamp.is_some();
                entry
            });
            files.extend((!entry.levels.is_empty()).then(|| (file, entry.clone())));
            new.files.extend(entry.stamp.is_some().then_some((key, entry)));
            progress.done.fetch_add(1, Ordering::Relaxed);
        }
        indexed.push(IndexedFolder { path: path.clone(), collections: collections_of(path, &files) });
    }
    if cancel.is_cancelled() {
        new.files.append(&mut old);
    }
    if (has_changed || !old.is_empty())
        && let Ok(bytes) = serde_json::to_vec(&new)
    {
        // Without its cache the library is only slower.
        let _ = cache_file.parent().map(fs::create_dir_all);
        let _ = format::write_file(&cache_file, bytes);
    }
    indexed
}

/// Files of one level each go together, as the topmost folder that holds no other kind.
fn collections_of(root: &Path, files: &[(PathBuf, FileEntry)]) -> Vec<IndexedCollection> {
    let of_several = files.iter().filter(|(_, entry)| entry.levels.len() > 1);
    let taken: HashSet<&Path> = of_several.flat_map(|(file, _)| file.ancestors()).collect();
    let group_of = |file: &Path| {
        let free = file.ancestors().take_while(|folder| folder.starts_with(root) && !taken.contains(folder));
        free.last().unwrap_or(file).to_owned()
    };
    let groups = files.chunk_by(|(a, _), (b, _)| group_of(a) == group_of(b));
    let collection = |group: &[(PathBuf, FileEntry)]| match group {
        [(file, entry)] => IndexedCollection::new(root, file.clone(), entry),
        _ => {
            let path = group_of(&group[0].0);
            let joined = FileEntry {
                title: format::file_name(&path),
                sample: group.iter().find_map(|(_, entry)| entry.sample.clone()),
                levels: group.iter().flat_map(|(_, entry)| entry.levels.clone()).collect(),
                ..FileEntry::default()
            };
            IndexedCollection::new(root, path, &joined)
        }
    };
    groups.map(collection).collect()
}

impl IndexedCollection {
    fn new(root: &Path, path: PathBuf, entry: &FileEntry) -> IndexedCollection {
        let level = |LevelEntry { title, author, ids }: &LevelEntry| IndexedLevel {
            title: title.clone(),
            ids: ids
                .as_ref()
                .and_then(|(id, puzzle)| LevelId::from_hex(id).zip(LevelId::from_hex(puzzle).map(PuzzleId))),
            search_text: searchable(&format!("{title}\n{}", author.as_deref().unwrap_or(""))),
        };
        let first_author = entry.levels.first().and_then(|level| level.author.clone());
        let has_one_author = entry.levels.iter().all(|level| level.author == first_author);
        let author = entry.author.clone().or(if has_one_author { first_author } else { None });
        let place = path.strip_prefix(root).unwrap_or(&path).with_extension("");
        IndexedCollection {
            search_text: searchable(&format!(
                "{}\n{}\n{}",
                entry.title,
                author.as_deref().unwrap_or(""),
                place.display()
            )),
            path,
            title: entry.title.clone(),
            author,
            notes: entry.notes.clone(),
            sample: entry.sample.as_ref().and_then(|text| Pack::pasted(text).ok()).map(LevelRef::first_of),
            levels: entry.levels.iter().map(level).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    const ONE: &str = "#####\n#@$.#\n#####\n";
    const TWO: &str = "Author: Ann\n\nA\n#####\n#@$.#\n#####\n\nB\n######\n#@$ .#\n######\n";

    fn write(desk: &TempDir, name: &str, text: &str) {
        let path = desk.path().join("levels").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn collections(desk: &TempDir) -> Vec<IndexedCollection> {
        let (folders, home) = ([desk.path().join("levels")], desk.path().join("home"));
        scan(&folders, &home, &ScanProgress::default(), &Cancel::default()).remove(0).collections
    }

    #[test]
    fn each_collection_is_numbered_as_it_is_when_opened() {
        let desk = tempdir().unwrap();
        let files = [
            ("book.sok", TWO),
            ("class/ann/room.xsb", ONE),
            ("class/ben/faulty.txt", "X,X,X\nX,A,X\nX,X,X\n"),
            ("class/ben/room.xsb", ONE),
            ("lone.xsb", ONE),
            ("readme.txt", "Have fun."),
        ];
        files.iter().for_each(|(name, text)| write(&desk, name, text));
        let found = collections(&desk);
        let sizes: Vec<_> = found.iter().map(|it| (format::file_name(&it.path), it.levels.len())).collect();
        assert_eq!(sizes, [("book.sok".into(), 2), ("class".into(), 3), ("lone.xsb".into(), 1)]);
        assert_eq!(found[0].author.as_deref(), Some("Ann"));
        for collection in &found {
            let pack = Pack::open(&collection.path, &Cancel::default()).unwrap();
            let opened: Vec<_> = (0..pack.entries.len()).map(|n| pack.entry(n).map(|it| (it.id, it.puzzle))).collect();
            assert_eq!(collection.levels.iter().map(|level| level.ids).collect::<Vec<_>>(), opened);
        }
        assert!(holds_collections(&desk.path().join("levels"), &Cancel::default()));
        assert!(!holds_collections(&desk.path().join("levels/class"), &Cancel::default()));
    }

    #[test]
    fn only_a_changed_file_is_read_again_and_a_damaged_cache_costs_nothing() {
        let desk = tempdir().unwrap();
        let cache = desk.path().join("home").join(CACHE_FILE);
        let author = || collections(&desk).remove(0).author.unwrap();
        write(&desk, "book.sok", TWO);
        assert_eq!(author(), "Ann");
        fs::write(&cache, fs::read_to_string(&cache).unwrap().replace("\"Ann\"", "\"Cached\"")).unwrap();
        assert_eq!(author(), "Cached");
        write(&desk, "book.sok", &TWO.replace("Ann", "Benedict"));
        assert_eq!(author(), "Benedict");
        fs::write(&cache, "{\"release\":").unwrap();
        assert_eq!(author(), "Benedict");
    }
}
