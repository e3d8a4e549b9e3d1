//! Generates Mr. Mover rooms with parcels. A plan wanders among those that can be won until it cannot be won without
//! each of its labels. Hill climbing then makes it tidier and its solution richer, and keeps it so.

mod ground;
mod plan;
mod score;
mod search;

use super::error::{GenerateError, SolvedBoard};
use super::random::SeededRng;
use super::work_limit::WorkLimit;
use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::level::{Board, Label};
use plan::{ParcelOutline, ParcelPlan};
use score::ParcelScore;
use search::{ParcelOutcome, ParcelSearch};

const BOX: Option<Label> = None;
const WARDROBE: Option<Label> = Some(Label::Wardrobe);
const RUG: Option<Label> = Some(Label::Rug);
const FRIDGE: Option<Label> = Some(Label::Fridge);
const TREADMILL: Option<Label> = Some(Label::Treadmill);

struct ParcelGrade {
    sides: [usize; 2],
    floor_tiles: usize,
    /// The sets of loose boxes that a seed picks from.
    loads: &'static [&'static [Option<Label>]],
    /// The range of par. Each seed aims somewhere in its upper half.
    par: [usize; 2],
    /// The work of one climb.
    work: usize,
}

const GRADES: [ParcelGrade; 5] = [
    ParcelGrade {
        sides: [5, 5],
        floor_tiles: 20,
        loads: &[&[WARDROBE, BOX], &[RUG, BOX], &[TREADMILL, BOX]],
        par: [8, 14],
        work: 250_000,
    },
    ParcelGrade {
        sides: [5, 5],
        floor_tiles: 21,
        loads: &[&[WARDROBE, WARDROBE, BOX], &[RUG, BOX, BOX], &[FRIDGE, BOX, BOX], &[TREADMILL, BOX]],
        par: [16, 24],
        work: 2_500_000,
    },
    ParcelGrade {
        sides: [6, 5],
        floor_tiles: 23,
        loads: &[
            &[WARDROBE, WARDROBE, BOX],
            &[WARDROBE, RUG, BOX],
            &[RUG, BOX, BOX],
            &[FRIDGE, BOX, BOX],
            &[TREADMILL, BOX, BOX],
        ],
        par: [26, 36],
        work: 4_000_000,
    },
    ParcelGrade {
        sides: [6, 5],
        floor_tiles: 24,
        loads: &[
            &[WARDROBE, RUG, BOX],
            &[WARDROBE, WARDROBE, BOX, BOX],
            &[WARDROBE, TREADMILL, BOX],
            &[FRIDGE, BOX, BOX],
            &[RUG, TREADMILL, BOX],
        ],
        par: [36, 50],
        work: 4_000_000,
    },
    ParcelGrade {
        sides: [6, 5],
        floor_tiles: 24,
        loads: &[
            &[WARDROBE, WARDROBE, RUG, BOX],
            &[WARDROBE, RUG, BOX, BOX],
            &[WARDROBE, FRIDGE, BOX, BOX],
            &[WARDROBE, TREADMILL, BOX, BOX],
            &[RUG, BOX, BOX, BOX],
        ],
        par: [50, 75],
        work: 5_000_000,
    },
];

/// The work that each plan is charged in addition to its searches.
const WORK_TO_BEGIN: usize = 12;
/// One search may use at most the work of a climb divided by this.
const LEAST_SEARCHES: usize = 400;

/// A plan that does not need its labels after the work of a climb divided by this is given up.
const WANDERING_SHARE: usize = 4;
const CLIMBS_PER_LOAD: usize = 3;
/// The slack of a label that does not shorten the solution.
const MOST_SLACK: usize = 8;

struct ParcelCandidate {
    plan: ParcelPlan,
    solution: Vec<Dir>,
    /// For each label: 0 if it is needed, and otherwise the more, the fewer moves it saves. Summed.
    slack: usize,
    score: ParcelScore,
}

