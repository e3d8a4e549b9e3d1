//! Telling a room, a Warp map and a maze apart by their content.

use super::maze;
use crate::format::problem::{Cause, ReadWarnings};
use crate::format::symbols::{DrawnTile, ROOM_ALPHABET};
use crate::format::text::lines::{Lines, is_comment, unquote};
use crate::format::text::notes::NoteLine;
use crate::format::text::spreadsheet::{CsvCell, SEPARATORS, cells, declared_separator};

/// Far more lines of tiles than any board has. Detection stops after this many.
const ENOUGH_ROWS: usize = 2000;
/// The search for more rows stops this many lines below the last one.
pub const FAR_BELOW: usize = 10_000;
const EITHER_ALPHABET: &str = "XBHA*+O.-_C<>^VSF";
const ROOM_ONLY: &str = "ABH*+";
const WARP_ONLY: &str = "<>^VCSF";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SingleFormat {
    Room,
    Warp,
    Maze,
}

/// The characters of a kind's rows, in upper case. In Warp, `O` is the trail of a save.
pub fn alphabet(kind: SingleFormat) -> &'static str {
    match kind {
        SingleFormat::Room => ROOM_ALPHABET,
        SingleFormat::Warp => ".XC<>^VSFO",
        SingleFormat::Maze => "",
    }
}

fn is_in(alphabet: &str, c: char) -> bool {
    c.is_ascii() && alphabet.bytes().any(|tile| tile == (c as u8).to_ascii_uppercase())
}

/// The first 4,096 bytes of a line, which are enough to tell a row from text.
pub fn beginning(text: &str) -> &str {
    &text[..text.floor_char_boundary(4096)]
}

/// How much a line looks like a row of tiles.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileCount {
    pub tiles: usize,
    pub unknown: usize,
    /// Tiles that words are seldom made of: `X`, dots and arrows.
    symbols: usize,
}

impl TileCount {
    pub fn of_chars(chars: impl Iterator<Item = char>, alphabet: &str) -> TileCount {
        let mut count = TileCount::default();
        for c in chars.filter(|c| !c.is_whitespace()) {
            if is_in(alphabet, c) {
                count.tiles += 1;
                count.symbols += usize::from(!c.is_alphabetic() || is_in("X", c));
            } else {
                count.unknown += 1;
                if count.unknown > 8 + count.tiles {
                    break;
                }
            }
        }
        count
    }

    /// Whether the line is tiles, apart from a few typing errors.
    pub fn could_be_row(self) -> bool {
        self.tiles > 0 && self.unknown <= (self.tiles / 3).max(1)
    }

    /// Whether it also has so many symbols that it cannot be a title.
    pub fn is_surely_row(self) -> bool {
        self.could_be_row() && self.symbols >= 2 && 2 * self.symbols > self.tiles + self.unknown
    }
}

/// How surely a cell is a room's and not that of a Warp map or its trail: 1 for a letter that could be a typo, 2 for a
/// cell of several parts.
fn room_evidence(cell: CsvCell) -> usize {
    let CsvCell::Text(text) = cell else { return 0 };
    let is_warp_tile = text.len() == 1 && text.chars().all(|c| is_in(alphabet(SingleFormat::Warp), c));
    if is_warp_tile || DrawnTile::from_room_cell(text).is_none() { 0 } else { text.len().min(2) }
}

/// Whether most cells are tiles, or all are single characters with a tile among them.
pub fn is_row_of_cells(text: &str, separator: char, alphabet: &str, may_be_room: bool) -> bool {
    let (mut tiles, mut spaces, mut typos, mut words) = (0, 0, 0, 0);
    for cell in cells(text, separator) {
        match cell {
            CsvCell::Empty => {}
            CsvCell::Space => spaces += 1,
            CsvCell::Text(text) if may_be_room && DrawnTile::from_room_cell(text).is_some() => tiles += 1,
            CsvCell::Text(text) if text.chars().nth(1).is_some() => words += 1,
            CsvCell::Text(text) if text.chars().all(|c| is_in(alphabet, c)) => tiles += 1,
            CsvCell::Text(_) => typos += 1,
        }
    }
    let begins_with_word = matches!(cells(text, separator).next(), Some(CsvCell::Text(first)) if first.len() > 1);
    match tiles {
        // A title with a spreadsheet's empty cells behind it, as in `Pond; ; ;`.
        0 if begins_with_word && typos + words == 1 => false,
        0 => spaces > typos + words,
        _ => words == 0 || tiles + spaces > typos + words,
    }
}

