//! From blocks of moves to solutions and snapshots. A heading is free text, so replay decides what a block is.

use crate::format::limits::ReadBudget;
use crate::format::problem::ReadWarnings;
use crate::format::text::blocks::{FreeText, MOST_BLOCKS, MoveBlock};
use crate::format::text::lines::{Lines, normalise, starts_with_ignoring_case, unquote};
use crate::format::text::moves::{self, MarkedMoves, MovesFault};
use crate::format::text::notes::{NoteSet, VERSION_1_CUT, clean};
use crate::grid::Dir;
use crate::level::Board;
use crate::rules::Position;
use crate::session::{Provenance, SavedGame};

/// What keeping a block costs beside its moves, in moves.
const BLOCK_COST: usize = 200;
/// With no heading that names a game, fewer letters than this that do not win are a word, such as "Dull".
const SHORTEST_BARE_SNAPSHOT: usize = 8;

enum BlockFault {
    Reverse,
    Moves(MovesFault),
    /// The index of a move that cannot be made.
    Refused(usize),
}

impl BlockFault {
    fn warning(&self) -> String {
        match self {
            BlockFault::Reverse => "a reverse game was skipped".to_owned(),
            BlockFault::Moves(fault) => format!("a stored solution was skipped: {}", fault.cause()),
            BlockFault::Refused(index) => {
                format!("a stored solution was skipped: it does not win, and its move {} cannot be made", index + 1)
            }
        }
    }
}

/// The games among a level's blocks. A block that is only text goes back to the remarks, and a bad one costs only
/// itself.
pub fn read(
    board: &Board,
    text: &mut FreeText,
    budget: &mut ReadBudget,
    warnings: &mut ReadWarnings,
) -> Vec<SavedGame> {
    let mut games = Vec::new();
    let mut failed_note: Option<(usize, bool)> = None;
    for block in std::mem::take(&mut text.blocks) {
        if !budget.has_moves() {
            warnings.add_at(block.line, "a stored solution was skipped: the file's move lists are too long in all");
            break;
        }
        let letters = block.moves.bytes().filter(u8::is_ascii_alphabetic).count();
        let is_short = letters < SHORTEST_BARE_SNAPSHOT;
        let is_word = !block.is_announced && is_short && !block.moves.contains(['*', '[']);
        let is_title = text.is_title(block.line) && !block.is_announced;
        match game_of(&block, board, budget) {
            Ok(game) if game.wins && !game.lurd.is_empty() => games.push(game),
            _ if is_title => {}
            Err(BlockFault::Moves(fault)) if fault.is_past_a_limit() => {
                warnings.add_at(block.line, BlockFault::Moves(fault).warning());
            }
            Ok(game) if letters > 0 && !game.lurd.is_empty() && !(is_word && block.heading.is_empty()) => {
                if block.is_note && starts_with_ignoring_case(&block.heading, "solution") {
                    failed_note.get_or_insert((block.line, VERSION_1_CUT.contains(&block.moves.len())));
                }
                games.push(game);
            }
            Err(fault) if letters > 0 && !is_word => warnings.add_at(block.line, fault.warning()),
            Ok(_) | Err(_) => {
                let lines = [&block.heading, &block.moves].into_iter().map(String::as_str).chain(block.notes.lines());
                text.remarks.extend(lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]));
            }
        }
    }
    if let Some((line, is_cut)) = failed_note.filter(|_| !games.iter().any(|game| game.wins)) {
        let fault = if is_cut { "was cut at 4,096 moves by an earlier release" } else { "does not win" };
        warnings.add_at(line, format!("the solution {fault}, so it counts as a snapshot"));
    }
    if let Some(line) = text.overflow {
        warnings.add_at(line, format!("blocks of moves past the limit of {MOST_BLOCKS} a level were skipped"));
    }
    games
}

