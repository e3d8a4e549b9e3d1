use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::export::Exported;
use super::{ExportRequest, ExportSource, Pack};
use crate::cancel::Cancel;
use crate::format::{self, Collection, ExportScope, Loaded};
use crate::level::{Level, Rules};
use crate::session::{GamesChange, Provenance, SavedGame, Session};
use crate::store::Store;
use crate::testing::{any_dirs, any_room, dirs, played, seeded};

const YARD: &str = "#######\n#     #\n# @$ .#\n#     #\n#######\n";

struct Desk {
    store: Store,
    folder: tempfile::TempDir,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        Desk { store: Store::open(folder.path().join("home")), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn pack(&self, name: &str) -> Pack {
        Pack::open(&self.path(name), &Cancel::default()).unwrap()
    }

    fn levels(&self, name: &str) -> Vec<Loaded> {
        self.pack(name).entries.into_iter().map(|entry| entry.unwrap().loaded).collect()
    }

    fn export(&mut self, source: &str, out: &str, scope: ExportScope) -> Exported {
        let request = ExportRequest { out: &self.path(out), scope, rules: None, may_replace: source == out };
        ExportSource::Path(self.path(source)).export(&request, &mut self.store).unwrap()
    }
}

/// The lines of `before` that `after` has fewer times, but for headings that only count the moves below them.
fn lost_lines<'a>(before: &'a str, after: &str) -> Vec<&'a str> {
    let mut left: Vec<&str> = after.lines().collect();
    let mut is_kept = |line: &str| left.iter().position(|&kept| kept == line).map(|at| left.remove(at)).is_some();
    before.lines().filter(|line| !["", "Solution", "SaveGame 1/0"].contains(line) && !is_kept(line)).collect()
}

fn odd_notes() -> impl Strategy<Value = String> {
    const NOTES: [&str; 17] = [
        "Author: A. Mover",
        "Author: Second Name",
        "From: the old notebook",
        "A sketch:",
        "    indented line",
        "\tDate: 1990",
        "; a comment",
        "Tip: Push it",
        "Tip: Push it again",
        "Moves: 3",
        "Pushes: 2",
        "Rules: my own",
        "Solution: none yet",
        "Ünïcödé 箱",
        "Comment:\n#####\n#@$.#\n#####\nRR\nComment-End:",
        "\nDull\n",
        "",
    ];
    prop::collection::vec(select(&NOTES[..]), 0..5)
        .prop_map(|lines| lines.iter().map(|line| format!("{line}\n")).collect())
}

fn odd_collection() -> impl Strategy<Value = String> {
    const BLOCKS: [&str; 11] = [
        "Solution\nRR",
        "Best Solution 2/2 (by: Anna)\nRR",
        "Solution (slow)\nudRR",
        "Snapshot 1/0 plan A\nd",
        "Snapshot 1/0 plan B\nd",
        "SaveGame 1/0\nl*r",
        "Reverse Mode Snapshot 3/1\n[rr]L",
        "Solution (with a slip)\nRuuuuuuuR",
        "Solution (mistyped)\nudud\nudxud\nRR",
        "Solution (too long)\nRRudud",
        "Solution (into a wall)\nuudRR",
    ];
    const TITLES: [&str; 7] = ["Yard", "; 12", "'The Attic'", "L2", "Stage: Two", "Level 3: The end", "7"];
    let block = (select(&BLOCKS[..]), odd_notes()).prop_map(|(block, notes)| format!("\n{block}\n{notes}"));
    let own_title = select(&["", "Title: Shed\n", "Title: Shed\nTitle: Barn\n"][..]);
    let level = (select(&TITLES[..]), own_title, odd_notes(), prop::collection::vec(block, 0..4))
        .prop_map(|(title, own, notes, blocks)| format!("\n{title}\n\n{YARD}{own}{notes}{}", blocks.concat()));
    (odd_notes(), prop::collection::vec(level, 1..4))
        .prop_map(|(notes, levels)| format!("Collection: Sheds\nAuthor: A. Mover\n{notes}{}", levels.concat()))
}

#[test]
fn an_odd_collection_exported_over_itself_keeps_every_line() {
    let (lines, unplayable) = (Cell::new(0), Cell::new(0));
    let check = |(text, is_imported): (String, bool)| {
        let mut desk = Desk::new();
        desk.write("odd.sok", &text);
        if is_imported {
            desk.pack("odd.sok").import(&mut desk.store);
        }
        let written = desk.export("odd.sok", "odd.sok", ExportScope::Records).written;
        prop_assert!(written.is_ok(), "{:?}\n{}", written, text);
        let once = desk.read("odd.sok");
        prop_assert_eq!(lost_lines(&text, &once), [""; 0], "{}\n=====\n{}", text, once);
        prop_assert_eq!(desk.export("odd.sok", "odd.sok", ExportScope::Records).written, Ok(None));
        prop_assert_eq!(desk.read("odd.sok"), once);
        lines.set(lines.get() + text.lines().count());
        unplayable.set(unplayable.get() + text.matches("[rr]L").count());
        Ok(())
    };
    TestRunner::new(seeded(200)).run(&(odd_collection(), any::<bool>()), check).unwrap();
    assert!(lines.get() > 5000 && unplayable.get() > 20, "{lines:?} {unplayable:?}");
}

