//! A collection with solutions and snapshots, as a `.sok` file that other Sokoban programs read.

use std::fmt::Write;

use super::limits::{MAX_FILE_BYTES, MAX_LEVELS};
use super::load::Loaded;
use super::problem::Problem;
use super::text::notes::{NoteKey, NoteLine, clean, is_game_text, title_in};
use super::write::sokoban_text;
use crate::level::{Level, Notes};
use crate::session::{RecordKind, SavedGame, SavedGames};

const COLUMNS: usize = 70;

/// Which of a level's solutions are written. Snapshots always are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportScope {
    Records,
    /// Every kept solution, and all that the level's own file had, so that the result can take that file's place.
    Everything,
}

/// How many blocks were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlockCounts {
    pub solutions: usize,
    pub snapshots: usize,
}

pub struct SokWriter {
    text: String,
    author: Option<String>,
    scope: ExportScope,
    levels: usize,
}

impl SokWriter {
    /// `remarks` is the free text that described the collection in its own file.
    pub fn new(title: &str, author: Option<&str>, remarks: &str, scope: ExportScope) -> SokWriter {
        let mut text = format!("Collection: {}\n", clean(title));
        text.extend(author.map(|author| format!("Author: {}\n", clean(author))));
        let is_name =
            |line: &str| NoteLine::parse(line).is_some_and(|note| note.name.eq_ignore_ascii_case("collection"));
        let mut writer = SokWriter { text, author: author.map(str::to_owned), scope, levels: 0 };
        writer.paragraphs(remarks.lines().filter(|line| !is_name(line)));
        writer
    }

    /// Adds a level with the player's saved games. The error says why Sokoban text cannot hold it.
    pub fn add(&mut self, loaded: &Loaded, kept: &SavedGames) -> Result<BlockCounts, Problem> {
        let level = &loaded.level;
        let board =
            sokoban_text(&Level { board: level.board.clone(), notes: Notes::default() }).map_err(Problem::new)?;
        self.levels += 1;
        let title = clean(&level.notes.title);
        let is_plain = reads_back_as_title(&title);
        let title_line = if is_plain { title.clone() } else { format!("Level {}", self.levels) };
        self.paragraphs([title_line.as_str()]);
        self.paragraphs(board.lines());

        let notes = &level.notes;
        let known = [
            (NoteKey::Title, Some(&title).filter(|_| !is_plain)),
            (NoteKey::Author, notes.author.as_ref().filter(|_| notes.author != self.author)),
            (NoteKey::Tip, notes.tip.as_ref()),
            (NoteKey::Nudge, notes.nudge.as_ref()),
        ];
        let mut lines: Vec<String> =
            known.into_iter().filter_map(|(key, value)| Some(format!("{}: {}", key.name(), clean(value?)))).collect();
        lines.extend(loaded.remarks.lines().filter(|&line| title_in(line) != Some(title.as_str())).map(str::to_owned));

        let mut games = kept.clone();
        if self.scope == ExportScope::Everything {
            games.take_in(&loaded.games);
        }
        let blocks = self.blocks(&games);
        let is_written = |game: &SavedGame| blocks.iter().any(|(_, written)| written.notes == game.notes);
        for game in loaded.games.all().iter().filter(|game| !is_written(game)) {
            let heading = heading(game, if game.wins { "Solution" } else { "SaveGame" });
            let notes = game.notes.lines().filter(|line| !line.is_empty());
            lines.extend(notes.map(|line| format!("; {heading}: {line}")));
        }
        self.paragraphs(lines.iter().map(String::as_str));

        let mut counts = BlockCounts::default();
        for (kind, game) in blocks {
            self.paragraphs(block_text(&game, kind).lines());
            self.paragraphs(game.notes.lines());
            *(if game.is_snapshot() { &mut counts.snapshots } else { &mut counts.solutions }) += 1;
        }
        Ok(counts)
    }

    /// The error is for a file that could not be read again.
    pub fn finish(self) -> Result<String, Problem> {
        match self.levels {
            0 => Err(Problem::new("there is no level that Sokoban text can hold, so nothing was written")),
            levels if levels > MAX_LEVELS || self.text.len() as u64 > MAX_FILE_BYTES => Err(Problem::new(
                "the result would be past the limits of 32 MiB and 100,000 levels; export it in parts",
            )),
            _ => Ok(self.text),
        }
    }

    /// Each block to write, with the first word of its heading.
    fn blocks(&self, games: &SavedGames) -> Vec<(&'static str, SavedGame)> {
        let mut blocks = Vec::new();
        for game in games.in_order() {
            let whole = || SavedGame { position: game.lurd.len(), ..game.clone() };
            match games.records_held_by(game).first() {
                Some(RecordKind::Moves) => blocks.push(("Solution/Moves", whole())),
                Some(RecordKind::Pushes) => blocks.push(("Solution/Pushes", whole())),
                None if !game.is_snapshot() && self.scope == ExportScope::Everything => {
                    blocks.push(("Solution", whole()));
                }
                None => {}
            }
        }
        // Oldest first, so that an import keeps their order.
        blocks.extend(games.all().iter().filter(|game| game.is_snapshot()).map(|game| ("SaveGame", game.clone())));
        blocks
    }

    /// Writes lines below a blank one, if there are any.
    fn paragraphs<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        for (index, line) in lines.into_iter().skip_while(|line| line.is_empty()).enumerate() {
            let _ = writeln!(self.text, "{}{line}", if index == 0 { "\n" } else { "" });
        }
    }
}

/// Whether a line that holds only this title is taken for it, and for nothing else.
fn reads_back_as_title(title: &str) -> bool {
    title_in(title) == Some(title)
        && title.starts_with(char::is_alphanumeric)
        && !title.contains([':', '#', '|'])
        && !is_game_text(title)
        && !title.bytes().all(|byte| b"WpPbB@+$*.-_ ".contains(&byte))
}

fn heading(game: &SavedGame, kind: &str) -> String {
    let counts = game.counts;
    // A colon would make the heading a note.
    match clean(&game.name).replace(':', " -") {
        name if name.is_empty() => format!("{kind} {counts}"),
        name => format!("{kind} {counts} ({name})"),
    }
}

fn block_text(game: &SavedGame, kind: &str) -> String {
    let moves = moves_text(game);
    let lines = moves.as_bytes().chunks(COLUMNS).map(String::from_utf8_lossy);
    lines.fold(heading(game, kind) + "\n", |text, line| text + &line + "\n")
}

/// A saved game for the clipboard: bare moves, which every Sokoban program pastes, with `*` at a snapshot's position.
pub fn moves_text(game: &SavedGame) -> String {
    let (made, undone) = game.lurd.split_at(game.position);
    if undone.is_empty() { made.to_owned() } else { format!("{made}*{undone}") }
}
