//! Embeds every SVG file under `assets/`, so that a new drawing joins the game by being there.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::levels::entries;

/// Writes `assets.rs`, a list of paths and contents in the order of the paths, which `ui::drawing` includes.
pub fn embed() {
    println!("cargo::rerun-if-changed=assets");
    let mut files: Vec<(String, String)> = Vec::new();
    collect(Path::new("assets"), "", &mut files);
    files.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("assets.rs");
    fs::write(&out, format!("&{files:?}\n")).unwrap_or_else(|error| panic!("{}: {error}", out.display()));
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for path in entries(folder, |path| path.is_dir() || path.extension().is_some_and(|ending| ending == "svg")) {
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            collect(&path, &format!("{name}/"), files);
        } else {
            files.push((name, fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))));
        }
    }
}
