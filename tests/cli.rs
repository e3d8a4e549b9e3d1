//! The subcommands, run as a script would run them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use mr_mover::internal::format::{parse_moves, read_text};
use mr_mover::internal::store::Store;
use serde_json::{Value, json};
use tempfile::TempDir;

const ROOM: &str = "Corridor\nX,X,X,X,X,X,X\nX,A,B, ,H, ,X\nX, , , , , ,X\nX,X,X,X,X,X,X\n";
const WARP: &str = "> . C F\n. X . v\nS > . ^\n";
const MAZE: &str = "maze 2\na1|a2\n";
const COLLECTION: &str =
    "Author: Me\n\n; One\n#####\n#@$.#\n#####\nRR\n\n; Two\n#####\n# $.#\n#####\n\n; Three\n#####\n#@.$#\n#####\n";

/// A folder with some level files, and a data folder of its own.
struct Desk(TempDir);

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for (name, text) in [("room", ROOM), ("warp", WARP), ("maze", MAZE), ("set", COLLECTION)] {
            desk.write(name, text);
        }
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mr-mover"));
        command.args(line.split(' ')).current_dir(self.0.path()).env("MR_MOVER_HOME", self.0.path().join(".home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run_with_input(&self, line: &str, input: &str) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    fn run(&self, line: &str) -> Ran {
        self.run_with_input(line, "")
    }

    /// Runs with `--json`, and holds each line to the keys that `expected` gives for it.
    #[track_caller]
    fn expect(&self, line: &str, status: i32, expected: &[Value]) -> Vec<Value> {
        let ran = self.run(&format!("{line} --json"));
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{line}: {}", ran.stdout);
        let objects: Vec<Value> = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(objects.len(), expected.len(), "{line}: {}", ran.stdout);
        for (object, expected) in objects.iter().zip(expected) {
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(object.get(key), Some(value), "{key} of {line}");
            }
        }
        objects
    }
}

#[test]
fn check_reports_every_level_and_fails_for_a_broken_one() {
    let one = json!({"file": "set", "level": 1, "ok": true, "title": "One", "author": "Me", "game": "classic", "width": 5,
        "height": 3, "boxes": 1, "homes": 1, "board": ["#####", "#@$.#", "#####"], "solution": "R", "warnings": []});
    let two = json!({"file": "set", "level": 2, "ok": false, "line": 10,
        "error": "set line 10: the board has no player; add one with @"});
    let missing = json!({"file": "gone", "ok": false, "line": null});
    let maze = json!({"game": "maze", "clues": false, "board": ["a1|a2"], "author": null, "solution": null});
    Desk::new().expect("check set gone maze", 1, &[one, two, json!({"level": 3, "ok": true}), missing, maze]);
}

#[test]
fn check_reads_the_level_files_of_a_folder() {
    let desk = Desk::new();
    fs::remove_file(desk.0.path().join("set")).unwrap();
    desk.expect("check .", 0, &["maze", "mover", "warp"].map(|game| json!({"game": game})));
    fs::create_dir(desk.0.path().join("empty")).unwrap();
    desk.expect("check empty", 1, &[json!({"file": "empty", "ok": false})]);
}

#[test]
fn replay_counts_moves_and_refusals() {
    let desk = Desk::new();
    let won = json!({"won": true, "moves": 2, "pushes": 2, "refused": 1, "row": 1, "col": 3});
    desk.expect("replay room u2Rlll", 0, &[won]);
    desk.expect("replay warp u", 0, &[json!({"won": false, "row": 0, "col": 2, "trail": ["oooF", "o...", "S..."]})]);
    desk.expect("replay maze rud", 0, &[json!({"moves": 1, "refused": 2})]);
    desk.expect("replay set r --level 3", 0, &[json!({"board": ["#####", "# +$#", "#####"]})]);
    for level in [2, 4] {
        desk.expect(&format!("replay set r --level {level}"), 1, &[json!({"ok": false, "level": level})]);
    }
    assert!(
        desk.run_with_input("replay room -", "r\r\nr\n").stdout.ends_with("Congratulations! You won in 2 moves.\n")
    );
}

#[test]
fn replay_always_tells_of_the_letter_and_of_a_trail_only_in_warp() {
    let desk = Desk::new();
    let plain = desk.expect("replay room r", 0, &[json!({"won": false})]).remove(0);
    assert_eq!((plain.get("letter"), plain.get("trail")), (Some(&Value::Null), None));
    desk.write("post", ".,A,B,H\nLetter: 0 0\n");
    desk.expect("replay post r", 0, &[json!({"won": true, "letter": false})]);
    desk.expect("replay post lrr", 0, &[json!({"won": true, "letter": true})]);
}

