//! Files and folders on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;

use super::limits::{MAX_FILE_BYTES, MAX_LEVELS, ReadBudget, check_file_size};
use super::load::{Broken, Collection, Loaded, read_bytes, read_unpacked};
use super::problem::Problem;
use super::text::{bytes, notes};
use super::write::written_dialect;
use crate::cancel::Cancel;
use crate::level::{Board, Dialect, Level};
use crate::words::count;

pub fn read_file(path: &Path) -> Result<Collection, Problem> {
    read_bytes(content(path)?, &stem(path))
}

/// For a file met in a folder, where pictures and notes are no fault: `None` if it holds nothing like a level.
pub fn read_if_level(path: &Path) -> Result<Option<Collection>, Problem> {
    Ok(read_member(path, &mut ReadBudget::default())?.map(|(collection, _)| collection))
}

/// A file, or the level files in and below a folder as one collection. The limits hold for their sum.
pub fn read_path(path: &Path, cancel: &Cancel) -> Result<Collection, Problem> {
    if !path.is_dir() {
        return read_file(path);
    }
    let title = notes::clean(&file_name(&fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())));
    let mut all = Collection::new(title, Vec::new());
    let mut budget = ReadBudget::default();
    let mut total_size: u64 = 0;
    let mut skipped: usize = 0;
    for file in files_under(path, cancel)? {
        check_cancel(cancel)?;
        let name = file.strip_prefix(path).unwrap_or(&file).to_string_lossy();
        let named = |problem: Problem| Problem::new(problem.describe(&name));
        match read_member(&file, &mut budget) {
            Ok(None) => skipped += 1,
            Ok(Some((part, size))) => {
                total_size += size;
                check_file_size(total_size)?;
                let name_file = |broken: Broken| Broken { problem: named(broken.problem), ..broken };
                let member: Arc<str> = notes::clean(&name).into();
                let place = |loaded: Loaded| Loaded { member: Some(member.clone()), ..loaded };
                all.entries.extend(part.entries.into_iter().map(|entry| entry.map(place).map_err(name_file)));
            }
            Err(problem) => {
                budget.add_level()?;
                all.entries.push(Err(Broken { title: notes::clean(&stem(&file)), problem: named(problem) }));
            }
        }
    }
    if all.entries.is_empty() {
        return Err(Problem::new("no level found in this folder"));
    }
    if skipped > 0 {
        all.warnings.push(format!("left out {} with no level", count(skipped, "file")));
    }
    Ok(all)
}

/// A file in a folder, with the size of its text. `None` if it holds nothing like a level.
fn read_member(path: &Path, budget: &mut ReadBudget) -> Result<Option<(Collection, u64)>, Problem> {
    if is_binary(path).map_err(|error| Problem::from_io(&error, "read"))? {
        return Ok(None);
    }
    let content = bytes::unpacked(content(path)?)?;
    let size = content.len() as u64;
    Ok(read_unpacked(content, &stem(path), budget)?.map(|collection| (collection, size)))
}

/// Tells pictures and the like by their beginning, so that a folder of them is not read to the end.
fn is_binary(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    if fs::metadata(path)?.is_file() {
        File::open(path)?.take(bytes::HEAD_BYTES).read_to_end(&mut head)?;
    }
    Ok(head.is_empty() || bytes::is_binary(&head))
}

/// The regular files in and below a folder, in natural order. Hidden ones and links to folders are left out.
pub fn files_under(folder: &Path, cancel: &Cancel) -> Result<Vec<PathBuf>, Problem> {
    let mut files = Vec::new();
    let mut pending = vec![(folder.to_owned(), true)];
    while let Some((path, is_folder)) = pending.pop() {
        check_cancel(cancel)?;
        match is_folder.then(|| visible_entries(&path)) {
            Some(Ok(entries)) => pending.extend(entries.into_iter().rev()),
            Some(Err(error)) if path == folder => return Err(Problem::from_io(&error, "read")),
            Some(Err(_)) => {}
            None => files.extend(path.is_file().then_some(path)),
        }
        if files.len() + pending.len() > MAX_LEVELS {
            return Err(Problem::new("the folder holds more than the limit of 100,000 files; choose a smaller one"));
        }
    }
    Ok(files)
}

/// A folder's entries in natural order, each with whether it is a folder.
fn visible_entries(folder: &Path) -> io::Result<Vec<(PathBuf, bool)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.take(MAX_LEVELS + 1) {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            entries.push((entry.path(), entry.file_type()?.is_dir()));
        }
    }
    entries.sort_by_cached_key(|(path, _)| (natural_key(&file_name(path)), path.clone()));
    Ok(entries)
}

/// Sorts `2` before `10`, and ignores case.
fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.to_lowercase().as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        if run[0].is_ascii_digit() {
            key.extend([b'0', (run.len() - zeros) as u8]);
        }
        key.extend(&run[zeros..]);
    }
    key
}

fn check_cancel(cancel: &Cancel) -> Result<(), Problem> {
    if cancel.is_cancelled() { Err(Problem::new("reading was cancelled")) } else { Ok(()) }
}

fn content(path: &Path) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| Problem::from_io(&error, "read");
    // Asked before opening, because opening a pipe waits for its writer.
    let metadata = fs::metadata(path).map_err(failed)?;
    check_regular(&metadata)?;
    check_file_size(metadata.len())?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)).map_err(failed)?;
    check_file_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_regular(metadata: &fs::Metadata) -> Result<(), Problem> {
    match metadata {
        _ if metadata.is_file() => Ok(()),
        _ if metadata.is_dir() => Err(Problem::new("this is a folder; name a file in it")),
        _ => Err(Problem::new("not a regular file; pipes and devices are refused")),
    }
}

/// A path's last part, or all of it where it has none.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Writes the whole text, or leaves what was there. A link is followed, not replaced.
pub fn write_file(path: &Path, text: &str) -> Result<(), Problem> {
    if let Ok(metadata) = fs::metadata(path) {
        check_regular(&metadata)?;
        if metadata.permissions().readonly() {
            return Err(Problem::new("cannot be written: it is read-only; choose another name"));
        }
    }
    let write = || {
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| Problem::from_io(&error, "written"))
}

/// Whether two paths lead to one file that exists, through links too.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|metadata| (metadata.dev(), metadata.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| fs::canonicalize(path).ok();
    identity(a).is_some_and(|first| identity(b) == Some(first))
}

/// A name such as `the-attic-save.txt` that every platform accepts.
pub fn file_name_for(level: &Level, suffix: &str) -> String {
    named_after(&level.notes.title, suffix, extension_for(level))
}

/// The same for any title.
pub fn named_after(title: &str, suffix: &str, extension: &str) -> String {
    let slug = |text: &str| {
        let short: String = text.to_lowercase().chars().take(40).collect();
        short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
    };
    let mut stem = slug(title);
    let unnumbered = stem.trim_end_matches(char::is_numeric);
    let is_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&unnumbered);
    if stem.is_empty() || is_windows_device {
        stem = slug(&format!("level {stem}"));
    }
    let suffix = slug(suffix);
    let joint = if suffix.is_empty() { "" } else { "-" };
    format!("{stem}{joint}{suffix}.{extension}")
}

/// The usual extension of the format that a level is written in.
pub fn extension_for(level: &Level) -> &'static str {
    match &level.board {
        Board::Push(room) if written_dialect(room) == Dialect::Sokoban => "sok",
        Board::Push(_) | Board::Warp(_) | Board::Maze(_) => "txt",
    }
}
