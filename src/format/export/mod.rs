//! A collection with the player's games, as a `.sok` file that other Sokoban programs read or as a zip of level files.
//!
//! The reader keeps each level's lines (`LevelText`), and they are written again as they stood. Only what replay has
//! understood is written afresh.

mod blocks;
mod level;
mod reverse_blocks;
mod unsolved;

pub use blocks::{BlockCounts, ExportScope, PlayerGames};

use super::archive;
use super::disk::{extension_for, named_after};
use super::limits::{MAX_FILE_BYTES, MAX_LEVELS};
use super::load::{Broken, Collection, Loaded};
use super::problem::{Cause, Problem};
use super::text::blocks::add_paragraph;
use super::text::notes::{NoteKey, clean, collection_name, value_in};
use crate::level::Rules;

/// Tells a later export that it may replace this one.
const SIGNATURE: &str = "Exported-By: Mr. Mover";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportForm {
    Sok,
    /// The same in place of its source, which is the player's own file and gets no signature.
    SokOverSource,
    /// A file for each level, in the level's own format.
    Zip,
}

pub struct ExportWriter {
    form: ExportForm,
    scope: ExportScope,
    header: String,
    /// A file name and a text for each level.
    levels: Vec<(String, String)>,
}

impl ExportWriter {
    pub fn new(collection: &mut Collection, form: ExportForm, scope: ExportScope) -> ExportWriter {
        let mut header = String::new();
        if scope == ExportScope::Levels {
            unsolved::drop_games(collection);
        }
        if form == ExportForm::Zip {
            collection.move_header_to_levels();
        }
        if collection_name(&collection.header).is_none() {
            header = format!("Collection: {}\n", clean(&collection.title));
        }
        if let (Some(author), None) = (&collection.author, value_in(&collection.header, NoteKey::Author)) {
            header += &format!("Author: {}\n", clean(author));
        }
        add_paragraph(&mut header, &collection.header);
        if form != ExportForm::SokOverSource && value_in(&header, NoteKey::ExportedBy).is_none() {
            add_paragraph(&mut header, SIGNATURE);
        }
        ExportWriter { form, scope, header, levels: Vec::new() }
    }

    /// Adds a level with the player's games under its own rules and under the others. With `rules` it is written as a
    /// level of those. The error says why Sokoban text cannot hold it.
    pub fn add(
        &mut self,
        loaded: &Loaded,
        games: &[PlayerGames; 2],
        rules: Option<Rules>,
    ) -> Result<BlockCounts, Problem> {
        let (mut blocks, mut counts) = blocks::write(loaded, games, self.scope, rules);
        if self.scope != ExportScope::Levels
            && let Some(reverse) = games.iter().find_map(|games| games.reverse.as_deref())
        {
            let rules = rules.or(loaded.level.board.rules());
            reverse_blocks::write(&mut blocks, &mut counts, (loaded, reverse), self.scope, rules);
        }
        let text = self
            .level_writer()
            .playable(loaded, &blocks, rules)
            .map_err(|cause| Problem::new(Cause::NeedsZip { cause: cause.into() }))?;
        self.levels.push((named_after(&loaded.level.notes.title, "", extension_for(&loaded.level)), text));
        Ok(counts)
    }

    /// Adds a level that cannot be played as it stood, if it stood in Sokoban text. Returns whether it did.
    pub fn add_broken(&mut self, broken: &Broken) -> bool {
        let text = self.level_writer().broken(broken);
        self.levels.extend(text.iter().map(|text| (named_after(&broken.title, "", "sok"), text.clone())));
        text.is_some()
    }

    fn level_writer(&self) -> level::LevelExport<'_> {
        let is_alone = self.form == ExportForm::Zip;
        level::LevelExport { header: if is_alone { "" } else { &self.header }, number: self.levels.len() + 1, is_alone }
    }

    /// The error is for a file that could not be read again.
    pub fn finish(mut self) -> Result<Vec<u8>, Problem> {
        let size = self.header.len() + self.levels.iter().map(|(_, text)| text.len() + 1).sum::<usize>();
        if self.levels.is_empty() {
            return Err(Problem::new(Cause::NothingToExport));
        } else if self.levels.len() > MAX_LEVELS || size as u64 > MAX_FILE_BYTES {
            return Err(Problem::new(Cause::ExportTooLarge));
        }
        if self.form != ExportForm::Zip {
            self.levels.iter().for_each(|(_, text)| add_paragraph(&mut self.header, text));
            return Ok(self.header.into());
        }
        let digits = self.levels.len().to_string().len();
        for (number, (name, _)) in (1..).zip(&mut self.levels) {
            *name = format!("{number:0digits$}-{name}");
        }
        archive::zip(&self.header, &self.levels)
    }
}

/// Whether an export wrote this file. Release 0.2.0 signed none, so its exports are told by their headings.
pub fn is_export(file: &Collection) -> bool {
    let blocks = || file.entries.iter().flatten().flat_map(|loaded| &loaded.text.blocks);
    let is_headed = |kinds: &[&str], heading: &str| {
        kinds.iter().filter_map(|kind| heading.strip_prefix(kind)).any(|rest| rest.starts_with(char::is_numeric))
    };
    value_in(&file.header, NoteKey::ExportedBy).is_some()
        || (file.header.starts_with("Collection: ")
            && blocks().any(|block| is_headed(&["Solution/Moves "], &block.heading))
            && blocks().all(|block| {
                is_headed(&["Solution/Moves ", "Solution/Pushes ", "Solution ", "SaveGame "], &block.heading)
            }))
}
