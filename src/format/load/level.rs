//! From a board as drawn, and the notes around it, to a level.

use std::sync::Arc;

use super::games;
use super::loaded::{Broken, Loaded};
use super::save::SaveReader;
use crate::format::drawing::DrawnRoom;
use crate::format::limits::ReadBudget;
use crate::format::problem::{Problem, ReadWarnings, quoted};
use crate::format::read::{ParsedBoard, ParsedLevel};
use crate::format::text::notes::{NoteKey, NoteSet};
use crate::format::text::numbers::numbers;
use crate::level::{Board, Dialect, Level, Notes, Rules, Tile};
use crate::session::{Provenance, SavedGame};

/// `default_title` serves where the file gives the level none.
pub fn load(parsed: ParsedLevel, default_title: String, budget: &mut ReadBudget) -> Result<Loaded, Broken> {
    let ParsedLevel { board, earlier_reading, title, notes, warnings } = parsed;
    let title = title.unwrap_or(default_title);
    let loader = LevelLoader { earlier_reading, notes, warnings, budget };
    board.and_then(|board| loader.load(board, title.clone())).map_err(|problem| Broken { title, problem })
}

struct LevelLoader<'a> {
    earlier_reading: Option<Box<DrawnRoom>>,
    notes: NoteSet,
    warnings: ReadWarnings,
    budget: &'a mut ReadBudget,
}

impl LevelLoader<'_> {
    fn load(mut self, board: ParsedBoard, title: String) -> Result<Loaded, Problem> {
        let (board, save) = match board {
            ParsedBoard::Push(drawing) => {
                let rules = self.rules(drawing.dialect);
                let drawing = self.with_margin(drawing);
                self.save_reader().push(drawing, rules)?
            }
            ParsedBoard::Warp(map, place) => self.save_reader().warp(map, place)?,
            ParsedBoard::Maze(maze) => self.save_reader().maze(maze)?,
        };
        if opens_as_won(&board) {
            self.warnings.add("every box is on a home already, so the level opens as won");
        }
        let mut notes = Notes {
            title,
            author: self.notes.text(NoteKey::Author),
            tip: self.notes.text(NoteKey::Tip),
            nudge: self.notes.text(NoteKey::Nudge),
            solution: None,
            other: std::mem::take(&mut self.notes.other),
        };
        let mut games = games::read(&board, &mut self.notes.free_text, self.budget, &mut self.warnings);
        notes.solution =
            games.iter().filter(|game| game.wins).min_by_key(|game| game.counts.moves).map(SavedGame::dirs);
        let whole_save = save.as_ref().filter(|save| !save.history.is_empty() && save.origin.from.is_none());
        games.extend(whole_save.and_then(|save| SavedGame::replay(&board, &save.history, Provenance::Imported).ok()));
        let level = Arc::new(Level { board, notes });
        let earlier = self.earlier_reading.zip(level.board.rules());
        let earlier_reading = earlier.and_then(|(drawing, rules)| drawing.into_room(rules).ok()).map(Arc::new);
        Ok(Loaded {
            level,
            earlier_reading,
            save: save.map(Box::new),
            games: games.into(),
            remarks: self.notes.free_text.remarks,
            member: None,
            warnings: self.warnings.0,
        })
    }

    fn save_reader(&mut self) -> SaveReader<'_> {
        SaveReader { notes: &mut self.notes, warnings: &mut self.warnings, budget: self.budget }
    }

    fn rules(&mut self, dialect: Dialect) -> Rules {
        let usual = dialect.default_rules();
        let Some(note) = self.notes.get(NoteKey::Rules) else { return usual };
        match note.value.to_lowercase().as_str() {
            "mover" | "mr. mover" | "mr mover" => Rules::Mover,
            "classic" | "sokoban" => Rules::Classic,
            _ => {
                let unknown = quoted(&note.value);
                self.warnings
                    .add_at(note.line, format!("{unknown} is neither mover nor classic; {} rules apply", usual.key()));
                usual
            }
        }
    }

    /// Sokoban text cannot draw bare floor along a board's edge, so a note gives it back.
    fn with_margin(&mut self, drawing: DrawnRoom) -> DrawnRoom {
        let Some(note) = self.notes.get(NoteKey::Margin) else { return drawing };
        let framed = numbers(&note.value).and_then(|margin| drawing.framed(margin, Tile::FLOOR));
        match framed.filter(|framed| self.budget.add_tiles(framed.tiles.cells().len()).is_ok()) {
            Some(framed) => framed,
            None => {
                self.warnings
                    .add_at(note.line, "the margin is not four numbers that keep within the limits; it was ignored");
                drawing
            }
        }
    }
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
