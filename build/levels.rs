//! Embeds the folders `levels/<group>/<nn-chapter>`, so that a new level or building joins the game by being there.

use std::path::{Path, PathBuf};

use crate::files::{entries, has_ending, name, read, write_out};

pub fn groups() -> Vec<PathBuf> {
    entries(Path::new("levels"), Path::is_dir)
}

/// Each chapter's group, its key and its folder. The key of `02-the-lock` is `the-lock`.
pub fn chapters() -> Vec<(String, String, PathBuf)> {
    let key = |chapter: &Path| name(chapter).trim_start_matches(|c: char| c.is_ascii_digit() || c == '-').to_owned();
    let of_group = |group: PathBuf| {
        let folders = entries(&group, |path| path.is_dir() && name(path) != "art");
        folders.into_iter().map(move |chapter| (name(&group), key(&chapter), chapter))
    };
    groups().into_iter().flat_map(of_group).collect()
}

/// Writes `levels.rs` and `maps.rs`, two expressions that `campaign` includes.
pub fn embed() {
    let mut code = String::from("&[\n");
    for (group, key, chapter) in chapters() {
        let building = entries(&chapter, |path| name(path) == "building.json").first().map(|file| read(file));
        let files = entries(&chapter, |path| has_ending(path, "txt"));
        let files: Vec<(String, String)> = files.iter().map(|file| (name(file), read(file))).collect();
        code += &format!(
            "ChapterFolder {{ group: {group:?}, key: {key:?}, building: {building:?}, files: &{files:?} }},\n"
        );
    }
    write_out("levels.rs", &(code + "]\n"));
    let map_of = |group: &PathBuf| Some((name(group), read(entries(group, |path| name(path) == "map.json").first()?)));
    write_out("maps.rs", &format!("&{:?}\n", Vec::from_iter(groups().iter().filter_map(map_of))));
}