#[test]
fn people_see_a_maze_with_only_the_walls_that_were_bumped() {
    let desk = Desk::new();
    assert!(desk.run("replay maze d").stdout.contains("a |       |\n"));
    assert!(desk.run("replay maze r").stdout.contains("a | @ |   |\n"));
    assert!(desk.run("check maze").stdout.contains("a | @ |   |\n"));
}

#[test]
fn a_save_goes_on_and_never_replaces_its_level() {
    let desk = Desk::new();
    desk.expect("replay room r --rules classic --save later", 0, &[json!({"moves": 1})]);
    desk.expect("check later", 0, &[json!({"game": "classic", "title": "Corridor"})]);
    desk.expect("replay later r", 0, &[json!({"won": true, "moves": 2, "pushes": 2})]);
    desk.expect("replay room r --save ./room", 1, &[json!({"file": "./room", "ok": false})]);
    desk.expect("replay room r --save nowhere/later", 1, &[json!({"ok": false})]);
    assert_eq!(desk.read("room"), ROOM);
}

#[test]
fn solve_answers_for_every_level() {
    let desk = Desk::new();
    let solved = json!({"level": 1, "result": "solved", "solution": "R", "moves": 1, "pushes": 1, "optimal": true});
    let impossible = json!({"level": 3, "result": "impossible", "solution": null, "optimal": false});
    let lines = desk.expect("solve set --optimal", 1, &[solved, json!({"level": 2, "ok": false}), impossible]);
    assert_eq!(lines[2].get("rewind"), None);
    desk.expect("solve set --level 3 --after r", 0, &[json!({"result": "impossible", "rewind": null})]);
    desk.expect("solve room --after r --optimal", 0, &[json!({"solution": "R"})]);
    desk.write("stand", "X,X,X,X,X,X,X\nX,X,X, ,H, ,X\nX, ,B, , ,B,A\nX, , , ,H, ,X\nX,X,X,X,X,X,X\n");
    let text = "To push this box down from the dashed tile you must stand here, and that locked box shuts your way.";
    let why = json!({"kind": "no-stand", "text": text, "boxes": [[2, 2]], "tiles": [[1, 3], [1, 4], [2, 3]]});
    desk.expect("solve stand --after ldlu", 0, &[json!({"result": "impossible", "why": why})]);
    desk.expect("solve room --after udrrul", 0, &[json!({"result": "impossible", "rewind": 4})]);
}

#[test]
fn solve_takes_several_files_a_metric_and_threads() {
    let desk = Desk::new();
    let room = json!({"file": "room", "pushes": 2, "optimal": true, "best_found": null});
    let gone = json!({"file": "gone", "ok": false});
    desk.expect("solve room gone warp --for pushes --threads 2", 1, &[room, gone, json!({"optimal": true})]);
    desk.expect("solve room --threads 0", 2, &[json!({"ok": false})]);
}

#[test]
fn optimise_shortens_given_and_stored_solutions() {
    let desk = Desk::new();
    let shortened = json!({"from_moves": 4, "from_pushes": 2, "solution": "RR", "moves": 2, "optimal": true});
    desk.expect("optimize room --solution durr", 0, &[shortened]);
    desk.expect("optimise room --solution r", 1, &[json!({"error": "room: these moves do not win"})]);
    desk.expect("optimise room", 1, &[json!({"ok": false, "level": 1})]);
    desk.expect("optimise set", 1, &[json!({"level": 1, "solution": "R"}), json!({"level": 2, "ok": false})]);
}

#[test]
fn optimise_keeps_only_when_asked_and_then_starts_from_the_players_record() {
    let desk = Desk::new();
    desk.expect("optimise room --solution durr", 0, &[json!({"kept": false})]);
    desk.expect("optimise room --keep", 1, &[json!({"ok": false})]);
    desk.write("slow", &format!("{ROOM}Solution: dudurr\n"));
    assert_eq!(desk.run("import slow").status, 0);
    desk.expect("optimise room --keep", 0, &[json!({"from_moves": 6, "solution": "RR", "kept": true})]);
    desk.expect("optimise slow --keep", 0, &[json!({"from_moves": 2, "kept": false})]);
    assert!(desk.run("progress room").stdout.contains("optimised"));
}

