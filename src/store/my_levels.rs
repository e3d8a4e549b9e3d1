//! The player's own levels: a folder of ordinary level files.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::disk::{FolderLock, relocate, vacant};
use super::layout::{BIN_FOLDER, LEVELS_FOLDER};
use super::trouble::{FileTrouble, MergeError, MyLevelError};
use crate::format::{self, Broken, Loaded};
use crate::level::{Board, Dialect, Level, Room};
use crate::words::one_line;

#[derive(Clone, Debug)]
pub struct MyLevels {
    root: PathBuf,
    folder: PathBuf,
    bin: PathBuf,
}

pub struct MyLevel {
    pub path: PathBuf,
    pub entry: Result<Loaded, Broken>,
}

/// What `restore` needs to undo a delete.
#[derive(Clone, Debug)]
pub struct Deleted {
    original: PathBuf,
    in_bin: PathBuf,
}

impl MyLevels {
    /// `root` is the store's.
    pub fn new(root: &Path) -> MyLevels {
        MyLevels { root: root.to_owned(), folder: root.join(LEVELS_FOLDER), bin: root.join(BIN_FOLDER) }
    }

    /// In order of title. A file that cannot be read is listed with its reason.
    pub fn list(&self) -> Vec<MyLevel> {
        let mut levels = Vec::new();
        for path in level_files(&self.folder) {
            let broken = |problem| vec![Err(Broken::new(name_of(&path), problem))];
            let entries = format::read_file(&path).map_or_else(broken, |collection| collection.entries);
            levels.extend(entries.into_iter().map(|entry| MyLevel { path: path.clone(), entry }));
        }
        levels.sort_by_cached_key(|level| {
            let title = level.entry.as_ref().map_or_else(|broken| &broken.title, |loaded| &loaded.level.notes.title);
            (title.to_lowercase(), level.path.clone())
        });
        levels
    }

    /// Writes the level to a new file, and never over another.
    pub fn save(&self, level: &Level) -> Result<PathBuf, MyLevelError> {
        // Held from finding a free name to using it, so that another copy of the game cannot take the same.
        let _lock = FolderLock::take(&self.root).map_err(not_saved)?;
        let level = &as_kept(level);
        let path = vacant(&self.folder, Path::new(&format::file_name_for(level, ""))).map_err(not_saved)?;
        format::write_file(&path, format::level_text(level))?;
        Ok(path)
    }

    /// Copies the files of another data folder's levels, and returns the name here of each by its name there. One that
    /// is here already or was deleted here is not copied. Nor is one of `brought`, which has the name that each file
    /// of an earlier import was given, by the hash of what it held.
    pub(super) fn copy_from(
        &self,
        other: &MyLevels,
        brought: &mut BTreeMap<String, String>,
        mut report: impl FnMut(&Path, MergeError),
    ) -> HashMap<String, String> {
        let hashed = |path: PathBuf| Some((hash_of(&path).ok()?, format::file_name(&path)));
        let own: HashMap<String, String> = level_files(&self.folder).filter_map(hashed).collect();
        let deleted: HashMap<String, String> = level_files(&self.bin).filter_map(hashed).collect();
        let mut bring = |path: &Path| {
            let hash = hash_of(path).map_err(|error| MergeError::Theirs(FileTrouble::Unreadable(error.to_string())))?;
            let name = match own.get(&hash).or(brought.get(&hash)) {
                Some(name) => name.clone(),
                None if deleted.contains_key(&hash) => return Ok(None),
                None => {
                    let _lock = FolderLock::take(&self.root)?;
                    let copy = vacant(&self.folder, path)?;
                    fs::copy(path, &copy).inspect_err(|_| drop(fs::remove_file(&copy)))?;
                    format::file_name(&copy)
                }
            };
            brought.insert(hash, name.clone());
            Ok(Some((format::file_name(path), name)))
        };
        let paths = BTreeSet::from_iter(level_files(&other.folder));
        paths.iter().filter_map(|path| bring(path).map_err(|error| report(path, error)).ok()?).collect()
    }

