//! Generates rooms for the two push games by hill climbing. A floor plan is changed a little at a time, and the change
//! is kept unless the solution from its farthest start scores less.

mod backward_search;
mod floor_plan;

use super::error::SolvedBoard;
use super::random::SeededRng;
use super::tiles::{TileSet, rectangle};
use super::work_limit::WorkLimit;
use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::level::{Board, Rules};
use backward_search::BackwardSearch;
use floor_plan::{FloorPlan, Placement};

struct RoomGrade {
    sides: [usize; 2],
    floor_tiles: usize,
    boxes: usize,
    /// The longest par wanted. Each seed aims a little short of it.
    par: usize,
    /// The limit on work, counted in the placements that the backward searches find.
    work: usize,
}

const GRADES: [RoomGrade; 5] = [
    RoomGrade { sides: [5, 5], floor_tiles: 19, boxes: 2, par: 16, work: 10_000 },
    RoomGrade { sides: [6, 5], floor_tiles: 23, boxes: 2, par: 28, work: 150_000 },
    RoomGrade { sides: [6, 6], floor_tiles: 26, boxes: 3, par: 45, work: 1_500_000 },
    RoomGrade { sides: [7, 6], floor_tiles: 29, boxes: 3, par: 72, work: 5_000_000 },
    RoomGrade { sides: [7, 7], floor_tiles: 32, boxes: 4, par: 120, work: 10_000_000 },
];

/// The work that each search is charged in addition to the placements that it finds.
const WORK_TO_BEGIN: usize = 50;
/// One search may use at most the whole work divided by this.
const LEAST_SEARCHES: usize = 16;

pub fn graded(rules: Rules, grade: usize, rng: &mut SeededRng, cancel: &Cancel) -> SolvedBoard {
    let grade = &GRADES[grade];
    let mut sides = grade.sides;
    rng.shuffle(&mut sides);
    let area = rectangle(sides[0], sides[1]);
    let mut scorer = RoomScorer {
        rules,
        most_moves: grade.par - rng.below(grade.par / 5 + 1),
        most_work: grade.work / LEAST_SEARCHES,
        work_limit: WorkLimit::new(grade.work, cancel),
    };
    let mut best = loop {
        scorer.work_limit.remains()?;
        if let Some(first) = scorer.at_least(0, FloorPlan::random(area, grade.floor_tiles, grade.boxes, rng)) {
            break first;
        }
    };
    while scorer.work_limit.remains()? {
        scorer.work_limit.spend(1);
        let mutated = (0..=rng.below(2)).try_fold(best.floor_plan, |floor_plan, _| floor_plan.mutated(area, rng));
        best = mutated.and_then(|floor_plan| scorer.at_least(best.score, floor_plan)).unwrap_or(best);
    }
    Ok((Board::Push(best.trimmed.into_room(best.start, rules)), best.solution))
}

struct RoomCandidate {
    floor_plan: FloorPlan,
    /// The floor plan that is played. It lacks only floor that the solution never touches, so its par is the same.
    trimmed: FloorPlan,
    start: Placement,
    solution: Vec<Dir>,
    score: usize,
}

struct RoomScorer<'a> {
    rules: Rules,
    most_moves: usize,
    most_work: usize,
    work_limit: WorkLimit<'a>,
}

impl RoomScorer<'_> {
    /// The layout with its farthest start, if that scores `least` or more.
    fn at_least(&mut self, least: usize, floor_plan: FloorPlan) -> Option<RoomCandidate> {
        let search = self.search(floor_plan, self.rules, self.most_moves);
        let (start, par) = search.farthest_start()?;
        let steps = search.solution(start, par);
        let used = steps
            .iter()
            .fold(start.boxes | start.avatar, |used, (_, placement)| used | placement.boxes | placement.avatar);
        let trimmed = floor_plan.without_unused_dead_ends(used);
        let mut score = solution_score(start, &steps);
        let with_lock = score + score / 4;
        // A room scores more if the lock raises its par. The search that shows this is skipped if the bonus could not
        // lift the score to `least`.
        if self.rules.has_lock() && with_lock >= least && self.search(trimmed, Rules::Classic, par - 1).has_found(start)
        {
            score = with_lock;
        }
        let solution = steps.into_iter().map(|(dir, _)| dir).collect();
        (score >= least).then_some(RoomCandidate { floor_plan, trimmed, start, solution, score })
    }

    fn search(&mut self, floor_plan: FloorPlan, rules: Rules, moves: usize) -> BackwardSearch {
        let search = BackwardSearch::run(floor_plan, rules, moves, self.most_work);
        self.work_limit.spend(WORK_TO_BEGIN + search.work);
        search
    }
}

/// How interesting a solution is. Each move counts 1. Each new line of pushes is a decision and counts 3, and a change
/// of box counts 3 more.
fn solution_score(start: Placement, steps: &[(Dir, Placement)]) -> usize {
    let mut lines = 0;
    let mut changes_of_box = 0;
    let mut boxes = start.boxes;
    let mut last_push: Option<(Dir, TileSet)> = None;
    for &(dir, placement) in steps {
        if placement.boxes != boxes {
            lines += usize::from(last_push != Some((dir, placement.avatar)));
            changes_of_box += usize::from(last_push.is_some_and(|(_, pushed_to)| pushed_to != placement.avatar));
            last_push = Some((dir, placement.boxes & !boxes));
            boxes = placement.boxes;
        }
    }
    steps.len() + 3 * lines + 3 * changes_of_box
}