#[test]
fn generated_levels_read_back_and_are_won_at_par() {
    let desk = Desk::new();
    for game in ["mover", "house", "parcels", "classic", "warp", "maze", "clue-maze"] {
        let expected = [5, 6].map(|seed| json!({"game": game, "seed": seed, "difficulty": 1}));
        for made in desk.expect(&format!("generate {game} --seed 5 --count 2 --difficulty 1 --out new"), 0, &expected) {
            let [file, solution] = ["file", "solution"].map(|key| made[key].as_str().unwrap());
            assert_eq!(desk.read(file), made["text"]);
            desk.expect(&format!("check {file}"), 0, &[json!({"warnings": [], "solution": solution})]);
            desk.expect(&format!("replay {file} {solution}"), 0, &[json!({"won": true, "moves": made["par"]})]);
        }
    }
}

#[test]
fn a_maze_is_the_standard_one_unless_asked_and_an_edited_file_is_kept() {
    let desk = Desk::new();
    let made = desk.expect("generate maze --seed 1 --out .", 0, &[json!({"difficulty": null})]).remove(0);
    let text = desk.run("generate maze --seed 1").stdout;
    assert_eq!((text.lines().next(), text.matches('|').count()), (Some("maze 4"), 8));
    assert_eq!(text, made["text"]);
    desk.expect("generate maze --seed 1 --out .", 0, &[json!({"ok": true})]);
    let file = made["file"].as_str().unwrap();
    desk.write(file, MAZE);
    desk.expect("generate maze --seed 1 --out .", 1, &[json!({"ok": false})]);
    assert_eq!(desk.read(file), MAZE);
}

#[test]
fn progress_shows_the_store_and_writes_nothing() {
    let desk = Desk::new();
    let home = desk.0.path().join(".home");
    desk.expect("progress room", 0, &[json!({"state": "new", "history": "", "best_moves": null})]);
    assert!(!home.exists());

    let level = read_text(ROOM, "").unwrap().entries.remove(0).unwrap().level;
    for expected in
        [json!({"state": "playing", "history": "r"}), json!({"state": "won", "history": "rr", "best_moves": 2})]
    {
        let mut store = Store::open(home.clone());
        let mut session = store.resume(level.clone());
        session.play(parse_moves("r").unwrap()[0]).unwrap();
        store.keep(level.board.id(), &session);
        store.flush();
        desk.expect("progress room", 0, &[expected]);
    }
    desk.expect("progress room --rules classic", 0, &[json!({"state": "new"})]);
}

const YARD: &str = "Yard\n\n#######\n#     #\n# @$ .#\n#     #\n#######\n\nSolution\nRurrdLdlluRR\n\n\
    Solution\nlrlrlrlrlrRR\n\nSaveGame 3/1\nR*ud\n";

#[test]
fn solutions_are_imported_once_shown_and_exported_but_not_over_their_source() {
    let desk = Desk::new();
    desk.write("yard", YARD);
    desk.expect("import yard", 0, &[json!({"file": "yard", "solutions": 2, "snapshots": 1, "improved": true})]);
    desk.expect("import yard", 0, &[json!({"improved": false})]);
    let yard = json!({"file": "yard", "state": "new", "best_pushes": 2, "best_moves_solution": "lrlrlrlrlrRR"});
    desk.expect("progress warp yard", 0, &[json!({"level": 1, "best_pushes_solution": null}), yard]);
    desk.expect("export yard --out out", 0, &[json!({"title": "Yard", "solutions": 1, "snapshots": 1})]);
    assert!(desk.read("out").ends_with("Solution/Moves 12/2\nlrlrlrlrlrRR\n\nSnapshot 1/1\nR*ud\n"));

    desk.expect("export yard --out ./yard", 1, &[json!({"ok": false})]);
    assert_eq!(desk.read("yard"), YARD);
    desk.expect("export yard --out yard --overwrite", 0, &[json!({"solutions": 2})]);
    desk.expect("export set --out set --overwrite", 1, &[json!({"level": 2, "ok": false}), json!({"ok": false})]);
    assert_eq!(desk.read("set"), COLLECTION);
}