    /// Writes the level in place of an earlier one, which goes to the bin.
    pub fn replace(&self, path: &Path, level: &Level) -> Result<(), MyLevelError> {
        self.replace_locked(&FolderLock::take(&self.root).map_err(not_saved)?, path, level)
    }

    fn replace_locked(&self, _lock: &FolderLock, path: &Path, level: &Level) -> Result<(), MyLevelError> {
        self.check_own(path)?;
        // Another copy of the game may have deleted the earlier one meanwhile.
        if path.exists() {
            let copy = vacant(&self.bin, path).map_err(not_saved)?;
            fs::copy(path, copy).map_err(not_saved)?;
        }
        Ok(format::write_file(path, format::level_text(&as_kept(level)))?)
    }

    /// Gives the level another title. Its file keeps its name, and its progress stays.
    pub fn rename(&self, path: &Path, title: &str) -> Result<(), MyLevelError> {
        let lock = FolderLock::take(&self.root).map_err(not_saved)?;
        self.check_own(path)?;
        let title = one_line(title).trim().to_owned();
        if title.is_empty() {
            return Err(MyLevelError::NoTitle);
        }
        if let Some(text) = format::retitled(path, &title) {
            return Ok(format::write_file(path, &text)?);
        }
        let entry = format::read_file(path)?.entries.pop().ok_or(MyLevelError::NotMine)?;
        let loaded = entry.map_err(|broken| broken.problem)?;
        let mut level = Level::clone(&loaded.level);
        level.notes.title = title;
        self.replace_locked(&lock, path, &level)
    }

    pub fn delete(&self, path: &Path) -> Result<Deleted, MyLevelError> {
        let failed = |error: io::Error| MyLevelError::NotDeleted(error.into());
        let _lock = FolderLock::take(&self.root).map_err(failed)?;
        self.check_own(path)?;
        let in_bin = relocate(path, &self.bin, path).map_err(failed)?;
        Ok(Deleted { original: path.to_owned(), in_bin })
    }

    /// Puts a deleted level back, under another file name if its own has been taken.
    pub fn restore(&self, deleted: &Deleted) -> Result<PathBuf, MyLevelError> {
        let failed = |error: io::Error| MyLevelError::NotRestored(error.into());
        let _lock = FolderLock::take(&self.root).map_err(failed)?;
        relocate(&deleted.in_bin, &self.folder, &deleted.original).map_err(failed)
    }

    /// Refuses a file outside My levels, and one that holds other levels, which a change to it would lose.
    fn check_own(&self, path: &Path) -> Result<(), MyLevelError> {
        if path.parent() != Some(&self.folder) {
            return Err(MyLevelError::NotMine);
        }
        match format::read_file(path) {
            Ok(collection) if collection.entries.len() > 1 => Err(MyLevelError::HoldsOtherLevels),
            _ => Ok(()),
        }
    }
}

/// A Classic level is kept as Sokoban text, which other programs read, unless that would make it another level.
fn as_kept(level: &Level) -> Level {
    let as_sokoban = match &level.board {
        Board::Push(room) if room.is_plain() && room.rules() == Dialect::Sokoban.default_rules() => {
            Room::new(room.tiles().clone(), room.avatar(), room.rules(), Dialect::Sokoban).ok().map(Board::Push)
        }
        Board::Push(_) | Board::Warp(_) | Board::Maze(_) => None,
    };
    let board = as_sokoban.filter(|board| board.id() == level.board.id()).unwrap_or_else(|| level.board.clone());
    Level { board, notes: level.notes.clone() }
}

fn level_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = files.filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
    visible.map(|file| file.path()).filter(|path| path.is_file())
}