#[test]
fn an_export_of_records_keeps_the_notes_of_the_games_that_it_leaves_out() {
    let mut desk = Desk::new();
    let slow = "ud".repeat(40);
    desk.write(
        "in",
        &format!("Mine\n\nYard\n{YARD}\nSolution (slow)\n{slow}RR\nTime: long\n\nSolution (Anna)\nRR\nSolver: none\n"),
    );
    desk.pack("in").import(&mut desk.store);
    desk.export("in", "out", ExportScope::Records).written.unwrap();
    let out = desk.read("out");
    for kept in ["Mine\n", "(slow)\nTime: long\n", "Solution/Moves 2/2 (Anna)\nRR\n\nSolver: none\n"] {
        assert_eq!(out.matches(kept).count(), 1, "{kept} in\n{out}");
    }
    assert_eq!(desk.levels("out")[0].games.all().len(), 1);
    desk.export("in", "all", ExportScope::Everything).written.unwrap();
    assert!(desk.read("all").lines().all(|line| line.len() <= 70));
}

#[test]
fn blocks_past_the_limit_come_out_again() {
    let mut desk = Desk::new();
    let blocks: String = (0..1003).map(|n| format!("\nSnapshot 1/0 plan {n}\nd\n\nNote {n}\n")).collect();
    desk.write("many", &format!("{YARD}{blocks}"));
    desk.export("many", "many", ExportScope::Records).written.unwrap();
    assert!(desk.read("many").ends_with(&blocks));
}

#[test]
fn games_under_either_rules_go_out_marked_and_come_in_again() {
    let mut desk = Desk::new();
    desk.write("yard", YARD);
    let classic = Arc::clone(&desk.levels("yard")[0].level);
    let mover = classic.with_rules(Rules::Mover);
    desk.store.keep_solution(&mover.board, &dirs("udrr"), Provenance::Played);
    let mut session = Session::new(Arc::clone(&classic));
    dirs("rud").into_iter().for_each(|dir| _ = session.play(dir));
    session.undo();
    desk.store.keep(classic.board.id(), &session);
    for _ in 0..2 {
        desk.export("yard", "yard", ExportScope::Records).written.unwrap();
        let end = "#######\n\nSolution/Moves 4/2\nudRR\n\nPlayed-Under: mover\n\nSaveGame 2/1\nRu*d\n";
        assert!(desk.read("yard").ends_with(end), "{}", desk.read("yard"));
    }
    let mut other = Desk::new();
    desk.pack("yard").import(&mut other.store);
    let solutions = [&mover.board, &classic.board].map(|board| other.store.saved_games(board).solutions().count());
    assert_eq!(solutions, [1, 0]);
}

#[test]
fn a_folders_export_keeps_each_header_and_leaves_itself_out() {
    let mut desk = Desk::new();
    desk.write(
        "set/a",
        &format!("Title: Attic\nAuthor: Ann\nRules: mover\nCopy it freely.\n\n\nOne\n{YARD}\nTwo\n{YARD}"),
    );
    desk.write("set/b", &format!("Collection: Barn\nAsk first.\n\nThree\n{YARD}"));
    for _ in 0..2 {
        assert_eq!(desk.export("set", "set/all.sok", ExportScope::Records).written, Ok(None));
        let levels = desk.levels("set/all.sok");
        let read = levels
            .iter()
            .map(|Loaded { level, .. }| (&*level.notes.title, level.notes.author.as_deref(), level.board.rules()));
        let (ann, mover) = (Some("Ann"), Some(Rules::Mover));
        assert_eq!(
            read.collect::<Vec<_>>(),
            [("One", ann, mover), ("Two", ann, mover), ("Three", None, Some(Rules::Classic))]
        );
        assert_eq!(lost_lines(&(desk.read("set/a") + &desk.read("set/b")), &desk.read("set/all.sok")), [""; 0]);
    }
}

#[test]
fn a_mixed_set_goes_out_as_a_zip_that_opens_as_the_set() {
    let mut desk = Desk::new();
    desk.write("Zoo/1", &format!("{YARD}Title: Yard\n\nSolution\nRR\n"));
    desk.write("Zoo/2", "Pond\nA,B,I,H\nAuthor: Ann\nAuthor: Bob\nSolution: r\n");
    desk.write("Zoo/3", ". F\nS .\n");
    desk.write("Zoo/4", "maze 2\n");
    desk.export("Zoo", "out.zip", ExportScope::Everything).written.unwrap();
    let facts = |loaded: &Loaded| (Level::clone(&loaded.level), loaded.games.all().len());
    assert!(desk.levels("Zoo").iter().map(facts).eq(desk.levels("out.zip").iter().map(facts)));
    assert_eq!(desk.pack("out.zip").title, "Zoo");
    assert_eq!(desk.export("Zoo", "out.zip", ExportScope::Everything).written, Ok(None));
}

