//! Reading the notes of a save, and finding the start that its history leads from.

use std::sync::Arc;

use crate::format::drawing::DrawnRoom;
use crate::format::limits::ReadBudget;
use crate::format::problem::{Cause, Problem, ReadWarnings, quoted};
use crate::format::read::{WarpPlace, sides_in};
use crate::format::text::moves;
use crate::format::text::note_set::NoteSet;
use crate::format::text::notes::{NoteKey, SAVE_VERSION, VERSION_1_CUT};
use crate::format::text::numbers::position;
use crate::grid::Pos;
use crate::level::{Board, Level, Maze, Rules, Side, WarpMap};
use crate::rules::Position;
use crate::session::{Aids, Continuation, Origin, Session, SideMark};

/// The level's true start, and the save if the file is one.
type StartAndSave = Result<(Board, Option<Continuation>), Problem>;

pub struct SaveReader<'a> {
    pub notes: &'a mut NoteSet,
    pub warnings: &'a mut ReadWarnings,
    pub budget: &'a mut ReadBudget,
}

impl SaveReader<'_> {
    pub fn push(&mut self, drawing: DrawnRoom, rules: Rules) -> StartAndSave {
        let letters = self.whole_history()?;
        if !letters.is_empty() {
            let leads_here = |board: &Board| {
                replayed(board, None, &letters).is_some_and(|session| match session.position() {
                    Position::Push(state) => *state.tiles() == drawing.tiles && state.avatar() == drawing.avatar,
                    Position::Warp(..) | Position::Maze(..) => false,
                })
            };
            let start = self.start_of(&drawing, &letters).and_then(|start| start.into_room(rules).ok());
            match start.map(Board::Push).filter(leads_here) {
                Some(board) => return Ok((board, self.save(&letters))),
                None => self.drop_history(Cause::NotOfBoard),
            }
        }
        Ok((Board::Push(drawing.into_room(rules)?), self.save(&[])))
    }

    /// A plain room's start follows from its history. A slide cannot be retraced, so other rooms have it in a note.
    fn start_of(&mut self, drawing: &DrawnRoom, letters: &[u8]) -> Option<DrawnRoom> {
        if !drawing.is_plain() {
            return drawing.redrawn(&self.notes.get(NoteKey::Start)?.value);
        }
        // Only their case tells pushes from steps, so the count of pushes shows whether it was kept.
        let capitals = letters.iter().filter(|letter| letter.is_ascii_uppercase()).count() as u64;
        let case_kept = self.number(NoteKey::Pushes).is_none_or(|pushes| pushes == capitals);
        drawing.unwound(letters).filter(|_| case_kept)
    }

    pub fn warp(&mut self, map: WarpMap, place: Option<WarpPlace>) -> StartAndSave {
        let board = Board::Warp(map.clone());
        let letters = self.whole_history()?;
        let off_start = |pos: &Pos| *pos != map.start();
        let from = self.notes.get(NoteKey::From).and_then(|note| position(&note.value));
        let fits = |session: &Session| {
            from.is_none_or(|from| map.is_open(from))
                && place.as_ref().is_none_or(|place| place.player == session.position().player())
        };
        let session = replayed(&board, from, &letters).filter(|session| fits(session) && !self.is_history_cut());
        if session.is_none() && !letters.is_empty() {
            self.drop_history(Cause::NotOfMap);
        }
        let mut save = self.save(if session.is_some() { &letters } else { &[] });
        if place.is_some() || from.is_some() {
            let origin = &mut save.get_or_insert_default().origin;
            let (player, marked) = place.map_or((None, Vec::new()), |place| (Some(place.player), place.trail));
            origin.from = if session.is_some() { from } else { player }.filter(off_start);
            origin.trail = match session.and_then(|session| session.trail()) {
                Some(own) => {
                    self.earlier_trail().unwrap_or_else(|| marked.into_iter().filter(|&pos| !own[pos]).collect())
                }
                None => marked,
            };
            origin.trail.retain(|&pos| map.is_open(pos));
        }
        Ok((board, save))
    }

    pub fn maze(&mut self, maze: Maze) -> StartAndSave {
        let board = Board::Maze(maze.clone());
        let mut letters = self.history()?;
        if !letters.is_empty() && replayed(&board, None, &letters).is_none() {
            self.drop_history(Cause::NotOfMaze);
            // Only the history tells where the mouse stood, so it is back at the start with no moves made.
            self.notes.remove(NoteKey::Moves);
            letters.clear();
        } else if self.is_history_cut() {
            // A maze's save has no position of its own, so the moves that are left are the best there is.
            self.warn_of_cut(NoteKey::History, Cause::LaterMovesLost);
            self.notes.remove(NoteKey::Moves);
        }
        let mut save = self.save(&letters);
        if let Some(Continuation { discoveries, .. }) = &mut save {
            discoveries.walls =
                self.sides(NoteKey::Found, &maze).into_iter().filter(|&side| maze.has_wall(side)).collect();
            for (key, mark) in [(NoteKey::MarkedWalls, SideMark::Wall), (NoteKey::MarkedOpen, SideMark::Open)] {
                discoveries.marks.extend(self.sides(key, &maze).into_iter().map(|side| (side, mark)));
            }
        }
        Ok((board, save))
    }

    /// Whether release 0.1.0 wrote this save, and cut this note short.
    fn is_cut(&self, key: NoteKey) -> bool {
        self.notes.get(NoteKey::SaveVersion).is_some_and(|version| version.value == "1")
            && self.notes.get(key).is_some_and(|note| VERSION_1_CUT.contains(&note.value.len()))
    }

    /// A history of exactly that length is whole if the count agrees with it.
    fn is_history_cut(&self) -> bool {
        let longest = *VERSION_1_CUT.end();
        let count = self.notes.get(NoteKey::Moves).and_then(|note| note.value.parse::<usize>().ok());
        self.is_cut(NoteKey::History)
            && self.notes.get(NoteKey::History).is_some_and(|note| note.value.len() == longest)
            && count.is_some_and(|count| count > longest)
    }

    fn warn_of_cut(&mut self, key: NoteKey, consequence: Cause) {
        if let Some(note) = self.notes.get(key) {
            self.warnings.add_at(note.line, Cause::NoteCut { note: key.name(), consequence: consequence.into() });
        }
    }

    /// The history, or none if it was cut: its end is missing, so it cannot lead back from the saved position.
    fn whole_history(&mut self) -> Result<Vec<u8>, Problem> {
        if self.is_history_cut() {
            self.warn_of_cut(NoteKey::History, Cause::UndoLost);
            return Ok(Vec::new());
        }
        self.history()
    }

    /// The letters of the `History:` note, or none.
    fn history(&mut self) -> Result<Vec<u8>, Problem> {
        let Some(note) = self.notes.get(NoteKey::History) else { return Ok(Vec::new()) };
        if !self.budget.has_moves() {
            return Err(Problem::at(note.line, Cause::TooManyMovesInAll));
        }
        // A closing count on the next line was taken for a wrapped part of the history.
        let closing = self.notes.closing_number.as_ref().and_then(|number| note.value.strip_suffix(&number.value));
        match moves::letters(closing.unwrap_or(&note.value), self.budget) {
            Ok(letters) => Ok(letters),
            Err(fault) if fault.is_past_a_limit() => Err(Problem::at(note.line, fault.cause())),
            Err(fault) => {
                self.drop_history(fault.cause());
                Ok(Vec::new())
            }
        }
    }

    fn drop_history(&mut self, why: Cause) {
        if let Some(note) = self.notes.get(NoteKey::History) {
            self.warnings.add_at(note.line, Cause::HistoryDropped { cause: why.into() });
        }
    }

    /// What every game's save holds; `None` for a plain level.
    fn save(&mut self, letters: &[u8]) -> Option<Continuation> {
        if let (Some(note), None) = (self.notes.closing_number.take(), self.notes.get(NoteKey::History)) {
            self.notes.set_default(NoteKey::Moves, note);
        }
        let line = [NoteKey::Moves, NoteKey::History].into_iter().find_map(|key| self.notes.get(key))?.line;
        if self.number(NoteKey::SaveVersion).is_some_and(|version| version > SAVE_VERSION) {
            self.warnings.add(Cause::NewerSave);
        }
        let made = letters.len() as u64;
        let counted = self.number(NoteKey::Moves).unwrap_or(made);
        if counted < made {
            self.warnings.add_at(line, Cause::CountTooLow { counted, made });
        }
        let says_yes = |key: NoteKey| {
            self.notes.text(key).is_some_and(|text| !matches!(text.to_lowercase().as_str(), "no" | "false" | "0"))
        };
        let (peeked, hinted) = (says_yes(NoteKey::Peeked), says_yes(NoteKey::Hinted));
        Some(Continuation {
            origin: Origin { moves: counted.saturating_sub(made), ..Origin::default() },
            history: moves::dirs(letters),
            aids: Aids { bumps: self.number(NoteKey::Bumps).unwrap_or(0), peeked, hinted, ..Aids::default() },
            ..Continuation::default()
        })
    }

    fn number(&mut self, key: NoteKey) -> Option<u64> {
        let note = self.notes.get(key)?;
        let number = note.value.parse().ok();
        if number.is_none() {
            self.warnings.add_at(note.line, Cause::NoCount { text: quoted(&note.value), note: key.name() });
        }
        number
    }

    fn earlier_trail(&self) -> Option<Vec<Pos>> {
        self.notes
            .get(NoteKey::FromTrail)
            .filter(|_| !self.is_cut(NoteKey::FromTrail))?
            .value
            .split('/')
            .map(position)
            .collect()
    }

    fn sides(&mut self, key: NoteKey, maze: &Maze) -> Vec<Side> {
        let is_cut = self.is_cut(key);
        if is_cut {
            self.warn_of_cut(key, Cause::RestOfListLost);
        }
        let Some(note) = self.notes.get(key) else { return Vec::new() };
        // The last name of a cut list may be half of one.
        let list = note.value.rsplit_once(' ').filter(|_| is_cut).map_or(&*note.value, |(whole, _)| whole);
        let sides: Result<Vec<Side>, Cause> = sides_in(list, maze.size()).collect();
        let line = note.line;
        sides.unwrap_or_else(|cause| {
            self.warnings.add_at(line, Cause::NoteIgnored { note: key.name(), cause: cause.into() });
            Vec::new()
        })
    }
}

/// The game after these moves, if all are accepted.
fn replayed(board: &Board, from: Option<Pos>, letters: &[u8]) -> Option<Session> {
    let mut session = Session::new(Arc::new(Level::new(board.clone(), "")));
    let origin = Origin { from, ..Origin::default() };
    session.load(&Continuation { origin, history: moves::dirs(letters), ..Continuation::default() }).then_some(session)
}
