//! Generates Warp maps by hill climbing: a few tiles are changed at a time, and the change is kept unless the score
//! falls.

use std::collections::VecDeque;

use super::error::SolvedBoard;
use super::random::SeededRng;
use super::work_limit::WorkLimit;
use crate::cancel::Cancel;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, WarpMap, WarpTile};
use crate::rules::{Refusal, slide};

struct WarpGrade {
    size: usize,
    /// The shortest par wanted. Each seed aims a little past it.
    par: usize,
    /// How many changes are tried.
    work: usize,
}

const GRADES: [WarpGrade; 5] = [
    WarpGrade { size: 8, par: 4, work: 700 },
    WarpGrade { size: 8, par: 6, work: 4_000 },
    WarpGrade { size: 8, par: 9, work: 10_000 },
    WarpGrade { size: 8, par: 13, work: 20_000 },
    WarpGrade { size: 10, par: 18, work: 30_000 },
];

struct WarpTarget {
    par: usize,
    /// The penalty for placing a tile in each position. It is random, because otherwise every seed would end at the
    /// same few best maps.
    costs: Grid<usize>,
}

pub fn graded(grade: usize, rng: &mut SeededRng, cancel: &Cancel) -> SolvedBoard {
    let grade = &GRADES[grade];
    let target = &WarpTarget {
        par: grade.par + rng.below(grade.par / 5 + 1),
        costs: Grid::from_fn(grade.size, grade.size, |_| 1 + rng.below(7)),
    };
    let mut work_limit = WorkLimit::new(grade.work, cancel);
    let mut best = loop {
        work_limit.remains()?;
        let tiles =
            Grid::from_fn(grade.size, grade.size, |_| if rng.below(4) == 0 { any_tile(rng) } else { WarpTile::Ice });
        if let Some(first) = WarpCandidate::scored(tiles, target) {
            break first;
        }
    };
    while work_limit.remains()? {
        work_limit.spend(1);
        let mut tiles = best.map.tiles().clone();
        for _ in 0..=rng.below(3) {
            tiles[Pos::new(rng.below(grade.size), rng.below(grade.size))] = any_tile(rng);
        }
        best = best.or_better(tiles, target);
    }
    let best = without_unused_tiles(best, target);
    Ok((Board::Warp(best.map), best.solution))
}

fn any_tile(rng: &mut SeededRng) -> WarpTile {
    match rng.below(8) {
        0..=2 => WarpTile::Ice,
        3..=4 => WarpTile::Box,
        5..=6 => WarpTile::Arrow(rng.pick(&Dir::ALL)),
        _ => WarpTile::Choice,
    }
}

fn without_unused_tiles(mut best: WarpCandidate, target: &WarpTarget) -> WarpCandidate {
    loop {
        let before = best.score;
        for pos in best.map.tiles().positions() {
            let mut tiles = best.map.tiles().clone();
            tiles[pos] = WarpTile::Ice;
            best = best.or_better(tiles, target);
        }
        if best.score == before {
            return best;
        }
    }
}

struct WarpCandidate {
    map: WarpMap,
    solution: Vec<Dir>,
    score: i64,
}

impl WarpCandidate {
    fn scored(tiles: Grid<WarpTile>, target: &WarpTarget) -> Option<WarpCandidate> {
        let map = WarpMap::new(tiles).ok()?;
        let graph = SlideGraph::of(&map);
        let slides = graph.slides_to(map.finish())?;
        let par = slides.len();
        let (turns, choices) = turns_and_choices(&map, &slides);
        let false_trails = graph.resting_places - par - 1;
        let has_one_best_way = graph.arrivals[map.finish()].is_some_and(|arrival| !arrival.is_tied);
        let placed = map.tiles().iter().filter(|&(_, &tile)| tile != WarpTile::Ice);
        let clutter: usize = placed.map(|(pos, _)| target.costs[pos]).sum();
        // Pressing the same key again makes a solution longer and no harder.
        let repeats = slides.windows(2).filter(|pair| pair[0].1 == pair[1].1).count();
        let merits = 24 * turns.min(par / 2 + 1)
            + 24 * choices.min(par / 6 + 1)
            + 12 * false_trails.min(par + 9)
            + 30 * usize::from(has_one_best_way);
        let faults = 96 * par.abs_diff(target.par) + 27 * repeats + 3 * graph.endless_slides + clutter;
        let solution = slides.into_iter().map(|(_, dir)| dir).collect();
        Some(WarpCandidate { map, solution, score: merits as i64 - faults as i64 })
    }

    /// The better of this map and the one with these tiles. The new one wins a tie, so that the search can cross a
    /// plateau.
    fn or_better(self, tiles: Grid<WarpTile>, target: &WarpTarget) -> WarpCandidate {
        WarpCandidate::scored(tiles, target).filter(|other| other.score >= self.score).unwrap_or(self)
    }
}

/// How many arrows turn these slides, and how many choice tiles cut one short.
fn turns_and_choices(map: &WarpMap, slides: &[(Pos, Dir)]) -> (usize, usize) {
    let mut turns = Vec::new();
    let mut choices = 0;
    for &(from, dir) in slides {
        let mut at = from;
        let mut heading = dir;
        for next in slide::path(map, from, dir) {
            let turn = at.dir_to(next).filter(|&dir| dir != heading);
            turns.extend(turn.map(|_| at));
            at = next;
            heading = turn.unwrap_or(heading);
        }
        choices += usize::from(map.tiles()[at] == WarpTile::Choice && map.is_open(at.step(heading)));
    }
    turns.sort_unstable();
    turns.dedup();
    (turns.len(), choices)
}

/// A breadth-first search of every place where the player can come to rest.
struct SlideGraph {
    arrivals: Grid<Option<RestingPlace>>,
    resting_places: usize,
    endless_slides: usize,
}

#[derive(Clone, Copy)]
struct RestingPlace {
    moves: usize,
    last_slide: Option<(Pos, Dir)>,
    /// Whether another way is as short.
    is_tied: bool,
}

impl SlideGraph {
    fn of(map: &WarpMap) -> SlideGraph {
        let arrivals = Grid::filled(map.tiles().width(), map.tiles().height(), None);
        let mut graph = SlideGraph { arrivals, resting_places: 0, endless_slides: 0 };
        graph.arrivals[map.start()] = Some(RestingPlace { moves: 0, last_slide: None, is_tied: false });
        let mut pending = VecDeque::from([map.start()]);
        while let Some(from) = pending.pop_front() {
            graph.resting_places += 1;
            let Some(here) = graph.arrivals[from].filter(|_| from != map.finish()) else { continue };
            for dir in Dir::ALL {
                match slide::step(map, from, dir) {
                    Ok(step) => match &mut graph.arrivals[step.to] {
                        Some(known) => known.is_tied |= known.moves > here.moves,
                        unknown => {
                            *unknown =
                                Some(RestingPlace { moves: here.moves + 1, last_slide: Some((from, dir)), ..here });
                            pending.push_back(step.to);
                        }
                    },
                    Err(refusal) => graph.endless_slides += usize::from(refusal == Refusal::EndlessLoop),
                }
            }
        }
        graph
    }

    fn slides_to(&self, goal: Pos) -> Option<Vec<(Pos, Dir)>> {
        let last = self.arrivals[goal]?.last_slide;
        let mut slides: Vec<_> = std::iter::successors(last, |&(from, _)| self.arrivals[from]?.last_slide).collect();
        slides.reverse();
        Some(slides)
    }
}
