//! Reading the lines around one board: the notes that the game has a use for, and all the text as it stood.

use super::blocks::{BlockPlace, FreeText};
use super::lines::{Line, Lines, unquote};
use super::notes::{NoteKey, NoteLine, clean, is_a_game, is_heading, is_label, names_a_game};
use super::{moves, squares};

/// Every level gets a copy of what it inherits, so that is kept short.
const LONGEST_INHERITED: usize = 200;

#[derive(Clone, Debug)]
pub struct NoteValue {
    pub value: String,
    pub line: usize,
}

/// The move list that the next line may go on with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wrapping {
    #[default]
    Nothing,
    Game,
    /// A game that names squares.
    Squares,
    History,
}

/// All that was written around one board. Of two notes with one key, the first counts.
#[derive(Clone, Debug, Default)]
pub struct NoteSet {
    known: Vec<(NoteKey, NoteValue)>,
    pub free_text: FreeText,
    /// For a file's only level: the lines of the header that belong to no block.
    pub header_notes: String,
    wrapping: Wrapping,
    /// The last line read, if it was a bare number below the board.
    pub closing_number: Option<NoteValue>,
    /// Its number, and where it ends in the whole text.
    last_line: Option<(usize, usize)>,
}

impl NoteSet {
    pub fn get(&self, key: NoteKey) -> Option<&NoteValue> {
        self.known.iter().find(|(known, _)| *known == key).map(|(_, field)| field)
    }

    pub fn text(&self, key: NoteKey) -> Option<String> {
        self.get(key).map(|field| clean(&field.value)).filter(|text| !text.is_empty())
    }

    pub fn set_default(&mut self, key: NoteKey, field: NoteValue) {
        if self.get(key).is_none() {
            self.known.push((key, field));
        }
    }

    /// Takes from a collection's header the notes that hold for all its levels.
    pub fn inherit(&mut self, header: &NoteSet) {
        for key in [NoteKey::Author, NoteKey::Rules, NoteKey::Game] {
            if let Some(NoteValue { value, line }) = header.get(key) {
                self.set_default(
                    key,
                    NoteValue { value: value.chars().take(LONGEST_INHERITED).collect(), line: *line },
                );
            }
        }
    }

    /// Takes all the notes of the header above a file's only level.
    pub fn inherit_all(&mut self, header: &NoteSet) {
        header.known.iter().for_each(|(key, field)| self.set_default(*key, field.clone()));
    }

    pub fn remove(&mut self, key: NoteKey) {
        self.known.retain(|(known, _)| *known != key);
    }

    /// Whether this line would go on with the move list above it.
    pub fn is_wrapped(&self, text: &str) -> bool {
        match self.wrapping {
            Wrapping::Nothing => false,
            Wrapping::Game | Wrapping::History => moves::could_continue(text),
            Wrapping::Squares => squares::could_continue(text),
        }
    }

    /// Call for each line that `all` gives, before it is read, to keep what a `Comment:` block hid above it.
    pub fn keep_comment_above(&mut self, line: Line, all: &Lines) {
        if let Some((above, end)) = self.last_line.replace((line.number, line.end()))
            && above + 1 < line.number
        {
            let hidden = all.hidden_above(end, line);
            self.free_text.add_comment(hidden);
            (above + 1..).zip(hidden.lines()).for_each(|(line, text)| self.note_stray_moves(text, line));
        }
    }

    /// A board stands here. No move list wraps across it.
    pub fn pass_board(&mut self) {
        self.read("", 0);
        self.last_line = None;
    }

    pub fn read(&mut self, stood: &str, line: usize) {
        let stood = stood.trim_end();
        let unquoted = unquote(stood).1;
        let text = unquoted.trim_start();
        let is_wrapped = self.is_wrapped(text);
        let wrapping = std::mem::take(&mut self.wrapping);
        if text.is_empty() {
            return self.free_text.add_blank();
        }
        let is_number = self.free_text.place == BlockPlace::Below && text.bytes().all(|byte| byte.is_ascii_digit());
        self.closing_number = is_number.then(|| NoteValue { value: text.to_owned(), line });
        let note = NoteLine::parse(text);
        // A title made of move letters may be a game too, which only replay can tell.
        let may_be_more = (is_a_game(text) && !is_label(text)) || note.is_some_and(|note| note.key().is_some());
        if self.free_text.is_title(line) && !may_be_more {
            return;
        }
        let expects_moves = wrapping == Wrapping::Game || self.free_text.expects_moves();
        let names_squares = squares::names_squares(text);
        let is_moves = names_squares || moves::could_continue(text) || (expects_moves && moves::is_mistyped(text));
        match (wrapping, self.known.last_mut(), note) {
            (Wrapping::History, Some((_, history)), _) if is_wrapped => {
                history.value.push_str(text);
                self.free_text.continue_note(text);
                self.wrapping = wrapping;
            }
            (Wrapping::Game | Wrapping::Squares, ..) if is_wrapped || is_moves => {
                self.free_text.continue_block(unquoted);
                self.wrapping = if names_squares { Wrapping::Squares } else { wrapping };
            }
            _ if is_moves => self.begin_game(unquoted, line, None),
            (_, _, Some(note)) => self.read_note(note, stood, line),
            (_, _, None) => {
                self.note_stray_moves(text, line);
                self.free_text.add_line(stood, is_heading(text.trim_start_matches([';', ' '])), false);
            }
        }
    }

    fn begin_game(&mut self, text: &str, line: usize, key: Option<&str>) {
        self.free_text.begin_block(text, line, key);
        self.wrapping = if squares::names_squares(text) { Wrapping::Squares } else { Wrapping::Game };
    }

    fn read_note(&mut self, note: NoteLine, stood: &str, line: usize) {
        let field = || NoteValue { value: note.value.to_owned(), line };
        match note.key() {
            Some(NoteKey::Solution) if is_a_game(note.value) || moves::is_mistyped(note.value) => {
                return self.begin_game(note.value, line, Some(note.name));
            }
            Some(NoteKey::History) if self.get(NoteKey::History).is_none() => {
                self.known.push((NoteKey::History, field()));
                self.wrapping = Wrapping::History;
            }
            _ if note.value.is_empty() => {}
            // The moves that fetch a lost letter are meant to stay a note.
            None if note.name.eq_ignore_ascii_case("Letter-Solution") => {}
            None | Some(NoteKey::Solution | NoteKey::Moves) => self.note_stray_moves(stood, line),
            Some(_) => {}
        }
        if let Some(key) = note.key()
            && !note.value.is_empty()
        {
            self.set_default(key, field());
        }
        self.free_text.add_line(stood, names_a_game(note.name), true);
    }

    fn note_stray_moves(&mut self, text: &str, line: usize) {
        let (key, value) = text.rsplit_once(':').unwrap_or(("", text));
        let is_announced = names_a_game(key.trim_start_matches([';', ' '])) || self.free_text.expects_moves();
        if self.free_text.stray_moves.is_none() && moves::looks_like_moves(value, is_announced) {
            self.free_text.stray_moves = Some(line);
        }
    }
}
