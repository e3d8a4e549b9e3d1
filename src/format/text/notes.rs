//! The text around a board: `Key: value` notes, stored solutions and titles.

use std::ops::RangeInclusive;

use super::blocks::FreeText;
use super::lines::{is_comment, normalise, starts_with_ignoring_case};
use super::moves;
use crate::words::one_line;

/// The newest `Save-Version`. It goes up when a save says something that an older release would misread.
pub const SAVE_VERSION: u64 = 2;
/// Release 0.1.0 wrote version 1, and cut each note at 4,096 bytes, or one fewer where the cut fell after a space.
/// A save with a note as long as that is now written as version 2, which says that it is whole.
pub const VERSION_1_CUT: RangeInclusive<usize> = 4095..=4096;
/// How many notes with unknown keys are kept for a level.
const MOST_OTHER_NOTES: usize = 200;
/// Every level gets a copy of what it inherits, so that is kept short.
const LONGEST_INHERITED: usize = 200;
const LONGEST_KEY: usize = 40;
/// The bytes that are kept of a title or another note in words. Moves and lists are never cut.
const LONGEST_TEXT: usize = 4096;

/// The keys that the game has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKey {
    Title,
    Author,
    Tip,
    Nudge,
    Solution,
    Rules,
    Game,
    Margin,
    Moves,
    Pushes,
    History,
    Start,
    From,
    FromTrail,
    Bumps,
    Found,
    MarkedWalls,
    MarkedOpen,
    Peeked,
    Hinted,
    SaveVersion,
}

impl NoteKey {
    /// In the order of the enum.
    const NAMED: [(NoteKey, &'static str); 21] = [
        (NoteKey::Title, "Title"),
        (NoteKey::Author, "Author"),
        (NoteKey::Tip, "Tip"),
        (NoteKey::Nudge, "Nudge"),
        (NoteKey::Solution, "Solution"),
        (NoteKey::Rules, "Rules"),
        (NoteKey::Game, "Game"),
        (NoteKey::Margin, "Floor-Margin"),
        (NoteKey::Moves, "Moves"),
        (NoteKey::Pushes, "Pushes"),
        (NoteKey::History, "History"),
        (NoteKey::Start, "Start-Room"),
        (NoteKey::From, "From"),
        (NoteKey::FromTrail, "From-Trail"),
        (NoteKey::Bumps, "Bumps"),
        (NoteKey::Found, "Walls-Found"),
        (NoteKey::MarkedWalls, "Marked-Walls"),
        (NoteKey::MarkedOpen, "Marked-Open"),
        (NoteKey::Peeked, "Peeked"),
        (NoteKey::Hinted, "Hinted"),
        (NoteKey::SaveVersion, "Save-Version"),
    ];

    pub fn name(self) -> &'static str {
        NoteKey::NAMED[self as usize].1
    }

    fn named(name: &str) -> Option<NoteKey> {
        NoteKey::NAMED.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(key, _)| key)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct NoteLine<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

impl<'a> NoteLine<'a> {
    pub fn parse(text: &'a str) -> Option<NoteLine<'a>> {
        let text = text.trim_start();
        let colon = text.bytes().take(LONGEST_KEY + 1).position(|byte| byte == b':')?;
        let (name, value) = (text[..colon].trim_end(), &text[colon + 1..]);
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || " -_'/()".contains(c))
            && !value.starts_with("//");
        is_name.then(|| NoteLine { name, value: value.trim() })
    }

    /// Headings such as `Best Solution 97/33:` count as `Solution` where moves follow.
    pub fn key(self) -> Option<NoteKey> {
        NoteKey::named(self.name)
            .or_else(|| (names_a_game(self.name) && moves::is_moves(self.value)).then_some(NoteKey::Solution))
    }

