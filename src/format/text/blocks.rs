//! The free text around a board, and the blocks of moves in it with their headings and notes.

use super::moves;

/// How many blocks of moves are read for one level.
pub const MOST_BLOCKS: usize = 1000;

/// A solution or a saved game as its file has it.
#[derive(Clone, Debug, Default)]
pub struct MoveBlock {
    /// Where its moves begin.
    pub line: usize,
    pub heading: String,
    /// Its lines of moves, joined.
    pub moves: String,
    /// The lines below it.
    pub notes: String,
    /// It began as a `Solution: moves` note, so the lines below it are the level's.
    pub is_note: bool,
    /// Its heading or key says that it is a game, so it is no stray word.
    pub is_announced: bool,
}

#[derive(Clone, Debug, Default)]
pub struct FreeText {
    /// The lines that belong to no block, each with its line end. Notes that the game has a use for are not here.
    pub remarks: String,
    pub blocks: Vec<MoveBlock>,
    /// The line of the first block past the limit.
    pub overflow: Option<usize>,
    /// The lines that serve as titles of boards, and so are no remarks.
    pub title_lines: [Option<usize>; 2],
    /// The last line of text, if it could head a block: where it begins, and whether it names a game.
    heading: Option<(usize, bool)>,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

impl FreeText {
    pub fn is_title(&self, line: usize) -> bool {
        self.title_lines.contains(&Some(line))
    }

    /// Whether the last line of text names a game, so that moves are expected.
    pub fn expects_moves(&self) -> bool {
        self.heading.is_some_and(|(_, names_a_game)| names_a_game)
    }

    pub fn add_blank(&mut self) {
        self.is_in_paragraph = false;
    }

    /// A note that is kept elsewhere stood here.
    pub fn pass_note(&mut self) {
        self.heading = None;
        self.is_in_paragraph = true;
    }

    /// `is_note` is for a `Key: value` line, which heads a block only if it names a game.
    pub fn add_line(&mut self, text: &str, line: usize, names_a_game: bool, is_note: bool) {
        if self.is_title(line) {
            return;
        }
        let begins_paragraph = !std::mem::replace(&mut self.is_in_paragraph, true);
        let closes_comment = std::mem::take(&mut self.is_in_comment);
        let target = self.target();
        if begins_paragraph && !target.is_empty() {
            target.push('\n');
        }
        let start = target.len();
        target.push_str(text);
        target.push('\n');
        let could_head = names_a_game || (begins_paragraph && !is_note && !closes_comment);
        self.heading = could_head.then_some((start, names_a_game));
    }

    /// What stands inside a `Comment:` block, with its line ends.
    pub fn add_comment(&mut self, text: &str) {
        self.target().push_str(text);
        self.is_in_comment = true;
    }

    /// `key` is that of a `Solution: moves` note.
    pub fn begin_block(&mut self, moves: &str, line: usize, key: Option<&str>) {
        if self.blocks.len() == MOST_BLOCKS {
            self.overflow.get_or_insert(line);
            return;
        }
        let mut block = MoveBlock { line, moves: moves.to_owned(), ..MoveBlock::default() };
        // Text that a blank line parts from the moves is a remark, unless it names a game.
        let heading = self.heading.take().filter(|&(_, names_a_game)| names_a_game || self.is_in_paragraph);
        if let Some(key) = key {
            block.heading = key.to_owned();
            block.is_note = true;
            block.is_announced = true;
        } else if let Some((start, names_a_game)) = heading {
            let target = self.target();
            block.heading = target.split_off(start).trim().to_owned();
            target.truncate(target.trim_end().len());
            target.extend((!target.is_empty()).then_some('\n'));
            block.is_announced = names_a_game;
        }
        self.is_in_paragraph = true;
        self.blocks.push(block);
    }

    pub fn continue_block(&mut self, text: &str, line: usize) {
        let is_numbered_title = self.is_title(line) && !moves::is_moves(text);
        if let Some(block) = self.blocks.last_mut().filter(|_| self.overflow.is_none() && !is_numbered_title) {
            block.moves.push_str(text);
        }
    }

    fn target(&mut self) -> &mut String {
        match self.blocks.last_mut().filter(|block| !block.is_note) {
            Some(block) => &mut block.notes,
            None => &mut self.remarks,
        }
    }
}
