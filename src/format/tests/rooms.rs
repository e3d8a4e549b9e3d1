use super::{assert_reads, assert_refused, assert_warns, drawn, only};
use crate::format::read_text;
use crate::level::Game;
use crate::testing::dirs;

const ROOM: &str = "X,X,X,X,X,X\nX,A,B, ,H,X\nX, ,*, , ,X\nX,X,X,X,X,X\n";
const PRINTED: &str = "XXXXXX\nXAB HX\nX *  X\nXXXXXX\n";
const SPACED: &str = "X X X X X X\nX A B   H X\nX   *     X\nX X X X X X\n";
const BOARD: &str = "######/#@$ .#/# *  #/######";

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn every_way_of_writing_cells_gives_the_same_room() {
    let empty_floor = ROOM.replace(' ', "");
    for text in [
        ROOM.to_owned(),
        ROOM.replace('*', "O"),
        ROOM.replace(' ', "."),
        ROOM.replace(' ', "-"),
        ROOM.replace(' ', "_"),
        ROOM.replace(',', " , "),
        ROOM.replace(',', ";"),
        ROOM.replace(',', "\t"),
        ROOM.replacen(',', ";", 5),
        empty_floor.replace(',', "\t"),
        format!("sep=;\n{}", empty_floor.replace(',', ";")),
        format!("sep=|\n{}", ROOM.replace(',', "|")),
        each_line(ROOM, |row| format!("\"{}\"", row.replace(',', "\",\""))),
        each_line(&empty_floor, |row| format!("\"{}\",\"\"", row.replace(',', "\",\""))),
        each_line(ROOM, |row| format!("{row},")),
        each_line(ROOM, |row| format!("\t{row}  ")),
        each_line(ROOM, |row| format!(",,{row},,\n,,,,,,,,,")),
        each_line(&empty_floor, |row| format!(";{};", row.replace(',', ";"))),
        format!("{ROOM}{}", ",,,,,\n".repeat(5000)),
    ] {
        assert_reads(&text, BOARD);
        assert_reads(&text.to_lowercase(), BOARD);
    }
}

#[test]
fn a_printed_grid_reads_with_or_without_spaces() {
    for grid in [PRINTED, SPACED, &SPACED.replace("   *     ", "  .  *  .  .  ").replace("B   H", "B . H")] {
        for text in [
            grid.to_owned(),
            grid.to_lowercase(),
            each_line(grid, |row| format!("{row} ")),
            each_line(grid, |row| format!("   {row}")),
            each_line(grid, |row| format!("\t{row}\t")),
            each_line(grid, |row| format!("{row}\n")),
            each_line(grid, |row| format!("{row}\n              ")),
        ] {
            assert_reads(&text, BOARD);
        }
    }
    assert_reads("A B \n    \nXX H\n", "@ $ /    /## .");
    assert_reads("ABH", "@$.");
    assert_warns("A B H", "@$.", "every second space");
    assert_warns(
        "X X X X X\nX A  B H X\nX X X X X\n",
        "# # # # # /# @  $ . #/# # # # # ",
        "line 2: the tiles do not line up",
    );
}

#[test]
fn line_ends_and_unseen_marks_change_nothing() {
    for grid in [ROOM, PRINTED, SPACED] {
        for text in [
            grid.replace('\n', "\r\n"),
            grid.replace('\n', "\r"),
            grid.replace('\n', "\r\r\n"),
            grid.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1),
            grid.trim_end().to_owned(),
            grid.replace(' ', "\u{a0}"),
            format!("\u{feff}\n \n{grid}\n\t\n\u{1a}"),
            format!("Look at this:\n\n{}\nBye", each_line(grid, |row| format!("> > {row}"))),
        ] {
            assert_reads(&text, BOARD);
        }
    }
}

#[test]
fn every_encoding_gives_the_title() {
    let read = |bytes: &[u8]| {
        let loaded = only(bytes);
        assert_eq!(drawn(&loaded), BOARD);
        loaded.level.notes.title.clone()
    };
    let western = ["Café", "Größe", "Señor Niño", "L’été – déjà", "Ångström", "São João", "Tür", "© 1999", "AÇÃO"];
    let chinese =
        ["第一关", "推箱子 1", "小房间，很简单", "这是一个很长的标题，用来说明仓库里的箱子应该怎样推到目标上"];
    let russian = ["Маленькая комната на чердаке старого дома", "ДОМА"];
    for (titles, encoding) in [
        (&western[..], encoding_rs::WINDOWS_1252),
        (&chinese, encoding_rs::GBK),
        (&russian, encoding_rs::WINDOWS_1251),
        (&["작은 창고"], encoding_rs::EUC_KR),
        (&["Żółta skrzynia"], encoding_rs::WINDOWS_1250),
        (&["倉庫番"], encoding_rs::BIG5),
    ] {
        for title in titles {
            let text = format!("{title}\n{ROOM}");
            assert_eq!(read(&encoding.encode(&text).0), *title);
            assert_eq!(read(text.as_bytes()), *title);
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(read(&format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()), *title);
            }
        }
    }
    for room in [ROOM, PRINTED] {
        assert!(read(&[b"caf\xc3\xa9 \xff\n", room.replace(' ', "\u{a0}").as_bytes()].concat()).starts_with("caf"));
    }
    assert_eq!(read(&PRINTED.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect::<Vec<u8>>()), "name");
}

