//! Warp maps, improved one tile at a time.

use std::collections::VecDeque;

use super::Made;
use super::dice::Dice;
use super::effort::Effort;
use crate::cancel::Cancel;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, WarpMap, WarpTile};
use crate::rules::{Refusal, slide};

struct Grade {
    size: usize,
    /// The shortest par wanted. Each seed aims a little past it.
    par: usize,
    /// How many changes are tried.
    work: usize,
}

const GRADES: [Grade; 5] = [
    Grade { size: 8, par: 4, work: 700 },
    Grade { size: 8, par: 6, work: 4_000 },
    Grade { size: 8, par: 9, work: 10_000 },
    Grade { size: 8, par: 13, work: 20_000 },
    Grade { size: 10, par: 18, work: 30_000 },
];

struct Aim {
    par: usize,
    /// What a tile costs in each place. It is random, or every seed would end at the same few best maps.
    costs: Grid<usize>,
}

pub fn graded(grade: usize, dice: &mut Dice, cancel: &Cancel) -> Made {
    let grade = &GRADES[grade];
    let aim = &Aim {
        par: grade.par + dice.below(grade.par / 5 + 1),
        costs: Grid::from_fn(grade.size, grade.size, |_| 1 + dice.below(7)),
    };
    let mut effort = Effort::new(grade.work, cancel);
    let mut best = loop {
        effort.remains()?;
        let tiles =
            Grid::from_fn(grade.size, grade.size, |_| if dice.below(4) == 0 { any_tile(dice) } else { WarpTile::Ice });
        if let Some(first) = Candidate::judge(tiles, aim) {
            break first;
        }
    };
    while effort.remains()? {
        effort.spend(1);
        let mut tiles = best.map.tiles().clone();
        for _ in 0..=dice.below(3) {
            tiles[Pos::new(dice.below(grade.size), dice.below(grade.size))] = any_tile(dice);
        }
        best = best.or_better(tiles, aim);
    }
    let best = without_idle_tiles(best, aim);
    Ok((Board::Warp(best.map), best.solution))
}

fn any_tile(dice: &mut Dice) -> WarpTile {
    match dice.below(8) {
        0..=2 => WarpTile::Ice,
        3..=4 => WarpTile::Box,
        5..=6 => WarpTile::Arrow(dice.pick(&Dir::ALL)),
        _ => WarpTile::Choice,
    }
}

fn without_idle_tiles(mut best: Candidate, aim: &Aim) -> Candidate {
    loop {
        let before = best.score;
        for pos in best.map.tiles().positions() {
            let mut tiles = best.map.tiles().clone();
            tiles[pos] = WarpTile::Ice;
            best = best.or_better(tiles, aim);
        }
        if best.score == before {
            return best;
        }
    }
}

struct Candidate {
    map: WarpMap,
    solution: Vec<Dir>,
    score: i64,
}

impl Candidate {
    fn judge(tiles: Grid<WarpTile>, aim: &Aim) -> Option<Candidate> {
        let map = WarpMap::new(tiles).ok()?;
        let survey = Survey::of(&map);
        let slides = survey.slides_to(map.finish())?;
        let par = slides.len();
        let (turns, choices) = turns_and_choices(&map, &slides);
        let false_trails = survey.resting_places - par - 1;
        let has_one_best_way = survey.arrivals[map.finish()].is_some_and(|arrival| !arrival.is_tied);
        let placed = map.tiles().iter().filter(|&(_, &tile)| tile != WarpTile::Ice);
        let clutter: usize = placed.map(|(pos, _)| aim.costs[pos]).sum();
        // Pressing the same key again makes a solution longer and no harder.
        let repeats = slides.windows(2).filter(|pair| pair[0].1 == pair[1].1).count();
        let merits = 24 * turns.min(par / 2 + 1)
            + 24 * choices.min(par / 6 + 1)
            + 12 * false_trails.min(par + 9)
            + 30 * usize::from(has_one_best_way);
        let faults = 96 * par.abs_diff(aim.par) + 27 * repeats + 3 * survey.endless_slides + clutter;
        let solution = slides.into_iter().map(|(_, dir)| dir).collect();
        Some(Candidate { map, solution, score: merits as i64 - faults as i64 })
    }

    /// An equal score is taken too, so that the search drifts across level ground.
    fn or_better(self, tiles: Grid<WarpTile>, aim: &Aim) -> Candidate {
        Candidate::judge(tiles, aim).filter(|other| other.score >= self.score).unwrap_or(self)
    }
}

/// How many arrows turn these slides, and how many choice tiles cut one short.
fn turns_and_choices(map: &WarpMap, slides: &[(Pos, Dir)]) -> (usize, usize) {
    let (mut turns, mut choices) = (Vec::new(), 0);
    for &(from, dir) in slides {
        let (mut at, mut heading) = (from, dir);
        for next in slide::path(map, from, dir) {
            let turn = at.dir_to(next).filter(|&dir| dir != heading);
            turns.extend(turn.map(|_| at));
            (at, heading) = (next, turn.unwrap_or(heading));
        }
        choices += usize::from(map.tiles()[at] == WarpTile::Choice && map.is_open(at.step(heading)));
    }
    turns.sort_unstable();
    turns.dedup();
    (turns.len(), choices)
}

/// A breadth-first search of every place where the player can come to rest.
struct Survey {
    arrivals: Grid<Option<Arrival>>,
    resting_places: usize,
    endless_slides: usize,
}

#[derive(Clone, Copy)]
struct Arrival {
    moves: usize,
    last_slide: Option<(Pos, Dir)>,
    /// Whether another way is as short.
    is_tied: bool,
}

impl Survey {
    fn of(map: &WarpMap) -> Survey {
        let arrivals = Grid::filled(map.tiles().width(), map.tiles().height(), None);
        let mut survey = Survey { arrivals, resting_places: 0, endless_slides: 0 };
        survey.arrivals[map.start()] = Some(Arrival { moves: 0, last_slide: None, is_tied: false });
        let mut pending = VecDeque::from([map.start()]);
        while let Some(from) = pending.pop_front() {
            survey.resting_places += 1;
            let Some(here) = survey.arrivals[from].filter(|_| from != map.finish()) else { continue };
            for dir in Dir::ALL {
                match slide::step(map, from, dir) {
                    Ok(step) => match &mut survey.arrivals[step.to] {
                        Some(known) => known.is_tied |= known.moves > here.moves,
                        unknown => {
                            *unknown = Some(Arrival { moves: here.moves + 1, last_slide: Some((from, dir)), ..here });
                            pending.push_back(step.to);
                        }
                    },
                    Err(refusal) => survey.endless_slides += usize::from(refusal == Refusal::EndlessLoop),
                }
            }
        }
        survey
    }

    fn slides_to(&self, goal: Pos) -> Option<Vec<(Pos, Dir)>> {
        let last = self.arrivals[goal]?.last_slide;
        let mut slides: Vec<_> = std::iter::successors(last, |&(from, _)| self.arrivals[from]?.last_slide).collect();
        slides.reverse();
        Some(slides)
    }
}