#[test]
fn a_source_in_another_format_is_left_as_it_is() {
    let mut desk = Desk::new();
    for text in ["A,B,H\n", "<SokobanLevels><Level><L>#@$.#</L><L>#</L></Level></SokobanLevels>"] {
        desk.write("source", text);
        assert!(desk.export("source", "source", ExportScope::Records).written.unwrap_err().contains("format"));
        assert_eq!(desk.read("source"), text);
    }
}

#[test]
fn an_export_of_an_earlier_release_is_replaced_unasked_and_a_copy_is_kept() {
    let mut desk = Desk::new();
    let earlier = format!("Collection: yard\n\n1\n\n{YARD}\nSolution/Moves 2/2\nRR\n\nSaveGame 3/1\nR*ud\n");
    desk.write("yard", YARD);
    for copy in ["home/deleted/out.sok", "home/deleted/out-2.sok"] {
        desk.write("out.sok", &earlier);
        assert_eq!(desk.export("yard", "out.sok", ExportScope::Records).written, Ok(Some(desk.path(copy))));
        assert_eq!(desk.read(copy), earlier);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_title_and_name_come_back_from_an_export(
        board in any_room(),
        keys in any_dirs(90),
        position in 0..90_usize,
        title in "[a-dlruW0-9 #:;*$@.(|-]{0,8}",
    ) {
        let session = played(board, &keys.iter().map(|dir| dir.letter()).collect::<String>());
        let board = &session.level().board;
        let Some(game) = session.snapshot() else { return Ok(()) };
        let game = SavedGame { position: position.min(game.position), name: title.clone(), provenance: Provenance::Imported, ..game };
        let loaded = Loaded::new(Level::new(board.clone(), format!("{title}x")).into());
        let mut desk = Desk::new();
        desk.store.change_games(board.puzzle_id(), vec![GamesChange::Add(game.clone())]);
        let source = ExportSource::Levels(Collection::new("Set".to_owned(), vec![Ok(loaded.clone()); 2]));
        let request = ExportRequest { out: &desk.path("out"), scope: ExportScope::Records, rules: None, may_replace: false };
        source.export(&request, &mut desk.store).unwrap().written.unwrap();
        let text = desk.read("out");
        let levels = format::read_text(&text, "").unwrap().entries;
        prop_assert_eq!(levels.len(), 2, "{}", text);
        // In Sokoban text a sealed box is scenery, which makes another puzzle.
        for read in levels.iter().flatten().filter(|read| read.level.board.puzzle_id() == board.puzzle_id()) {
            prop_assert!(read.games.knows(&game), "{}", text);
            prop_assert_eq!(&read.level.notes.title, loaded.level.notes.title.trim(), "{}", text);
        }
    }
}

#[test]
fn an_export_of_the_levels_alone_has_no_moves_and_never_replaces_its_source() {
    let mut desk = Desk::new();
    let source = format!(
        "Collection: Yards\n; Solution: udRR\n\nYard\n\n{YARD}Author: Anna\nComment:\nA small one.\nudRR\nComment-End:\n\
         Solution: udRR\n\nSolution\nudRR\n\nSolution\nudRRq\n\nReverse Mode Solution\n[rr]LL\n\n\
         Broken\n\n#####\n#@$$#\n#####\n\nSolution\nudRR\n"
    );
    desk.write("in.sok", &source);
    desk.store.import(desk.pack("in.sok").entries.iter().flatten().map(|entry| &entry.loaded));
    desk.export("in.sok", "all.sok", ExportScope::Records).written.unwrap();
    assert!(desk.read("all.sok").contains("udRR") && desk.read("all.sok").contains("[rr]LL"));
    for out in ["out.sok", "out.zip"] {
        desk.export("in.sok", out, ExportScope::Levels).written.unwrap();
        let pack = desk.pack(out);
        assert!(pack.entries.len() == 2 && !pack.has_saved_games(), "{out}");
    }
    let text = desk.read("out.sok");
    assert!(["RR", "LL", "Solution"].iter().all(|gone| !text.contains(gone)), "{text}");
    assert!([YARD, "Anna", "A small one.", "Yards", "#@$$#"].iter().all(|kept| text.contains(kept)), "{text}");
    assert!(desk.export("in.sok", "in.sok", ExportScope::Levels).written.unwrap_err().contains("lose its solutions"));
    assert_eq!(desk.read("in.sok"), source);
}
