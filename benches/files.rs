//! Reading, replaying, refusing and importing: `cargo bench --bench files [read] [import]`.
//!
//! It runs the real program, and gives the processor time and peak memory of the best of three runs.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use mr_mover::internal::{Driver, format};

/// The name by which this benchmark starts itself to write the inputs.
const WRITE_INPUTS: &str = "--write-inputs";
const SMALL_BOARD: &str = "#####\n#@$.#\n#####\n\n";

struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    if let [_, mode, folder] = &arguments[..]
        && mode == WRITE_INPUTS
    {
        return write_inputs(Path::new(folder));
    }
    let asked: Vec<&String> = arguments[1..].iter().filter(|argument| !argument.starts_with('-')).collect();
    let is_asked = |part: &str| asked.is_empty() || asked.iter().any(|argument| *argument == part);
    if is_asked("read") {
        read(&arguments[0]);
    }
    if is_asked("import") {
        import();
    }
}

fn read(own_path: &str) {
    // A child's peak memory begins at its parent's, so the large texts are made in another process.
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(Command::new(own_path).arg(WRITE_INPUTS).arg(folder).status().unwrap().success());

    for kind in ["text", "xml"] {
        let [small, large] = [10_000, 100_000].map(|n| cost(folder, &["check", &format!("{kind}-{n}")], 0));
        println!(
            "check, {kind}: {:.0} levels a second; ten times the levels take {:.1} times the time and {:.1} times the memory ({:.0} MB)",
            100_000.0 / large.seconds,
            large.seconds / small.seconds,
            large.megabytes / small.megabytes,
            large.megabytes
        );
    }
    for name in ["room-15", "room-256", "warp-256", "maze-26"] {
        let cost = cost(folder, &["replay", name, "5000000(rl)"], 0);
        println!("replay, {name}: {:.0} million moves a second, {:.0} MB", 10.0 / cost.seconds, cost.megabytes);
    }
    for (name, _) in REFUSED {
        let cost = cost(folder, &["check", name], 1);
        println!("refusing {name}: {:.0} ms, {:.0} MB", cost.seconds * 1e3, cost.megabytes);
    }
    let read = || {
        let began = Instant::now();
        assert_eq!(format::read_file(&folder.join("text-2000")).unwrap().entries.len(), 2000);
        began.elapsed()
    };
    println!("reading 2,000 levels: {:.1?} by the clock", (0..10).map(|_| read()).min().unwrap());
}

/// Distinct levels, each with two solutions, which hold a record each, and a snapshot. The solutions begin with
/// `detours` steps down and back.
fn solved_collection(levels: usize, detours: usize) -> String {
    let pillars = |bits: usize| (0..8).map(|bit| if bits >> bit & 1 == 1 { '#' } else { ' ' }).collect::<String>();
    let block = |heading: &str, moves: String| {
        let lines: Vec<_> = moves.as_bytes().chunks(70).map(String::from_utf8_lossy).collect();
        format!("{heading}\n{}\n\n", lines.join("\n"))
    };
    let blocks = [
        block("Solution/Moves", "du".repeat(detours) + "RdrruLdlluRRRR"),
        block("Solution/Pushes", "du".repeat(detours + 10) + "RRRR"),
        block("SaveGame", "R*du".to_owned()),
    ]
    .concat();
    let level = |n: usize| {
        let rooms = format!("#{}#\n#{}#\n#{}#", pillars(n), pillars(n >> 16), pillars(n >> 8));
        format!("Room {n}\n\n##########\n#@$   .  #\n#        #\n{rooms}\n##########\n\n{blocks}")
    };
    (0..levels).map(level).collect()
}

/// By the clock, because an import waits for the disk. Each run has an empty data folder.
fn import() {
    let folder = tempfile::tempdir().unwrap();
    let file = |levels: usize| folder.path().join(format!("solved-{levels}.sok"));
    let home = |levels: usize, run: usize| folder.path().join(format!("home-{levels}-{run}"));
    let seconds = |levels: usize, detours: usize| {
        fs::write(file(levels), solved_collection(levels, detours)).unwrap();
        let import = |run: usize| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_mr-mover"));
            command.arg("import").arg(file(levels)).arg("--json").env("MR_MOVER_HOME", home(levels, run));
            let began = Instant::now();
            let output = command.output().unwrap();
            let seconds = began.elapsed().as_secs_f64();
            let whole = r#""solutions":2,"snapshots":1,"improved":true"#;
            assert!(String::from_utf8_lossy(&output.stdout).matches(whole).count() > levels * 9 / 10);
            seconds
        };
        (0..3).map(import).fold(f64::MAX, f64::min)
    };
    // With solutions of 300 moves, 100,000 levels would not fit in a file.
    for (levels, detours) in [(2000, 140), (10_000, 0)] {
        let [small, large] = [levels, 10 * levels].map(|levels| seconds(levels, detours));
        println!("import, {levels} levels: {small:.2} s; ten times the levels take {:.1} times as long", large / small);
    }

    let began = Instant::now();
    let mut driver = Driver::start(&home(20_000, 0), Some(&file(20_000)));
    let opening = began.elapsed();
    assert!(driver.describe().starts_with("picker"));
    let mut frame = |keys: &str| {
        let began = Instant::now();
        driver.press(keys);
        driver.frame();
        began.elapsed()
    };
    let mut frames: Vec<_> = (0..600).map(|_| frame("↓")).collect();
    frames.sort();
    frame("Enter");
    println!(
        "picker, 20,000 levels with records: opens in {opening:.0?}; a frame while scrolling: median {:.2?}, \
         99th percentile {:.2?}; coming back from a level {:.1?}",
        frames[300],
        frames[593],
        frame("Esc")
    );
}

