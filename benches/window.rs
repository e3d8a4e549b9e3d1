//! What the player feels: the first frame, idle cost, lost keys, work per frame and memory.
//!
//! `cargo bench --bench window [PART...]`, with parts `start`, `idle`, `pad`, `keys`, `frames`, `library`, `town`, `resize` and `soak`.
//! The first four run the real program under Xvfb, and need Linux.

#[path = "../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod desktop;
#[path = "../tests/window/mock_pads.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod mock_pads;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use desktop::Desktop;
use mr_mover::internal::Driver;
use mr_mover::internal::campaign::chapters;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 9] = [
        ("start", start),
        ("idle", idle),
        ("pad", pad),
        ("keys", keys),
        ("frames", frames),
        ("library", library),
        ("town", town),
        ("resize", resize),
        ("soak", soak),
    ];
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
fn collection(levels: std::ops::Range<usize>) -> String {
    let pillars = |bits: usize| (0..8).map(|bit| if bits >> bit & 1 == 1 { '#' } else { ' ' }).collect::<String>();
    let level = |n: usize| {
        format!(
            "; Room {n}\n##########\n#@ $   . #\n#  $   . #\n#{}#\n#{}#\n#        #\n##########\n\n",
            pillars(n),
            pillars(n >> 8)
        )
    };
    levels.map(level).collect()
}

