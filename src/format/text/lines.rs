//! Text as numbered lines.

/// Makes every line end LF and every no-break space a space, and drops invisible characters such as NUL.
pub fn normalise(text: String) -> String {
    let needs_work = |byte: u8| matches!(byte, b'\r' | 0 | 0x0c | 0x1a | 0xc2 | 0xe2 | 0xef);
    if !text.bytes().any(needs_work) {
        return text;
    }
    // CRLF that went through a second conversion to CRLF.
    let doubled = text.contains("\r\r\n") && text.matches("\r\r\n").count() == text.matches('\n').count();
    let mut bytes = text.into_bytes();
    let (mut read, mut kept) = (0, 0);
    while read < bytes.len() {
        let (length, replacement) = match bytes[read..] {
            [byte, ..] if !needs_work(byte) => (1, Some(byte)),
            [b'\r', b'\r', b'\n', ..] if doubled => (3, Some(b'\n')),
            [b'\r', b'\n', ..] => (2, Some(b'\n')),
            [b'\r', ..] => (1, Some(b'\n')),
            [0 | 0x0c | 0x1a, ..] => (1, None),
            [0xc2, 0xa0, ..] => (2, Some(b' ')),
            [0xe2, 0x80, 0x87 | 0xaf, ..] => (3, Some(b' ')),
            [0xef, 0xbb, 0xbf, ..] | [0xe2, 0x80, 0x8b, ..] => (3, None),
            _ => (1, Some(bytes[read])),
        };
        read += length;
        if let Some(byte) = replacement {
            bytes[kept] = byte;
            kept += 1;
        }
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).expect("only whole characters were replaced")
}

/// Turns no-break spaces into spaces in lines that are otherwise ASCII, as a board's rows are. Done before decoding,
/// it keeps a board the same whatever encoding its file's titles have, and whatever bad bytes.
pub fn with_ascii_rows(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.contains(&0xa0) {
        return bytes;
    }
    let mut result = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        let is_row_byte = |(at, &byte): (usize, &u8)| {
            matches!(byte, 1..=0x7f | 0xa0) || (byte == 0xc2 && line.get(at + 1) == Some(&0xa0))
        };
        if line.iter().enumerate().all(is_row_byte) {
            result
                .extend(line.iter().filter(|&&byte| byte != 0xc2).map(|&byte| if byte == 0xa0 { b' ' } else { byte }));
        } else {
            result.extend(line);
        }
    }
    result
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub number: usize,
    /// Where it begins in the whole text.
    start: usize,
}

impl Line<'_> {
    /// Where the next line begins in the whole text.
    pub fn end(self) -> usize {
        self.start + self.text.len() + 1
    }
}

/// The lines of a tidied text, without what stands inside `Comment:` blocks. A copy marks a place to come back to.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    text: &'a str,
    at: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Lines<'a> {
        Lines { text, at: 0, number: 1 }
    }

    /// Those of the remaining lines that stand above `line`.
    pub fn above(&self, line: Line) -> Lines<'a> {
        Lines { text: &self.text[..line.start], ..*self }
    }

    /// `line` and those that follow it.
    pub fn starting_at(&self, line: Line) -> Lines<'a> {
        Lines { text: self.text, at: line.start, number: line.number }
    }

    pub fn below(&self, line: Line) -> Lines<'a> {
        Lines { text: self.text, at: line.end(), number: line.number + 1 }
    }

    /// All that remains, with what `Comment:` blocks hide.
    pub fn remaining(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or("")
    }

    /// What a `Comment:` block hides between the end of a line and the next one given, with its line ends.
    pub fn hidden_above(&self, end: usize, below: Line) -> &'a str {
        self.text.get(end..below.start).unwrap_or("")
    }

    fn next_raw(&mut self) -> Option<Line<'a>> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let length = rest.bytes().position(|byte| byte == b'\n').unwrap_or(rest.len());
        let line = Line { text: &rest[..length], number: self.number, start: self.at };
        *self = self.below(line);
        Some(line)
    }

    /// A block that is still open when the next one opens was never closed, and hides nothing.
    fn skip_comment_block(&mut self) {
        let mut ahead = self.clone();
        while let Some(line) = ahead.next_raw().filter(|line| !opens_comment(line.text)) {
            if closes_comment(line.text) {
                *self = self.starting_at(line);
                return;
            }
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let line = self.next_raw()?;
        if opens_comment(line.text) {
            self.skip_comment_block();
        }
        Some(line)
    }
}

pub fn opens_comment(text: &str) -> bool {
    text.trim_ascii_end().strip_suffix(':').is_some_and(|key| unquote(key).1.trim().eq_ignore_ascii_case("comment"))
}

pub fn closes_comment(text: &str) -> bool {
    let key = unquote(text).1.split(':').next().unwrap_or("").trim();
    key.eq_ignore_ascii_case("comment-end") || key.eq_ignore_ascii_case("comment_end")
}

/// Splits a line into a mail's quote prefix, up to its last `>`, and the rest.
pub fn unquote(text: &str) -> (&str, &str) {
    let lead = text.bytes().take_while(|byte| matches!(byte, b'>' | b' ')).count();
    text.split_at(text.as_bytes()[..lead].iter().rposition(|&byte| byte == b'>').map_or(0, |last| last + 1))
}

pub fn is_comment(text: &str) -> bool {
    let text = text.trim_ascii_start();
    text.starts_with(';') || text.starts_with("::")
}

/// The column after a character: a tab goes to the next multiple of 8.
pub fn next_column(column: usize, is_tab: bool) -> usize {
    if is_tab { column / 8 * 8 + 8 } else { column + 1 }
}

pub fn starts_with_ignoring_case(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}