    /// `Level 3: The attic` has the shape of a note, but is a title.
    fn is_numbered_title(self) -> bool {
        self.name.contains(|c: char| c.is_ascii_digit()) && !names_a_game(self.name)
    }
}

/// Whether this heads a stored solution or saved game.
fn names_a_game(text: &str) -> bool {
    let heads = |word: &str| ["solution", "savegame", "snapshot"].iter().any(|s| starts_with_ignoring_case(word, s));
    text.split(' ').take(2).any(heads) || starts_with_ignoring_case(text, "saved game")
}

/// Players' text as it is kept: one line, with nothing that could steer a terminal.
pub fn clean(text: &str) -> String {
    let text = text.trim();
    normalise(one_line(&text[..text.floor_char_boundary(LONGEST_TEXT)])).trim().to_owned()
}

/// A line of text or comment as a title, without its `;` and quotes. `None` for other notes and for rulers.
pub fn title_in(text: &str) -> Option<&str> {
    let bare = if is_comment(text) { text.trim().trim_start_matches([';', ':']).trim() } else { text.trim() };
    let title = match NoteLine::parse(bare) {
        Some(note) if note.key() == Some(NoteKey::Title) => note.value,
        Some(note) if note.key().is_some() || !(is_comment(text) || note.is_numbered_title()) => return None,
        _ => without_quotes(bare).unwrap_or(bare),
    };
    // A Markdown fence comes along with a board that was copied from a chat.
    let is_ruler = title.starts_with("```") || title.bytes().all(|byte| b"-=_*#~:;+. \t".contains(&byte));
    (!is_ruler).then_some(title)
}

/// Whether a line is a stored game's heading, or its moves.
pub fn is_game_text(text: &str) -> bool {
    is_heading(text) || moves::is_moves(text)
}

fn is_heading(text: &str) -> bool {
    let unnamed = text.split('(').next().unwrap_or(text);
    names_a_game(text) && unnamed.split(' ').skip(2).all(|word| !word.starts_with(char::is_lowercase))
}

pub fn without_quotes(text: &str) -> Option<&str> {
    let pairs = [('\'', '\''), ('"', '"'), ('“', '”'), ('‘', '’')];
    pairs.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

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
    History,
}

/// All that was written around one board. Of two notes with one key, the first counts.
#[derive(Clone, Debug, Default)]
pub struct NoteSet {
    known: Vec<(NoteKey, NoteValue)>,
    pub other: Vec<(String, String)>,
    pub free_text: FreeText,
    wrapping: Wrapping,
    /// The last line read, if it was a bare number.
    pub closing_number: Option<NoteValue>,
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

    pub fn remove(&mut self, key: NoteKey) {
        self.known.retain(|(known, _)| *known != key);
    }

    /// Whether the last line read was part of a move list.
    pub fn is_wrapping(&self) -> bool {
        self.wrapping != Wrapping::Nothing
    }

    /// Reads a line that stands above a board, where bare moves are no stored game.
    pub fn read_above(&mut self, text: &str, line: usize) {
        if self.is_wrapping() || text.trim().is_empty() || !moves::could_continue(text) {
            self.read(text, line);
        }
    }

    pub fn read(&mut self, text: &str, line: usize) {
        let text = text.trim();
        let wrapping = std::mem::take(&mut self.wrapping);
        if text.is_empty() {
            return self.free_text.add_blank();
        }
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        self.closing_number = is_number.then(|| NoteValue { value: text.to_owned(), line });
        let expects_moves = wrapping == Wrapping::Game || self.free_text.expects_moves();
        let is_mistyped = expects_moves && moves::is_mistyped(text) && !self.free_text.is_title(line);
        if moves::could_continue(text) || is_mistyped {
            self.read_moves(text, line, wrapping);
        } else if let Some(note) = NoteLine::parse(text) {
            self.read_note(note, text, line);
        } else {
            self.free_text.add_line(text, line, is_heading(text.trim_start_matches([';', ' '])), false);
        }
    }

    fn read_moves(&mut self, text: &str, line: usize, wrapping: Wrapping) {
        self.wrapping = wrapping;
        match (wrapping, self.known.last_mut()) {
            (Wrapping::History, Some((_, history))) => history.value.push_str(text),
            (Wrapping::Game, _) => self.free_text.continue_block(text, line),
            _ => self.begin_game(text, line, None),
        }
    }

    fn begin_game(&mut self, text: &str, line: usize, key: Option<&str>) {
        self.free_text.begin_block(text, line, key);
        self.wrapping = Wrapping::Game;
    }

    fn read_note(&mut self, note: NoteLine, text: &str, line: usize) {
        let field = || NoteValue { value: note.value.to_owned(), line };
        let key = note.key();
        match key {
            Some(NoteKey::Solution) if moves::is_moves(note.value) || moves::is_mistyped(note.value) => {
                return self.begin_game(note.value, line, Some(note.name));
            }
            Some(NoteKey::History) if self.get(NoteKey::History).is_none() => {
                self.known.push((NoteKey::History, field()));
                self.wrapping = Wrapping::History;
            }
            _ if note.value.is_empty() => {}
            Some(NoteKey::Solution) => {}
            Some(key) => self.set_default(key, field()),
            None if self.other.len() < MOST_OTHER_NOTES => {
                let value = clean(note.value);
                if !value.is_empty() && (NoteLine { value: &value, ..note }).key().is_none() {
                    self.other.push((note.name.to_owned(), value));
                }
            }
            None => {}
        }
        match key {
            None | Some(NoteKey::Solution) => self.free_text.add_line(text, line, names_a_game(note.name), true),
            Some(_) => self.free_text.pass_note(),
        }
    }
}
