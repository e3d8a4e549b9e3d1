//! A solution or a snapshot: moves from a level's start that are kept apart from the game under way.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Session;
use super::history::{Aids, Move, Origin, Run};
use crate::grid::{Dir, Pos};
use crate::level::{Board, Piece};
use crate::rules::Position;

/// The key of the note that keeps a second name for the same moves.
const OTHER_NAME: &str = "Also named";

/// Where a saved game came from. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provenance {
    Played,
    /// With a hint, or with moves that were pasted or loaded.
    Helped,
    /// With a look at a maze's walls, so it does not count as solving the maze.
    Peeked,
    Imported,
    Optimised,
}

impl Provenance {
    pub fn of(aids: Aids) -> Provenance {
        match aids {
            _ if aids.peeked => Provenance::Peeked,
            _ if aids.is_helped() => Provenance::Helped,
            _ => Provenance::Played,
        }
    }

    /// As the command line gives it.
    pub fn key(self) -> &'static str {
        match self {
            Provenance::Played => "played",
            Provenance::Helped | Provenance::Peeked => "played with help",
            Provenance::Imported => "imported",
            Provenance::Optimised => "optimised",
        }
    }
}

/// What solutions are ranked by. The field names are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameCounts {
    pub moves: u32,
    pub pushes: u32,
    /// Straight runs of pushes on one box.
    pub box_lines: u32,
    /// How often a box is pushed that was not the last one pushed.
    pub box_changes: u32,
}

/// `230/97`, as Sokoban programs write it.
impl fmt::Display for GameCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.moves, self.pushes)
    }
}

/// The field names are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// All the moves, with pushes in upper case.
    pub lurd: String,
    /// How many of them stand. The rest can be redone.
    pub position: usize,
    /// Whether the last move wins.
    pub wins: bool,
    pub counts: GameCounts,
    #[serde(rename = "origin")]
    pub provenance: Provenance,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The lines that stood below it in its file.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// The game kept it unasked, because a new move cut it off the redo list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_cut_off: bool,
    /// It is played on a reversed board, so its capitals pull.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_reverse: bool,
}

impl SavedGame {
    /// Replays moves from the level's start, up to a win. The error is the index of a move that cannot be made.
    pub fn replay(board: &Board, dirs: &[Dir], provenance: Provenance) -> Result<SavedGame, usize> {
        SavedGame::of_moves(board, dirs.iter().map(|&dir| dir.into()), provenance)
    }

    /// The same for moves that may pull.
    pub fn of_moves(
        board: &Board,
        moves: impl Iterator<Item = Move>,
        provenance: Provenance,
    ) -> Result<SavedGame, usize> {
        let mut position = Position::start(board);
        let mut lurd = String::with_capacity(moves.size_hint().0);
        let mut counts = GameCounts::default();
        // The tiles of the piece that was pushed last, and the direction of the last move if that was a push.
        let mut last_piece: Option<[Pos; 2]> = None;
        let mut last_push: Option<Dir> = None;
        for (index, made) in moves.enumerate() {
            if position.is_won() {
                break;
            }
            let dir = made.dir();
            let step = position.step_as(dir, made.pushed()).map_err(|_| index)?;
            position.apply(&step);
            lurd.push(step.letter());
            counts.moves += 1;
            if let Some(push) = step.push {
                let piece_from = if board.is_reversed() { step.behind() } else { step.to };
                let is_same_piece = last_piece.is_some_and(|tiles| tiles.contains(&piece_from));
                counts.pushes += 1;
                counts.box_changes += u32::from(!is_same_piece);
                counts.box_lines += u32::from(!is_same_piece || last_push != Some(dir));
                last_piece = Some(match push.piece {
                    Piece::Box(_) => [push.to; 2],
                    Piece::Sofa(other) => [push.to, push.to.step(other)],
                });
            }
            last_push = step.push.map(|_| dir);
        }
        Ok(SavedGame {
            position: lurd.len(),
            lurd,
            wins: position.is_won(),
            counts,
            provenance,
            name: String::new(),
            notes: String::new(),
            was_cut_off: false,
            is_reverse: board.is_reversed(),
        })
    }

    /// The moves as a solution, if they win.
    pub fn solution(board: &Board, dirs: &[Dir], provenance: Provenance) -> Option<SavedGame> {
        SavedGame::replay(board, dirs, provenance).ok().filter(|game| game.wins && !game.lurd.is_empty())
    }

    /// All the moves of a run. `None` if it has none, or began away from the level's start.
    pub fn of_run(board: &Board, run: &Run) -> Option<SavedGame> {
        if run.moves.is_empty() || run.origin.from.is_some() {
            return None;
        }
        SavedGame::of_moves(board, run.moves.iter().copied(), Provenance::of(run.aids)).ok()
    }

