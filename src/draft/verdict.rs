//! What the solver makes of a draft.

use std::time::Duration;

use super::board::{DraftBoard, Lack};
use super::elements::ElementReport;
use super::letter::{self, LetterReach};
use crate::coach::{DragRoutes, Loss, Outlook, Routing, quick_outlook};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Dialect, Game, Piece, Room, Rules, Tile};
use crate::rules::push::PushState;
use crate::rules::{Position, Step, clues, passage, slide};
use crate::solve::{Aim, Answer, Limits, SearchBudget, solve};

/// The further time for shortening a solution, after the search for the fewest moves has failed.
const SHORTENING: Duration = Duration::from_millis(20);
/// The time for looking for a delivery that the lock punishes. If there is one, it is nearly always among the first tried.
const DELIVERY_TRIALS: Duration = Duration::from_millis(40);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Not a level yet, for lack of this.
    Missing(Vec<Lack>),
    /// A level, but with nothing to do.
    AlreadyWon,
    Impossible(Loss),
    Solvable(Solution),
    /// The time ran out.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Dir>,
    /// Whether the moves are proven to be the fewest, and so par.
    pub is_par: bool,
    /// 1 to 5, on the scale of generated puzzles.
    pub difficulty: u8,
    /// The way that each piece takes, or in the other games the player. It jumps from one wardrobe to the other.
    pub paths: Vec<Vec<Pos>>,
    /// Under Mover rules, once it is known.
    pub lock: Option<LockEffect>,
    /// Empty for a plain room, in the other games, and until par is known.
    pub elements: ElementReport,
    /// For a room with a lost letter, once par is known.
    pub letter: Option<LetterReach>,
    /// For a clue maze.
    pub is_fair: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockEffect {
    /// Classic rules need only this many moves.
    RaisesPar { classic_par: usize },
    /// A delivery that Classic rules forgive loses the game.
    Punishes,
    /// Par is the same without it, and no delivery that was tried tells the rules apart.
    SamePar,
}

impl Verdict {
    /// Whether more time could tell more about this board.
    pub fn is_provisional(&self, board: &DraftBoard) -> bool {
        let has_lock = board.rules().is_some_and(Rules::has_lock) && !board.needs_the_lock();
        match self {
            Verdict::Solvable(solution) => {
                !solution.is_par
                    || (has_lock && solution.lock.is_none())
                    || !solution.elements.is_complete()
                    || solution.letter == Some(LetterReach::Unknown)
            }
            other => *other == Verdict::Unknown,
        }
    }
}

pub fn judge(board: &DraftBoard, limits: &Limits) -> Verdict {
    judge_further(board, &Verdict::Unknown, limits)
}

/// Goes on from an earlier verdict on the same board, and repeats no search that has succeeded.
pub fn judge_further(board: &DraftBoard, earlier: &Verdict, limits: &Limits) -> Verdict {
    let budget = SearchBudget::new(limits);
    let (board, proof, letter) = match board.level() {
        Ok(level) => (level.board, level.notes.solution, level.notes.letter),
        Err(lacking) => return Verdict::Missing(lacking),
    };
    let start = Position::start(&board);
    let (moves, is_par) = match earlier {
        Verdict::Solvable(known) if known.is_par => (known.moves.clone(), true),
        Verdict::Solvable(known) => improve(&start, known.moves.clone(), &budget, limits),
        // The other games are solved at once, and by a shortest way.
        _ if let Some(proof) = proof.as_ref().filter(|_| board.rules().is_some()) => {
            improve(&start, proof.clone(), &budget, limits)
        }
        _ => match quick_outlook(&start, None, limits) {
            Outlook::Winnable(moves) if moves.is_empty() => return Verdict::AlreadyWon,
            Outlook::Winnable(moves) => improve(&start, moves, &budget, limits),
            Outlook::Lost(loss) => return Verdict::Impossible(loss),
            Outlook::Unknown => return Verdict::Unknown,
        },
    };
    let mut replay = start;
    let steps: Vec<Step> = moves.iter().map_while(|&dir| replay.play(dir).ok()).collect();
    let mut solution = Solution {
        moves,
        is_par,
        difficulty: difficulty(board.game(), &steps),
        paths: paths(&board, &steps),
        lock: None,
        elements: ElementReport::default(),
        letter: None,
        is_fair: None,
    };
    match &board {
        Board::Push(room) if is_par => {
            let known = match earlier {
                Verdict::Solvable(known) => known,
                _ => &solution,
            };
            let elements = ElementReport::new(room, &steps, &known.elements, &budget);
            let can_drop_the_lock = board.other_rules() == Some(Rules::Classic);
            let lock = known.lock.or_else(|| can_drop_the_lock.then(|| lock_effect(room, &steps, &budget))?);
            let letter = known
                .letter
                .filter(|&reach| reach != LetterReach::Unknown)
                .or_else(|| Some(letter::reach(&PushState::start(room), letter?, &steps, &budget)));
            solution = Solution { elements, lock, letter, ..solution };
        }
        Board::Maze(maze) if maze.has_clues() => solution.is_fair = Some(clues::is_fair(maze)),
        Board::Push(_) | Board::Warp(_) | Board::Maze(_) => {}
    }
    Verdict::Solvable(solution)
}

