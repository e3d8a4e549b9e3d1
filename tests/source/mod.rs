//! The project's own source as text, for the tests that hold its shape.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A path such as `app::ui::canvas`, by its parts.
pub type ModulePath = Vec<String>;

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each module's code, with no tests and no comments.
pub fn product_code() -> BTreeMap<ModulePath, String> {
    let root = Path::new("src");
    let read = |file: PathBuf| {
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let path = file.strip_prefix(root).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod");
        (parts.collect::<ModulePath>(), code.join("\n"))
    };
    let is_product = |(path, _): &(ModulePath, String)| {
        !path.iter().any(|part| ["tests", "testing", "lib", "main"].contains(&part.as_str()))
    };
    files_under(root).into_iter().map(read).filter(is_product).collect()
}
