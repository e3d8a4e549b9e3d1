//! Embeds every SVG file under `assets/` and in the `art/` of a map, a venue or a building, so that a new drawing joins the game by being there.

use std::path::Path;

use crate::files::{entries, has_ending, name, read, write_out_deflated};
use crate::levels;

/// Writes `assets.rs`, a list of paths and contents in the order of the paths, which `ui::drawing` includes.
pub fn embed() {
    let mut files: Vec<(String, String)> = Vec::new();
    collect(Path::new("assets"), "", &mut files);
    let maps = levels::groups().into_iter().map(|group| (format!("{}/", name(&group)), group));
    let buildings = levels::chapters().into_iter().map(|(group, key, chapter)| (format!("{group}/{key}/"), chapter));
    for (prefix, folder) in maps.chain(buildings) {
        for art in entries(&folder, |path| name(path) == "art") {
            collect(&art, &prefix, &mut files);
        }
    }
    files.sort();
    write_out_deflated("assets.rs", &files);
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for path in entries(folder, |path| path.is_dir() || has_ending(path, "svg")) {
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            collect(&path, &format!("{name}/"), files);
        } else {
            files.push((name, read(&path)));
        }
    }
}