pub fn graded(grade: usize, rng: &mut SeededRng, cancel: &Cancel) -> SolvedBoard {
    let grade = &GRADES[grade];
    let most_moves = grade.par[1] - rng.below((grade.par[1] - grade.par[0]) / 2 + 1);
    loop {
        // Some loads seldom need their labels, and would be rare if each had one try.
        let labels = rng.pick(grade.loads);
        let most_holes = if labels.contains(&RUG) { rng.below(3) } else { 0 };
        for _ in 0..CLIMBS_PER_LOAD {
            let mut climb = ParcelClimb {
                grade,
                most_moves,
                outline: ParcelOutline { sides: grade.sides, floor_tiles: grade.floor_tiles, labels, most_holes },
                search: ParcelSearch::default(),
                work_limit: WorkLimit::new(grade.work / WANDERING_SHARE, cancel),
            };
            if let Some(room) = climb.run(rng, cancel)?.filter(|room| room.slack == 0 && room.score.is_fit) {
                return Ok((Board::Push(room.plan.walled_room()), room.solution));
            }
        }
    }
}

struct ParcelClimb<'a> {
    grade: &'a ParcelGrade,
    most_moves: usize,
    outline: ParcelOutline,
    search: ParcelSearch,
    work_limit: WorkLimit<'a>,
}

impl<'a> ParcelClimb<'a> {
    fn run(&mut self, rng: &mut SeededRng, cancel: &'a Cancel) -> Result<Option<ParcelCandidate>, GenerateError> {
        let mut best: Option<ParcelCandidate> = None;
        while self.work_limit.remains()? {
            self.work_limit.spend(WORK_TO_BEGIN);
            let plan = match &best {
                Some(best) => {
                    let changed = (0..=rng.below(3)).try_fold(best.plan, |plan, _| plan.mutated(&self.outline, rng));
                    changed.filter(|&plan| plan != best.plan)
                }
                None => ParcelPlan::random(&self.outline, rng),
            };
            let Some(new) = plan.and_then(|plan| self.no_worse(plan, best.as_ref())) else { continue };
            if new.slack == 0 && best.is_none_or(|best| best.slack > 0) {
                self.work_limit = WorkLimit::new(self.grade.work, cancel);
            }
            best = Some(new);
        }
        Ok(best)
    }

    /// The plan as a candidate, if it can be won and is no worse than `best`. The score counts only once every label is
    /// needed.
    fn no_worse(&mut self, plan: ParcelPlan, best: Option<&ParcelCandidate>) -> Option<ParcelCandidate> {
        let ParcelOutcome::Won(solution) = self.solve(&plan, self.most_moves) else { return None };
        self.work_limit.spend(2 * solution.len());
        let score = ParcelScore::of(&plan, &solution, self.grade.par[0]);
        if best.is_some_and(|best| best.slack == 0 && score < best.score) {
            return None;
        }
        let mut slack = 0;
        for label in Label::ALL.into_iter().filter(|&label| plan.boxes().any(|(_, own)| own == Some(label))) {
            slack += match self.solve(&plan.without(label), usize::MAX) {
                ParcelOutcome::Impossible => 0,
                ParcelOutcome::Won(plain) => {
                    MOST_SLACK - plain.len().saturating_sub(solution.len()).div_ceil(4).min(MOST_SLACK - 1)
                }
                ParcelOutcome::Unsettled => MOST_SLACK,
            };
            if best.is_some_and(|best| slack > best.slack) {
                return None;
            }
        }
        Some(ParcelCandidate { plan, solution, slack, score })
    }

    fn solve(&mut self, plan: &ParcelPlan, most_moves: usize) -> ParcelOutcome {
        let outcome = self.search.run(plan, most_moves, self.grade.work / LEAST_SEARCHES);
        self.work_limit.spend(self.search.work());
        outcome
    }
}
