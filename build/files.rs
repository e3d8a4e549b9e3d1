//! Reading the project's folders, and writing the code that embeds them.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::bufread::DeflateEncoder;

/// A folder's wanted entries in the order of their names. Hidden ones, such as an editor's lock files, are left out.
pub fn entries(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|listing| listing.map(|entry| Ok(entry?.path())).collect())
        .unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    paths.retain(|path| wanted(path) && !name(path).starts_with('.'));
    paths.sort();
    paths
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_ending(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|ending| ending == wanted)
}

pub fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

/// Writes a file for the crate to `include!`.
pub fn write_out(file_name: &str, code: &str) {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(file_name);
    fs::write(&out, code).unwrap_or_else(|error| panic!("{}: {error}", out.display()));
}

/// Writes a list of names, each with its text deflated, for `words::inflated` to read.
pub fn write_out_deflated(file_name: &str, texts: &[(String, String)]) {
    let item = |(name, text): &(String, String)| {
        let mut bytes = Vec::new();
        DeflateEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut bytes).expect("it is in memory");
        format!("({name:?}, b\"{}\"),\n", bytes.escape_ascii())
    };
    write_out(file_name, &format!("&[{}]\n", String::from_iter(texts.iter().map(item))));
}