#[test]
fn only_an_earlier_save_or_export_is_replaced_unasked() {
    let desk = Desk::new();
    desk.write("yard", YARD);
    for (line, other) in [("export yard --out", "export room --out"), ("replay yard l --save", "replay room l --save")]
    {
        desk.write("out", YARD);
        let refused = desk.run(&format!("{line} out"));
        assert_eq!((refused.status, desk.read("out").as_str()), (1, YARD));
        assert!(refused.stderr.contains("--overwrite"));
        assert!(desk.run(&format!("{line} out --overwrite")).stdout.contains("deleted"));
        desk.expect(&format!("{line} out"), 0, &[json!({"ok": true})]);
        desk.expect(&format!("{other} out"), 1, &[json!({"ok": false})]);
    }
    desk.expect("replay yard l --save yard --overwrite", 1, &[json!({"ok": false})]);
    assert_eq!(desk.read("yard"), YARD);
}

#[test]
fn files_left_out_are_named_on_standard_error_with_json_too() {
    let desk = Desk::new();
    desk.write("notes", "No level here.");
    for line in ["check . --json", "export . --out all.zip --json"] {
        assert!(desk.run(line).stderr.contains("notes: left out"), "{line}");
    }
}

#[test]
fn wrong_usage_is_status_2() {
    let desk = Desk::new();
    for line in [
        "check",
        "room check room",
        "--level 2",
        "replay room",
        "replay room rx",
        "replay room 10000001r",
        "replay room r --level 0",
        "replay room r --rules chess",
        "solve room --after x",
        "solve room --time-limit 0",
        "solve room --time-limit -1",
        "solve room --time-limit nan",
        "solve room --time-limit 1e99",
        "generate chess",
        "generate mover --difficulty 6",
        "generate warp --size 8",
        "generate maze --size 27",
        "generate maze --walls 10",
        "generate maze --size 5 --difficulty 2",
        "generate maze --count 0",
        "generate maze --seed 18446744073709551615 --count 2",
    ] {
        desk.expect(line, 2, &[json!({"ok": false, "file": null, "line": null})]);
        let ran = desk.run(line);
        assert!(
            ran.status == 2 && ran.stdout.is_empty() && ran.stderr.starts_with("error: "),
            "{line}: {}",
            ran.stderr
        );
    }
    assert_eq!(desk.run("generate maze --count 2").status, 2);
    assert_eq!(desk.run("room --json").status, 2);
}