    /// The same with its counts worked out afresh, if it can be played on this board.
    pub fn checked(&self, board: &Board) -> Option<SavedGame> {
        let SavedGame { lurd, wins, counts, .. } = SavedGame::of_moves(board, self.moves(), self.provenance).ok()?;
        Some(SavedGame { position: self.position.min(lurd.len()), lurd, wins, counts, ..self.clone() })
    }

    pub fn dirs(&self) -> Vec<Dir> {
        self.lurd.chars().filter_map(Dir::from_letter).collect()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.lurd.chars().filter_map(|letter| Some(Move::new(Dir::from_letter(letter)?, letter.is_uppercase(), false)))
    }

    /// The board after the moves that stand. `None` if they do not fit it.
    pub fn standing_position(&self, board: &Board) -> Option<Position> {
        let mut position = Position::start(board);
        for made in self.moves().take(self.position) {
            position.apply(&position.step_as(made.dir(), made.pushed()).ok()?);
        }
        Some(position)
    }

    /// Whether it stands short of a win. A place in the middle of a winning line is a solution too.
    pub fn is_snapshot(&self) -> bool {
        !self.wins || self.position < self.lurd.len()
    }

    pub fn is_same_game(&self, other: &SavedGame) -> bool {
        let has_same_moves =
            if self.is_reverse { self.lurd == other.lurd } else { self.lurd.eq_ignore_ascii_case(&other.lurd) };
        self.position == other.position && has_same_moves
    }

    /// Equal for just those that are the same game.
    pub(super) fn key(&self) -> (usize, String) {
        (self.position, if self.is_reverse { self.lurd.clone() } else { self.lurd.to_ascii_lowercase() })
    }

    /// Takes on what only `twins`, which have the same moves, know. Returns whether there was anything.
    pub(super) fn learn_from(&mut self, twins: &[&SavedGame]) -> bool {
        let before = (self.provenance, self.name.len(), self.notes.len(), self.was_cut_off);
        let mut known: HashSet<String> = self.notes.lines().map(str::to_owned).collect();
        for SavedGame {
            lurd: _,
            position: _,
            wins: _,
            counts: _,
            is_reverse: _,
            provenance,
            name,
            notes,
            was_cut_off,
        } in twins
        {
            if *provenance == Provenance::Played || self.provenance == Provenance::Peeked {
                self.provenance = *provenance;
            }
            self.was_cut_off &= was_cut_off;
            if self.name.is_empty() {
                self.name.clone_from(name);
            }
            let other_name = (!name.is_empty() && *name != self.name).then(|| format!("{OTHER_NAME}: {name}"));
            let lines = other_name.into_iter().chain(notes.lines().map(str::to_owned));
            let new: Vec<String> = lines.filter(|line| !known.contains(line)).collect();
            if new.iter().any(|line| !line.trim().is_empty()) {
                self.notes.extend(new.iter().flat_map(|line| [line, "\n"]));
                known.extend(new);
            }
        }
        before != (self.provenance, self.name.len(), self.notes.len(), self.was_cut_off)
    }
}

impl Session {
    /// The position as it stands, with its redo list.
    pub fn snapshot(&self) -> Option<SavedGame> {
        let game = SavedGame::of_run(&self.level.board, self.run())?;
        Some(SavedGame { position: self.history.cursor, ..game })
    }

    /// Goes on from a saved game in a run of its own, which one undo takes back. Only the player's own play keeps the star in reach.
    pub fn load_game(&mut self, game: &SavedGame) -> bool {
        let is_own_play = match self.level.board {
            // A saved game does not keep the bumps that a maze's star depends on.
            Board::Maze(_) => false,
            Board::Push(_) | Board::Warp(_) => game.provenance == Provenance::Played,
        };
        let aids = Aids { pasted: !is_own_play, peeked: game.provenance == Provenance::Peeked, ..Aids::default() };
        let Some(run) = self.loaded_run(&Origin::default(), game.moves(), aids) else { return false };
        self.begin(run);
        self.seek(game.position);
        self.run_mut().just_loaded = true;
        true
    }

    /// The long lines of play that have been cut off the redo list since the last call.
    pub fn take_cut_off(&mut self) -> Vec<SavedGame> {
        let runs = std::mem::take(&mut self.cut_off);
        let games = runs.iter().filter_map(|run| SavedGame::of_run(&self.level.board, run));
        games.map(|game| SavedGame { was_cut_off: true, ..game }).collect()
    }
}
