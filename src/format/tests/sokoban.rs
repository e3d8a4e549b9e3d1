use super::{assert_reads, assert_refused, assert_warns, drawn, entries, only};
use crate::format::{read_text, sokoban_text};
use crate::level::{Game, Level, Rules};
use crate::testing::{dirs, room, warp};
use crate::wording::Worded;

const ROWS: &str = "#####\n#@$.#\n#####\n";
const BOARD: &str = "#####/#@$.#/#####";

/// Each `%` stands for a board.
fn titles(layout: &str) -> Vec<String> {
    entries(layout.replace('%', ROWS)).into_iter().map(|entry| entry.unwrap().level.notes.title.clone()).collect()
}

fn slc(levels: &str) -> String {
    format!(
        "<SokobanLevels><Title>Set</Title><LevelCollection Copyright=\"Me\">\n{levels}\n</LevelCollection></SokobanLevels>"
    )
}

const SLC_ROWS: &str = "<L>#####</L><L>#@$.#</L><L>#####</L>";

#[test]
fn rows_are_placed_and_unpacked() {
    for text in [
        "#####\n#pb.#\n#####",
        "  #####  \n  #@$.#\n  #####\t",
        "\t#####\n        #@$.#\n  \t#####",
        "--#####-\n__#@$.#__\n- #####\n---",
        "5#|#@$.#|5#|",
        "WWWWW\nWpb.W\nWWWWW",
        "5W|W@$.W|5W",
        "#####\nW@$.W\n5W",
        "Wow\nWWWWW\nW@$.W\nWWWWW",
        "W\n#####\n#@$.#\n#####\nB",
        "*** 12 ***\n\n#####\n#@$.#\n#####\n*** 12 ***",
        "5#|\n#@$.#\n(2(2#))#",
        "2-|5#|#@$.#0$|5#|3-",
        ">> #####\n>> #@$.#\n>> #####",
        "> > \t#####\n> >         #@$.#\n> > \t#####",
    ] {
        assert_reads(text, BOARD);
    }
    assert_reads("> ####\n>##P$#\n> ####", " ####/##+$#/ ####");
    assert_reads("#@$.#\n _\n3-\n#B##", "#@$.#/     /     /#*## ");
    assert_reads("12#|#@7-$.#|2(#|)", "############/#@       $.#/#           /#           ");
}

#[test]
fn a_row_with_a_box_on_a_home_at_each_end_needs_no_wall() {
    for (text, board) in [
        ("  *\n#@$.#\n#####", "  *  /#@$.#/#####"),
        ("#####\n#@$.#\n*   *\n ***", "#####/#@$.#/*   */ *** "),
        ("#####\n*@$.*\n#####", "#####/*@$.*/#####"),
        ("#@$.#\n#####\n* * *\n  #", "#@$.#/#####/* * */  #  "),
        ("> 5*\n> #@$.#\n> B3-B", "*****/#@$.#/*   *"),
        ("  W\nWpb.W\n BBB\n  W", "  #  /#@$.#/ *** /  #  "),
    ] {
        assert_reads(text, board);
    }
    for ruler in ["*****", "WWW", "# by me #"] {
        let parted = entries(format!("{ROWS}{ruler}\n{ROWS}"));
        assert_eq!(parted.iter().map(|entry| drawn(entry.as_ref().unwrap())).collect::<Vec<_>>(), [BOARD, BOARD]);
    }
}

#[test]
fn a_board_that_reads_larger_knows_its_earlier_reading() {
    let id = only(ROWS).level.board.id();
    for layout in ["***\n%", "%* *\n #\n", " #\n*\n%*", "%WWW"] {
        let loaded = only(layout.replace('%', ROWS));
        assert_ne!(loaded.level.board.id(), id);
        assert_eq!(loaded.earlier_id(), Some(id), "{layout:?}");
        let locking = only(ROWS).with_rules(Rules::Mover).level.board.id();
        assert_eq!(loaded.with_rules(Rules::Mover).earlier_id(), Some(locking));
    }
    assert_eq!(only(ROWS).earlier_id(), None);
}

#[test]
fn what_only_looks_like_a_board_is_passed_over() {
    for before in [
        "#####\n#####\n\n",
        "#@$.#\n\n",
        "-----\n",
        "; #####\n;#@$.#\n:: #@$.#\n",
        "#50 (3)\n",
        "3 boxes\n",
        "#############\n# My levels #\n#  by A. M. #\n# a@b.c.org #\n#############\n\n",
        "#########\n# /\\_|~ #\n#########\n\n",
        "*******\n#######\n*******\n\n",
        "*******\n* X-Q! *\n*******\n\n",
        "1. #12\n2. #13\n3. #14\n\n",
        "======\nLEVELS\n======\n\n",
        "Game: Soko-Ban\n\n",
        "COMMENT:\n%\ncomment_end:\n",
        "> Comment:\n> #@$.#\n> #####\n> Comment-End:\n",
        "Comment:\nnever closed\n",
        "X,X,X\nA,B,H\n",
    ] {
        assert_reads(&format!("{before}%").replace('%', ROWS), BOARD);
    }
    assert_eq!(titles("%Comment:\nnever closed\n\n%Comment:\nclosed\nComment-End:\n").len(), 2);
}

