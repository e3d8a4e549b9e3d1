//! One level of an export: its title, its board, its notes and its blocks.

use crate::format::load::{Broken, Loaded};
use crate::format::problem::Cause;
use crate::format::text::blocks::{LevelText, add_paragraph};
use crate::format::text::notes::{self, NoteKey, clean, is_game_text, is_label, rules_named, title_in, value_in};
use crate::format::write::{level_text, sokoban_text, written_dialect};
use crate::level::{Board, Dialect, Level, Notes, Rules};

pub struct LevelExport<'a> {
    /// The header above it, whose notes a level inherits.
    pub header: &'a str,
    pub number: usize,
    /// It gets a file of its own, and so keeps its own format.
    pub is_alone: bool,
}

impl LevelExport<'_> {
    /// The error is why Sokoban text cannot hold it.
    pub fn playable(&self, loaded: &Loaded, blocks: &str, rules: Option<Rules>) -> Result<String, Cause> {
        let Loaded { level, text, save, .. } = loaded;
        let dialect = match &level.board {
            _ if !self.is_alone => Dialect::Sokoban,
            Board::Push(room) => written_dialect(room),
            Board::Warp(_) | Board::Maze(_) => Dialect::Room,
        };
        let rules = level.board.rules().map(|own| rules.unwrap_or(own));
        let mut rest = text.notes.clone();
        add_paragraph(&mut rest, blocks);
        let board = if text.rows.is_empty() || save.as_ref().is_some_and(|save| !save.history.is_empty()) {
            // Blocks follow the starting board, so a save's position and notes give way to that board and a snapshot.
            rest = notes::without(&rest, |key, value| match key {
                NoteKey::Rules => rules.is_some() && rules_named(value).is_some(),
                _ => key == NoteKey::Margin || (save.is_some() && key.is_of_a_save(&level.board)),
            });
            let bare = Level { board: level.board.clone(), notes: Notes::default() };
            let bare = rules.map_or_else(|| bare.clone(), |rules| bare.with_rules(rules));
            if self.is_alone { level_text(&bare) } else { sokoban_text(&bare)? }
        } else {
            text.rows.clone()
        };

        // What the lines would not say by themselves is said in notes ahead of them: the first of a key counts.
        let read = |key: NoteKey| [&board, &rest, self.header].into_iter().find_map(|text| value_in(text, key));
        let mut added = String::new();
        if let Some(rules) = rules
            && rules != read(NoteKey::Rules).and_then(rules_named).unwrap_or(dialect.default_rules())
        {
            added += &format!("Rules: {}\n", rules.key());
        }
        let Notes { title, author, tip, nudge, .. } = &level.notes;
        for (key, value) in [(NoteKey::Author, author), (NoteKey::Tip, tip), (NoteKey::Nudge, nudge)] {
            if let Some(value) = value
                && read(key).map(clean) != Some(clean(value))
            {
                added += &format!("{}: {}\n", key.name(), clean(value));
            }
        }
        Ok(self.joined(title, text, dialect, [board, added, rest]))
    }

    /// `None` unless it stood in Sokoban text.
    pub fn broken(&self, Broken { title, text, .. }: &Broken) -> Option<String> {
        let mut rest = text.notes.clone();
        for block in &text.blocks {
            add_paragraph(&mut rest, &block.as_it_stood());
            add_paragraph(&mut rest, &block.notes);
        }
        let parts = [text.rows.clone(), String::new(), rest];
        (!text.rows.is_empty()).then(|| self.joined(title, text, Dialect::Sokoban, parts))
    }

    /// Puts the title above the board, and in a note if that line would not be taken for it.
    fn joined(&self, title: &str, text: &LevelText, dialect: Dialect, [board, added, rest]: [String; 3]) -> String {
        let (title, stood) = (clean(title), text.title_line.trim());
        let line = match dialect {
            Dialect::Room => String::new(),
            Dialect::Sokoban if !stood.is_empty() && (!is_game_text(stood) || is_label(stood)) => {
                text.title_line.clone()
            }
            Dialect::Sokoban if reads_back_as_title(&title) => title.clone(),
            Dialect::Sokoban => format!("Level {}", self.number),
        };
        let by_line = if is_game_text(&line) { None } else { title_in(&line) };
        let mut notes = String::new();
        if value_in(&rest, NoteKey::Title).or(by_line).map(clean).as_ref() != Some(&title) {
            notes += &format!("Title: {title}\n");
        }
        notes += &added;
        if !stood.is_empty() && line != text.title_line && stood != title {
            notes += &notes::as_comment(stood);
        }
        let mut all = String::new();
        [line, board, notes, rest].iter().for_each(|part| add_paragraph(&mut all, part));
        all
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
