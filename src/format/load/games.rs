//! From blocks of moves to solutions and snapshots. A heading is free text, so replay decides what a block is.

use super::replay::{self, BlockFault};
use crate::format::limits::ReadBudget;
use crate::format::problem::{Cause, Problem, ReadWarnings};
use crate::format::text::blocks::{BlockPlace, FreeText, MOST_BLOCKS, MoveBlock, PlayedBlock, add_paragraph};
use crate::format::text::lines::{Lines, normalise, starts_with_ignoring_case, unquote};
use crate::format::text::moves::{self, SHORTEST_BARE_GAME};
use crate::format::text::note_set::NoteSet;
use crate::format::text::notes::{self, NoteKey, VERSION_1_CUT, clean};
use crate::grid::Dir;
use crate::level::Board;
use crate::session::SavedGame;

/// The games among a level's blocks: those under its own rules, those marked with the other rules, and those in
/// reverse. A reverse solution also gives a forward one.
///
/// A block that is only text goes back to the notes. A bad one costs only itself, and stays in the text.
pub fn read(
    board: &Board,
    text: &mut FreeText,
    budget: &mut ReadBudget,
    warnings: &mut ReadWarnings,
) -> [Vec<SavedGame>; 3] {
    let mut games = [Vec::new(), Vec::new(), Vec::new()];
    let mut failed_note: Option<(usize, bool)> = None;
    let mut is_over_budget = false;
    for (number, mut block) in std::mem::take(&mut text.kept.blocks).into_iter().enumerate() {
        if number >= MOST_BLOCKS || !budget.has_moves() {
            if !std::mem::replace(&mut is_over_budget, true) {
                warnings.add_at(block.line, past_a_limit(number));
            }
            text.kept.blocks.extend((block.place != BlockPlace::Header).then_some(block));
            continue;
        }
        let other_board = under_other_rules(board, &block);
        let verdict = judge(&block, other_board.as_ref().unwrap_or(board), text.is_title(block.line), budget);
        match verdict {
            BlockReading::Game(game, _) if game.is_reverse => {
                let notes = notes::without(&block.notes, |_, _| true);
                let game = SavedGame { name: name_in(&block.heading), notes, ..game };
                let reversed = other_board.as_ref().unwrap_or(board).reversed();
                let solution = reversed.ok().and_then(|reversed| game.turned_round(&reversed));
                games[usize::from(other_board.is_some())].extend(solution);
                games[2].push(game);
            }
            BlockReading::Game(game, is_exact) => {
                if !game.wins && block.is_note && starts_with_ignoring_case(&block.heading, "solution") {
                    failed_note.get_or_insert((block.line, VERSION_1_CUT.contains(&block.moves.len())));
                }
                let has_other_rules = other_board.is_some();
                let games = &mut games[usize::from(has_other_rules)];
                block.played = Some(PlayedBlock { has_other_rules, index: games.len(), is_exact });
                games.push(SavedGame { name: name_in(&block.heading), ..game });
            }
            BlockReading::Unplayable(warning) => warnings.add_at(block.line, warning),
            BlockReading::Title | BlockReading::Words if block.place == BlockPlace::Header => {}
            BlockReading::Title | BlockReading::Words => {
                let lines =
                    if matches!(verdict, BlockReading::Title) { block.heading.clone() } else { block.as_it_stood() };
                add_paragraph(text.kept.last_notes(), &lines);
                add_paragraph(text.kept.last_notes(), &block.notes);
                continue;
            }
        }
        text.kept.blocks.extend((block.place != BlockPlace::Header).then_some(block));
    }
    for block in &text.kept.blocks {
        if let Some(PlayedBlock { has_other_rules, index, .. }) = block.played {
            // A note such as `Title:` is about the level, and must not travel with the game to another file.
            games[usize::from(has_other_rules)][index].notes = notes::without(&block.notes, |_, _| true);
        }
    }
    if let Some((line, is_cut)) = failed_note
        && !games[0].iter().any(|game| game.wins)
    {
        warnings.add_at(line, if is_cut { Cause::SolutionCut } else { Cause::SolutionDoesNotWin });
    }
    if let Some(line) = text.stray_moves {
        warnings.add_at(line, Cause::SolutionNotUsed);
    }
    games
}

fn past_a_limit(blocks_read: usize) -> Cause {
    match blocks_read {
        MOST_BLOCKS.. => Cause::TooManyBlocks { most: MOST_BLOCKS },
        _ => Cause::BlocksTooLong,
    }
}

