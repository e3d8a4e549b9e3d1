//! With too little memory `solve` answers `unknown`, whichever search is running. Only Linux enforces these limits.
#![cfg(target_os = "linux")]

use std::process::Command;

use serde_json::{Value, json};

/// Limits on the address space and on the data segment, in KB.
const LIMITS: [&str; 4] = ["-v 100000", "-d 12000", "-d 21000", "-d 34000"];
const TIME_LIMIT_SECONDS: u64 = 600;

/// An open square room. Its boxes stand in a lattice near the avatar, and its homes in a block in the far corner.
fn lattice(side: usize, boxes_in_a_row: usize) -> Vec<Vec<char>> {
    let mut rows = vec![vec![' '; side]; side];
    rows[0][0] = '@';
    for row in 0..boxes_in_a_row {
        for col in 0..boxes_in_a_row {
            rows[2 + 2 * row][2 + 2 * col] = '$';
            rows[side - 1 - row][side - 1 - col] = '.';
        }
    }
    rows
}

/// A room too large for bitboards, with a ring of eight boxes that any push freezes. Its search cannot see that ahead.
fn large_and_lost() -> Vec<Vec<char>> {
    let mut rows = lattice(100, 2);
    for (row, col) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)] {
        rows[10 + row][10 + col] = '$';
        rows[50 + row][50 + col] = '.';
    }
    rows
}

/// Solves the room under each limit, and compares the answer with the keys of `expected`.
#[track_caller]
fn assert_answers(rows: &[Vec<char>], options: &str, limits: &[&str], expected: &Value) {
    let wall = "#".repeat(rows.len() + 2);
    let inside: String = rows.iter().map(|row| format!("#{}#\n", String::from_iter(row))).collect();
    assert_file_answers(&format!("{wall}\n{inside}{wall}\n"), options, limits, expected);
}

#[track_caller]
fn assert_file_answers(text: &str, options: &str, limits: &[&str], expected: &Value) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("room.txt"), text).unwrap();
    for limit in limits {
        let script =
            format!("ulimit {limit} && exec \"$0\" solve room.txt --json --time-limit {TIME_LIMIT_SECONDS} {options}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_mr-mover")]).current_dir(folder.path());
        let output = command.env("MR_MOVER_HOME", folder.path()).output().unwrap();
        assert!(output.status.success(), "ulimit {limit}: {}", String::from_utf8_lossy(&output.stderr));
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(answer.get(key), Some(value), "{key} with ulimit {limit}");
        }
        assert!(answer["ms"].as_u64().unwrap() < TIME_LIMIT_SECONDS * 900, "the time ran out, not the memory");
    }
}

#[test]
fn a_small_room_is_still_solved() {
    assert_answers(&lattice(8, 1), "--optimal", &LIMITS, &json!({"result": "solved", "optimal": true}));
}

#[test]
fn the_optimal_search_gives_up() {
    assert_answers(&lattice(30, 2), "--optimal", &LIMITS, &json!({"result": "unknown"}));
}

#[test]
fn the_portfolio_gives_up() {
    // This search fills memory slowly, so it gets little.
    assert_answers(&lattice(48, 12), "", &["-d 11000", "-d 13000"], &json!({"result": "unknown"}));
}

#[test]
fn the_search_for_large_boards_gives_up() {
    assert_answers(&lattice(100, 2), "--optimal", &LIMITS, &json!({"result": "unknown"}));
    assert_answers(&large_and_lost(), "", &LIMITS, &json!({"result": "unknown"}));
}

#[test]
fn the_search_for_rooms_with_elements_gives_up() {
    let cell = |&symbol: &char| match symbol {
        '@' => "A",
        '$' => "B",
        '.' => "U",
        _ => " ",
    };
    for side in [11, 100] {
        let rows = lattice(side, 3).into_iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(",") + ",X\n");
        assert_file_answers(&String::from_iter(rows), "--optimal", &LIMITS[1..3], &json!({"result": "unknown"}));
    }
}

#[test]
fn rewind_gives_up_and_the_loss_is_still_reported() {
    // These moves push a box against the top wall.
    assert_answers(&large_and_lost(), "--after rrrrrdddluu", &LIMITS, &json!({"result": "impossible", "rewind": null}));
}