/// The shortest solution that can be found in the time, and whether it is proven to be the shortest.
fn improve(start: &Position, known: Vec<Dir>, budget: &SearchBudget, limits: &Limits) -> (Vec<Dir>, bool) {
    match start {
        // These are searched breadth first, so the first solution is a shortest one.
        Position::Warp(..) | Position::Maze(..) => (known, true),
        Position::Push(_) => fewest(start, budget).map(|moves| (moves, true)).unwrap_or_else(|| {
            match solve(start, Aim::Short, &Limits { time: Some(SHORTENING), ..limits.clone() }) {
                Answer::Solved { moves, .. } if moves.len() < known.len() => (moves, false),
                _ => (known, false),
            }
        }),
    }
}

fn fewest(position: &Position, budget: &SearchBudget) -> Option<Vec<Dir>> {
    match solve(position, Aim::Fewest, &budget.rest()) {
        Answer::Solved { moves, optimal: true } => Some(moves),
        _ => None,
    }
}

fn lock_effect(room: &Room, steps: &[Step], budget: &SearchBudget) -> Option<LockEffect> {
    let classic_par = fewest(&Position::Push(PushState::start(&room.with_rules(Rules::Classic))), budget)?.len();
    if classic_par < steps.len() {
        return Some(LockEffect::RaisesPar { classic_par });
    }
    let trials = SearchBudget::new(&budget.slice(DELIVERY_TRIALS));
    let mut state = PushState::start(room);
    for step in steps.iter().take_while(|_| !trials.is_spent()) {
        if step.push.is_some() && has_fatal_delivery(&state, &trials) {
            return Some(LockEffect::Punishes);
        }
        state.apply(step);
    }
    (!budget.is_spent()).then_some(LockEffect::SamePar)
}

/// Whether some piece can go straight to a home, and lose the game there only because it locks.
fn has_fatal_delivery(state: &PushState, trials: &SearchBudget) -> bool {
    let all = |wanted: fn(Tile) -> bool| {
        state.tiles().positions().filter(move |&pos| wanted(state.tiles()[pos])).take_while(|_| !trials.is_spent())
    };
    let is_fatal = |moves: Vec<Dir>| {
        let mut position = Position::Push(state.clone());
        moves.into_iter().for_each(|dir| _ = position.play(dir));
        let Position::Push(after) = &position else { return false };
        let classic = Room::new(after.tiles().clone(), after.avatar(), Rules::Classic, Dialect::Room);
        let answer = |position: &Position| solve(position, Aim::First, &trials.rest());
        answer(&position) == Answer::Impossible
            && classic
                .is_ok_and(|room| matches!(answer(&Position::Push(PushState::start(&room))), Answer::Solved { .. }))
    };
    all(|tile| tile.piece().is_some())
        .filter(|&origin| !state.is_locked(origin))
        .filter_map(|origin| DragRoutes::new(state, origin, Routing::Full))
        .any(|routes| all(Tile::is_home).filter_map(|home| routes.moves_to(home)).any(is_fatal))
}

fn difficulty(game: Game, steps: &[Step]) -> u8 {
    let grade = |amount: usize, least: [usize; 4]| 1 + least.iter().filter(|&&least| amount >= least).count() as u8;
    match game {
        Game::Warp => grade(steps.len(), [6, 9, 13, 18]),
        Game::Maze => grade(steps.len(), [12, 18, 24, 32]),
        Game::Mover | Game::Classic => {
            // A long walk is not hard, so a grade also needs enough straight runs of pushes.
            let runs = steps.chunk_by(|a, b| a.dir == b.dir && a.push.is_some() == b.push.is_some());
            let lines = runs.filter(|run| run[0].push.is_some()).count();
            grade(steps.len(), [20, 34, 54, 80]).min(grade(lines, [3, 5, 8, 11]))
        }
    }
}

fn paths(board: &Board, steps: &[Step]) -> Vec<Vec<Pos>> {
    let mut paths: Vec<Vec<Pos>> = Vec::new();
    let mut position = Position::start(board);
    for step in steps {
        let (from, onward) = match (&position, step.push.map(|push| push.piece)) {
            (Position::Push(_), None) => {
                position.apply(step);
                continue;
            }
            (Position::Push(state), Some(Piece::Box(_))) => (step.to, passage::of_piece(state, step).split_off(1)),
            // A sofa's way is that of its top or left half, whichever is pushed.
            (Position::Push(_), Some(Piece::Sofa(other))) => {
                let half = step.to.min(step.to.step(other));
                (half, vec![half.step(step.dir)])
            }
            (Position::Warp(map, _), _) => (step.from, slide::path(map, step.from, step.dir)),
            (Position::Maze(..), _) => (step.from, vec![step.to]),
        };
        match paths.iter_mut().find(|path| path.last() == Some(&from)) {
            Some(path) => path.extend(onward),
            None => paths.push([vec![from], onward].concat()),
        }
        position.apply(step);
    }
    paths
}