fn under_other_rules(board: &Board, block: &MoveBlock) -> Option<Board> {
    let Board::Push(room) = board else { return None };
    let rules = notes::rules_named(notes::value_in(&block.notes, NoteKey::PlayedUnder)?)?;
    (board.other_rules() == Some(rules)).then(|| Board::Push(room.with_rules(rules)))
}

enum BlockReading {
    /// With `PlayedBlock::is_exact`.
    Game(SavedGame, bool),
    Unplayable(Cause),
    Title,
    /// Such as "Dull" or "1982".
    Words,
}

fn judge(block: &MoveBlock, board: &Board, is_on_title_line: bool, budget: &mut ReadBudget) -> BlockReading {
    let letters = block.moves.bytes().filter(u8::is_ascii_alphabetic).count();
    let is_word = !block.is_announced && letters < SHORTEST_BARE_GAME && !block.moves.contains(['*', '[', '-']);
    let is_above = block.place != BlockPlace::Below && !block.is_note;
    match replay::game_of(&block.moves, board, budget) {
        Ok((game, is_exact)) if game.wins && !game.lurd.is_empty() => BlockReading::Game(game, is_exact),
        _ if is_above && letters > 0 && !is_word => BlockReading::Unplayable(Cause::SolutionNotUsed),
        _ if is_on_title_line && !block.is_announced => BlockReading::Title,
        _ if is_above => BlockReading::Words,
        Err(fault @ BlockFault::Moves(moves)) if moves.is_past_a_limit() => BlockReading::Unplayable(fault.warning()),
        Ok((game, is_exact)) if !(game.lurd.is_empty() || is_word && block.heading.is_empty()) => {
            BlockReading::Game(game, is_exact)
        }
        Err(fault) if letters > 0 && !is_word => BlockReading::Unplayable(fault.warning()),
        Ok(_) | Err(_) => BlockReading::Words,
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
    let heading = heading.trim();
    let reverse = ["reverse mode", "reverse"].into_iter().find(|words| starts_with_ignoring_case(heading, words));
    let after_reverse =
        reverse.map(|words| heading[words.len()..].trim_start()).filter(|rest| rest.starts_with(['s', 'S']));
    let words = || after_reverse.unwrap_or(heading).split(' ');
    let names_a_game = words().take(2).any(|word| is_usual(word) && word.starts_with(['s', 'S']));
    let name = words().skip_while(|word| names_a_game && is_usual(word)).collect::<Vec<&str>>().join(" ");
    clean(name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(&name))
}

/// Moves as they are passed round, with no board: under a heading, after `Solution:`, wrapped, packed, with `*`.
pub struct PastedMoves {
    /// The blocks that can be played from the level's start.
    pub games: Vec<SavedGame>,
    pub reverse_games: Vec<SavedGame>,
    /// Why a block that says it is a game cannot be.
    pub warnings: Vec<Problem>,
    /// Where the text is moves and nothing else: the likeliest reading, for playing them from any position.
    pub bare: Option<Vec<Dir>>,
}

impl PastedMoves {
    /// `None` if the text holds no moves.
    pub fn read(text: &str, board: &Board) -> Option<PastedMoves> {
        PastedMoves::read_within(text, board, &mut ReadBudget::default())
    }

    pub(in crate::format) fn read_within(text: &str, board: &Board, budget: &mut ReadBudget) -> Option<PastedMoves> {
        let text = normalise(text.to_owned());
        let lines = || Lines::new(&text).map(|line| (unquote(line.text).1.trim().trim_matches('`'), line.number));
        let all_moves = lines().all(|(line, _)| moves::could_continue(line));
        let mut notes = NoteSet::default();
        // Mail may put a blank line after each wrapped line.
        for (line, number) in lines().filter(|(line, _)| !(all_moves && line.is_empty())) {
            notes.read(line, number);
        }
        let bare = match notes.free_text.kept.blocks.first() {
            Some(block) if all_moves && !block.moves.contains(['*', '[']) => {
                moves::readings(&block.moves).iter().find_map(|reading| moves::marked(reading, budget).ok())
            }
            _ => None,
        };
        let bare = bare.map(|moves| moves.dirs).filter(|dirs| !dirs.is_empty());
        let mut warnings = ReadWarnings::default();
        let [games, _, reverse_games] = read(board, &mut notes.free_text, budget, &mut warnings);
        let has_moves = bare.is_some() || !games.is_empty() || !reverse_games.is_empty() || !warnings.0.is_empty();
        has_moves.then_some(PastedMoves { games, reverse_games, warnings: warnings.0, bare })
    }
}
