//! How long the coach and the editor keep the player waiting, on every built-in level.
//!
//! `cargo bench --bench coach` exits with 1 if a target is missed. `-- reasons` runs only the reasons for losses, and
//! `-- FILE [SEED]` measures those on the levels of a file.

mod reasons;

use std::hint::black_box;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mr_mover::internal::campaign::chapters;
use mr_mover::internal::coach::{BoxRoutes, Outlook, hint, maze_hint, outlook};
use mr_mover::internal::draft::{Draft, DraftBoard, Edit, brushes, judge};
use mr_mover::internal::grid::{Dir, Grid, Pos};
use mr_mover::internal::level::{Dialect, Game, Level, Room, Rules, Side, Tile};
use mr_mover::internal::rules::push::PushState;
use mr_mover::internal::session::Session;
use mr_mover::internal::solve::{Limits, rewind};

const TARGET: Duration = Duration::from_millis(100);
const GAMES_PER_LEVEL: usize = 10;
const STROKES_PER_LEVEL: usize = 10;

/// The same numbers on every run.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let answer = black_box(work());
        self.0.push(began.elapsed());
        answer
    }

    /// Prints a row, and says whether the target holds at this percentile.
    fn report(self, name: &str, judged_at: usize) -> bool {
        self.report_within(name, judged_at, TARGET)
    }

    fn report_within(mut self, name: &str, judged_at: usize, target: Duration) -> bool {
        self.0.sort_unstable();
        let at = |percent: usize| self.0[(self.0.len() - 1) * percent / 100];
        let [median, slow, worst] = [50, 99, 100].map(|percent| at(percent).as_secs_f64() * 1000.0);
        let met = at(judged_at) <= target;
        let outcome = if met { "met" } else { "MISSED" };
        println!("{name:<28}{:>7}{median:>11.2}{slow:>11.2}{worst:>11.2}   p{judged_at} {outcome}", self.0.len());
        met
    }
}

fn print_heading(target: &str) {
    println!("{:<28}{:>7}{:>11}{:>11}{:>11}   within {target}", "", "times", "median ms", "p99 ms", "worst ms");
}

fn limits() -> Limits {
    Limits::time(Duration::from_secs(10))
}

/// Part of the solution, then some keys at random.
fn strayed(level: &Arc<Level>, dice: &mut Dice) -> Session {
    let mut session = Session::new(level.clone());
    let solution = level.notes.solution.as_deref().expect("a built-in level has a solution");
    let right = solution[..dice.below(solution.len())].to_vec();
    let random: Vec<Dir> = (0..dice.below(40)).map(|_| Dir::ALL[dice.below(4)]).collect();
    right.into_iter().chain(random).for_each(|dir| _ = session.play(dir));
    session
}

/// With no plan to follow, which is the slow case.
fn ask_coach(session: &Session, hints: &mut Times, rewinds: &mut Times) {
    let is_lost = hints.measure(|| {
        if session.level().board.game() == Game::Maze {
            return maze_hint(session, &limits()).rungs.is_empty();
        }
        match outlook(session.position(), None, &limits()) {
            Outlook::Winnable(moves) => hint(session.position(), &moves, None, &limits()).rungs.is_empty(),
            Outlook::Lost(_) => true,
            Outlook::Unknown => panic!("no answer for {}", session.level().notes.title),
        }
    });
    if is_lost {
        rewinds.measure(|| rewind(&session.first_position(), &session.dirs(), &limits())).expect("it could be won");
    }
}

/// The level after one stroke that leaves it a valid level, so that there is something to solve.
fn stroked(level: &Level, dice: &mut Dice) -> DraftBoard {
    let (width, height) = level.board.size();
    loop {
        let mut draft = Draft::new(DraftBoard::of(level));
        let pos = Pos::new(dice.below(height), dice.below(width));
        match &Vec::from_iter(brushes(level.board.game()))[..] {
            [] => Side::of(pos, Dir::ALL[dice.below(4)], width).into_iter().for_each(|side| {
                draft.apply(Edit::SetWall(side, !draft.board().has_wall(side)));
            }),
            brushes => draft.apply(Edit::Paint(pos, brushes[dice.below(brushes.len())])),
        }
        if draft.can_undo() && draft.board().level().is_ok() {
            return draft.board().clone();
        }
    }
}

/// Picking up a box and dropping it, on the biggest board with a sixth of it walls.
fn drag_boxes(dice: &mut Dice) -> Times {
    let origin = Pos::new(128, 128);
    let mut tiles = Grid::from_fn(256, 256, |pos| {
        let is_clear = pos.row.abs_diff(origin.row) < 4 && pos.col.abs_diff(origin.col) < 4;
        if !is_clear && dice.below(6) == 0 { Tile::WALL } else { Tile::FLOOR }
    });
    (tiles[origin], tiles[Pos::new(0, 0)]) = (Tile::BOX, Tile::HOME);
    let room = Room::new(tiles, origin.step(Dir::Up), Rules::Mover, Dialect::Room).expect("a valid room");
    let (state, mut times) = (PushState::start(&room), Times::default());
    for _ in 0..100 {
        let target = Pos::new(dice.below(256), dice.below(256));
        times.measure(|| BoxRoutes::new(&state, origin).moves_to(target));
    }
    times
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let seed = words.get(1).map_or(3, |word| word.parse().expect("the seed is a number"));
    let has_met_reasons = match words.first().map(String::as_str) {
        None => reasons::on_small_rooms(),
        Some("reasons") => return ExitCode::from(u8::from(!reasons::on_small_rooms())),
        Some(file) => return ExitCode::from(u8::from(!reasons::on_file(file, seed))),
    };
    let dice = &mut Dice(1);
    let [mut hints, mut rewinds, mut rooms, mut others] = <[Times; 4]>::default();
    for level in chapters().iter().flat_map(|chapter| &chapter.levels) {
        for _ in 0..GAMES_PER_LEVEL {
            ask_coach(&strayed(level, dice), &mut hints, &mut rewinds);
        }
        for _ in 0..STROKES_PER_LEVEL {
            let board = stroked(level, dice);
            let verdicts = if board.rules().is_some() { &mut rooms } else { &mut others };
            verdicts.measure(|| judge(&board, &limits()));
        }
    }
    print_heading("100 ms");
    let met = [
        has_met_reasons,
        hints.report("hint, or reason for a loss", 99),
        rewinds.report("rewind", 99),
        rooms.report("verdict on a room", 50),
        others.report("verdict on a map or maze", 50),
        drag_boxes(dice).report("dragging a box on 256×256", 50),
    ];
    ExitCode::from(u8::from(met.contains(&false)))
}
