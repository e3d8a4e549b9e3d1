//! How long levels take to make, and what they are like: `cargo bench --bench generate [-- SEEDS [KIND]]`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use mr_mover::internal::cancel::Cancel;
use mr_mover::internal::generate::{DIFFICULTIES, Kind, Recipe, generate, wall_range};

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let seeds = args.next().map_or(100, |arg| arg.parse().expect("SEEDS is a number")).max(1);
    let only = args.next();
    println!("{:<26}{:>8}{:>8}{:>18}{:>11}{:>10}", "", "made", "differ", "par min/med/max", "median ms", "worst ms");
    for kind in Kind::ALL.into_iter().filter(|kind| only.as_ref().is_none_or(|only| only == kind.key())) {
        for difficulty in DIFFICULTIES {
            let name = format!("{} {difficulty}", kind.key());
            measure(&name, (0..seeds).map(|seed| Recipe::Graded { kind, difficulty, seed }));
        }
        if matches!(kind, Kind::Maze | Kind::ClueMaze) {
            for size in [4, 12, 26] {
                let (clues, walls) = (kind == Kind::ClueMaze, *wall_range(size).end());
                let name = format!("{} {size}x{size}, {walls} walls", kind.key());
                measure(&name, (0..seeds).map(|seed| Recipe::Maze { clues, size, walls, seed }));
            }
        }
    }
}

fn measure(name: &str, recipes: impl Iterator<Item = Recipe>) {
    let (mut times, mut pars, mut boards) = (Vec::new(), Vec::new(), HashSet::new());
    for recipe in recipes {
        let began = Instant::now();
        let made = generate(&recipe, &Cancel::default());
        times.push(began.elapsed());
        if let Ok(level) = made {
            pars.extend(level.notes.solution.map(|solution| solution.len()));
            boards.insert(level.board);
        }
    }
    let [least, median, most] = spread(&mut pars);
    let [_, median_ms, worst_ms] = spread(&mut times).map(|time: Duration| time.as_secs_f64() * 1000.0);
    let par = format!("{least}/{median}/{most}");
    println!("{name:<26}{:>8}{:>8}{par:>18}{median_ms:>11.1}{worst_ms:>10.1}", pars.len(), boards.len());
}

/// The least, the median and the greatest.
fn spread<T: Copy + Default + Ord>(values: &mut [T]) -> [T; 3] {
    values.sort_unstable();
    [values.first(), values.get(values.len() / 2), values.last()].map(|value| value.copied().unwrap_or_default())
}
