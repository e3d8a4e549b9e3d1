//! The text around a board: `Key: value` notes, stored solutions and titles.

use std::ops::RangeInclusive;

use super::lines::{Lines, closes_comment, is_comment, normalise, opens_comment, starts_with_ignoring_case, unquote};
use super::{moves, squares};
use crate::level::{Board, Rules};
use crate::words::one_line;

/// The newest `Save-Version`. It goes up when a save says something that an older release would misread.
pub const SAVE_VERSION: u64 = 2;
/// Release 0.1.0 wrote version 1, and cut each note at 4,096 bytes, or one fewer where the cut fell after a space.
pub const VERSION_1_CUT: RangeInclusive<usize> = 4095..=4096;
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
    Letter,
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
    /// Below a block of moves: the push rules that it needs.
    PlayedUnder,
    ExportedBy,
}

impl NoteKey {
    /// In the order of the enum, in which a save's keys run from `Moves` to `SaveVersion`.
    const NAMED: [(NoteKey, &'static str); 24] = [
        (NoteKey::Title, "Title"),
        (NoteKey::Author, "Author"),
        (NoteKey::Tip, "Tip"),
        (NoteKey::Nudge, "Nudge"),
        (NoteKey::Letter, "Letter"),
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
        (NoteKey::PlayedUnder, "Played-Under"),
        (NoteKey::ExportedBy, "Exported-By"),
    ];

    pub fn name(self) -> &'static str {
        NoteKey::NAMED[self as usize].1
    }

    /// Whether a save of this board says with it how the game stands. Elsewhere `From:` tells where a level is from.
    pub fn is_of_a_save(self, board: &Board) -> bool {
        let is_in_a_save = (NoteKey::Moves as u8..=NoteKey::SaveVersion as u8).contains(&(self as u8));
        is_in_a_save && (self != NoteKey::From || matches!(board, Board::Warp(_)))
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
            .or_else(|| (names_a_game(self.name) && is_a_game(self.value)).then_some(NoteKey::Solution))
    }

    /// `Level 3: The attic` has the shape of a note, but is a title.
    fn is_numbered_title(self) -> bool {
        self.name.contains(|c: char| c.is_ascii_digit()) && !names_a_game(self.name)
    }
}

/// Whether this heads a stored solution or saved game.
pub fn names_a_game(text: &str) -> bool {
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
    is_heading(text) || is_a_game(text)
}

pub fn is_a_game(text: &str) -> bool {
    moves::is_moves(text) || squares::names_squares(text)
}

/// Whether a line is a title such as `L2` or `U3`, though it could be a packed move.
pub fn is_label(text: &str) -> bool {
    let letters = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    letters.len() < text.len() && letters.len() <= 2 && moves::is_moves(letters)
}

pub fn is_heading(text: &str) -> bool {
    let unnamed = text.split('(').next().unwrap_or(text);
    names_a_game(text) && unnamed.split(' ').skip(2).all(|word| !word.starts_with(char::is_lowercase))
}

pub fn without_quotes(text: &str) -> Option<&str> {
    let pairs = [('\'', '\''), ('"', '"'), ('“', '”'), ('‘', '’')];
    pairs.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

pub fn rules_named(name: &str) -> Option<Rules> {
    match name.to_lowercase().as_str() {
        "mover" | "mr. mover" | "mr mover" => Some(Rules::Mover),
        "classic" | "sokoban" => Some(Rules::Classic),
        _ => None,
    }
}

/// The notes in kept text that have a value, each with the number of its line.
fn notes_in(text: &str) -> impl Iterator<Item = (NoteLine<'_>, usize)> {
    Lines::new(text).filter_map(|line| Some((NoteLine::parse(unquote(line.text).1)?, line.number)))
}

/// What a reader of this text would take for that key.
pub fn value_in(text: &str, key: NoteKey) -> Option<&str> {
    notes_in(text).find(|(note, _)| note.key() == Some(key) && !note.value.is_empty()).map(|(note, _)| note.value)
}

/// The name that a file's header gives its collection.
pub fn collection_name(header: &str) -> Option<&str> {
    let mut named = notes_in(header).filter(|(note, _)| note.name.eq_ignore_ascii_case("collection"));
    value_in(header, NoteKey::Title).or_else(|| Some(named.find(|(note, _)| !note.value.is_empty())?.0.value))
}

/// Kept text without some of the notes that the game has a use for. `is_dropped` gets their keys and values in order.
pub fn without(text: &str, mut is_dropped: impl FnMut(NoteKey, &str) -> bool) -> String {
    let dropped = notes_in(text).filter(|(note, _)| note.key().is_some_and(|key| is_dropped(key, note.value)));
    let dropped: Vec<usize> = dropped.map(|(_, line)| line).collect();
    let kept = (1..).zip(text.split_inclusive('\n')).filter(|(line, _)| dropped.binary_search(line).is_err());
    kept.map(|(_, line)| line).skip_while(|&line| line == "\n").collect()
}

pub fn has_comment_block(text: &str) -> bool {
    text.lines().any(opens_comment)
}

/// Lines as a `Comment:` block, in which none is taken for a board, a note or moves. Nothing for no lines.
pub fn as_comment(text: &str) -> String {
    let harmless = |line| [if opens_comment(line) || closes_comment(line) { "; " } else { "" }, line, "\n"];
    match text.trim_matches('\n') {
        "" => String::new(),
        text => format!("Comment:\n{}Comment-End:\n", text.lines().flat_map(harmless).collect::<String>()),
    }
}

/// Kept text for people to read: without its title and author, the marks of comments, and the lines that begin with
/// `::`, in which other programs explain the format. A very long text ends with "…".
pub fn readable_notes(text: &str) -> String {
    const LONGEST: usize = 64 << 10;
    let end = text.floor_char_boundary(LONGEST);
    let mut readable = String::new();
    for line in without(&text[..end], |key, _| matches!(key, NoteKey::Title | NoteKey::Author)).lines() {
        let is_mark = (opens_comment(line) || closes_comment(line))
            && NoteLine::parse(line).is_none_or(|note| note.value.is_empty());
        let words = line.trim().trim_start_matches(';').trim();
        if !(is_mark || words.starts_with("::") || words.is_empty() && readable.ends_with("\n\n")) {
            readable.extend([words, "\n"]);
        }
    }
    format!("{}{}", readable.trim(), if end < text.len() { "…" } else { "" })
}
