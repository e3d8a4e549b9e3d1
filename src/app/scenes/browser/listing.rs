//! What a folder holds, and what a typed path means.

use std::path::{Path, PathBuf};

use crate::wording::say;

/// A folder with more than this is cut short; its other files can still be typed.
const MOST_LISTED: usize = 20_000;

pub struct Item {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The way up, then folders, then files, by name. Hidden ones are left out.
pub fn list(folder: &Path) -> std::io::Result<Vec<Item>> {
    let entries = std::fs::read_dir(folder)?.flatten().take(MOST_LISTED).map(|entry| {
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
        Item { name: entry.file_name().to_string_lossy().into_owned(), path: entry.path(), is_folder }
    });
    let mut items: Vec<Item> = entries.filter(|item| !item.name.starts_with('.')).collect();
    items.sort_by_cached_key(|item| (!item.is_folder, item.name.to_lowercase()));
    let up = folder.parent().map(|parent| Item { name: say!("browser-up"), path: parent.to_owned(), is_folder: true });
    Ok(up.into_iter().chain(items).collect())
}

pub fn home() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned())
}

/// Takes `~`, and the quotes that a file manager puts round a copied path.
pub fn resolve(folder: &Path, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    match (typed.strip_prefix("~"), home()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    }
}
