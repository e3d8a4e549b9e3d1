//! Writing a save or an export where a file may be already. The command line and the window share these rules.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::disk::{self, file_name};
use super::export::is_export;
use super::folder::{read_bytes, read_file};
use super::load::{Collection, Loaded};
use super::problem::{Cause, Problem};
use super::text::bytes;
use super::text::notes::{NoteKey, value_in};
use crate::level::{PuzzleId, Rules};

/// What a file holds, for asking whether it may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileContents {
    Save { moves: u64 },
    Levels { levels: usize, solutions: usize },
    Other,
}

impl FileContents {
    pub fn of(path: &Path) -> FileContents {
        read_file(path).map_or(FileContents::Other, |file| FileContents::of_read(&file))
    }

    fn of_read(file: &Collection) -> FileContents {
        let solutions = |loaded: &Loaded| loaded.games.solutions().count() + loaded.other_rules.solutions().count();
        match own_save(file) {
            Some(save) => FileContents::Save { moves: save.session().moves() },
            None => FileContents::Levels {
                levels: file.entries.len(),
                solutions: file.entries.iter().flatten().map(solutions).sum(),
            },
        }
    }
}

/// Where replaced files are kept, and whether the player has agreed to replace whatever is there.
#[derive(Clone, Copy)]
pub struct Replacing<'a> {
    pub data_folder: &'a Path,
    pub is_allowed: bool,
}

/// Writes `content`, and returns where the file that it replaced was copied to.
///
/// Unasked, it replaces only an earlier save of the same level or an earlier export of the same levels. No copy is made
/// of a save of ours, or of a file whose every line is in the new one.
pub fn write_keeping(path: &Path, content: &[u8], replacing: Replacing) -> Result<Option<PathBuf>, Problem> {
    disk::check_writable(path)?;
    let mut copy = None;
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > 0) {
        let bytes = disk::content(path).unwrap_or_default();
        let is_held = !bytes.is_empty() && holds_all(content, &bytes);
        let old = read_bytes(bytes, "").ok();
        let succeeds = |old: &Collection| read_bytes(content.to_vec(), "").is_ok_and(|new| is_successor(&new, old));
        if !replacing.is_allowed && !old.as_ref().is_some_and(succeeds) {
            return Err(Problem::new(Cause::NameTaken));
        }
        if !is_held && old.as_ref().and_then(own_save).is_none() {
            let kept = copy_into(&replacing.data_folder.join("deleted"), path);
            copy = Some(kept.map_err(|error| Problem::new(Cause::NoCopyKept { error: error.to_string() }))?);
        }
    }
    disk::write_file(path, content).map(|()| copy)
}

/// Whether a file is Sokoban text, neither packed nor XML, so that an export in its place is in its own format.
pub fn is_sokoban_text(path: &Path) -> bool {
    let has_rows = |file: Collection| file.entries.iter().flatten().all(|loaded| !loaded.text.rows.is_empty());
    disk::content(path).is_ok_and(|content| !bytes::is_packed(&content) && read_bytes(content, "").is_ok_and(has_rows))
}

fn own_save(file: &Collection) -> Option<&Loaded> {
    let [Ok(loaded)] = &file.entries[..] else { return None };
    let is_ours = loaded.save.is_some() && value_in(&loaded.text.notes, NoteKey::SaveVersion).is_some();
    // Solutions that were added below it are no part of a save.
    (is_ours && loaded.text.blocks.is_empty() && !is_export(file)).then_some(loaded)
}

fn is_successor(new: &Collection, old: &Collection) -> bool {
    let puzzles = |file: &Collection| -> HashSet<PuzzleId> {
        file.entries.iter().flatten().map(|loaded| loaded.level.with_rules(Rules::Classic).board.puzzle_id()).collect()
    };
    let are_saves = own_save(new).is_some() && own_save(old).is_some();
    (are_saves || (is_export(new) && is_export(old))) && puzzles(new) == puzzles(old)
}

/// Whether the lines of `old` that are not blank all stand in `new`, in their order.
fn holds_all(new: &[u8], old: &[u8]) -> bool {
    fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).filter(|line| !line.is_empty())
    }
    let mut new = lines(new);
    lines(old).all(|line| new.any(|kept| kept == line))
}

/// Copies a file under its own name, or with a number before its extension if that is taken.
fn copy_into(folder: &Path, file: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (mut path, mut number) = (folder.join(file_name(file)), 1);
    let mut source = File::open(file)?;
    loop {
        match File::create_new(&path) {
            Ok(mut copy) => return io::copy(&mut source, &mut copy).and_then(|_| copy.sync_all()).map(|()| path),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
        let numbered = folder.join(format!("{}-{number}", disk::stem(file)));
        path = numbered.with_added_extension(file.extension().unwrap_or_default());
    }
}
