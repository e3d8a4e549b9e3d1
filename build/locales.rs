//! Embeds the files `assets/locales/<language>/*.ftl`, so that a new language joins the game by being there.
//!
//! The English of chapters and buildings lies beside their levels, in files named `en.ftl`.

use std::path::Path;

use crate::files::{entries, has_ending, name, read, write_out_deflated};
use crate::levels;

/// Writes `locales.rs`, a list of language tags, each with all its messages, which `wording::catalogue` includes.
pub fn embed() {
    let mut locales: Vec<(String, String)> = Vec::new();
    for language in entries(Path::new("assets/locales"), Path::is_dir) {
        let mut files = entries(&language, |path| has_ending(path, "ftl"));
        if name(&language) == "en" {
            let folders = levels::groups().into_iter().chain(levels::chapters().into_iter().map(|(.., path)| path));
            files.extend(folders.flat_map(|folder| entries(&folder, |path| name(path) == "en.ftl")));
        }
        locales.push((name(&language), files.iter().map(|file| read(file) + "\n").collect()));
    }
    write_out_deflated("locales.rs", &locales);
}
