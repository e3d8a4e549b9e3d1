//! The text around a board as it stood, parted into the level's notes and the blocks of moves with theirs.

use super::lines::unquote;
use super::notes::NoteLine;

/// How many blocks of moves are read for one level.
pub const MOST_BLOCKS: usize = 1000;

/// Where a block stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlockPlace {
    #[default]
    Below,
    Above,
    /// In the file's header, which is kept whole and apart.
    Header,
}

/// What replay made of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedBlock {
    /// Its note says that it was played under the other push rules.
    pub has_other_rules: bool,
    /// Its place among the level's games under those rules.
    pub index: usize,
    /// The game has all its moves: none was a step into a wall, or came after the win.
    pub is_exact: bool,
}

/// A solution or a saved game as its file has it.
#[derive(Clone, Debug, Default)]
pub struct MoveBlock {
    /// Where its moves begin.
    pub line: usize,
    pub place: BlockPlace,
    pub heading: String,
    /// Its lines of moves.
    pub moves: String,
    /// The lines below it, each with its line end.
    pub notes: String,
    /// It began as a `Solution: moves` note, so the lines below it are the level's.
    pub is_note: bool,
    /// Its heading or key says that it is a game, so it is no stray word.
    pub is_announced: bool,
    /// `None` before replay, and for a block that cannot be played.
    pub played: Option<PlayedBlock>,
}

impl MoveBlock {
    /// Its heading and moves, with a line end.
    pub fn as_it_stood(&self) -> String {
        match self.heading.as_str() {
            "" => format!("{}\n", self.moves),
            key if self.is_note => format!("{key}: {}\n", self.moves),
            heading => format!("{heading}\n{}\n", self.moves),
        }
    }
}

/// Every line of a file that belongs to one level, understood or not, so that an export can write it again.
#[derive(Clone, Debug, Default)]
pub struct LevelText {
    /// The line that stands as its title, unless that is a `Title:` note.
    pub title_line: String,
    /// The rows of a board in Sokoban text, each with its line end. Other formats leave it empty.
    pub rows: String,
    /// The lines that belong to no block, each with its line end.
    pub notes: String,
    /// All that follows the limit is in the notes of one last block.
    pub blocks: Vec<MoveBlock>,
}

impl LevelText {
    /// The notes that a line below all the rest would join.
    pub fn last_notes(&mut self) -> &mut String {
        let is_past_limit = self.blocks.len() > MOST_BLOCKS;
        match self.blocks.last_mut() {
            Some(block) if is_past_limit || (!block.is_note && block.place == BlockPlace::Below) => &mut block.notes,
            _ => &mut self.notes,
        }
    }
}

/// Adds lines below a blank one, unless they are the first.
pub fn add_paragraph(text: &mut String, lines: &str) {
    let lines = lines.trim_matches('\n');
    if !lines.is_empty() {
        text.extend([if text.is_empty() { "" } else { "\n" }, lines, "\n"]);
    }
}

/// Builds a level's text, line by line.
#[derive(Clone, Debug, Default)]
pub struct FreeText {
    pub kept: LevelText,
    /// Where the lines being read stand.
    pub place: BlockPlace,
    /// The lines that serve as titles of boards, and so are no notes.
    pub title_lines: [Option<usize>; 2],
    /// The first line that looks like a solution, but is in no block.
    pub stray_moves: Option<usize>,
    /// The last line of text, if it could head a block: where it begins, and whether it names a game.
    heading: Option<(usize, bool)>,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

impl FreeText {
    pub fn is_title(&self, line: usize) -> bool {
        self.title_lines.contains(&Some(line))
    }

    /// Keeps the line that stands as the level's own title. A `Title:` note is kept with the other notes.
    pub fn set_title_line(&mut self, text: &str) {
        let text = unquote(text.trim_end()).1;
        if NoteLine::parse(text).is_none_or(|note| note.key().is_none()) {
            self.kept.title_line = text.to_owned();
        }
    }

    /// Whether the last line of text names a game, so that moves are expected.
    pub fn expects_moves(&self) -> bool {
        self.heading.is_some_and(|(_, names_a_game)| names_a_game)
    }

    pub fn add_blank(&mut self) {
        self.is_in_paragraph = false;
    }

    /// `is_note` is for a `Key: value` line, which heads a block only if it names a game.
    pub fn add_line(&mut self, text: &str, names_a_game: bool, is_note: bool) {
        let begins_paragraph = !std::mem::replace(&mut self.is_in_paragraph, true);
        let closes_comment = std::mem::take(&mut self.is_in_comment);
        let notes = self.kept.last_notes();
        if begins_paragraph && !notes.is_empty() {
            notes.push('\n');
        }
        let start = notes.len();
        notes.extend([text, "\n"]);
        let could_head = names_a_game || (begins_paragraph && !is_note && !closes_comment);
        self.heading = could_head.then_some((start, names_a_game));
    }

    /// Joins a wrapped line to the note above it.
    pub fn continue_note(&mut self, text: &str) {
        let notes = self.kept.last_notes();
        notes.pop();
        notes.extend([text, "\n"]);
    }

    /// What stands inside a `Comment:` block, with its line ends.
    pub fn add_comment(&mut self, text: &str) {
        self.kept.last_notes().push_str(text);
        self.is_in_comment = true;
    }

    /// `key` is that of a `Solution: moves` note.
    pub fn begin_block(&mut self, moves: &str, line: usize, key: Option<&str>) {
        let mut block = MoveBlock { line, place: self.place, moves: moves.to_owned(), ..MoveBlock::default() };
        // Text that a blank line parts from the moves is a remark, unless it names a game.
        let heading = self.heading.take().filter(|&(_, names_a_game)| names_a_game || self.is_in_paragraph);
        if let Some(key) = key {
            block.heading = key.to_owned();
            block.is_note = true;
            block.is_announced = true;
        }
        if self.kept.blocks.len() > MOST_BLOCKS {
            return self.add_line(block.as_it_stood().trim_end(), false, true);
        }
        if let (None, Some((start, names_a_game))) = (key, heading) {
            let notes = self.kept.last_notes();
            block.heading = unquote(notes.split_off(start).trim_end()).1.to_owned();
            notes.truncate(notes.trim_end().len());
            notes.extend((!notes.is_empty()).then_some('\n'));
            block.is_announced = names_a_game;
        }
        self.is_in_paragraph = true;
        self.kept.blocks.push(block);
    }

    pub fn continue_block(&mut self, text: &str) {
        match self.kept.blocks.last_mut() {
            Some(block) if block.notes.is_empty() => block.moves.extend(["\n", text]),
            _ => self.add_line(text, false, true),
        }
    }
}
