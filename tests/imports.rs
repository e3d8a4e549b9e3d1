//! The shape of the code: imports point one way, only the window knows macroquad, and a type's name is its own.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{ModulePath, product_code};

/// A module may use those of earlier layers only.
const LAYERS: &[&[&str]] = &[
    &["grid", "words", "cancel"],
    &["level", "job", "sound", "platform"],
    &["rules"],
    &["session", "solve"],
    &["coach", "format"],
    &["generate", "campaign", "skin"],
    &["draft", "store"],
    &["library"],
    &["wording"],
    &["cli"],
    &["app"],
];

/// The same, inside `app`.
const APP_LAYERS: &[&[&str]] = &[
    &["geometry", "pace", "clipboard"],
    &["input"],
    &["ui"],
    &["settings"],
    &["language"],
    &["context"],
    &["board"],
    &["games"],
    &["scenes"],
    &["reader"],
    &["shell"],
    &["window"],
];

/// Names that mean the same thing in sibling modules.
const SHARED_NAMES: &[&str] = &[];

/// The paths of a `use` tree: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths_of(tree: &str) -> Vec<ModulePath> {
    let mut paths = Vec::new();
    let mut open_groups = vec![Vec::new()];
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let name = piece.trim_end_matches(['{', '}', ',']).split(" as ").next().unwrap();
        let parts: Vec<String> =
            name.split("::").map(str::trim).filter(|part| !part.is_empty()).map(From::from).collect();
        let path = [open_groups.last().unwrap().clone(), parts.clone()].concat();
        if piece.ends_with('{') {
            open_groups.push(path);
        } else if !parts.is_empty() {
            paths.push(path);
        }
        if piece.ends_with('}') {
            open_groups.pop();
        }
    }
    paths
}

/// What a module names of this crate, from the crate's root, and whether it only hands that on with `pub use`.
fn named_by(module: &ModulePath, code: &str) -> Vec<(ModulePath, bool)> {
    let mut trees: Vec<(&str, bool)> = Vec::new();
    for (at, _) in code.match_indices("use ").filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic)) {
        let before = code[..at].rsplit('\n').next().unwrap().trim();
        if before.is_empty() || (before.starts_with("pub") && !before.contains('"')) {
            trees.push((code[at + 4..].split(';').next().unwrap(), !before.is_empty()));
        }
    }
    for line in code.lines().filter(|line| !line.contains("use ")) {
        let written_out = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        trees.extend(
            written_out
                .filter(|path| path.starts_with("crate::") || path.starts_with("super::"))
                .map(|path| (path, false)),
        );
    }
    let from_root = |path: ModulePath| match path.iter().take_while(|part| *part == "super").count() {
        0 if path[0] == "crate" => Some(path[1..].to_vec()),
        0 => code.contains(&format!("mod {};", path[0])).then(|| [module.clone(), path].concat()),
        levels => Some([&module[..module.len() - levels], &path[levels..]].concat()),
    };
    let paths =
        trees.into_iter().flat_map(|(tree, is_public)| paths_of(tree).into_iter().map(move |path| (path, is_public)));
    paths.filter_map(|(path, is_public)| Some((from_root(path)?, is_public))).collect()
}

/// The module that defines what `path` names.
fn definer(path: &[String], code: &BTreeMap<ModulePath, String>) -> Option<ModulePath> {
    let depth = (1..=path.len()).rev().find(|&depth| code.contains_key(&path[..depth]))?;
    let module = path[..depth].to_vec();
    let handed_on = named_by(&module, &code[&module])
        .into_iter()
        .find(|(named, _)| named != path && named.last() == path.get(depth));
    handed_on.map_or(Some(module), |(named, _)| definer(&named, code))
}

/// For each module, the others whose code it uses.
fn imports() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let code = product_code();
    let used_by = |module: &ModulePath| {
        let used = named_by(module, &code[module]).into_iter().filter(|(_, is_public)| !is_public);
        used.filter_map(|(path, _)| definer(&path, &code)).filter(|used| used != module).collect()
    };
    code.keys().map(|module| (module.clone(), used_by(module))).collect()
}

/// The imports among the children of `parent` that do not lead to an earlier layer.
fn upward_imports(parent: &[&str], layers: &[&[&str]]) -> Vec<String> {
    let child = |path: &ModulePath| path.get(parent.len()).filter(|_| path[..parent.len()] == *parent).cloned();
    let layer = |name: &str| {
        layers.iter().position(|layer| layer.contains(&name)).unwrap_or_else(|| panic!("{name} has no layer"))
    };
    let mut upward = Vec::new();
    for (user, used) in imports() {
        for used in used {
            if child(&user).zip(child(&used)).is_some_and(|(from, to)| from != to && layer(&to) >= layer(&from)) {
                upward.push(format!("{} uses {}", user.join("::"), used.join("::")));
            }
        }
    }
    upward
}

#[test]
fn the_import_reader_follows_groups_and_re_exports() {
    let used: Vec<String> = imports()[&paths_of("session::cursor")[0]].iter().map(|path| path.join("::")).collect();
    for module in ["grid", "rules::position", "session::history"] {
        assert!(used.iter().any(|used| used == module), "{module} is not among {used:?}");
    }
}

#[test]
fn modules_use_only_earlier_layers() {
    assert_eq!(upward_imports(&[], LAYERS), [""; 0]);
}

#[test]
fn the_folders_of_app_use_only_earlier_layers() {
    assert_eq!(upward_imports(&["app"], APP_LAYERS), [""; 0]);
}

/// A file may use the types of the `mod.rs` above it: that is how a folder shares them and splits an `impl`.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    left.iter_mut().for_each(|(user, used)| used.retain(|used| !user.starts_with(used)));
    // Only circles remain once every module that uses none of the rest, or is used by none, has been taken away.
    loop {
        let before = left.clone();
        left.retain(|module, used| {
            used.iter().any(|used| before.contains_key(used)) && before.values().any(|used| used.contains(module))
        });
        if left.len() == before.len() {
            break;
        }
    }
    let among_the_rest = left.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    let circles: Vec<String> = among_the_rest
        .filter(|(_, used)| left.contains_key(*used))
        .map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::")))
        .collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn only_the_window_imports_macroquad() {
    let code = product_code();
    let users: Vec<String> = code
        .iter()
        .filter(|(_, code)| code.contains("macroquad::") || code.contains("miniquad::"))
        .map(|(path, _)| path.join("::"))
        .collect();
    assert!(!users.is_empty() && users.iter().all(|path| path.starts_with("app::window")), "{users:?}");
}

#[test]
fn no_type_name_is_defined_twice() {
    let mut definers: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (module, code) in product_code() {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let keyword = words.find(|word| !["pub", "crate", "super", "in", "app"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) = (keyword, words.next()) {
                definers.entry(name.to_owned()).or_default().insert(module.join("::"));
            }
        }
    }
    assert!(definers.contains_key("Session"));
    definers.retain(|name, modules| modules.len() > 1 && !SHARED_NAMES.contains(&name.as_str()));
    assert!(definers.is_empty(), "{definers:#?}");
}
