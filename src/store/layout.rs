//! Where things lie in a data folder, and which files there are a sync tool's conflict copies.

use std::fs;
use std::path::{Path, PathBuf};

use crate::level::{LevelId, PuzzleId};

pub(super) const PROGRESS_FOLDER: &str = "progress";
pub(super) const RECORDS_FOLDER: &str = "records";
pub(super) const LEVELS_FOLDER: &str = "levels";
/// Deleted and replaced files wait here, so that nothing is lost even when an undo comes too late.
pub(super) const BIN_FOLDER: &str = "deleted";

pub(super) fn progress_path(root: &Path, id: LevelId) -> PathBuf {
    root.join(PROGRESS_FOLDER).join(format!("{id}.json"))
}

/// The file holds a `SavedGames`.
pub(super) fn records_path(root: &Path, PuzzleId(id): PuzzleId) -> PathBuf {
    root.join(RECORDS_FOLDER).join(format!("{id}.json"))
}

/// A JSON file of the store, or a conflict copy of one.
pub(super) struct StoredFile {
    pub path: PathBuf,
    /// Without `.json`, and without what a sync tool added.
    pub name: String,
    pub is_conflict_copy: bool,
}

impl StoredFile {
    fn at(path: PathBuf) -> Option<StoredFile> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".json")?;
        let bracketed = stem.split_once(" (").filter(|(_, remark)| remark.contains("conflicted copy"));
        let original = stem.split_once(".sync-conflict-").or(bracketed).map(|(name, _)| name);
        Some(StoredFile { name: original.unwrap_or(stem).to_owned(), is_conflict_copy: original.is_some(), path })
    }

    /// The id that names a file of progress or records.
    pub fn id(&self) -> Option<LevelId> {
        LevelId::from_hex(&self.name)
    }
}

/// In no order.
pub(super) fn stored_files(folder: &Path) -> impl Iterator<Item = StoredFile> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| StoredFile::at(file.path()))
}

/// By name, each file before its conflict copies.
pub(super) fn sorted(files: impl Iterator<Item = StoredFile>) -> Vec<StoredFile> {
    let mut files = Vec::from_iter(files);
    files.sort_by(|a, b| (&a.name, a.is_conflict_copy, &a.path).cmp(&(&b.name, b.is_conflict_copy, &b.path)));
    files
}
