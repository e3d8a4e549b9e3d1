//! Playing the moves of one block on its board.

use crate::format::limits::ReadBudget;
use crate::format::problem::Cause;
use crate::format::text::moves::{self, MarkedMoves, MovesFault};
use crate::format::text::reverse_moves::ReverseMoves;
use crate::format::text::squares;
use crate::grid::{Dir, Pos};
use crate::level::Board;
use crate::rules::Position;
use crate::session::{Provenance, SavedGame};

/// What keeping a block costs beside its moves, in moves.
const BLOCK_COST: usize = 200;

#[derive(Clone, Copy)]
pub enum BlockFault {
    NoReverse,
    Moves(MovesFault),
    /// The index of a move that cannot be made.
    Refused(usize),
    NoWayToSquare,
}

impl BlockFault {
    pub fn warning(self) -> Cause {
        let cause = match self {
            BlockFault::NoReverse => return Cause::ReverseGame,
            BlockFault::Moves(fault) => fault.cause(),
            BlockFault::Refused(index) => Cause::MoveRefused { number: index + 1 },
            BlockFault::NoWayToSquare => Cause::NoWayToSquare,
        };
        Cause::SolutionSkipped { cause: cause.into() }
    }
}

/// The game, and whether it has all the moves of the text.
pub fn game_of(text: &str, board: &Board, budget: &mut ReadBudget) -> Result<(SavedGame, bool), BlockFault> {
    let (width, height) = board.size();
    // Setting up the board costs about this many moves.
    let cost = BLOCK_COST + width * height / 64;
    if ReverseMoves::is_meant(text) {
        budget.spend_moves(cost);
        return Ok((reverse_game(text, board, budget)?, true));
    }
    if squares::names_squares(text) {
        budget.spend_moves(cost);
        return replayed(board, &MarkedMoves { dirs: by_squares(text, board, budget)?, mark: None });
    }
    // Text that follows a whole solution does not spoil it.
    let stray = text.char_indices().find(|(_, c)| !moves::could_continue(c.encode_utf8(&mut [0; 4])));
    let outcomes = moves::readings(&text[..stray.map_or(text.len(), |(at, _)| at)]).into_iter().map(|reading| {
        budget.spend_moves(cost);
        replayed(board, &moves::marked(&reading, budget).map_err(BlockFault::Moves)?)
    });
    // The shortest reading that wins, or else the likeliest that can be played.
    let best = outcomes.min_by_key(|outcome| match outcome {
        Ok((game, _)) if game.wins => (0, game.counts.moves),
        Ok(_) => (1, 0),
        Err(_) => (2, 0),
    });
    match (best.unwrap_or(Err(BlockFault::Refused(0))), stray) {
        (Ok((game, _)), Some(_)) if game.wins => Ok((game, false)),
        (_, Some((_, c))) => Err(BlockFault::Moves(MovesFault::NoMove(c))),
        (outcome, None) => outcome,
    }
}

fn reverse_game(text: &str, board: &Board, budget: &mut ReadBudget) -> Result<SavedGame, BlockFault> {
    let reversed = board.reversed().map_err(|_| BlockFault::NoReverse)?;
    // A last number is the next level's title.
    let text = text.trim_end_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    let ReverseMoves { moves, mark, .. } = ReverseMoves::read(text, budget).map_err(BlockFault::Moves)?;
    // Any pull may have to look over the whole board for the mover's way to his start.
    let (width, height) = board.size();
    budget.spend_moves(moves.iter().filter(|made| made.pushed()).count().saturating_mul(width * height) / 64);
    if !budget.has_moves() {
        return Err(BlockFault::Moves(MovesFault::TOO_LONG));
    }
    let game = SavedGame::of_moves(&reversed, moves.into_iter(), Provenance::Imported).map_err(BlockFault::Refused)?;
    Ok(SavedGame { position: mark.map_or(game.position, |mark| mark.min(game.position)), ..game })
}

fn replayed(board: &Board, MarkedMoves { dirs, mark }: &MarkedMoves) -> Result<(SavedGame, bool), BlockFault> {
    let game = match SavedGame::replay(board, dirs, Provenance::Imported) {
        Ok(game) => SavedGame { position: mark.map_or(game.position, |mark| mark.min(game.position)), ..game },
        Err(index) => {
            // Some programs record a step into a wall. A solution wins all the same.
            let mut position = Position::start(board);
            let accepted: Vec<Dir> = dirs.iter().copied().filter(|&dir| position.play(dir).is_ok()).collect();
            SavedGame::solution(board, &accepted, Provenance::Imported).ok_or(BlockFault::Refused(index))?
        }
    };
    let is_exact = game.lurd.len() == dirs.len();
    Ok((game, is_exact))
}

/// The moves of a solution that names squares, with a shortest walk to each.
fn by_squares(text: &str, board: &Board, budget: &mut ReadBudget) -> Result<Vec<Dir>, BlockFault> {
    let (width, height) = board.size();
    let mut position = Position::start(board);
    let mut all: Vec<Dir> = Vec::new();
    for leg in squares::legs(&text.split_whitespace().collect::<String>()) {
        let (square, steps) = leg.ok_or(BlockFault::NoWayToSquare)?;
        if !budget.has_moves() {
            return Err(BlockFault::Moves(MovesFault::TOO_LONG));
        }
        budget.spend_moves(width * height);
        let walk = square.map_or(Some(Vec::new()), |square| walk(&position, square));
        let steps = moves::counts_moved_forward(steps).ok_or(BlockFault::Moves(MovesFault::MALFORMED))?;
        let steps = moves::dirs(&moves::letters(&steps, budget).map_err(BlockFault::Moves)?);
        for dir in walk.ok_or(BlockFault::NoWayToSquare)?.into_iter().chain(steps) {
            if !position.is_won() {
                position.play(dir).map_err(|_| BlockFault::Refused(all.len()))?;
            }
            all.push(dir);
        }
    }
    Ok(all)
}

/// A shortest way to a square that pushes nothing.
fn walk(position: &Position, to: Pos) -> Option<Vec<Dir>> {
    let Position::Push(state) = position else { return None };
    state.walk_to(to)
}
