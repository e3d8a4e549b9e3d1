use super::{assert_reads, assert_refused, assert_warns, drawn, only};
use crate::level::Board;

const MAP: &str = "> . C F\n. X . v\n^ . < X\nS > . ^\n";
const TILES: &str = ">.CF/.X.v/^.<X/S>.^";

#[test]
fn a_map_reads_with_any_separator_and_on_one_line() {
    for separator in [" ", "", ",", ", ", ";", "\t", "  "] {
        let text = MAP.replace(' ', separator);
        for text in [
            text.replace('\n', separator),
            text.replace('\n', "\n\n"),
            text.replace('\n', &format!("{separator}\n")),
            text,
        ] {
            assert_reads(&text, TILES);
            assert_reads(&text.to_lowercase(), TILES);
            assert_reads(&text.to_uppercase(), TILES);
        }
    }
    assert_reads("Ice,,,\n,,,\n,\"<\",\"F\",\n,\"S\",\".\",\n,,,\n", "<F/S.");
    assert_reads("<v.F\nS...\n", "<v.F/S...");
    assert_reads("C F\nS C\n", "CF/SC");
    assert_reads(">>>\n>>v\n", ">>F/S>v");
    assert_reads("> . .\n> . .\n", ">.F/S..");
    assert_reads(". .\n. .\n", ".F/S.");
}

#[test]
fn a_title_above_a_map_is_no_row() {
    for title in ["Fox", "Foo", "Vex", "Box", "Ice", "Coco", "Maze 4", "CSV", "A slide...", "12", "9 9"] {
        for map in [MAP.to_owned(), MAP.replace(' ', ""), MAP.replace(' ', ",")]
            .iter()
            .filter(|map| title != "CSV" || map.len() > 20)
        {
            let loaded = only(format!("{title}\n{map}"));
            assert_eq!((loaded.level.notes.title.as_str(), drawn(&loaded).as_str()), (title, TILES));
        }
    }
}

#[test]
fn a_map_quoted_in_a_mail_keeps_its_own_arrows() {
    let quoted = |text: &str| text.lines().map(|line| format!("> {line}\n")).collect::<String>();
    assert_reads(&quoted(&format!("{MAP}Title: Ice")), TILES);
    assert_reads(&quoted(&MAP.replace(' ', "")), TILES);
    assert_reads(&quoted(&MAP.replace(' ', ",")), TILES);
    assert_warns(&quoted(MAP), TILES, "quote mark");
}

#[test]
fn a_faulty_map_names_its_line() {
    assert_refused(&MAP.replacen('C', "?", 1), "line 1: \"?\" is not a tile");
    assert_refused(&MAP.replace("S > . ^", "S C Q C"), "line 4: \"Q\" is not a tile");
    assert_refused(&MAP.replace('<', "B"), "line 3: \"B\" is not a tile");
    assert_refused(&MAP.replace("S > . ^", "S C"), "line 4: this row has 2 tiles and the first has 4");
    assert_refused(&MAP.replace('<', "F"), "line 3: the map has a second finish");
    assert_refused(&MAP.replace('C', "S"), "line 4: the map has a second start");
    assert_refused(&MAP.replace('S', "X"), "line 4: the map has no start S, and a box");
    assert_refused(&MAP.replace('F', "X"), "line 1: the map has no finish F, and a box");
    assert_refused("S . . > F", "line 1: a map on one line must be square");
}

#[test]
fn a_maze_reads_however_it_is_typed() {
    for text in [
        "maze 4\na1|a2\nb2|c2\n",
        "  MAZE   4\n\n2C | 2B,A2|a1",
        "maze 4 a1|a2 b2|c2",
        "maze 4,,\n\"a1|a2\",\"b2|c2\",\n",
        "maze;4\na1|a2;b2|c2\n",
        "Maze of doom\nmaze 4\n; a1|b1\na1|a2\nTitle: a3|a4\nb2|c2\nHave fun\n",
        "He wrote:\n> maze 4\n> a1|a2\n> b2|c2\n",
        "XXXX\nmaze 4\na1|a2\nb2|c2\n",
    ] {
        assert_reads(text, "a1|a2/b2|c2");
    }
    assert_reads("maze 2", "");
    assert_reads("Box\nmaze 26\nz25|26z", "z25|z26");
    assert!(matches!(&only("Maze 6 CLUES").level.board, Board::Maze(maze) if maze.has_clues() && maze.size() == 6));
    let titled = only("Maze 2\nmaze 5\na1|a2\n");
    assert_eq!((titled.level.notes.title.as_str(), titled.level.board.size()), ("Maze 2", (5, 5)));
}

#[test]
fn a_doubtful_maze_warns() {
    assert_warns("maze 3\na1|a2\n2a|1a\n", "a1|a2", "line 3: the wall a1|a2 is given twice");
    assert_warns("maze 2\na1|a2 a1|b1\n", "a1|a2/a1|b1", "cut off the cheese");
}

#[test]
fn a_faulty_maze_names_its_line() {
    for size in ["1", "27", "0", "-4", "four", "", "4x5", "4 clue", "99999999999999999999999"] {
        assert_refused(&format!("\nmaze {size}\n"), "2 to 26");
        assert_refused(&format!("\nmaze {size}\na1|a2\n"), "line 2: ");
    }
    assert_refused("a1|a2\n", "line 1: the maze has no size");
    assert_refused("maze 4\na0|a1", "line 2: room \"a0\" is outside the maze; its rooms go from a1 to d4");
    assert_refused("maze 4\na4|a5", "line 2: room \"a5\" is outside");
    assert_refused("maze 4\na1|a1", "line 2: \"a1\" and \"a1\" are not neighbours");
    assert_refused("maze 4\na1|a2|a3", "line 2: \"|\" is not a room");
    assert_refused("maze 4\na1 a2", "line 2: \"a1\" is only half a wall");
    assert_refused("maze 4\nd1 d2", "line 2: \"d1\" is only half a wall");
    assert_refused("maze 4\na1-a2", "line 2: \"a1-a2\" is not a room");
    assert_refused("maze 4\na1|a2\nmaze 4\n", "line 3: a second maze");
}
