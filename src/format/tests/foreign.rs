use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{assert_reads, assert_refused, drawn, entries, only};
use crate::cancel::Cancel;
use crate::format::{MAX_FILE_BYTES, level_text, read_bytes, read_path};
use crate::wording::Worded;

const ROWS: &str = "#####\n#@$.#\n#####\n";
const HEXAGONS: &str = " # # # #\n# @ $ . #\n # # # #\n";

fn gzipped(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read_bytes(bytes.as_ref().to_vec(), "name").unwrap_err().cause.words()
}

#[test]
fn what_is_not_sokoban_is_listed_as_broken_and_keeps_its_number() {
    for (board, message) in [
        ("#######\n#     #\n#& o O#\n#######\n", "line 8: \"&\" is not a tile"),
        ("######\n#@$ .#\n#xy z#\n#    #\n######\n", "line 8: \"x\" is not a tile"),
        ("#####\n# & #\n# o #\n# X #\n#####\n", "\"&\" is not a tile"),
        ("XXXXX\nX@*.X\nXXXXX\n", "line 6: \"X\" is not a tile"),
        ("█████\n█☺■·█\n█████\n", "\"█\" is not a tile"),
        ("WWWWW\nWAOGW\nWWWWW\n", "\"A\" is not a tile"),
        ("1|#####\n2|#@$.#\n3|#####\n", "line 6: the rows are numbered"),
        ("0#####\n1#@$.#\n2#####\n", "numbered"),
        (" 9: #####\n10: #@$.#\n11: #####\n", "numbered"),
        ("3 ##### 3\n2 #@$.# 2\n1 ##### 1\n", "numbered"),
        ("##### 1\n#@$.# 2\n##### 3\n", "numbered"),
        (HEXAGONS, "line 6: this is a level of Hexoban"),
        ("#####\n#@$.#\n#####\ngame: Multiban\n", "line 9: this is a level of \"Multiban\""),
    ] {
        let text = format!("{ROWS}\n; Odd\n{board}\n; Last\n{ROWS}");
        assert_refused(&text, message);
        let titles: Vec<_> = (entries(&text).into_iter())
            .map(|entry| entry.map(|loaded| loaded.level.notes.title.clone()).map_err(|broken| broken.title))
            .collect();
        assert_eq!(titles, [Ok("1".to_owned()), Err("Odd".to_owned()), Ok("Last".to_owned())], "{board}");
    }
    assert!(entries(format!("Game: Trioban\n\n{ROWS}\n{ROWS}")).iter().all(Result::is_err));
}

#[test]
fn sokoban_that_resembles_them_still_plays() {
    assert_reads("3#\n4#@$.#\n5#", "###     /####@$.#/#####   ");
    assert_reads("XXXXX\nXABHX\nXXXXX\nTitle: Wall #1", "#####/#@$.#/#####");
    let insisted = only(format!("{HEXAGONS}Game: Sokoban"));
    assert_eq!(only(level_text(&insisted.level)).level.board, insisted.level.board);
}

#[test]
fn puzzlescript_gets_one_error_that_names_it() {
    let level = "######\n#P*..#\n######\n";
    for script in ["title Mine\n\nlevels\n\n", "======\nLEVELS\n======\n", "OBJECTS\nCOLLISIONLAYERS\nWall\nLEVELS\n"] {
        assert!(refusal(format!("{script}{level}\n{level}")).contains("PuzzleScript"), "{script}");
    }
}

#[test]
fn program_text_holds_no_level() {
    for code in [
        "/*\n *\n * *\n */\nint main() {\n}\n",
        "rooms = [\n  'X,X,X',\n  'A,B,H',\n]\n",
        "#####\n# ...\n#####\nimport os\n",
    ] {
        assert!(refusal(code).starts_with("no level found"), "{code}");
    }
    assert_refused("Tip: x = wall\nX,A,Q,H\n", "\"Q\" is not a tile");
}

#[test]
fn gzip_is_read_as_what_it_holds_within_the_limits() {
    let whole = gzipped(ROWS);
    assert_eq!(drawn(&only(&whole)), "#####/#@$.#/#####");
    assert_eq!(entries([whole.clone(), gzipped(format!("\n{ROWS}"))].concat()).len(), 2);
    assert_eq!(drawn(&only([&whole[..], &[0; 512]].concat())), "#####/#@$.#/#####", "padded with zeros");
    assert!(refusal(&whole[..whole.len() - 4]).contains("cut short"));
    assert!(refusal(gzipped("")).contains("empty"));
    assert!(refusal(gzipped(vec![b' '; 1 << 20]).repeat((MAX_FILE_BYTES >> 20) as usize + 1)).contains("32 MiB"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.xsb.gz"), whole).unwrap();
    std::fs::write(folder.path().join("b.gz"), gzipped([0; 1000])).unwrap();
    let collection = read_path(folder.path(), &Cancel::default()).unwrap();
    assert!(matches!(collection.entries[..], [Ok(_)]));
}

#[test]
fn an_archive_says_to_unpack_it() {
    let tar = [&b"a.xsb"[..], &[0; 252], b"ustar", &[0; 250], ROWS.as_bytes()].concat();
    for archive in [[b"PK\x03\x04\n", ROWS.as_bytes()].concat(), gzipped(&tar), tar] {
        assert!(refusal(archive).contains("unpack"));
    }
}

#[test]
fn utf16_with_no_mark_asks_for_utf8() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        assert!(refusal(encoded(ROWS)).contains("save the file as UTF-8"));
        assert!(refusal(encoded("X,A,B,H,箱")).contains("save the file as UTF-8"));
    }
}
