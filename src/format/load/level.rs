//! From a board as drawn, and the notes around it, to a level.

use std::sync::Arc;

use super::games;
use super::loaded::{Broken, Loaded, shortest_solution};
use super::save::SaveReader;
use crate::format::drawing::DrawnRoom;
use crate::format::limits::ReadBudget;
use crate::format::problem::{Cause, Problem, ReadWarnings, quoted};
use crate::format::read::{ParsedBoard, ParsedLevel};
use crate::format::text::blocks::BlockPlace;
use crate::format::text::note_set::NoteSet;
use crate::format::text::notes::{self, NoteKey, is_label, rules_named};
use crate::format::text::numbers::{numbers, position};
use crate::grid::Pos;
use crate::level::{Board, Dialect, Level, Notes, Rules, Tile};
use crate::session::{Provenance, SavedGame};

/// How many lines of its notes a level carries into saves and the editor. An export has them all.
const MOST_OTHER_LINES: usize = 1000;

/// `default_title` serves where the file gives the level none.
pub fn load(parsed: ParsedLevel, default_title: String, budget: &mut ReadBudget) -> Result<Loaded, Broken> {
    let ParsedLevel { board, earlier_reading, title, notes, warnings } = parsed;
    let mut loader = LevelLoader { earlier_reading, notes, warnings, budget };
    board.and_then(|board| loader.load(board, title.clone(), &default_title)).map_err(|problem| {
        let mut text = loader.notes.free_text.kept;
        text.blocks.retain(|block| block.place != BlockPlace::Header);
        Broken { title: title.unwrap_or(default_title), problem, text: Arc::new(text) }
    })
}

struct LevelLoader<'a> {
    earlier_reading: Option<Box<DrawnRoom>>,
    notes: NoteSet,
    warnings: ReadWarnings,
    budget: &'a mut ReadBudget,
}

impl LevelLoader<'_> {
    fn load(&mut self, board: ParsedBoard, title: Option<String>, default_title: &str) -> Result<Loaded, Problem> {
        let (board, save) = match board {
            ParsedBoard::Push(drawing) => {
                let rules = self.rules(drawing.dialect);
                let drawing = self.with_margin(drawing);
                let (board, save) = self.save_reader().push(drawing, rules)?;
                if board.rules() != Some(rules) {
                    self.warnings.add(Cause::NoClassicRules);
                }
                (board, save)
            }
            ParsedBoard::Warp(map, place) => self.save_reader().warp(map, place)?,
            ParsedBoard::Maze(maze) => self.save_reader().maze(maze)?,
        };
        if opens_as_won(&board) {
            self.warnings.add(Cause::OpensAsWon);
        }
        let [mut games, other_rules, reverse_games] =
            games::read(&board, &mut self.notes.free_text, self.budget, &mut self.warnings);
        let mut text = std::mem::take(&mut self.notes.free_text.kept);
        // Moves that stand where a title would, and win, are no title.
        let is_solution =
            |title: &str| !is_label(title) && games.iter().any(|game| game.lurd.eq_ignore_ascii_case(title));
        let title = match title {
            Some(title) if title == text.title_line.trim() && is_solution(&title) => {
                text.title_line.clear();
                None
            }
            title => title,
        };
        let letter = self.letter(&board);
        let notes = Notes {
            letter,
            title: title.unwrap_or_else(|| default_title.to_owned()),
            author: self.notes.text(NoteKey::Author),
            tip: self.notes.text(NoteKey::Tip),
            nudge: self.notes.text(NoteKey::Nudge),
            solution: shortest_solution(&games),
            other: unread_lines(
                &[&text.notes, self.notes.header_notes.as_str()].concat(),
                &board,
                save.is_some(),
                letter,
            ),
        };
        let whole_save = save.as_ref().filter(|save| !save.history.is_empty() && save.origin.from.is_none());
        games.extend(whole_save.and_then(|save| SavedGame::replay(&board, &save.history, Provenance::Imported).ok()));
        let level = Arc::new(Level { board, notes });
        let earlier = self.earlier_reading.take().zip(level.board.rules());
        let earlier_reading = earlier.and_then(|(drawing, rules)| drawing.into_room(rules).ok()).map(Arc::new);
        Ok(Loaded {
            level,
            earlier_reading,
            save: save.map(Box::new),
            games: games.into(),
            other_rules: other_rules.into(),
            reverse_games: reverse_games.into(),
            text: Arc::new(text),
            member: None,
            warnings: std::mem::take(&mut self.warnings.0),
        })
    }

    fn save_reader(&mut self) -> SaveReader<'_> {
        SaveReader { notes: &mut self.notes, warnings: &mut self.warnings, budget: self.budget }
    }

    fn rules(&mut self, dialect: Dialect) -> Rules {
        let usual = dialect.default_rules();
        let Some(note) = self.notes.get(NoteKey::Rules) else { return usual };
        rules_named(&note.value).unwrap_or_else(|| {
            self.warnings.add_at(note.line, Cause::UnknownRules { name: quoted(&note.value), rules: usual.key() });
            usual
        })
    }

    /// A `Letter:` note that is no pair of numbers is some other remark.
    fn letter(&mut self, board: &Board) -> Option<Pos> {
        let Board::Push(room) = board else { return None };
        let note = self.notes.get(NoteKey::Letter)?;
        let pos = position(&note.value)?;
        if !room.can_hold_letter(pos) {
            self.warnings.add_at(note.line, Cause::LetterMisplaced);
            return None;
        }
        Some(pos)
    }

    /// Sokoban text cannot draw bare floor along a board's edge, so a note gives it back.
    fn with_margin(&mut self, drawing: DrawnRoom) -> DrawnRoom {
        let Some(note) = self.notes.get(NoteKey::Margin) else { return drawing };
        let framed = numbers(&note.value).and_then(|margin| drawing.framed(margin, Tile::FLOOR));
        match framed.filter(|framed| self.budget.add_tiles(framed.tiles.cells().len()).is_ok()) {
            Some(framed) => framed,
            None => {
                self.warnings.add_at(note.line, Cause::BadMargin);
                drawing
            }
        }
    }
}

/// `Notes::other`: the level's own lines, but for those that the level and its save stand for.
fn unread_lines(text: &str, board: &Board, is_save: bool, letter: Option<Pos>) -> String {
    let mut seen: Vec<NoteKey> = Vec::new();
    let unread = notes::without(text, |key, value| match key {
        NoteKey::Title | NoteKey::Author | NoteKey::Tip | NoteKey::Nudge if seen.contains(&key) => false,
        NoteKey::Title | NoteKey::Author | NoteKey::Tip | NoteKey::Nudge => {
            seen.extend((!value.is_empty()).then_some(key));
            true
        }
        NoteKey::Letter => letter.is_some() && position(value) == letter,
        NoteKey::Rules | NoteKey::Game | NoteKey::Margin | NoteKey::ExportedBy => true,
        _ => is_save && key.is_of_a_save(board),
    });
    let is_count = |line: &str| is_save && line.trim().parse::<u64>().is_ok();
    let lines = unread.lines().filter(|line| !line.is_empty() && !is_count(line));
    lines.take(MOST_OTHER_LINES).flat_map(|line| [line, "\n"]).collect()
}

fn opens_as_won(board: &Board) -> bool {
    match board {
        Board::Push(room) => match room.rules() {
            Rules::Mover => room.loose_boxes() == 0,
            // A Sokoban level that starts solved is won by pushing the boxes away and back.
            Rules::Classic => false,
        },
        Board::Warp(_) | Board::Maze(_) => false,
    }
}