#[test]
fn a_title_made_of_tile_letters_is_no_row() {
    let titles = [
        "Box",
        "A box",
        "Boxes",
        "boxes",
        "Xbox",
        "Abba",
        "Room A, B",
        "Hob, Bob",
        "12",
        "Maze 4",
        "Level 1: Attic",
        "Dull",
        "#1",
        "BOX",
        "A",
    ];
    for title in titles {
        for grid in [ROOM, PRINTED, SPACED] {
            for gap in ["\n", "\n\n", "\n------\n"] {
                let loaded = only(format!("{title}{gap}{grid}"));
                assert_eq!(
                    (loaded.level.notes.title.as_str(), drawn(&loaded).as_str()),
                    (title, BOARD),
                    "{gap:?}{grid}"
                );
            }
        }
    }
    assert_warns(&format!("BOX\n{PRINTED}"), BOARD, "line 1: \"BOX\" was taken as text");
}

#[test]
fn notes_stand_above_or_below_in_any_case() {
    let text = format!(
        "Plain\nTIP : Go right\n{ROOM}\ntitle: Noted\nAuthor: Me\nRULES: Classic\nDate: 2026\nsolution: r\nr\n"
    );
    let level = only(text).level;
    assert_eq!(level.board.game(), Game::Classic);
    assert_eq!((level.notes.title.as_str(), level.notes.author.as_deref()), ("Noted", Some("Me")));
    assert_eq!((level.notes.tip.as_deref(), &level.notes.solution), (Some("Go right"), &Some(dirs("rr"))));
    assert_eq!(level.notes.other, "Date: 2026\n");
    assert_eq!(only(ROOM).level.notes.title, "name");
    assert_eq!(only(format!("{}\n{ROOM}", "箱".repeat(9999))).level.notes.title.len(), 4095);
    assert_eq!(only(format!("{ROOM}My solution: r\u{7}")).level.notes.solution, None);
    assert_warns(&format!("{ROOM}Rules: chess"), BOARD, "neither mover nor classic");
    assert_warns(&format!("{ROOM}Solution: r"), BOARD, "line 5: the solution does not win");
}

#[test]
fn a_spreadsheet_pads_and_quotes_the_notes_too() {
    let notes =
        only(format!("\"Attic, \"\"old\"\"\",,,,,\n{ROOM}Author:,Me,,,,\n,\"Tip: a, b\",,,,\n")).level.notes.clone();
    assert_eq!(
        (notes.title.as_str(), notes.author.as_deref(), notes.tip.as_deref()),
        ("Attic, \"old\"", Some("Me"), Some("a, b"))
    );
}

#[test]
fn only_an_empty_cell_is_a_margin_or_a_closing_comma() {
    assert_reads(&each_line(ROOM, |row| format!(" ,{row}")), " ######/ #@$ .#/ # *  #/ ######");
    assert_reads(&format!(" , , , , , \n{ROOM}"), &format!("      /{BOARD}"));
    assert_reads("A, ,B,H,\n , , , ,\n", "@ $./    ");
    assert_reads("A,,B,H,X,\n,,,,X,\n", "@ $.#/    #");
    assert_warns("A,,B,H,\n,,,,\n", "@ $. /     ", "add a column");
    assert_warns("Attic,,,\n,,,\nA, ,B,H\n,,,\n", "@ $.", "line 2: rows of empty cells were taken as blank lines");
    assert_reads(",,\nA,B,H\n,,\n", "   /@$./   ");
    assert_reads(",X,X,X,\nX,A,B,H,X\n,X,X,X,\n", " ### /#@$.#/ ### ");
}

#[test]
fn short_rows_are_filled_with_a_warning() {
    assert_warns("X,X,X,X\nA,B,H\nX,X\n", "####/@$. /##  ", "line 2: this row and 1 more are short");
    assert_warns("XXX\nXAXXX\nXBHHX\nXXXXX\n", "###  /#@###/#$..#/#####", "line 1: this row is short");
}

#[test]
fn a_room_with_every_box_home_warns() {
    assert_warns("A,*\n", "@*", "opens as won");
}

#[test]
fn errors_name_the_line_and_the_mend() {
    let problem = read_text(&format!("Title\n{}", ROOM.replace('*', "Q")), "name").unwrap_err();
    assert_eq!(problem.describe("room.txt"), "room.txt line 4: \"Q\" is not a tile; use X, B, H, A or a space");
    for grid in [ROOM, PRINTED, SPACED] {
        assert_refused(&grid.replacen('X', "Q", 1), "line 1: \"Q\"");
        assert_refused(&format!("{}?", &grid[..grid.len() - 2]), "line 4: \"?\"");
        assert_refused(&grid.replace('*', ":"), "line 3: \":\"");
        assert_refused(&grid.replace('*', "S"), "line 3: \"S\"");
        assert_refused(&grid.replace('*', "#"), "line 3: \"#\"");
        assert_refused(&grid.replace('*', "\u{1b}"), "line 3: \"\\u{1b}\"");
        assert_refused(&grid.replace('*', "+"), "line 3: the room has a second avatar");
        assert_refused(&grid.replace('A', "H"), "no avatar");
        assert_refused(&grid.replace(['B', '*'], "H"), "no box");
        assert_refused(&grid.replace('H', "B"), "more boxes than homes (3 boxes, 1 home)");
        assert_refused(&format!("{grid}\n{grid}"), "line 7: the room has a second avatar");
    }
    assert_refused(&ROOM.replace('*', "box"), "line 3: \"box\"");
    assert_refused(" \n\n", "no level found");
    assert_refused("Dear all,\nthis is a letter, not a level.\n", "no level found");
}

#[test]
fn a_title_row_may_have_spaces_for_cells_and_one_long_row_is_the_one_named() {
    let pond = only("Pond; ; \nx; x; x\na; b; h\n");
    assert_eq!((pond.level.notes.title.as_str(), pond.level.board.size()), ("Pond", (3, 2)));
    assert_warns("A,B,H\nX,X,X,X\nX,X,X\n", "@$. /####/### ", "line 2: this row is longer");
}
