//! How fast the solver is on collections of Sokoban levels, and how short its solutions are.
//!
//! `cargo bench --bench solver -- [OPTION | FILE]...` takes each file under the options before it:
//!
//! - `--group NAME`: what is measured; `solve` at first
//!   - `solve`: how many levels are solved
//!   - `shorten`: what the optimiser makes of each level's stored solution, or else of plain `solve`'s
//!   - `excess`: how far `solve --for` ends above the fewest, where ten times as long proves those
//!   - `par`: how many levels `--optimal` decides, and how far above par plain `solve` ends within 100 ms
//! - `--seconds N`: the limit for each level; 10 at first
//! - `--levels A-B` and `--every N`: a part of the file; all of it at first
//! - `--for moves|pushes`: moves at first
//! - `--threads N`: 1 at first
//! - `--rules classic|mover`: Classic at first
//! - `--aim first|short|fewest`: `short` at first, as in `mr-mover solve`
//!
//! In place of a file, `open` is 60 seeded rooms of 15×15 with four to six boxes, under the lock.
//! With no file it takes the built-in rooms, then checks the time limit on boards that are too hard.

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mr_mover::internal::campaign::chapters;
use mr_mover::internal::format::{Loaded, read_file};
use mr_mover::internal::grid::{Dir, Grid, Pos};
use mr_mover::internal::level::{Board, Dialect, Level, Room, Rules, Tile};
use mr_mover::internal::rules::Position;
use mr_mover::internal::solve::{Aim, Answer, Limits, Metric, OptimiserTask, optimise, solve_on};

struct Options {
    limit: Duration,
    rules: Rules,
    aim: Aim,
    group: fn(&[Loaded], &Options),
    levels: RangeInclusive<usize>,
    every: usize,
    metric: Metric,
    threads: usize,
}

impl Options {
    fn task(&self) -> OptimiserTask<'static> {
        OptimiserTask { threads: self.threads, ..OptimiserTask::new(self.metric) }
    }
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
    fn report(&self, name: &str) {
        let Tally { solved, impossible, unknown, moves, times } = self;
        let (total, slowest): (Duration, _) = (times.iter().sum(), times.iter().max().copied().unwrap_or_default());
        let quick = times.iter().filter(|time| time.as_millis() < 100).count();
        println!(
            "{name}: {solved} solved in {moves} moves, {impossible} impossible, {quick} within 100 ms, \
             {total:.2?} together, slowest {slowest:.2?}, unknown {unknown:?}"
        );
    }
}