#[test]
fn titles_are_found_in_every_layout() {
    for (layout, expected) in [
        ("%\n%", ["1", "2"]),
        ("; A\n%; B\n%", ["A", "B"]),
        ("; A\n\n%\n; B\n\n%", ["A", "B"]),
        ("'A'\n%\n\"B\"\n%", ["A", "B"]),
        ("A\n\n\n%\n; ----\n%", ["1", "2"]),
        ("Some prose\nthat ends here\n\n%\n; 7\n'B'\n\n%", ["1", "B"]),
        ("; Header\n; runs on\n; 5\n\n%\n#50 (3)\n%", ["5", "#50 (3)"]),
        ("%; A\n\n%; B\n", ["A", "B"]),
        ("%A\n%B\n", ["A", "B"]),
        ("My set\n\n%; 7\n\n%; 8\n", ["7", "8"]),
        ("A\n%remark\n\nB\n%remark\n", ["A", "B"]),
        ("Title: Set\n\n%Title: A\n\n%Title: B\n", ["A", "B"]),
        ("Title: Set\n%Title: A\n\n%Title: B\n", ["A", "B"]),
        ("Title: Set\n%Title: A\n%Title: B\n", ["A", "B"]),
        ("%\nTitle: A\n\n%\nTitle: B\n", ["A", "B"]),
        ("Title: Set\n\n%\n%", ["1", "2"]),
        ("Title: A\n%\nTitle: B\n%", ["A", "B"]),
        ("Title: A\n%Title: B\n%", ["A", "B"]),
        ("Title: A\n\n%\nTitle: B\n\n%", ["A", "B"]),
        ("Title: Set\n\nTitle: A\n%\n%", ["A", "2"]),
        ("; 9\n%Title: A\n\n; 8\n%", ["A", "8"]),
        ("%\nSolution\nR\n\n%\nR\n", ["1", "2"]),
        ("%Solution\n\n%", ["1", "2"]),
        ("Dull\n%\nRudd\n%", ["Dull", "Rudd"]),
        ("Level 1: Up\n%\nMoving day: part two\n%", ["Level 1: Up", "Moving day: part two"]),
        ("Date of change: today\n\n%Set name: mine\n\n%", ["1", "2"]),
    ] {
        assert_eq!(titles(layout), expected, "{layout:?}");
    }
    assert_eq!(titles("Title: A\n\n%"), ["A"]);
    assert_eq!(titles("%; A"), ["A"]);
    assert_eq!(titles("```txt\n%```"), ["1"]);
}

#[test]
fn authors_and_rules_pass_from_the_header_to_levels_that_name_none() {
    for layout in [
        "Title: Set\nAuthor: Me\nRules: mover\n\n%Title: A\nAuthor: You\nRules: classic\n\n%",
        "Title: Set\nAuthor: Me\nRules: mover\n\nTitle: A\nAuthor: You\nRules: classic\n%\nTitle: B\n%",
        "Title: Set\nAuthor: Me\nRules: mover\n\nAuthor: You\nTitle: A\nRules: classic\n%\nTitle: B\n%",
    ] {
        let collection = read_text(&layout.replace('%', ROWS), "name").unwrap();
        assert_eq!((collection.title.as_str(), collection.author.as_deref()), ("Set", Some("Me")));
        let levels = collection.entries.iter().flatten().map(|loaded| &loaded.level);
        let read: Vec<_> = levels.map(|level| (level.notes.author.as_deref(), level.board.game())).collect();
        assert_eq!(read, [(Some("You"), Game::Classic), (Some("Me"), Game::Mover)], "{layout:?}");
    }
}

#[test]
fn the_shortest_stored_game_that_wins_is_the_solution() {
    let solution =
        |games: &str| only(format!("#######\n#@$  .#\n#     #\n#######\n{games}")).level.notes.solution.clone();
    for games in [
        "RRR",
        "Solution: 3r",
        "Best Solution 3/3: rrr",
        "Solution 5/3\nduRRR\n\nSolution\nR\n2\n(\nR\n)\n",
        "Saved game\nR*RR\n",
        "Solution: r3",
        "Solution: R1(r)2",
        "r2\nr",
        "RRR\n17",
        "Solution\nRRRDDD\n",
        "Solution: duRRR\nSolution: RRR\nSolution: R",
        "> Solution\n> R R\n> R",
    ] {
        assert_eq!(solution(games), Some(dirs("rrr")), "{games:?}");
    }
    for games in ["RR", "RR\n\nR", "[]RRR", "[d]\nRRR", "Solution: undefined", "(RRR", "Comment:\nRRR\nComment-End:"] {
        assert_eq!(solution(games), None, "{games:?}");
    }
}