fn start() {
    let desktop = Desktop::new();
    println!("the executable: {:.1} MB", std::fs::metadata(desktop::BINARY).expect("it was built").len() as f64 / 1e6);
    report("first frame, with the town", (0..15).map(|_| timed(|| desktop.start(&[]))).collect());
    desktop.write("many.txt", &collection(0..2000));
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

/// Stands in for a sound card: ALSA writes into a pipe, which a thread empties as fast as a speaker would.
/// Returns the setting that points ALSA at it, and the count of bytes played.
fn sound_card(desktop: &Desktop) -> (PathBuf, Arc<AtomicUsize>) {
    const BYTES_A_SECOND: f64 = 2.0 * 48_000.0;
    let pipe = desktop.path("speaker");
    assert!(desktop.command("mkfifo").arg(&pipe).status().expect("Linux").success());
    desktop.write(
        "alsa.conf",
        &format!("pcm.default {{ type file; file {pipe:?}; format raw; slave.pcm {{ type null }} }}"),
    );
    let played = Arc::new(AtomicUsize::new(0));
    let count = played.clone();
    // Open for writing too, the pipe neither waits for the game nor ends with it.
    let mut pipe = std::fs::File::options().read(true).write(true).open(pipe).expect("the pipe was made");
    std::thread::spawn(move || {
        while let Ok(bytes) = pipe.read(&mut [0; 4096]) {
            count.fetch_add(bytes, Ordering::Relaxed);
            std::thread::sleep(Duration::from_secs_f64(bytes as f64 / BYTES_A_SECOND));
        }
    });
    (desktop.path("alsa.conf"), played)
}

fn idle() {
    const SECONDS: u64 = 3;
    for (music, percent) in [("off", 0), ("on", 50)] {
        let desktop = Desktop::new();
        std::fs::create_dir(desktop.path("home")).expect("a scratch folder");
        desktop.write("home/settings.json", &format!(r#"{{"version":1,"data":{{"music_percent":{percent}}}}}"#));
        let (alsa_setting, played) = sound_card(&desktop);
        let game = desktop.start_with(&[], &[("ALSA_CONFIG_PATH", &alsa_setting)]);
        for (place, keys) in [("in the town", "Home"), ("in a room, after a move", "Return Right")] {
            game.press(keys);
            std::thread::sleep(Duration::from_secs(4));
            let before = (processor_time(game.process.0.id()), played.load(Ordering::Relaxed));
            std::thread::sleep(Duration::from_secs(SECONDS));
            let share = (processor_time(game.process.0.id()) - before.0) / SECONDS as f64 * 100.0;
            let sound = (played.load(Ordering::Relaxed) - before.1) / 1000;
            println!("idle {place}, music {music}: {share:.3}% of a core, with {sound} kB of sound played");
        }
    }
}

fn pad() {
    use mock_pads::{AXIS, Sockets, XBOX};
    let desktop = Desktop::new();
    let sockets = Sockets::new(&desktop);
    let mut pad = sockets.plug_in(&XBOX);
    desktop.write("room.txt", "#####\n#@$.#\n#####\n");
    let mut game = desktop.start_with(&["room.txt"], &sockets.variables());
    pad.tap(0x133);
    game.expect("nothing to undo");
    std::thread::sleep(Duration::from_secs(4));
    for (what, trembles) in [("at rest", false), ("whose stick trembles", true)] {
        let (start, before) = (Instant::now(), processor_time(game.process.0.id()));
        for tick in 0..750 {
            if trembles {
                pad.report(&[(AXIS, 0, tick % 7 * 300)]);
            }
            std::thread::sleep(Duration::from_millis(4));
        }
        let share = (processor_time(game.process.0.id()) - before) / start.elapsed().as_secs_f64() * 100.0;
        println!("idle with a pad {what}: {share:.3}% of a core");
    }
}

fn keys() {
    let desktop = Desktop::new();
    desktop.write("room.txt", &big_room(15));
    let game = desktop.start(&["room.txt"]);
    game.press_at_once(&"Right Down Left Up d a s w Down Up ".repeat(50));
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
        app.press("Ctrl+W → Enter");
        report(&format!("the same in a skin at {size:?}"), each_frame(&mut app, &["→", "↓", "←", "↑"]));
        app.press("Ctrl+W ← Enter");
    }
    let mut app = open("large.txt", big_room(100), (1280.0, 800.0));
    app.press("E");
    report("a frame with a stroke in the editor, on 100×100", each_frame(&mut app, &["→", "Space", "←", "Del"]));
    let mut app = open("many.txt", collection(0..10_000), (1280.0, 800.0));
    report("a frame scrolling through 10,000 levels", each_frame(&mut app, &["↓"]));

    std::fs::write(folder.path().join("some.txt"), collection(0..2000)).expect("a scratch file");
    let opening = |app: &mut Driver| {
        app.press("Ctrl+O");
        app.type_text(&folder.path().join("some.txt").to_string_lossy());
        timed(|| (app.press("Enter"), app.finish_loading()))
    };
    report("from Enter to the thumbnails of 2,000 levels", (0..15).map(|_| opening(&mut app)).collect());
}

/// 500 collections of 80 levels. Every fourth collection is solved.
fn library() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (home, levels) = (folder.path().join("home"), folder.path().join("levels"));
    std::fs::create_dir(&levels).expect("a scratch folder");
    for n in 0..500 {
        let mut text =
            format!("Title: Collection {n}\nAuthor: Author {}\n\n{}", n % 40, collection(80 * n..80 * (n + 1)));
        if n % 4 == 0 {
            text = text.replace("#\n\n", "#\n\nSolution\nrRRRRlllldRRRR\n\n");
        }
        std::fs::write(levels.join(format!("{n}.sok")), text).expect("a scratch file");
    }
    let import =
        std::process::Command::new(desktop::BINARY).arg("import").arg(&levels).env("MR_MOVER_HOME", &home).output();
    assert!(import.expect("it was built").status.success());
    let open = || {
        let mut app = Driver::start(&home, Some(&levels));
        app.resize(1280.0, 800.0);
        app.settle();
        app
    };
    report("from the start to a library of 40,000 levels, the first time", vec![timed(open)]);
    report("the same once it has been seen", (0..7).map(|_| timed(open)).collect());
    let mut app = open();
    let scroll = |app: &mut Driver| {
        (0..1500).map(|n| timed(|| (app.press(if n / 150 % 2 == 0 { "↓" } else { "↑" }), app.frame()))).collect()
    };
    report("a frame scrolling through its 500 collections", scroll(&mut app));
    app.press("/");
    report(
        "a frame with a letter of a search",
        ["R", "O", "O", "M"].map(|key| timed(|| (app.press(key), app.frame()))).into(),
    );
    report("a frame scrolling through 40,000 levels that it found", scroll(&mut app));
    println!("with all of them found: {:.0} MB resident", resident_megabytes());
}

/// The time of each of the next frames.
fn next_frames(app: &mut Driver, frames: usize) -> Vec<Duration> {
    (0..frames).map(|_| timed(|| app.frame())).collect()
}

/// Wins every building's main rooms in turn, which ends at the start of the ending.
fn town() {
    for (width, height) in [(1280.0, 800.0), (2560.0, 1440.0)] {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut app = Driver::start(folder.path(), None);
        app.resize(width, height);
        app.settle();
        let (mut lighting, mut driving, mut endings) = (Vec::new(), Vec::new(), Vec::new());
        for main_rooms in chapters().iter().filter_map(|it| Some(&it.levels[..it.building?.main_rooms])) {
            for room in main_rooms {
                app.press("Enter");
                let moves = room.notes.solution.as_ref().expect("each room has its solution");
                moves.iter().for_each(|&dir| app.press(["↑", "→", "↓", "←"][dir as usize]));
            }
            app.press("Enter");
            assert!(app.describe().starts_with("thanks"));
            lighting.extend(next_frames(&mut app, 200));
            app.press("Enter");
            if !app.describe().starts_with("picker") {
                endings.extend(next_frames(&mut app, 1500));
                app.press("Enter");
            }
            driving.extend(next_frames(&mut app, 120));
        }
        assert!(app.describe().starts_with("homecoming"));
        report(&format!("a frame of a building lighting up at {width}×{height}"), lighting);
        report(&format!("a frame of the van driving on at {width}×{height}"), driving);
        report(&format!("a frame of the endings at {width}×{height}"), endings);
    }
}

/// Drags the window's corner from 640×480 to 2560×1440, and then jumps between sizes as full screen does.
fn resize() {
    let dragged = (0..=120).map(|step| (640.0 + 16.0 * step as f32, 480.0 + 8.0 * step as f32));
    let jumps =
        [(1280.0, 800.0), (2560.0, 1440.0), (640.0, 480.0), (1920.0, 1080.0), (2560.0, 1400.0), (1280.0, 800.0)];
    for (place, keys) in [("the town", ""), ("the Sokoban tab", "Tab"), ("a room of the Manor", "8 Enter")] {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut app = Driver::start(folder.path(), None);
        app.press(keys);
        app.settle();
        let mut frames_at = |(width, height): (f32, f32), frames: usize| {
            app.resize(width, height);
            next_frames(&mut app, frames)
        };
        report(
            &format!("a frame after a jump in size, in {place}"),
            jumps.into_iter().flat_map(|size| frames_at(size, 4)).collect(),
        );
        report(
            &format!("a frame while dragging the size, in {place}"),
            dragged.clone().flat_map(|size| frames_at(size, 1)).collect(),
        );
    }
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string(Path::new("/proc/self/status")).unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

/// What has been allocated and not freed. The resident size also counts freed memory that the allocator keeps.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "it calls the C library")]
fn heap_megabytes() -> f64 {
    // SAFETY: it takes no arguments and only reads the allocator's counters.
    let heap = unsafe { libc::mallinfo2() };
    (heap.uordblks + heap.hblkhd) as f64 / 1024.0 / 1024.0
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
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        println!("  of which {:.1} MB is heap in use", heap_megabytes());
    }
    println!("inputs by scene: {visits:?}");
}
