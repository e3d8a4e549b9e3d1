//! Files and folders on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::limits::{MAX_FILE_BYTES, MAX_LEVELS, check_file_size};
use super::problem::{Cause, Problem};
use super::text::bytes;
use super::write::written_dialect;
use crate::cancel::Cancel;
use crate::level::{Board, Dialect, Level};

/// Tells pictures and the like by their beginning, so that a folder of them is not read to the end.
pub(super) fn is_binary(path: &Path) -> Result<bool, Problem> {
    let mut head = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(bytes::HEAD_BYTES).read_to_end(&mut head));
        read.map_err(|error| Problem::unreadable(&error))?;
    }
    Ok(head.is_empty() || bytes::is_binary(&head))
}

/// The other files in a file's folder that differ from it only in their extension.
pub(super) fn namesakes(path: &Path) -> Vec<PathBuf> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_LEVELS);
    let is_namesake = |other: &PathBuf| other.file_stem() == path.file_stem() && other != path && other.is_file();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| path.with_file_name(entry.file_name())).filter(is_namesake).collect();
    files.sort();
    files
}

/// The regular files in and below a folder, in natural order. Hidden ones and links to folders are left out.
pub(super) fn files_under(folder: &Path, cancel: &Cancel) -> Result<Vec<PathBuf>, Problem> {
    let mut files = Vec::new();
    let mut pending = vec![(folder.to_owned(), true)];
    while let Some((path, is_folder)) = pending.pop() {
        check_cancel(cancel)?;
        match is_folder.then(|| visible_entries(&path)) {
            Some(Ok(entries)) => pending.extend(entries.into_iter().rev()),
            Some(Err(error)) if path == folder => return Err(Problem::unreadable(&error)),
            Some(Err(_)) => {}
            None => files.extend(path.is_file().then_some(path)),
        }
        if files.len() + pending.len() > MAX_LEVELS {
            return Err(Problem::new(Cause::FolderTooFull));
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
pub(super) fn natural_key(name: &str) -> Vec<u8> {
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

pub(super) fn check_cancel(cancel: &Cancel) -> Result<(), Problem> {
    if cancel.is_cancelled() { Err(Problem::new(Cause::Cancelled)) } else { Ok(()) }
}

pub fn content(path: &Path) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| Problem::unreadable(&error);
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
        _ if metadata.is_dir() => Err(Problem::new(Cause::IsFolder)),
        _ => Err(Problem::new(Cause::NotRegular)),
    }
}

/// A path's last part, or all of it where it has none.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn check_writable(path: &Path) -> Result<(), Problem> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(()) };
    check_regular(&metadata)?;
    match metadata.permissions().readonly() {
        true => Err(Problem::new(Cause::ReadOnly)),
        false => Ok(()),
    }
}

/// Writes the whole content, or leaves what was there. A link is followed, not replaced.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    check_writable(path)?;
    let write = || {
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
        file.write_all(content.as_ref())?;
        file.commit()
    };
    write().map_err(|error| Problem::unwritable(&error))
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