fn game_of(block: &MoveBlock, board: &Board, budget: &mut ReadBudget) -> Result<SavedGame, BlockFault> {
    if block.moves.contains('[') {
        return Err(BlockFault::Reverse);
    }
    // Text that follows a whole solution does not spoil it.
    let stray = block.moves.char_indices().find(|(_, c)| !moves::could_continue(c.encode_utf8(&mut [0; 4])));
    let text = &block.moves[..stray.map_or(block.moves.len(), |(at, _)| at)];
    let (width, height) = board.size();
    let outcomes = moves::readings(text).into_iter().map(|reading| {
        // Setting up the board costs about this many moves.
        budget.spend_moves(BLOCK_COST + width * height / 64);
        replayed(board, &moves::marked(&reading, budget).map_err(BlockFault::Moves)?)
    });
    // The shortest reading that wins, or else the likeliest that can be played.
    let best = outcomes.min_by_key(|outcome| match outcome {
        Ok(game) if game.wins => (0, game.counts.moves),
        Ok(_) => (1, 0),
        Err(_) => (2, 0),
    });
    match (best.unwrap_or(Err(BlockFault::Refused(0))), stray) {
        (Ok(SavedGame { wins: false, .. }) | Err(_), Some((_, c))) => Err(BlockFault::Moves(MovesFault::NoMove(c))),
        (outcome, _) => {
            outcome.map(|game| SavedGame { name: name_in(&block.heading), notes: block.notes.clone(), ..game })
        }
    }
}

fn replayed(board: &Board, MarkedMoves { dirs, mark }: &MarkedMoves) -> Result<SavedGame, BlockFault> {
    match SavedGame::replay(board, dirs, Provenance::Imported) {
        Ok(game) => Ok(SavedGame { position: mark.map_or(game.position, |mark| mark.min(game.position)), ..game }),
        Err(index) => {
            // Some programs record a step into a wall. A solution wins all the same.
            let mut position = Position::start(board);
            let accepted: Vec<Dir> = dirs.iter().copied().filter(|&dir| position.play(dir).is_ok()).collect();
            SavedGame::solution(board, &accepted, Provenance::Imported).ok_or(BlockFault::Refused(index))
        }
    }
}

/// What a heading says beside the kind of block and its counts: `Solution/Moves 230/97 (Anna)` gives `Anna`.
fn name_in(heading: &str) -> String {
    const USUAL: [&str; 9] = ["best", "solution", "savegame", "snapshot", "saved", "game", "moves", "pushes", ""];
    let is_usual = |word: &str| {
        let mut parts = word.trim_matches([';', ':']).split('/');
        parts
            .all(|part| USUAL.contains(&part.to_lowercase().as_str()) || part.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let names_a_game = heading.split(' ').take(2).any(|word| is_usual(word) && word.starts_with(['s', 'S']));
    let words: Vec<&str> = heading.split(' ').skip_while(|word| names_a_game && is_usual(word)).collect();
    let name = words.join(" ");
    clean(name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(&name))
}

/// Moves as they are passed round, with no board: under a heading, after `Solution:`, wrapped, packed, with `*`.
pub struct PastedMoves {
    /// The blocks that can be played from the level's start.
    pub games: Vec<SavedGame>,
    /// Why a block that says it is a game cannot be.
    pub warnings: Vec<String>,
    /// Where the text is moves and nothing else: the likeliest reading, for playing them from any position.
    pub bare: Option<Vec<Dir>>,
}

impl PastedMoves {
    /// `None` if the text holds no moves.
    pub fn read(text: &str, board: &Board) -> Option<PastedMoves> {
        let text = normalise(text.to_owned());
        let lines = || Lines::new(&text).map(|line| (unquote(line.text).1.trim().trim_matches('`'), line.number));
        let all_moves = lines().all(|(line, _)| moves::could_continue(line));
        let mut notes = NoteSet::default();
        // Mail may put a blank line after each wrapped line.
        for (line, number) in lines().filter(|(line, _)| !(all_moves && line.is_empty())) {
            notes.read(line, number);
        }
        let mut budget = ReadBudget::default();
        let only_block = notes.free_text.blocks.first().filter(|block| all_moves && !block.moves.contains(['*', '[']));
        let bare = only_block.and_then(|block| {
            moves::readings(&block.moves).iter().find_map(|reading| moves::marked(reading, &mut budget).ok())
        });
        let bare = bare.map(|moves| moves.dirs).filter(|dirs| !dirs.is_empty());
        let mut warnings = ReadWarnings::default();
        let games = read(board, &mut notes.free_text, &mut budget, &mut warnings);
        let has_moves = bare.is_some() || !games.is_empty() || !warnings.0.is_empty();
        has_moves.then_some(PastedMoves { games, warnings: warnings.0, bare })
    }
}