#[test]
fn help_and_version_need_no_display() {
    let desk = Desk::new();
    let help = desk.run("--help");
    assert!(
        help.status == 0
            && ["check", "replay", "solve", "generate", "progress"].iter().all(|it| help.stdout.contains(it))
    );
    assert_eq!(desk.run("--version").stdout, format!("mr-mover {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn control_characters_from_a_file_never_reach_the_terminal() {
    let desk = Desk::new();
    let hostile = "\u{1b}[2J\u{7}\u{9b}\u{202e}!";
    desk.write(
        "bad",
        &format!("; {hostile}\n#@$.|#\nAuthor: {hostile}\nRules: {hostile}\n\n; {hostile}\n###\n#@\u{1b}#\n###\n"),
    );
    for line in [
        "check bad",
        "solve bad",
        "progress bad",
        "replay bad r",
        &format!("check {hostile}"),
        &format!("check --{hostile}"),
    ] {
        for ran in [desk.run(line), desk.run(&format!("{line} --json"))] {
            let printed = ran.stdout + &ran.stderr;
            assert!(!printed.is_empty() && !printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{printed:?}");
        }
    }
    desk.expect(&format!("check {hostile}"), 1, &[json!({"file": hostile})]);
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let desk = Desk::new();
    desk.write("many", &"#####\n#@$.#\n#####\n\n".repeat(20_000));
    for line in ["check many", "check many --json", "generate maze --count 1000000000 --json"] {
        let mut child = desk.command(line).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_refused_without_waiting() {
    let desk = Desk::new();
    assert!(Command::new("mkfifo").arg(desk.0.path().join("pipe")).status().unwrap().success());
    for line in ["check pipe", "replay room r --save pipe"] {
        let ran = desk.run(line);
        assert!(ran.status == 1 && ran.stderr.contains("not a regular file"), "{line}: {}", ran.stderr);
    }
}

#[test]
fn reverse_games_are_replayed_imported_and_exported_under_either_rules() {
    let desk = Desk::new();
    let hall = "Hall\n\n########\n#@ $  .#\n########\n";
    desk.write("bare.sok", hall);
    desk.write("locked.sok", &format!("{hall}Rules: mover\n"));
    let won: Value = serde_json::from_str(&desk.run("replay bare.sok [4r]LLL --json").stdout).unwrap();
    assert_eq!((&won["won"], &won["pushes"], &won["forward"]), (&json!(true), &json!(3), &json!("rRRR")));
    let no_jump: Value = serde_json::from_str(&desk.run("replay bare.sok []5r --json").stdout).unwrap();
    assert_eq!((&no_jump["refused"], &no_jump["forward"]), (&json!(1), &Value::Null));
    assert_eq!([desk.run("replay locked.sok []").status, desk.run("replay bare.sok [r]l[r]").status], [1, 2]);

    desk.write("old.sok", &format!("{hall}\nReverse Mode Solution\n[4r]LLL\n\nPlan\n[4r]L*L\n"));
    desk.run("import old.sok");
    for source in ["bare.sok", "locked.sok"] {
        assert_eq!(desk.run(&format!("export {source} --out all-{source} --all")).status, 0);
        let text = desk.read(&format!("all-{source}"));
        assert!(text.contains("Reverse Mode Snapshot 5/1 (Plan)\n[rrrr]L*L\n") && text.contains("\nrRRR\n"), "{text}");
        let again = read_text(&text, "").unwrap().entries.remove(0).unwrap();
        assert_eq!((again.reverse_games.all().len(), again.warnings.len()), (2, 0), "{text}");
    }
}

#[test]
fn a_class_is_marked_strictly_with_one_line_a_file() {
    let desk = Desk::new();
    fs::create_dir(desk.0.path().join("class")).unwrap();
    let (wall, floor) = (["X"; 15].join(",") + "\n", format!("X,{}X\n", " ,".repeat(13)));
    desk.write("class/ann.txt", &format!("{wall}X,A,B,H, , , , , , , , , , ,X\n{}{wall}", floor.repeat(12)));
    desk.write("class/bob.txt", ROOM);
    desk.write("class/cy.txt", "The dog ate it.\n");
    assert_eq!(desk.run("check --summary class").status, 0);
    assert_eq!(desk.run("check --strict class/ann.txt").status, 0);
    let ran = desk.run("check --strict --summary class");
    let verdicts: Vec<&str> = ran.stdout.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    assert_eq!((ran.status, verdicts), (1, vec!["ok, 1 level", "FAILED, 6 errors", "FAILED, 1 error"]));
    assert_eq!(desk.run("check --strict class/bob.txt --json").stdout.lines().count(), 6);
}

#[test]
fn solve_says_why_a_level_is_impossible() {
    let ran = Desk::new().run("solve set --level 3 --json");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((&report["result"], &report["why"]["boxes"]), (&json!("impossible"), &json!([[1, 3]])));
    assert!(report.get("rewind").is_none());
}

#[test]
fn a_picture_has_a_tile_for_each_tile_and_replaces_no_level_or_skin() {
    let desk = Desk::new();
    let status = |line: &str| desk.command(line).output().unwrap().status.code();
    let out = || image::open(desk.0.path().join("out.png")).unwrap().into_rgba8();
    for (file, size) in [("room", (336, 192)), ("warp", (192, 144)), ("maze", (96, 96)), ("room --tile 1", (7, 4))] {
        assert_eq!(status(&format!("picture {file} --out out.png")), Some(0));
        assert_eq!(out().dimensions(), size, "{file}");
    }
    let sheet = image::RgbImage::from_fn(32, 32, |x, y| image::Rgb([(x / 8) as u8, (y / 8) as u8, 0]));
    sheet.save(desk.0.path().join("skin.png")).unwrap();
    let printed = desk.command("picture set --out out.png --skin skin.png --after r --json").output().unwrap().stdout;
    assert_eq!(
        serde_json::from_slice::<Value>(&printed).unwrap(),
        json!({"ok": true, "level": 1, "file": "out.png", "width": 40, "height": 24, "skin_tile": 8, "skin_columns": 4, "skin_rows": 4})
    );
    assert_eq!([12, 20, 28].map(|x| out().get_pixel(x, 12).0), [[0, 0, 0, 255], [1, 0, 0, 255], [2, 1, 0, 255]]);
    for line in [
        "room --out set",
        "room --skin skin.png --out skin.png",
        "room --skin set --out a.png",
        "warp --skin skin.png --out a.png",
    ] {
        assert_eq!(status(&format!("picture {line}")), Some(1), "{line}");
    }
    assert_eq!(desk.read("set"), COLLECTION);
}