fn solve_all(levels: &[Level], options: &Options) -> Tally {
    let mut tally = Tally::default();
    for (number, level) in (1..).zip(levels) {
        let (position, began) = (Position::start(&level.board), Instant::now());
        let answer = solve_on(options.threads, &position, options.aim, &Limits::time(options.limit));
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

fn measure_solving(levels: &[Loaded], options: &Options) {
    let levels: Vec<Level> = levels.iter().map(|loaded| Level::clone(&loaded.level)).collect();
    solve_all(&levels, options).report(&format!("  {:?}", options.aim));
}

fn solution(position: &Position, aim: Aim, limit: Duration) -> Option<Vec<Dir>> {
    match solve_on(1, position, aim, &Limits::time(limit)) {
        Answer::Solved { moves, .. } => Some(moves),
        Answer::Impossible | Answer::Unknown => None,
    }
}

/// What the metric counts first.
fn length(position: &Position, moves: &[Dir], metric: Metric) -> usize {
    let lurd = position.winning_lurd(moves).expect("a solution wins");
    metric.rank(lurd.len(), lurd.bytes().filter(u8::is_ascii_uppercase).count()).0
}

/// Prints the sums of pairs of lengths, and how the first of each pair compares with the second.
fn report_lengths(what: &str, pairs: &[(usize, usize)]) {
    let (ours, other) = pairs.iter().fold((0, 0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
    let percent = |(ours, other): (usize, usize)| 100.0 * (ours as f64 / other as f64 - 1.0);
    let mean = pairs.iter().copied().map(percent).sum::<f64>() / pairs.len() as f64;
    let most = pairs.iter().copied().map(percent).fold(f64::MIN, f64::max);
    let sums = percent((ours, other));
    println!(
        "  {what}, {} levels: {ours} against {other}, {sums:+.2}%; mean {mean:+.2}%, worst {most:+.1}%",
        pairs.len()
    );
}

fn measure_shortening(levels: &[Loaded], options: &Options) {
    let mut pairs = Vec::new();
    let mut slowest = Duration::ZERO;
    for loaded in levels {
        let position = Position::start(&loaded.level.board);
        let stored = loaded.level.notes.solution.clone();
        let Some(start) = stored.or_else(|| solution(&position, Aim::Short, options.limit)) else { continue };
        let began = Instant::now();
        let best = optimise(&position, &start, &options.task(), &Limits::time(options.limit)).expect("the start wins");
        slowest = slowest.max(began.elapsed());
        pairs.push((length(&position, &best.moves, options.metric), length(&position, &start, options.metric)));
    }
    report_lengths(&format!("{} against the start, slowest {slowest:.2?}", options.metric.key()), &pairs);
}

fn measure_excess(levels: &[Loaded], options: &Options) {
    let mut pairs = Vec::new();
    for loaded in levels {
        let position = Position::start(&loaded.level.board);
        let began = Instant::now();
        let Some(first) = solution(&position, Aim::First, options.limit) else { continue };
        let limits = Limits::time(options.limit.saturating_sub(began.elapsed()));
        let best = optimise(&position, &first, &options.task(), &limits).expect("the start wins");
        let proof = OptimiserTask { wants_proof: true, ..options.task() };
        let fewest = match best.optimal {
            true => best.clone(),
            false => optimise(&position, &best.moves, &proof, &Limits::time(10 * options.limit)).expect("it wins"),
        };
        if fewest.optimal {
            pairs.push([best, fewest].map(|found| length(&position, &found.moves, options.metric)).into());
        }
    }
    report_lengths(&format!("{} against the proven fewest", options.metric.key()), &pairs);
}

fn measure_par(levels: &[Loaded], options: &Options) {
    let mut pairs = Vec::new();
    let mut impossible = 0;
    for loaded in levels {
        let position = Position::start(&loaded.level.board);
        match solve_on(1, &position, Aim::Fewest, &Limits::time(options.limit)) {
            Answer::Solved { moves, .. } => {
                let quick = solution(&position, Aim::Short, Duration::from_millis(100));
                pairs.push(quick.map(|quick| (quick.len(), moves.len())));
            }
            Answer::Impossible => impossible += 1,
            Answer::Unknown => {}
        }
    }
    println!("  {} decided, of which {impossible} impossible", pairs.len() + impossible);
    report_lengths("plain solve within 100 ms against par", &Vec::from_iter(pairs.into_iter().flatten()));
}

/// A walled room of 15×15 with six more wall tiles. No box begins next to the outer wall.
fn open_room(seed: u64) -> Level {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 77;
    let mut tiles =
        Grid::from_fn(15, 15, |pos| if pos.row % 14 == 0 || pos.col % 14 == 0 { Tile::WALL } else { Tile::FLOOR });
    let mut place = |tile: Tile, margin: usize| loop {
        let [row, col] = [(); 2].map(|()| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            margin + (state >> 33) as usize % (15 - 2 * margin)
        });
        let pos = Pos::new(row, col);
        if tiles[pos] == Tile::FLOOR {
            tiles[pos] = tile;
            break pos;
        }
    };
    for _ in 0..4 + seed % 3 {
        place(Tile::BOX, 2);
        place(Tile::HOME, 1);
    }
    for _ in 0..6 {
        place(Tile::WALL, 1);
    }
    let avatar = place(Tile::FLOOR, 1);
    Level::new(Board::Push(Room::new(tiles, avatar, Rules::Mover, Dialect::Room).expect("a valid room")), "Open")
}

fn measure_file(path: &str, options: &Options) -> Result<(), String> {
    let all: Vec<Loaded> = if path == "open" {
        (0..60).map(|seed| Loaded::new(Arc::new(open_room(seed)))).collect()
    } else {
        let collection = read_file(Path::new(path)).map_err(|problem| problem.describe(path))?;
        collection.entries.iter().flatten().map(|loaded| loaded.with_rules(options.rules)).collect()
    };
    let wanted = (1..).zip(all).filter(|(number, _)| options.levels.contains(number)).step_by(options.every);
    let levels: Vec<Loaded> = wanted.map(|(_, loaded)| loaded).collect();
    println!("{path}, {} levels, {:?} each, threads: {}", levels.len(), options.limit, options.threads);
    (options.group)(&levels, options);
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
    solve_all(&rooms, &options).report("built-in rooms, Fewest");
    let hard = [(15, 6), (24, 30), (50, 120), (256, 8), (256, 64), (256, 3000)];
    let hard: Vec<Level> =
        hard.iter().flat_map(|&(side, boxes)| [false, true].map(|pillars| scattered(side, boxes, pillars))).collect();
    for (aim, millis) in [(Aim::Short, 100), (Aim::Fewest, 100), (Aim::Fewest, 3000)] {
        (options.aim, options.limit) = (aim, Duration::from_millis(millis));
        solve_all(&hard, &options).report(&format!("scattered boxes up to 256×256, {aim:?}, {millis} ms each"));
    }
}

fn run() -> Result<(), String> {
    let mut options = Options {
        limit: Duration::from_secs(10),
        rules: Rules::Classic,
        aim: Aim::Short,
        group: measure_solving,
        levels: 1..=usize::MAX,
        every: 1,
        metric: Metric::Moves,
        threads: 1,
    };
    let (mut words, mut files) = (std::env::args().skip(1).filter(|word| word != "--bench"), 0);
    while let Some(word) = words.next() {
        if !word.starts_with("--") {
            measure_file(&word, &options)?;
            files += 1;
            continue;
        }
        let value = words.next().unwrap_or_default();
        let seconds = value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let number = |text: &str| {
            text.parse().ok().filter(|&number: &usize| number > 0).ok_or(format!("{word} takes numbers from 1"))
        };
        match (word.as_str(), value.as_str(), seconds) {
            ("--seconds", _, Some(limit)) => options.limit = limit,
            ("--rules", "classic", _) => options.rules = Rules::Classic,
            ("--rules", "mover", _) => options.rules = Rules::Mover,
            ("--aim", "first", _) => options.aim = Aim::First,
            ("--aim", "short", _) => options.aim = Aim::Short,
            ("--aim", "fewest", _) => options.aim = Aim::Fewest,
            ("--group", "solve", _) => options.group = measure_solving,
            ("--group", "shorten", _) => options.group = measure_shortening,
            ("--group", "excess", _) => options.group = measure_excess,
            ("--group", "par", _) => options.group = measure_par,
            ("--for", "moves", _) => options.metric = Metric::Moves,
            ("--for", "pushes", _) => options.metric = Metric::Pushes,
            ("--threads", ..) => options.threads = number(&value)?,
            ("--every", ..) => options.every = number(&value)?,
            ("--levels", ..) => {
                let (first, last) = value.split_once('-').unwrap_or((&value, &value));
                options.levels = number(first)?..=number(last)?;
            }
            _ => return Err(format!("no such option: {word} {value}")),
        }
    }
    if files == 0 {
        measure_built_in(options);
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
