//! Imports point one way, and only the window knows macroquad.

use std::path::{Path, PathBuf};

/// A module may use those of earlier layers only.
const LAYERS: &[&[&str]] = &[
    &["grid", "words", "cancel"],
    &["level", "job", "sound", "platform"],
    &["rules"],
    &["messages", "session", "solve"],
    &["coach", "format"],
    &["generate", "campaign"],
    &["draft", "store"],
    &["cli", "library"],
    &["app"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each source file's path under `src` and its text, tests aside.
fn product_code() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
        (file.strip_prefix(&root).unwrap().with_extension(""), code)
    };
    let is_product = |(path, _): &(PathBuf, String)| {
        !path.iter().any(|part| ["tests", "testing", "lib", "main"].iter().any(|name| part == *name))
    };
    sources(&root).into_iter().map(read).filter(is_product).collect()
}

#[test]
fn modules_use_only_earlier_layers() {
    let layer = |module: &str| {
        LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or_else(|| panic!("{module} has no layer"))
    };
    for (path, code) in product_code() {
        let own = path.iter().next().unwrap().to_str().unwrap();
        for after in code.split("crate::").skip(1) {
            let used = after.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
            assert!(used == own || layer(used) < layer(own), "{} uses {used}", path.display());
        }
    }
}

#[test]
fn only_the_window_imports_macroquad() {
    let users: Vec<PathBuf> =
        product_code().into_iter().filter(|(_, code)| code.contains("macroquad::")).map(|(path, _)| path).collect();
    assert!(!users.is_empty() && users.iter().all(|path| path.starts_with("app/window")), "{users:?}");
}
