//! Generates Mr. Mover rooms with ice, arrows, holes or a sofa. The seed picks a few of these elements. Hill climbing
//! then moves the parts of a plan until its farthest start makes a tidy room whose solution uses them all.

mod backward_search;
mod plan;
mod score;
mod story;

use super::error::{GenerateError, SolvedBoard};
use super::random::SeededRng;
use super::tiles::{TileSet, each};
use super::work_limit::WorkLimit;
use crate::cancel::Cancel;
use crate::grid::Dir;
use crate::level::{Board, Element};
use backward_search::{HouseDistances, HousePositions};
use plan::{HouseOutline, HousePieces, HousePlan};
use score::HouseScore;
use story::SolutionStory;

/// The seed shuffles this list, so it never changes, whatever elements rooms gain.
pub const ELEMENTS: [Element; 4] = [Element::Ice, Element::Arrow, Element::Hole, Element::Sofa];

struct HouseGrade {
    sides: [usize; 2],
    floor_tiles: usize,
    /// Boxes, of which a sofa takes the place of one.
    pieces: usize,
    /// How many of the four elements a room has.
    elements: usize,
    /// The range of par. Each seed aims somewhere in its upper half.
    par: [usize; 2],
    /// The work of one climb, counted in the sets of positions that its searches find.
    work: usize,
}

const GRADES: [HouseGrade; 5] = [
    HouseGrade { sides: [5, 5], floor_tiles: 21, pieces: 2, elements: 1, par: [10, 16], work: 40_000 },
    HouseGrade { sides: [6, 5], floor_tiles: 24, pieces: 2, elements: 2, par: [18, 26], work: 300_000 },
    HouseGrade { sides: [6, 5], floor_tiles: 25, pieces: 3, elements: 2, par: [28, 40], work: 1_000_000 },
    HouseGrade { sides: [6, 6], floor_tiles: 28, pieces: 3, elements: 3, par: [42, 58], work: 1_300_000 },
    HouseGrade { sides: [7, 6], floor_tiles: 30, pieces: 4, elements: 3, par: [60, 90], work: 1_300_000 },
];

/// The work that each plan is charged in addition to what its search finds.
const WORK_TO_BEGIN: usize = 100;
/// One search may use at most the work of a climb divided by this.
const LEAST_SEARCHES: usize = 24;
/// A climb starts from the best of this many random plans.
const RANDOM_PLANS: usize = 12;
/// This many of a plan's farthest starts are compared.
const STARTS_TRIED: usize = 3;

struct HouseCandidate {
    plan: HousePlan,
    pieces: HousePieces,
    avatar: TileSet,
    solution: Vec<Dir>,
    score: HouseScore,
}

pub fn graded(grade: usize, rng: &mut SeededRng, cancel: &Cancel) -> SolvedBoard {
    let grade = &GRADES[grade];
    let outline = any_outline(grade, rng);
    let most_moves = grade.par[1] - rng.below((grade.par[1] - grade.par[0]) / 2 + 1);
    loop {
        let mut climb =
            HouseClimb { grade, outline: &outline, most_moves, work_limit: WorkLimit::new(grade.work, cancel) };
        if let Some(room) = climb.run(rng)? {
            return Ok((Board::Push(room.plan.walled_room(room.pieces, room.avatar)), room.solution));
        }
    }
}

fn any_outline(grade: &HouseGrade, rng: &mut SeededRng) -> HouseOutline {
    let mut elements = ELEMENTS;
    rng.shuffle(&mut elements);
    let has = |element: Element| elements[..grade.elements].contains(&element);
    let mut sides = grade.sides;
    if rng.below(4) == 0 {
        sides.reverse();
    }
    HouseOutline {
        sides,
        floor_tiles: grade.floor_tiles,
        boxes: grade.pieces - usize::from(has(Element::Sofa)),
        has_ice: has(Element::Ice),
        arrows: if has(Element::Arrow) { 2 } else { 0 },
        holes: usize::from(has(Element::Hole)),
        has_sofa: has(Element::Sofa),
    }
}

struct HouseClimb<'a> {
    grade: &'a HouseGrade,
    outline: &'a HouseOutline,
    most_moves: usize,
    work_limit: WorkLimit<'a>,
}

impl HouseClimb<'_> {
    /// The best room on the way up that meets every demand, if one does.
    fn run(&mut self, rng: &mut SeededRng) -> Result<Option<HouseCandidate>, GenerateError> {
        // Each is at least as good as the one before.
        let mut kept: Vec<HouseCandidate> = Vec::new();
        let mut tried: usize = 0;
        while self.work_limit.remains()? {
            self.work_limit.spend(1);
            let plan = match kept.last().filter(|_| tried >= RANDOM_PLANS) {
                Some(best) => (0..=rng.below(2)).try_fold(best.plan, |plan, _| plan.mutated(self.outline, rng)),
                None => HousePlan::random(self.outline, rng),
            };
            if let Some(candidate) = plan.and_then(|plan| self.best_start(plan)) {
                tried += 1;
                kept.extend(Some(candidate).filter(|new| kept.last().is_none_or(|best| new.score >= best.score)));
            }
        }
        kept.retain(|room| room.score.has_nothing_idle() && room.solution.len() >= self.grade.par[0]);
        Ok(kept.into_iter().rev().find(needs_its_elements))
    }

    /// Of the starts farthest from a win, the one that scores best. No piece starts on a mark or an arrow.
    fn best_start(&mut self, plan: HousePlan) -> Option<HouseCandidate> {
        let distances = HouseDistances::search(plan, self.most_moves, self.grade.work / LEAST_SEARCHES);
        self.work_limit.spend(WORK_TO_BEGIN + distances.work());
        let start_in = |found: &HousePositions| {
            let HousePieces { boxes, sofa, open_holes } = found.pieces;
            let is_tidy = open_holes == plan.holes && (boxes | sofa) & !plan.unmarked() == 0;
            let avatar = each(found.avatar & plan.unmarked() & !plan.ice()).next().filter(|_| is_tidy)?;
            Some((found.pieces, avatar))
        };
        let starts = (1..=distances.farthest())
            .rev()
            .flat_map(|par| distances.at(par).iter().filter_map(start_in).map(move |start| (start, par)));
        let candidate = |((pieces, avatar), par): ((HousePieces, TileSet), usize)| {
            let story = SolutionStory::of(&plan, &distances, pieces, avatar, par);
            let score = HouseScore::of(&plan, &story, self.grade.par[1] / 8 + 2);
            HouseCandidate { plan, pieces, avatar, solution: story.moves, score }
        };
        starts.take(STARTS_TRIED).map(candidate).max_by_key(|candidate| candidate.score)
    }
}

/// Whether plain floor in place of any one element, or of all, would change the par or leave no way to win.
fn needs_its_elements(room: &HouseCandidate) -> bool {
    let par = room.solution.len();
    let mut plainer: Vec<HousePlan> = ELEMENTS.map(|element| room.plan.without(element)).into();
    plainer.push(ELEMENTS.into_iter().fold(room.plan, HousePlan::without));
    plainer.into_iter().filter(|plan| plan.elements() < room.plan.elements()).all(|plan| {
        let pieces = HousePieces {
            boxes: room.pieces.boxes,
            sofa: if plan.sofa.is_some() { room.pieces.sofa } else { 0 },
            open_holes: plan.holes,
        };
        !HouseDistances::search(plan, par, usize::MAX).is_at(par, pieces, room.avatar)
    })
}
