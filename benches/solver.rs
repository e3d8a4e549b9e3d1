//! How fast the solver is on collections of Sokoban levels, on one core.
//!
//! `cargo bench --bench solver -- [OPTION | FILE]...` takes each file under the options before it:
//!
//! - `--seconds N`: the limit for each level; 10 at first
//! - `--rules classic|mover`: Classic at first
//! - `--aim first|short|fewest`: `short` at first, as in `mr-mover solve`
//! - `--peer on|off`: whether the `soukoban` crate's solver runs too; off at first
//!
//! With no file it takes the built-in rooms, then checks the time limit on boards that are too hard.

use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use mr_mover::internal::campaign::chapters;
use mr_mover::internal::format::{read_file, sokoban_text};
use mr_mover::internal::grid::{Grid, Pos};
use mr_mover::internal::level::{Board, Dialect, Level, Room, Rules, Tile};
use mr_mover::internal::rules::Position;
use mr_mover::internal::solve::{Aim, Answer, Limits, solve};
use soukoban::solver::{Algorithm, Solver, Strategy};

struct Options {
    limit: Duration,
    rules: Rules,
    aim: Aim,
    peer: bool,
}

#[derive(Default)]
struct Tally {
    solved: usize,
    impossible: usize,
    /// Level numbers.
    unknown: Vec<usize>,
    moves: usize,
    times: Vec<Duration>,
}

impl Tally {
    /// Prints a row, and gives the time for all the levels.
    fn report(&self, name: &str) -> Duration {
        let Tally { solved, impossible, unknown, moves, times } = self;
        let (total, slowest): (Duration, _) = (times.iter().sum(), times.iter().max().copied().unwrap_or_default());
        let quick = times.iter().filter(|time| time.as_millis() < 100).count();
        println!(
            "{name}: {solved} solved in {moves} moves, {impossible} impossible, {quick} within 100 ms, \
             {total:.2?} together, slowest {slowest:.2?}, unknown {unknown:?}"
        );
        total
    }
}

fn ours(levels: &[Level], options: &Options) -> Tally {
    let mut tally = Tally::default();
    for (number, level) in (1..).zip(levels) {
        let (position, began) = (Position::start(&level.board), Instant::now());
        let answer = solve(&position, options.aim, &Limits::time(options.limit));
        tally.times.push(began.elapsed());
        match answer {
            Answer::Solved { moves, .. } => {
                assert!(position.winning_lurd(&moves).is_some(), "the solution of level {number} does not win");
                tally.solved += 1;
                tally.moves += moves.len();
            }
            Answer::Impossible => tally.impossible += 1,
            Answer::Unknown => tally.unknown.push(number),
        }
    }
    tally
}

/// The peer's quickest strategy. It knows only Classic rules, and has no limit but a request to stop.
fn peers(levels: &[Level], limit: Duration) -> Tally {
    let mut tally = Tally::default();
    for (number, level) in (1..).zip(levels) {
        let Ok(Ok(peer_level)) = sokoban_text(level).map(|text| text.parse::<soukoban::level::Level>()) else {
            tally.unknown.push(number);
            continue;
        };
        let began = Instant::now();
        let solver = Arc::new(Solver::new(peer_level.map().clone(), Strategy::Quick));
        let ((done, is_done), timed) = (mpsc::channel::<()>(), Arc::clone(&solver));
        std::thread::spawn(move || is_done.recv_timeout(limit).map_err(|_| timed.request_stop()));
        let answer = solver.search(Algorithm::AStar);
        tally.times.push(began.elapsed());
        drop(done);
        match answer {
            Ok(actions) => (tally.solved, tally.moves) = (tally.solved + 1, tally.moves + actions.moves()),
            Err(_) => tally.unknown.push(number),
        }
    }
    tally
}

