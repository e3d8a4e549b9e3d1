//! Rooms for the two push games: a layout is changed a little at a time, and kept when its hardest start improves.

mod layout;
mod search;
mod tiles;

use super::Made;
use super::dice::Dice;
use super::effort::Effort;
use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::level::{Board, Rules};
use layout::Layout;
use search::{Search, Stand};
use tiles::{Tiles, rectangle};

struct Grade {
    sides: [usize; 2],
    floor_tiles: usize,
    boxes: usize,
    /// The longest par wanted. Each seed aims a little short of it.
    par: usize,
    /// In entries of a search's layers.
    work: usize,
}

const GRADES: [Grade; 5] = [
    Grade { sides: [5, 5], floor_tiles: 19, boxes: 2, par: 16, work: 10_000 },
    Grade { sides: [6, 5], floor_tiles: 23, boxes: 2, par: 28, work: 150_000 },
    Grade { sides: [6, 6], floor_tiles: 26, boxes: 3, par: 45, work: 1_500_000 },
    Grade { sides: [7, 6], floor_tiles: 29, boxes: 3, par: 72, work: 5_000_000 },
    Grade { sides: [7, 7], floor_tiles: 32, boxes: 4, par: 120, work: 10_000_000 },
];

/// What a search costs before it finds anything.
const WORK_TO_BEGIN: usize = 50;
/// No one search may take more than this share of the work.
const LEAST_SEARCHES: usize = 16;

pub fn graded(rules: Rules, grade: usize, dice: &mut Dice, cancel: &Cancel) -> Made {
    let grade = &GRADES[grade];
    let mut sides = grade.sides;
    dice.shuffle(&mut sides);
    let area = rectangle(sides[0], sides[1]);
    let mut judge = Judge {
        rules,
        most_moves: grade.par - dice.below(grade.par / 5 + 1),
        most_work: grade.work / LEAST_SEARCHES,
        effort: Effort::new(grade.work, cancel),
    };
    let mut best = loop {
        judge.effort.remains()?;
        if let Some(first) = judge.at_least(0, Layout::random(area, grade.floor_tiles, grade.boxes, dice)) {
            break first;
        }
    };
    while judge.effort.remains()? {
        judge.effort.spend(1);
        let varied = (0..=dice.below(2)).try_fold(best.layout, |layout, _| layout.varied(area, dice));
        best = varied.and_then(|layout| judge.at_least(best.score, layout)).unwrap_or(best);
    }
    Ok((Board::Push(best.tidied.furnish(best.start, rules)), best.solution))
}

struct Candidate {
    layout: Layout,
    /// What is played. It lacks only floor that the solution never touches, so its par is the same.
    tidied: Layout,
    start: Stand,
    solution: Vec<Dir>,
    score: usize,
}

struct Judge<'a> {
    rules: Rules,
    most_moves: usize,
    most_work: usize,
    effort: Effort<'a>,
}

impl Judge<'_> {
    /// The layout with its farthest start, if that scores `least` or more.
    fn at_least(&mut self, least: usize, layout: Layout) -> Option<Candidate> {
        let search = self.search(layout, self.rules, self.most_moves);
        let (start, par) = search.farthest_start()?;
        let steps = search.solution(start, par);
        let used = steps.iter().fold(start.boxes | start.avatar, |used, (_, stand)| used | stand.boxes | stand.avatar);
        let tidied = layout.without_idle_nooks(used);
        let mut score = interest(start, &steps);
        let with_lock = score + score / 4;
        // The second search is spared where it could not change the verdict.
        if self.rules == Rules::Mover
            && with_lock >= least
            && self.search(tidied, Rules::Classic, par - 1).has_found(start)
        {
            score = with_lock;
        }
        let solution = steps.into_iter().map(|(dir, _)| dir).collect();
        (score >= least).then_some(Candidate { layout, tidied, start, solution, score })
    }

    fn search(&mut self, layout: Layout, rules: Rules, moves: usize) -> Search {
        let search = Search::run(layout, rules, moves, self.most_work);
        self.effort.spend(WORK_TO_BEGIN + search.work);
        search
    }
}

/// Length counts for little. Each new line of pushes is a decision, and each change of box a harder one.
fn interest(start: Stand, steps: &[(Dir, Stand)]) -> usize {
    let (mut lines, mut changes_of_box) = (0, 0);
    let mut boxes = start.boxes;
    let mut last_push: Option<(Dir, Tiles)> = None;
    for &(dir, stand) in steps {
        if stand.boxes != boxes {
            lines += usize::from(last_push != Some((dir, stand.avatar)));
            changes_of_box += usize::from(last_push.is_some_and(|(_, pushed_to)| pushed_to != stand.avatar));
            last_push = Some((dir, stand.boxes & !boxes));
            boxes = stand.boxes;
        }
    }
    steps.len() + 3 * lines + 3 * changes_of_box
}