fn name_of(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn hash_of(path: &Path) -> io::Result<String> {
    Ok(Sha256::digest(fs::read(path)?).iter().map(|byte| format!("{byte:02x}")).collect())
}

fn not_saved(error: io::Error) -> MyLevelError {
    MyLevelError::NotSaved(error.into())
}

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;
    use crate::level::Rules;
    use crate::testing::{room, warp};

    fn titles(mine: &MyLevels) -> Vec<String> {
        let title = |level: MyLevel| level.entry.map_or_else(|broken| broken.title, |l| l.level.notes.title.clone());
        mine.list().into_iter().map(title).collect()
    }

    #[test]
    fn renaming_changes_only_the_title_line() {
        let home = tempdir().unwrap();
        let mine = MyLevels::new(home.path());
        let path = mine.save(&Level::new(room("@$.", Rules::Mover), "Old")).unwrap();
        let notes =
            "Author: Ann\nAuthor: Bob\n    a sketch\nFrom: a notebook\n\nReverse\n[rr]L\n\nSolution (slip)\nuR\n";
        for (above, board) in [("", "A,B,H\n"), ("Title: The set\n\n", "#####\n#@$.#\n#####\n")] {
            let text = |title: &str| format!("{above}{board}{title}{notes}");
            std::fs::write(&path, text("Title: Old\n")).unwrap();
            mine.rename(&path, "New").unwrap();
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text("Title: New\n"));
        }
        let untitled = format!("A,B,H\n{notes}");
        std::fs::write(&path, &untitled).unwrap();
        mine.rename(&path, "New").unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), format!("Title: New\n{untitled}"));
    }

    #[test]
    fn levels_of_one_title_are_saved_renamed_deleted_and_restored() {
        let home = tempdir().unwrap();
        let mine = MyLevels::new(home.path());
        assert!(mine.list().is_empty());
        let first = mine.save(&Level::new(room("@$.", Rules::Mover), "../Twin")).unwrap();
        let second = mine.save(&Level::new(warp("..F|S.."), "../Twin")).unwrap();
        mine.rename(&second, " Ice\n").unwrap();
        assert!(mine.rename(&second, " ").is_err());
        let deleted = mine.delete(&first).unwrap();
        assert_eq!(titles(&mine), ["Ice"]);
        assert_eq!(mine.save(&Level::new(warp("F.|S."), "../Twin")).unwrap(), first);
        mine.restore(&deleted).unwrap();
        assert_eq!(titles(&mine), ["../Twin", "../Twin", "Ice"]);
    }

    #[test]
    fn a_classic_level_is_kept_as_sokoban_text_unless_a_sealed_box_would_stop_counting() {
        let home = tempdir().unwrap();
        let mine = MyLevels::new(home.path());
        for (rows, begins) in [("#####|#@$.#|#####", "#####\n#@$.#"), ("@$.#$.", "A,B,H")] {
            let level = Level::new(room(rows, Rules::Mover), "Own").with_rules(Rules::Classic);
            let path = mine.save(&level).unwrap();
            assert!(fs::read_to_string(&path).unwrap().starts_with(begins));
            assert_eq!(format::read_file(&path).unwrap().entries.remove(0).unwrap().level.board.id(), level.board.id());
        }
    }

    #[test]
    fn two_copies_that_save_one_title_at_once_lose_no_level() {
        let home = tempdir().unwrap();
        let (mine, level) = (MyLevels::new(home.path()), Level::new(warp("..F|S.."), "Ice"));
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| (0..10).for_each(|_| drop(mine.save(&level).unwrap())));
            }
        });
        assert_eq!(mine.list().len(), 20);
        let path = mine.list().remove(0).path;
        mine.delete(&path).unwrap();
        mine.replace(&path, &level).unwrap();
        assert_eq!(mine.list().len(), 20);
    }

    #[test]
    fn other_files_are_listed_but_never_cost_a_level() {
        let home = tempdir().unwrap();
        let mine = MyLevels::new(home.path());
        let level = Level::new(warp("..F|S.."), "Ice");
        let folder = mine.save(&level).unwrap().with_file_name("");
        let (pair, outside) = (folder.join("pair.sok"), home.path().join("outside.txt"));
        fs::write(&pair, "#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n").unwrap();
        fs::write(&outside, format::level_text(&level)).unwrap();
        fs::write(folder.join("empty.txt"), "").unwrap();
        assert_eq!(mine.list().iter().map(|level| usize::from(level.entry.is_ok())).sum::<usize>(), 3);
        assert_eq!(mine.list().len(), 4);
        for path in [pair, outside] {
            assert!(mine.delete(&path).is_err() && mine.rename(&path, "New").is_err());
            assert!(mine.replace(&path, &level).is_err());
        }
    }
}
