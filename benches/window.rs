//! What the player feels: the first frame, idle cost, lost keys, work per frame and memory.
//!
//! `cargo bench --bench window [PART...]`, with parts `start`, `idle`, `keys`, `frames` and `soak`.
//! The first three run the real program under Xvfb, and need Linux.

#[path = "../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod desktop;

use std::path::Path;
use std::time::{Duration, Instant};

use desktop::Desktop;
use mr_mover::internal::Driver;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 5] =
        [("start", start), ("idle", idle), ("keys", keys), ("frames", frames), ("soak", soak)];
    for (_, part) in parts.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|arg| arg == name)) {
        part();
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!(
        "{what}: median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms of {}",
        at(50),
        at(99),
        at(100),
        times.len()
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _kept_until_timed = work();
    start.elapsed()
}

/// A square room with pillars, and a box and a home in every other column.
fn big_room(side: usize) -> String {
    let tile = |row: usize, col: usize| match (row, col) {
        (1, 1) => '@',
        _ if row == 0 || col == 0 || row == side - 1 || col == side - 1 => '#',
        _ if row < 3 || col < 3 || col.is_multiple_of(2) => ' ',
        _ => ['#', ' ', ' ', '.', '$', ' '][row % 6],
    };
    (0..side).map(|row| (0..side).map(|col| tile(row, col)).chain(['\n']).collect::<String>()).collect()
}

/// Distinct levels of ordinary size.
fn collection(levels: usize) -> String {
    let pillars = |bits: usize| (0..8).map(|bit| if bits >> bit & 1 == 1 { '#' } else { ' ' }).collect::<String>();
    let level = |n: usize| {
        format!(
            "; Room {n}\n##########\n#@ $   . #\n#  $   . #\n#{}#\n#{}#\n#        #\n##########\n\n",
            pillars(n),
            pillars(n >> 8)
        )
    };
    (0..levels).map(level).collect()
}

fn start() {
    let desktop = Desktop::new();
    report("first frame, at the menu", (0..15).map(|_| timed(|| desktop.start(&[]))).collect());
    desktop.write("many.txt", &collection(2000));
    report(
        "first frame, with 2,000 levels' thumbnails",
        (0..15).map(|_| timed(|| desktop.start(&["many.txt"]))).collect(),
    );
}

/// Seconds of processor time, over all threads.
fn processor_time(process: u32) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).expect("Linux").flatten();
    let nanos = threads.filter_map(|thread| {
        std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
    });
    nanos.sum::<f64>() / 1e9
}

fn idle() {
    let desktop = Desktop::new();
    let game = desktop.start(&[]);
    for (place, keys) in [("at the menu", "Home"), ("in play, after a move with sound on", "Return Right")] {
        game.press(keys);
        std::thread::sleep(Duration::from_secs(5));
        let before = processor_time(game.process.0.id());
        std::thread::sleep(Duration::from_secs(10));
        println!("idle {place}: {:.3}% of a core", (processor_time(game.process.0.id()) - before) * 10.0);
    }
}

fn keys() {
    let desktop = Desktop::new();
    desktop.write("room.txt", &big_room(15));
    let game = desktop.start(&["room.txt"]);
    game.press(&"Right Down Left Up d a s w Down Up ".repeat(50));
    game.press("q Return");
    game.ended();
    let (stored, sent) = (desktop.progress("room.txt"), "rdlurldudu".repeat(50));
    let in_order =
        stored["history"].as_str().unwrap_or_default().chars().zip(sent.chars()).take_while(|(a, b)| a == b).count();
    println!("keys sent with no delay and applied in order: {in_order} of {}", sent.len());
}

fn frames() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let open = |name: &str, text: String, (width, height): (f32, f32)| {
        std::fs::write(folder.path().join(name), text).expect("a scratch file");
        let mut app = Driver::start(&folder.path().join("home"), Some(&folder.path().join(name)));
        app.resize(width, height);
        app.settle();
        app
    };
    let each_frame = |app: &mut Driver, keys: &[&str]| {
        (0..2000).map(|n| timed(|| (app.press(keys[n % keys.len()]), app.frame()))).collect()
    };
    for size in [(1280.0, 800.0), (2560.0, 1440.0)] {
        let mut app = open("room.txt", big_room(50), size);
        app.press("- - - - - - - -");
        report(
            &format!("a frame with a key, all of 50×50 in view at {size:?}"),
            each_frame(&mut app, &["→", "↓", "←", "↑"]),
        );
    }
    let mut app = open("large.txt", big_room(100), (1280.0, 800.0));
    app.press("E");
    report("a frame with a stroke in the editor, on 100×100", each_frame(&mut app, &["→", "Space", "←", "Del"]));
    let mut app = open("many.txt", collection(10_000), (1280.0, 800.0));
    report("a frame scrolling through 10,000 levels", each_frame(&mut app, &["↓"]));

    std::fs::write(folder.path().join("some.txt"), collection(2000)).expect("a scratch file");
    let opening = |app: &mut Driver| {
        app.press("Ctrl+O");
        app.type_text(&folder.path().join("some.txt").to_string_lossy());
        timed(|| (app.press("Enter"), app.finish_loading()))
    };
    report("from Enter to the thumbnails of 2,000 levels", (0..15).map(|_| opening(&mut app)).collect());
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string(Path::new("/proc/self/status")).unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

fn soak() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (mut app, mut random) = (Driver::start(folder.path(), None), Pcg64Mcg::new(1));
    let mut visits = std::collections::BTreeMap::<String, usize>::new();
    for tens_of_thousands in 1..=10 {
        for _ in 0..10_000 {
            app.stumble(random.next_u64());
            *visits.entry(app.describe().split(':').next().unwrap_or_default().to_owned()).or_default() += 1;
        }
        println!("after {tens_of_thousands}0,000 random inputs: {:.1} MB resident", resident_megabytes());
    }
    println!("inputs by scene: {visits:?}");
}
