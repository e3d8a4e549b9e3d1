//! The kinds of reason and the time to find them, over the first lost positions of random play.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::{Duration, Instant};

use mr_mover::internal::campaign::chapters;
use mr_mover::internal::cancel::Cancel;
use mr_mover::internal::coach::{Loss, LossKind, Outlook, Played, quick_outlook};
use mr_mover::internal::format::read_file;
use mr_mover::internal::generate::{DIFFICULTIES, Kind, Recipe, generate};
use mr_mover::internal::grid::Dir;
use mr_mover::internal::level::{Board, Level};
use mr_mover::internal::rules::Position;
use mr_mover::internal::solve::Limits;

use super::{Dice, Times, print_heading};

const GAMES_PER_ROOM: usize = 12;
const SEEDS: u64 = 3;
const MOST_KEYS: usize = 400;
/// The most that may fall to `other`, of the losses that are not `corner`, `frozen` or `wall`.
const MOST_PERCENT_OTHER: f64 = 15.0;
/// As the window allows the check that follows a move.
const CHECK: Duration = Duration::from_millis(1500);

#[derive(Default)]
struct Losses {
    seen: HashSet<Position>,
    kinds: BTreeMap<LossKind, usize>,
    /// From the move to its reason, with the proof that the game is lost.
    times: Times,
    subtle_times: Times,
    unnarrowed: usize,
    undecided: usize,
}

fn is_subtle(kind: LossKind) -> bool {
    ![LossKind::Corner, LossKind::Frozen, LossKind::Wall].contains(&kind)
}

impl Losses {
    /// Plays part of the level's solution, if it has one, and then keys at random until the game is lost. A position that
    /// the coach cannot decide ends the game too.
    fn play(&mut self, level: &Level, dice: &mut Dice) {
        let mut position = Position::start(&level.board);
        let solution = level.notes.solution.as_deref().unwrap_or_default();
        let mut keys = solution[..dice.below(solution.len().max(1))].to_vec();
        keys.iter().for_each(|&dir| _ = position.play(dir));
        let is_plain = matches!(&position, Position::Push(state) if state.is_plain());
        for _ in 0..MOST_KEYS {
            let dir = Dir::ALL[dice.below(4)];
            keys.push(dir);
            if !position.play(dir).is_ok_and(|step| step.push.is_some() || !is_plain) {
                continue;
            }
            let game = Played::after(Position::start(&level.board), &keys);
            let began = Instant::now();
            match quick_outlook(game, None, &Limits::time(CHECK)) {
                Outlook::Winnable(_) => {}
                Outlook::Lost(loss) => return self.note(position, &loss, began.elapsed()),
                Outlook::Unknown => return self.undecided += 1,
            }
        }
    }

    fn note(&mut self, position: Position, loss: &Loss, time: Duration) {
        if self.seen.insert(position) {
            *self.kinds.entry(loss.reason.kind()).or_default() += 1;
            self.times.0.push(time);
            self.subtle_times.0.extend(is_subtle(loss.reason.kind()).then_some(time));
            self.unnarrowed += usize::from(loss.can_narrow);
        }
    }

    /// Prints the kinds, and gives the share of `other` in percent.
    fn report_kinds(&self, name: &str) -> f64 {
        let subtle = self.subtle_times.0.len();
        let share = 100.0 * *self.kinds.get(&LossKind::Other).unwrap_or(&0) as f64 / subtle.max(1) as f64;
        let kinds: Vec<String> = self.kinds.iter().map(|(kind, number)| format!("{} {number}", kind.key())).collect();
        println!("{name}: {} losses, {subtle} subtle, {share:.1}% of those other", self.seen.len());
        println!("  {}", kinds.join(", "));
        println!("  {} left to narrow, {} games undecided", self.unnarrowed, self.undecided);
        share
    }
}

/// Prints whether each share of `other` is within the target, and gives the answer.
fn report_shares(shares: &[f64]) -> bool {
    let is_few = shares.iter().all(|&share| share <= MOST_PERCENT_OTHER);
    println!("at most {MOST_PERCENT_OTHER}% other: {}", if is_few { "met" } else { "MISSED" });
    is_few
}

/// Built-in and generated rooms. True if the targets are met.
pub fn on_small_rooms() -> bool {
    let dice = &mut Dice(2);
    let mut levels: Vec<Level> = chapters().iter().flat_map(|it| &it.levels).map(|level| Level::clone(level)).collect();
    for kind in Kind::ALL.into_iter().filter(|kind| !matches!(kind, Kind::Warp | Kind::Maze | Kind::ClueMaze)) {
        let recipes =
            DIFFICULTIES.flat_map(|difficulty| (0..SEEDS).map(move |seed| Recipe::Graded { kind, difficulty, seed }));
        levels.extend(recipes.filter_map(|recipe| generate(&recipe, &Cancel::default()).ok()));
    }
    let [mut plain, mut with_elements] = <[Losses; 2]>::default();
    for level in &levels {
        let Board::Push(room) = &level.board else { continue };
        let losses = if room.is_plain() { &mut plain } else { &mut with_elements };
        (0..GAMES_PER_ROOM).for_each(|_| losses.play(level, dice));
    }
    let is_few = report_shares(&[plain.report_kinds("plain rooms"), with_elements.report_kinds("rooms with elements")]);
    print_heading("100 ms");
    let met = [
        plain.times.report("reason, plain", 99),
        plain.subtle_times.report("subtle reason, plain", 99),
        with_elements.times.report("reason, elements", 99),
        with_elements.subtle_times.report("subtle reason, elements", 99),
    ];
    is_few && !met.contains(&false)
}

/// Large levels, such as XSokoban's. True if few reasons were `other`, and every first reason came within a second.
pub fn on_file(path: &str, seed: u64) -> bool {
    let collection = read_file(Path::new(path)).unwrap_or_else(|problem| panic!("{}", problem.describe(path)));
    let (mut losses, dice) = (Losses::default(), &mut Dice(seed));
    collection.entries.iter().flatten().for_each(|loaded| losses.play(&loaded.level, dice));
    let is_few = report_shares(&[losses.report_kinds(path)]);
    print_heading("1 s");
    losses.seen.is_empty() || losses.times.report_within("first reason", 100, Duration::from_secs(1)) && is_few
}