/// A 10×10 board with four boxes, different for each number.
fn rows(number: usize) -> Vec<String> {
    let mut inside = [' '; 64];
    for (n, tile) in "@$$$$....############".chars().enumerate() {
        // Walls take the last rows, so that they seal nothing off.
        inside[if tile == '#' { 43 + n } else { (number + n * 5) % 48 }] = tile;
    }
    let wall = || std::iter::once("#".repeat(10));
    wall().chain(inside.chunks(8).map(|row| format!("#{}#", String::from_iter(row)))).chain(wall()).collect()
}

fn text_collection(levels: usize) -> String {
    (0..levels).map(|n| format!("; {n}\n{}\n\n", rows(n).join("\n"))).collect()
}

fn xml_collection(levels: usize) -> String {
    let level = |n: usize| format!("<Level Id=\"{n}\">\n<L>{}</L>\n</Level>\n", rows(n).join("</L>\n<L>"));
    format!("<SokobanLevels>{}</SokobanLevels>", (0..levels).map(level).collect::<String>())
}

fn square(side: usize, first: &str, floor: &str, last: &str) -> String {
    let row = |head: &str| format!("{head}{}\n", floor.repeat(side - head.len()));
    row(first) + &row("").repeat(side - 2) + &row(last)
}

/// As large as a file may be.
fn filled(start: &str, piece: &str) -> Vec<u8> {
    (start.to_owned() + &piece.repeat((format::MAX_FILE_BYTES as usize - start.len()) / piece.len())).into()
}

type Input = (&'static str, fn() -> Vec<u8>);

const REFUSED: [Input; 12] = [
    ("too many bytes", || SMALL_BOARD.repeat(2_000_000).into()),
    ("too many levels", || text_collection(100_001).into()),
    ("too many levels in XML", || xml_collection(100_001).into()),
    ("too many tiles", || filled("", "@$.253#|255(256#|)\n\n")),
    ("a tall board", || filled("#@$.#\n", "#\n")),
    ("a tall room", || filled("A,B,H\n", "X,X\n")),
    ("a wide room", || filled("A,B,H", ",X")),
    ("a wide map", || filled("S F", " .")),
    ("a long history", || filled("A,B,H\nHistory: ", "lr")),
    ("deep XML", || filled("<SokobanLevels>", "<a>")),
    ("a zip of too many bytes", || zip_of(40, &SMALL_BOARD.repeat(100_000))),
    ("a zip of too many levels", || zip_of(101, &SMALL_BOARD.repeat(1000))),
];

fn zip_of(files: usize, text: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..files {
        zip.start_file(format!("{number}.sok"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn write_inputs(folder: &Path) {
    let write = |name: &str, content: &[u8]| fs::write(folder.join(name), content).unwrap();
    for levels in [2000, 10_000, 100_000] {
        write(&format!("text-{levels}"), text_collection(levels).as_bytes());
        write(&format!("xml-{levels}"), xml_collection(levels).as_bytes());
    }
    for side in [15, 256] {
        write(&format!("room-{side}"), square(side, "A", ".", "XBH").as_bytes());
    }
    write("warp-256", square(256, "S", ".", "F").as_bytes());
    write("maze-26", b"maze 26");
    REFUSED.iter().for_each(|(name, content)| write(name, &content()));
}

fn cost(folder: &Path, arguments: &[&str], status: i32) -> Cost {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mr-mover"));
    command.args(arguments).arg("--json").current_dir(folder).stdout(Stdio::null());
    (0..3).map(|_| measure(&mut command, status)).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
}

#[cfg(unix)]
#[allow(clippy::zombie_processes, reason = "`wait4` waits for the child, and tells what it used")]
#[allow(unsafe_code, reason = "it calls the C library")]
fn measure(command: &mut Command, expected_status: i32) -> Cost {
    let id = command.spawn().unwrap().id() as libc::pid_t;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are to live values.
    let (status, usage) = unsafe {
        let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
        assert_eq!(libc::wait4(id, &mut status, 0, &mut usage), id);
        (status, usage)
    };
    assert!(libc::WIFEXITED(status) && libc::WEXITSTATUS(status) == expected_status, "{command:?}");
    let seconds = [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6);
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Cost { seconds: seconds.iter().sum(), megabytes: usage.ru_maxrss as f64 * unit / 1e6 }
}

/// Here the time is by the clock, and the memory is not known.
#[cfg(not(unix))]
fn measure(command: &mut Command, expected_status: i32) -> Cost {
    let began = Instant::now();
    assert_eq!(command.status().unwrap().code(), Some(expected_status), "{command:?}");
    Cost { seconds: began.elapsed().as_secs_f64(), megabytes: f64::NAN }
}
