//! What the solver makes of a draft.

use std::time::Duration;

use super::Sheet;
use crate::coach::{Allowance, BoxRoutes, Loss, Outlook, outlook};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Dialect, Game, Room, Rules, Tile};
use crate::rules::push::PushState;
use crate::rules::{Position, Step, clues, slide};
use crate::solve::{Aim, Answer, Limits, solve};

/// The time for trying deliveries out of turn. There can be thousands, and the first few nearly always tell.
const DELIVERY_TRIALS: Duration = Duration::from_millis(40);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Not a level yet, for lack of this.
    Missing(String),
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
    /// The way that each box takes, or in the other games the player.
    pub paths: Vec<Vec<Pos>>,
    /// Under Mover rules, once it is known.
    pub lock: Option<Lock>,
    /// For a clue maze.
    pub is_fair: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Classic rules need only this many moves.
    RaisesPar { classic_par: usize },
    /// A delivery that Classic rules forgive loses the game.
    Punishes,
    /// Par is the same without it, and no delivery that was tried tells the rules apart.
    SamePar,
}

impl Verdict {
    /// Whether more time could tell more.
    pub fn is_provisional(&self, game: Game) -> bool {
        match self {
            Verdict::Solvable(solution) => !solution.is_par || (game == Game::Mover && solution.lock.is_none()),
            other => *other == Verdict::Unknown,
        }
    }
}

pub fn judge(sheet: &Sheet, limits: &Limits) -> Verdict {
    let allowance = Allowance::new(limits);
    let board = match sheet.level() {
        Ok(level) => level.board,
        Err(lacking) => return Verdict::Missing(lacking),
    };
    let start = Position::start(&board);
    let (moves, is_par) = match outlook(&start, None, limits) {
        Outlook::Winnable(moves) if moves.is_empty() => return Verdict::AlreadyWon,
        Outlook::Winnable(moves) => fewest(&start, &allowance).map_or((moves, false), |moves| (moves, true)),
        Outlook::Lost(loss) => return Verdict::Impossible(loss),
        Outlook::Unknown => return Verdict::Unknown,
    };
    let mut replay = start;
    let steps: Vec<Step> = moves.iter().map_while(|&dir| replay.play(dir).ok()).collect();
    let (lock, is_fair) = match &board {
        Board::Push(room) if is_par && room.rules() == Rules::Mover => (weigh_lock(room, &steps, &allowance), None),
        Board::Maze(maze) if maze.has_clues() => (None, Some(clues::is_fair(maze))),
        _ => (None, None),
    };
    let (difficulty, paths) = (difficulty(board.game(), &steps), paths(&board, &steps));
    Verdict::Solvable(Solution { moves, is_par, difficulty, paths, lock, is_fair })
}

fn fewest(position: &Position, allowance: &Allowance) -> Option<Vec<Dir>> {
    match solve(position, Aim::Fewest, &allowance.rest()) {
        Answer::Solved { moves, optimal: true } => Some(moves),
        _ => None,
    }
}

fn weigh_lock(room: &Room, steps: &[Step], allowance: &Allowance) -> Option<Lock> {
    let classic_par = fewest(&Position::Push(PushState::start(&room.with_rules(Rules::Classic))), allowance)?.len();
    if classic_par < steps.len() {
        return Some(Lock::RaisesPar { classic_par });
    }
    let trials = Allowance::new(&allowance.slice(DELIVERY_TRIALS));
    let mut state = PushState::start(room);
    for step in steps.iter().take_while(|_| !trials.is_spent()) {
        if step.push.is_some() && has_fatal_delivery(&state, &trials) {
            return Some(Lock::Punishes);
        }
        state.apply(step);
    }
    (!allowance.is_spent()).then_some(Lock::SamePar)
}

/// Whether some box can go straight to a home, and lose the game there only because it locks.
fn has_fatal_delivery(state: &PushState, trials: &Allowance) -> bool {
    let all = |wanted: Tile| {
        state.tiles().positions().filter(move |&pos| state.tiles()[pos] == wanted).take_while(|_| !trials.is_spent())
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
    all(Tile::BOX).any(|origin| {
        let routes = BoxRoutes::new(state, origin);
        all(Tile::HOME).filter_map(|home| routes.moves_to(home)).any(is_fatal)
    })
}

fn difficulty(game: Game, steps: &[Step]) -> u8 {
    let grade = |amount: usize, least: [usize; 4]| 1 + least.iter().filter(|&&least| amount >= least).count() as u8;
    match game {
        Game::Warp => grade(steps.len(), [6, 9, 13, 18]),
        Game::Maze => grade(steps.len(), [12, 18, 24, 32]),
        Game::Mover | Game::Classic => {
            // A long walk is no puzzle, so the straight lines of pushes have to keep up with the moves.
            let runs = steps.chunk_by(|a, b| a.dir == b.dir && a.push.is_some() == b.push.is_some());
            let lines = runs.filter(|run| run[0].push.is_some()).count();
            grade(steps.len(), [20, 34, 54, 80]).min(grade(lines, [3, 5, 8, 11]))
        }
    }
}

fn paths(board: &Board, steps: &[Step]) -> Vec<Vec<Pos>> {
    let mut paths: Vec<Vec<Pos>> = Vec::new();
    for step in steps {
        let (from, onward) = match (board, step.push) {
            (Board::Push(_), None) => continue,
            (_, Some(push)) => (step.to, vec![push.to]),
            (Board::Warp(map), _) => (step.from, slide::path(map, step.from, step.dir)),
            (Board::Maze(_), _) => (step.from, vec![step.to]),
        };
        match paths.iter_mut().find(|path| path.last() == Some(&from)) {
            Some(path) => path.extend(onward),
            None => paths.push([vec![from], onward].concat()),
        }
    }
    paths
}