/// Whether a line is a note, also in a spreadsheet's cell. A row with a colon typed for a tile is none.
pub fn is_note(text: &str) -> bool {
    let text = text.trim_start_matches([',', ';', '"']).trim_start();
    NoteLine::parse(text).is_some_and(|note| {
        text[note.name.len()..].starts_with(": ") || TileCount::of_chars(text.chars(), EITHER_ALPHABET).unknown > 1
    })
}

/// Whether a line is a comment, and not a row that begins with an empty cell.
pub fn is_remark(text: &str) -> bool {
    is_comment(text) && !text.trim_start()[1..].contains(';')
}

/// A line such as `-----` or `* * *`, which underlines a title more often than it is a row.
pub fn is_ruler(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    marks.next().is_some_and(|first| "-_*+".contains(first) && marks.clone().count() >= 2 && marks.all(|c| c == first))
}

/// Whether a line has a word such as `Box`: letters that are tiles, but in the case of prose.
pub fn has_word(text: &str) -> bool {
    let is_word = |word: &str| word.bytes().filter(u8::is_ascii_lowercase).any(|letter| !b"vx".contains(&letter));
    text.bytes().any(|byte| byte.is_ascii_uppercase())
        && !text.contains(['.', '<', '>', '^'])
        && text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1 && is_word(word))
}

/// Whether a line can stand below any board with no reader taking it for a row, for walls or for moves.
pub fn is_prose(text: &str) -> bool {
    let has_cells = |&separator: &char| is_row_of_cells(text, separator, EITHER_ALPHABET, true);
    text.trim_start_matches([';', ' ']).starts_with(char::is_alphabetic)
        && text.contains(|c: char| c.is_lowercase() && !"udlrbp".contains(c))
        && !text.contains(['#', '|'])
        && !text.split(' ').any(|word| word.contains(char::is_numeric) && word.contains(char::is_alphabetic))
        && !TileCount::of_chars(text.chars(), EITHER_ALPHABET).could_be_row()
        && !SEPARATORS.iter().any(has_cells)
        && !maze::is_maze_line(text)
        && declared_separator(text).is_none()
}

/// Which format a text has, and how its rows are laid out.
#[derive(Debug)]
pub struct DetectedFormat<'a> {
    pub kind: SingleFormat,
    /// What stands between the tiles, other than spaces.
    pub separator: Option<char>,
    /// The lines that look like the board's, as they stand in the file.
    rows: Vec<&'a str>,
    /// The `>` marks of a line that is not the board's.
    quote_elsewhere: Option<&'a str>,
}

