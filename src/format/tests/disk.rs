use std::fs;

use crate::cancel::Cancel;
use crate::format::{
    archive, file_name_for, is_same_file, read_bytes, read_file, read_path, read_with_moves_beside, retitled,
    write_file,
};
use crate::level::{Level, Rules};
use crate::testing::{room, warp};
use crate::wording::Worded;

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
    assert!(collection.entries[1].as_ref().unwrap_err().problem.starts_with("level 03 line 1: "));
    assert_eq!(collection.warnings, ["left out 2 files with no level"]);

    let cancelled = Cancel::default();
    cancelled.cancel();
    assert!(read_path(folder.path(), &cancelled).unwrap_err().contains("cancelled"));
}

#[test]
fn the_limits_hold_for_a_folders_sum() {
    let folder = tempfile::tempdir().unwrap();
    assert!(read_path(folder.path(), &Cancel::default()).unwrap_err().contains("no level"));
    for name in ["a", "b"] {
        fs::write(folder.path().join(name), "#@|#\n\n".repeat(50_001)).unwrap();
    }
    assert!(read_path(folder.path(), &Cancel::default()).unwrap_err().contains("100,000 levels"));
}

#[test]
fn what_is_no_file_is_neither_read_nor_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing/room.txt");
    assert!(read_file(&missing).unwrap_err().contains("no such file"));
    assert!(write_file(&missing, ROOM).unwrap_err().contains("no such file or folder"));
    assert!(read_file(folder.path()).unwrap_err().contains("folder"));
    assert!(write_file(folder.path(), ROOM).unwrap_err().contains("folder"));
}

#[test]
fn a_read_only_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.txt");
    write_file(&path, ROOM).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_file(&path, "other").unwrap_err().contains("read-only"));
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

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    archive::zip("", &Vec::from_iter(files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())))).unwrap()
}

#[test]
fn a_zip_opens_as_a_folder_does() {
    let inner = String::from_utf8_lossy(&zipped(&[("inner.txt", ROOM)])).into_owned();
    let zip = zipped(&[
        ("set/10.txt", ROOM),
        ("set/2.txt", ROOM),
        ("set/2.sol", "Solution: r"),
        ("__MACOSX/set/._2.txt", ROOM),
        ("../README", "Some levels of mine."),
        ("set/more.zip", &inner),
    ]);
    let collection = read_bytes(zip, "set").unwrap();
    let levels =
        collection.entries.iter().flatten().map(|loaded| (&*loaded.level.notes.title, loaded.games.all().len()));
    assert_eq!(levels.collect::<Vec<_>>(), [("2", 1), ("10", 0)]);
    assert_eq!(collection.left_out, ["../README", "set/more.zip"]);
}

#[test]
fn a_zip_is_held_to_a_folders_limits_and_a_documents_keeps_its_advice() {
    let refusal = |zip: Vec<u8>| read_bytes(zip, "set").unwrap_err().cause.words();
    let (half, levels) = (" ".repeat((16 << 20) + 1), "#@|#\n\n".repeat(50_001));
    assert!(refusal(zipped(&[("a", &half), ("b", &half)])).contains("32 MiB"));
    assert!(refusal(zipped(&[("a", &levels), ("b", &levels)])).contains("100,000 levels"));
    assert!(refusal(zipped(&[("[Content_Types].xml", "<x/>"), ("room.txt", ROOM)])).contains("CSV"));
    assert!(refusal(zipped(&[("notes", "Nothing here.")])).contains("no level"));
    assert!(refusal(zipped(&[("room.txt", ROOM)])[..50].to_vec()).contains("damaged"));
}

#[test]
fn moves_beside_a_level_file_are_its_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, text) in [("shed.txt", ROOM), ("shed.lurd", "r"), ("shed.md", "A shed."), ("barn.sol", "r")] {
        fs::write(path(name), text).unwrap();
    }
    let whole = read_path(folder.path(), &Cancel::default()).unwrap();
    assert_eq!(whole.left_out, ["barn.sol", "shed.md"]);
    for read in [Ok(whole), read_with_moves_beside(&path("shed.txt")), read_with_moves_beside(&path("shed.lurd"))] {
        assert_eq!(read.unwrap().entries.remove(0).unwrap().games.all()[0].lurd, "R");
    }
    assert!(read_with_moves_beside(&path("shed.md")).unwrap_err().contains("no level"));
}

#[test]
fn binary_files_are_refused_but_padding_is_no_damage() {
    let refusal = |bytes: &[u8]| read_bytes([bytes, b"\n", ROOM.as_bytes()].concat(), "").unwrap_err().cause.words();
    assert!(refusal(b"SQLite format 3\0").contains("SQLite"));
    assert!(refusal(b"\x01\0\x02\0\0\0\x07").contains("binary"));
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    std::io::Write::write_all(&mut gzip, ROOM.as_bytes()).unwrap();
    for whole in [gzip.finish().unwrap(), ROOM.into()] {
        assert!(read_bytes([whole, vec![0; 600]].concat(), "").is_ok());
    }
}

#[test]
fn a_new_title_changes_nothing_else_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("yard.sok");
    for title in ["Title: Old\n", ""] {
        let rest = "Author: A\nAuthor: B\n\nSolution\nuuuuuuuuR\n  with a slip\n";
        fs::write(&path, format!("#####\n#@$.#\n#####\n{title}{rest}")).unwrap();
        let text = retitled(&path, "New").unwrap();
        assert!(text.ends_with(rest) && !text.contains("Old"), "{text}");
        assert_eq!(super::only(text).level.notes.title, "New");
    }
}
