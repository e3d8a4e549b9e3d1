use std::fs;

use crate::cancel::Cancel;
use crate::format::{file_name_for, is_same_file, read_file, read_path, write_file};
use crate::level::{Level, Rules};
use crate::testing::{room, warp};

const ROOM: &str = "A,B,H\n";

#[test]
fn a_folder_is_one_collection_in_natural_order() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("More")).unwrap();
    for (name, content) in [
        ("level 10.txt", ROOM),
        ("Level 2.slc", ROOM),
        ("level 03", "A,B\n"),
        ("More/x.txt", "; One\n#@$.|#\n\n; Two\n#@$.|#\n"),
        ("README", "Some levels of mine.\n"),
        ("photo.png", "\0\0\0\0\nA,B,H"),
        (".hidden", ROOM),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let collection = read_path(folder.path(), &Cancel::default()).unwrap();
    let titles =
        collection.entries.iter().map(|entry| entry.as_ref().map_or_else(|it| &it.title, |it| &it.level.notes.title));
    assert_eq!(titles.collect::<Vec<_>>(), ["Level 2", "level 03", "level 10", "One", "Two"]);
    assert!(collection.entries[1].as_ref().unwrap_err().problem.cause.starts_with("level 03 line 1: "));
    assert_eq!(collection.warnings, ["left out 2 files with no level"]);

    let cancelled = Cancel::default();
    cancelled.cancel();
    assert!(read_path(folder.path(), &cancelled).unwrap_err().cause.contains("cancelled"));
}

#[test]
fn the_limits_hold_for_a_folders_sum() {
    let folder = tempfile::tempdir().unwrap();
    assert!(read_path(folder.path(), &Cancel::default()).unwrap_err().cause.contains("no level"));
    for name in ["a", "b"] {
        fs::write(folder.path().join(name), "#@|#\n\n".repeat(50_001)).unwrap();
    }
    assert!(read_path(folder.path(), &Cancel::default()).unwrap_err().cause.contains("100,000 levels"));
}

#[test]
fn what_is_no_file_is_neither_read_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing/room.txt");
    assert!(read_file(&missing).unwrap_err().cause.contains("no such file"));
    assert!(write_file(&missing, ROOM).unwrap_err().cause.contains("no such file or folder"));
    assert!(read_file(folder.path()).unwrap_err().cause.contains("folder"));
    assert!(write_file(folder.path(), ROOM).unwrap_err().cause.contains("folder"));
}

#[test]
fn a_read_only_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.txt");
    write_file(&path, ROOM).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_file(&path, "other").unwrap_err().cause.contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), ROOM);
    assert!(is_same_file(&path, &folder.path().join("./room.txt")));
}

#[cfg(unix)]
#[test]
fn links_lead_to_the_same_file_and_are_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let [file, soft, hard, other] = ["file", "soft", "hard", "other"].map(|name| folder.path().join(name));
    write_file(&file, ROOM).unwrap();
    std::os::unix::fs::symlink(&file, &soft).unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    fs::hard_link(&file, &hard).unwrap();
    assert!(is_same_file(&file, &soft) && is_same_file(&file, &hard));
    assert!(!is_same_file(&file, &other) && !is_same_file(&other, &other));
    assert_eq!(read_path(folder.path(), &Cancel::default()).unwrap().entries.len(), 3);
    write_file(&soft, "new").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
}

#[test]
fn suggested_names_are_safe_everywhere() {
    let name = |title: &str, suffix: &str| file_name_for(&Level::new(warp(".F|S."), title), suffix);
    assert_eq!(name("The Attic", "save"), "the-attic-save.txt");
    assert_eq!(name("../a\\b:*?\n第一关.", ""), "a-b-第一关.txt");
    assert_eq!(name("COM1", ""), "level-com1.txt");
    assert_eq!(name("???", "-save"), "level-save.txt");
    assert!(name(&"箱".repeat(500), "save").len() < 255);
    assert_eq!(file_name_for(&Level::new(room("#@$.#|#####", Rules::Classic), "1"), "save"), "1-save.sok");
}
