//! Embeds the files `levels/<group>/<chapter>/<level>.txt`, so that a new one joins the game by being there.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Writes `levels.rs`, an expression that `campaign::FOLDERS` includes.
pub fn embed() {
    println!("cargo::rerun-if-changed=levels");
    let mut code = String::from("&[\n");
    for group in entries(Path::new("levels"), Path::is_dir) {
        for chapter in entries(&group, Path::is_dir) {
            code += &format!("Folder {{ group: {:?}, name: {:?}, files: &[\n", name(&group), name(&chapter));
            for file in entries(&chapter, |path| path.extension().is_some_and(|ending| ending == "txt")) {
                let text = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
                code += &format!("({:?}, {text:?}),\n", name(&file));
            }
            code += "] },\n";
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("levels.rs");
    fs::write(&out, code + "]\n").unwrap_or_else(|error| panic!("{}: {error}", out.display()));
}

/// A folder's wanted entries in the order of their names. Hidden ones, such as an editor's lock files, are left out.
pub fn entries(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|listing| listing.map(|entry| Ok(entry?.path())).collect())
        .unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    paths.retain(|path| wanted(path) && !name(path).starts_with('.'));
    paths.sort();
    paths
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