#[test]
fn a_broken_level_is_listed_and_hides_no_other() {
    for (middle, message) in [
        ("# $.#", "line 6: the board has no player"),
        ("#@$+#", "line 7: the board has a second player"),
        ("#@ .#", "no box"),
        ("#@#$.#\n######", "no box"),
        ("#@$$.#", "more boxes than homes"),
        ("#@$?.#", "line 7: \"?\" is not a tile"),
        ("#@$.300#", "256×256"),
    ] {
        let text = format!("{ROWS}\n; Broken\n#####\n{middle}\n#####\n\n{ROWS}");
        assert_refused(&text, message);
        let read: Vec<_> = entries(&text).into_iter().map(|entry| entry.err().map(|broken| broken.title)).collect();
        assert_eq!(read, [None, Some("Broken".to_owned()), None]);
    }
}

#[test]
fn a_line_that_is_nearly_a_row_is_pointed_out() {
    assert_warns("#####\n#@$.#\n##?##\n", "#####/#@$.#", "line 3: this was not taken as a row");
    assert_warns(" $.*\n#@$.#\n#####\n", "#@$.#/#####", "line 1: this was not taken as a row");
}

#[test]
fn slc_gives_titles_authors_and_rows() {
    let text = slc(&format!(
        "<Level Id='A &amp; &#66; &c;' Width='1'><L> ####</L><L/>\n<L>#@$.&#35;</L><L><![CDATA[5#]]></L></Level>\
         <!-- <Level><L>#</L></Level> --><Level Copyright='You'>{SLC_ROWS}</Level>"
    ));
    let text = format!("<?xml version='1.0'?><!DOCTYPE a SYSTEM 'a.dtd' [<!ENTITY c SYSTEM 'secret.txt'>]>{text}");
    let collection = read_text(&text, "name").unwrap();
    assert_eq!((collection.title.as_str(), collection.author.as_deref()), ("Set", Some("Me")));
    let levels = collection.entries.iter().flatten();
    let read: Vec<_> =
        levels.map(|it| (it.level.notes.title.as_str(), it.level.notes.author.as_deref(), drawn(it))).collect();
    assert_eq!(
        read,
        [("A & B &c;", Some("Me"), " ####/     /#@$.#/#####".to_owned()), ("2", Some("You"), BOARD.to_owned())]
    );
}

#[test]
fn the_bytes_decide_the_encoding_whatever_is_declared() {
    for (declared, actual, title) in [
        ("ISO-8859-1", encoding_rs::UTF_8, "Tür"),
        ("UTF-8", encoding_rs::WINDOWS_1252, "Tür"),
        ("UTF-16", encoding_rs::WINDOWS_1252, "Tür"),
        ("ISO-8859-1", encoding_rs::GBK, "第一关"),
        ("ISO-8859-2", encoding_rs::ISO_8859_2, "Łódź"),
    ] {
        let text = format!(
            "<?xml version='1.0' encoding='{declared}'?>{}",
            slc(&format!("<Level Id='{title}'>{SLC_ROWS}</Level>"))
        );
        assert_eq!(only(actual.encode(&text).0).level.notes.title, title);
    }
}

#[test]
fn damaged_xml_costs_only_the_level_it_strikes() {
    let good = format!("<Level Id=\"Good\">{SLC_ROWS}</Level>\n");
    let playable = |text: &str| entries(text).iter().map(Result::is_ok).collect::<Vec<_>>();
    for bad in [
        "<Level Id=\"Bad><L>#</L></Level>",
        "<Level Id=\"Bad\"><L>#?#</L></Level>",
        "<Level Id=\"Bad\"/>",
        "<Level Id=\"Bad\"><!-- ",
    ] {
        assert_eq!(playable(&slc(&format!("{good}{bad}{good}"))), [true, false, true], "{bad}");
    }
    assert_eq!(playable(&format!("<SokobanLevels>{good}<Level Id=\"Cut\">{SLC_ROWS}")), [true, false]);
    assert_eq!(playable(&format!("<SokobanLevels>{good}")), [true, false]);
    assert_refused(&slc(&format!("{good}<Level><L>#@$.#</L>\n<L>#Q#</L></Level>")), "line 4: \"Q\"");
    assert_refused("<?xml version='1.0'?><html></html>", "no level found");
}

#[test]
fn a_room_written_as_sokoban_text_gets_the_wall_it_lacks() {
    let text = |rows: &str| sokoban_text(&Level::new(room(rows, Rules::Mover), "T")).unwrap();
    assert_eq!(text("@$."), format!("{ROWS}Rules: mover\nTitle: T\n"));
    assert_eq!(text(" #####| #@$.#| #####"), text("@$."));
    assert!(sokoban_text(&Level::new(warp(".F|S."), "T")).unwrap_err().words().contains("Warp"));
}
