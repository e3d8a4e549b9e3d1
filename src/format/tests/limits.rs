use super::{assert_refused, assert_warns, entries, only};
use crate::format::{MAX_FILE_BYTES, MAX_MOVES, level_text, parse_moves, save_text};
use crate::testing::dirs;

const ROWS: &str = "#####\n#@$.#\n#####\n";

/// A board of this size in each format.
fn boards(width: usize, height: usize) -> [String; 6] {
    let grid = |first: &'static str, fill: &str, joint: &str| {
        let row =
            |head: &'static str| head.chars().map(String::from).chain(std::iter::repeat(fill.to_owned())).take(width);
        (0..height)
            .map(|n| row(if n == 0 { first } else { "" }).collect::<Vec<_>>().join(joint) + "\n")
            .collect::<String>()
    };
    let xml_rows: String = grid("@$.", "#", "").lines().map(|row| format!("<L>{row}</L>")).collect();
    [
        grid("ABH", "X", ","),
        grid("ABH", "X", " "),
        grid("SF", ".", " "),
        grid("@$.", "#", ""),
        format!("@$.{}#|{}({width}#|)", width - 3, height - 1),
        format!("<SokobanLevels><Level>{xml_rows}</Level></SokobanLevels>"),
    ]
}

#[test]
fn a_board_may_be_256_by_256_and_no_more() {
    for text in boards(256, 256) {
        let loaded = only(text);
        assert_eq!(loaded.level.board.size(), (256, 256));
        assert_eq!(only(level_text(&loaded.level)).level.board, loaded.level.board);
        assert_eq!(only(save_text(&loaded.session())).level.board, loaded.level.board);
    }
    for (width, height) in [(257, 3), (4, 257), (70_000, 3), (4, 70_000)] {
        boards(width, height).iter().for_each(|text| assert_refused(text, "256×256"));
    }
    assert_eq!(only(". ".repeat(256 * 256)).level.board.size(), (256, 256));
    assert_refused(&".".repeat(257 * 257), "256×256");
}

#[test]
fn a_file_is_limited_in_bytes_levels_and_tiles() {
    assert_refused(&" ".repeat(MAX_FILE_BYTES as usize + 1), "32 MiB");
    assert_eq!(entries("#@$.|#\n\n".repeat(100_000)).len(), 100_000);
    assert_refused(&"#@$.|#\n\n".repeat(100_001), "100,000 levels");
    assert_refused(&format!("<SokobanLevels>{}", "<Level/>".repeat(100_001)), "100,000 levels");
    assert_refused(&"@$.253#|255(#|)\n\n".repeat(977), "64 million tiles");
}

#[test]
fn nesting_is_limited_to_32() {
    let nested = |depth: usize, inner: &str| format!("{}{inner}{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(parse_moves(&nested(32, "r")), Ok(dirs("r")));
    assert!(parse_moves(&nested(33, "r")).unwrap_err().contains("32"));
    assert_refused(&nested(33, "5#|#@$.#|5#"), "limit of 32");
    let xml =
        |depth: usize| format!("<SokobanLevels>{}<Level><L>@$.</L></Level></SokobanLevels>", "<a>".repeat(depth - 3));
    assert_eq!(only(xml(32)).level.board.size(), (3, 1));
    assert_refused(&xml(33), "limit of 32");
}

#[test]
fn move_lists_are_unpacked_up_to_10_million() {
    assert_eq!(parse_moves(" 3r2(U\n2l) 0d 0(ud) 99999999999999999999()"), Ok(dirs("rrrullull")));
    assert_eq!(parse_moves("5000000(lr)").unwrap().len(), MAX_MOVES);
    for (text, cause) in [
        ("5000000(lr)u", "10 million"),
        ("99999999999999999999999r", "10 million"),
        ("0(99999999999r)", "10 million"),
        ("rx", "\"x\" is not a move"),
        ("r3", "nothing to repeat"),
        ("(r", "no partner"),
        ("r)", "no partner"),
    ] {
        assert!(parse_moves(text).unwrap_err().contains(cause), "{text}");
    }
    assert_refused("A,B,H\nHistory: 10000001r", "line 2: the move list is longer than the limit of 10 million");
    assert_warns(&format!("{ROWS}10000001r"), "#####/#@$.#/#####", "10 million");
}

#[test]
fn packed_solutions_cannot_multiply_the_work_without_end() {
    let levels = entries(format!("{ROWS}9999999r\n\n").repeat(1000));
    let replayed = levels.iter().flatten().filter(|loaded| loaded.level.notes.solution.is_some()).count();
    assert!((1..10).contains(&replayed), "{replayed}");
    assert!(levels[999].as_ref().unwrap().warnings[0].contains("skipped"));
}