impl<'a> DetectedFormat<'a> {
    /// `None` if nothing looks like a board.
    pub fn of(text: &'a str) -> Option<DetectedFormat<'a>> {
        let (mut rows, mut maze_lines) = (Vec::new(), Vec::new());
        let (mut declared, mut quote_elsewhere) = (None, None);
        // The length of the rows with each separator, and last of those with none.
        let mut weights = [0; SEPARATORS.len() + 1];
        let (mut room_signs, mut warp_signs, mut has_dots) = (0, 0, false);
        // Rooms have arrows too, so these two leave them out.
        let (mut room_cell_signs, mut warp_letters) = (0, 0);
        let mut last_row: Option<usize> = None;
        for (index, line) in Lines::new(text).filter(|line| !line.text.is_empty()).enumerate() {
            let (quote, body) = unquote(beginning(line.text));
            declared = declared.or_else(|| declared_separator(body));
            let separator = declared.into_iter().chain(SEPARATORS).find(|&separator| body.contains(separator));
            let separator = separator.filter(|&separator| is_row_of_cells(body, separator, EITHER_ALPHABET, true));
            let is_plain_row = || {
                let count = TileCount::of_chars(body.chars(), EITHER_ALPHABET);
                let is_text = || has_word(body) || is_ruler(body);
                count.could_be_row() && (count.unknown == 0 || count.tiles > 1) && !is_text()
            };
            if (separator.is_some() || is_plain_row()) && !is_note(body) && !is_remark(body) {
                let form = SEPARATORS.iter().position(|&known| Some(known) == separator);
                weights[form.unwrap_or(SEPARATORS.len())] += body.trim().len();
                room_signs += body.chars().filter(|&c| is_in(ROOM_ONLY, c)).count();
                warp_signs += body.chars().filter(|&c| is_in(WARP_ONLY, c)).count();
                room_cell_signs += separator.map_or(0, |separator| cells(body, separator).map(room_evidence).sum());
                warp_letters += body.chars().filter(|&c| is_in("CSF", c)).count();
                has_dots |= body.contains('.');
                rows.push(line.text);
                last_row = Some(index);
            } else if maze::is_maze_line(body) {
                maze_lines.push(line.text);
            } else if !quote.is_empty() && quote_elsewhere.is_none_or(|shortest: &str| quote.len() < shortest.len()) {
                quote_elsewhere = Some(quote);
            }
            if rows.len().max(maze_lines.len()) > ENOUGH_ROWS || last_row.is_some_and(|last| index - last > FAR_BELOW) {
                break;
            }
        }
        let grid_length: usize = weights.iter().sum();
        // A room may be called "Maze 4", and a maze "XXXX".
        let has_grid = rows.len() > maze_lines.len() || (maze_lines.len() == 1 && grid_length > 4);
        let (kind, rows) = match (maze_lines.is_empty(), has_grid) {
            (true, false) => return None,
            (false, false) => (SingleFormat::Maze, maze_lines),
            _ if room_cell_signs > warp_letters.max(1) => (SingleFormat::Room, rows),
            _ if warp_signs > room_signs || (room_signs == 0 && has_dots) => (SingleFormat::Warp, rows),
            _ => (SingleFormat::Room, rows),
        };
        let heaviest = (0..weights.len()).rev().max_by_key(|&form| weights[form])?;
        let separator = declared.or(SEPARATORS.get(heaviest).copied());
        Some(DetectedFormat { kind, separator, rows, quote_elsewhere })
    }

    /// If the board is quoted in a mail, returns the text with the prefix taken off and unquoted lines left empty.
    pub fn without_mail_quotes(&self, text: &str, warnings: &mut ReadWarnings) -> Option<String> {
        let mut prefix = unquote(self.rows.first()?).0;
        for row in &self.rows {
            prefix = &prefix[..prefix.bytes().zip(row.bytes()).take_while(|(a, b)| a == b).count()];
        }
        prefix = Some(prefix.trim_end()).filter(|prefix| !prefix.is_empty())?;
        prefix = match self.kind {
            SingleFormat::Warp => self.warp_quote(prefix, warnings)?,
            SingleFormat::Room | SingleFormat::Maze => prefix,
        };
        if self.begins_with_arrows(warnings) {
            return None;
        }
        let has_space = self.rows.iter().all(|row| row[prefix.len()..].starts_with(' '));
        let mut unquoted = String::with_capacity(text.len());
        for line in text.lines() {
            let rest = line.strip_prefix(prefix).unwrap_or("");
            unquoted.push_str(rest.strip_prefix(' ').filter(|_| has_space).unwrap_or(rest));
            unquoted.push('\n');
        }
        Some(unquoted)
    }

    /// Whether the `>` that begins every row of a room is an arrow. Where it could as well be a quote, it warns.
    fn begins_with_arrows(&self, warnings: &mut ReadWarnings) -> bool {
        let (SingleFormat::Room, Some(separator), None) = (self.kind, self.separator, self.quote_elsewhere) else {
            return false;
        };
        let drawn = |cell: CsvCell| if let CsvCell::Text(text) = cell { DrawnTile::from_room_cell(text) } else { None };
        let first_cells = || self.rows.iter().filter_map(|row| cells(row, separator).next());
        if !first_cells().all(|cell| drawn(cell).is_some()) {
            return false;
        }
        let other_cells = self.rows.iter().flat_map(|row| cells(row, separator).skip(1));
        let is_arrow = first_cells().any(|cell| cell == CsvCell::Text(">"))
            || other_cells.filter_map(drawn).any(|drawn| !drawn.is_plain());
        warnings.add(if is_arrow { Cause::QuoteAsArrow } else { Cause::ArrowAsQuote });
        is_arrow
    }

    /// The mail prefix of a Warp map. `>` is also a tile there, so rows that all begin with it need not be quoted.
    fn warp_quote(&self, shared: &'a str, warnings: &mut ReadWarnings) -> Option<&'a str> {
        let [_, .., last] = self.rows[..] else {
            return self.quote_elsewhere.filter(|&quote| quote == ">" && shared == ">");
        };
        if let Some(quote) = self.quote_elsewhere.filter(|quote| shared.starts_with(quote)) {
            return Some(quote);
        }
        let after = last[shared.len()..].strip_prefix(' ')?.trim_end();
        if after.len() > 1 && (!after.contains(' ') || self.separator.is_some()) {
            return Some(shared);
        }
        after.starts_with(['S', 's']).then(|| {
            warnings.add(Cause::TileAsQuote);
            shared
        })
    }
}