fn measure_file(path: &str, options: &Options) -> Result<(), String> {
    let collection = read_file(Path::new(path)).map_err(|problem| problem.describe(path))?;
    let levels: Vec<Level> =
        collection.entries.iter().flatten().map(|loaded| loaded.level.with_rules(options.rules)).collect();
    let Options { limit, rules, aim, .. } = options;
    let name = format!("{path}, {} levels, {rules:?}, {aim:?}, {limit:?} each", levels.len());
    let our_time = ours(&levels, options).report(&name);
    if options.peer {
        let peer_time = peers(&levels, *limit).report("  soukoban");
        println!("  soukoban takes {:.0} times as long", peer_time.div_duration_f64(our_time));
    }
    Ok(())
}

/// A square with this many boxes and homes scattered on it, among pillars if asked.
fn scattered(side: usize, boxes: usize, pillars: bool) -> Level {
    let is_pillar = |pos: Pos| pillars && pos.row % 3 == 2 && pos.col % 3 == 2;
    let mut tiles = Grid::from_fn(side, side, |pos| if is_pillar(pos) { Tile::WALL } else { Tile::FLOOR });
    let mut spots: Vec<Pos> = tiles.positions().filter(|pos| pos.row % 3 == 1 && pos.col % 3 == 1).collect();
    spots.retain(|pos| usize::from(pos.row.max(pos.col)) + 1 < side);
    spots.sort_by_key(|pos| (u32::from(pos.row) << 16 | u32::from(pos.col)).wrapping_mul(0x9e37_79b9).swap_bytes());
    for pair in spots.chunks_exact(2).take(boxes) {
        (tiles[pair[0]], tiles[pair[1]]) = (Tile::BOX, Tile::HOME);
    }
    let room = Room::new(tiles, Pos::new(0, 0), Rules::Classic, Dialect::Room).expect("a valid room");
    Level::new(Board::Push(room), "Scattered")
}

fn measure_built_in(mut options: Options) {
    let levels = chapters().iter().flat_map(|chapter| &chapter.levels).filter(|level| level.board.rules().is_some());
    let rooms: Vec<Level> = levels.map(|level| Level::clone(level)).collect();
    options.aim = Aim::Fewest;
    ours(&rooms, &options).report("built-in rooms, Fewest");
    let hard = [(15, 6), (24, 30), (50, 120), (256, 8), (256, 64), (256, 3000)];
    let hard: Vec<Level> =
        hard.iter().flat_map(|&(side, boxes)| [false, true].map(|pillars| scattered(side, boxes, pillars))).collect();
    for (aim, millis) in [(Aim::Short, 100), (Aim::Fewest, 100), (Aim::Fewest, 3000)] {
        (options.aim, options.limit) = (aim, Duration::from_millis(millis));
        ours(&hard, &options).report(&format!("scattered boxes up to 256×256, {aim:?}, {millis} ms each"));
    }
}

fn run() -> Result<(), String> {
    let mut options = Options { limit: Duration::from_secs(10), rules: Rules::Classic, aim: Aim::Short, peer: false };
    let (mut words, mut files) = (std::env::args().skip(1).filter(|word| word != "--bench"), 0);
    while let Some(word) = words.next() {
        if !word.starts_with("--") {
            measure_file(&word, &options)?;
            files += 1;
            continue;
        }
        let value = words.next().unwrap_or_default();
        let seconds = value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        match (word.as_str(), value.as_str(), seconds) {
            ("--seconds", _, Some(limit)) => options.limit = limit,
            ("--rules", "classic", _) => options.rules = Rules::Classic,
            ("--rules", "mover", _) => options.rules = Rules::Mover,
            ("--aim", "first", _) => options.aim = Aim::First,
            ("--aim", "short", _) => options.aim = Aim::Short,
            ("--aim", "fewest", _) => options.aim = Aim::Fewest,
            ("--peer", "on" | "off", _) => options.peer = value == "on",
            _ => return Err(format!("no such option: {word} {value}")),
        }
    }
    if files == 0 {
        measure_built_in(options);
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory, the peer's included: {}", peak.trim());
    }
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
