//! Embeds the files `levels/<group>/<chapter>/<level>.txt`, so that a new one joins the game by being there.

use std::path::Path;

use crate::files::{entries, has_ending, name, read, write_out};

/// Writes `levels.rs`, an expression that `campaign::FOLDERS` includes.
pub fn embed() {
    let mut code = String::from("&[\n");
    for group in entries(Path::new("levels"), Path::is_dir) {
        for chapter in entries(&group, Path::is_dir) {
            code += &format!("Folder {{ group: {:?}, name: {:?}, files: &[\n", name(&group), name(&chapter));
            for file in entries(&chapter, |path| has_ending(path, "txt")) {
                code += &format!("({:?}, {:?}),\n", name(&file), read(&file));
            }
            code += "] },\n";
        }
    }
    write_out("levels.rs", &(code + "]\n"));
}
