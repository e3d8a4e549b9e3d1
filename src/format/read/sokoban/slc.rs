//! SLC: Sokoban collections as XML. Entities that a file defines are never expanded, and no other file is read.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::builder::BoardBuilder;
use super::foreign::check_game;
use crate::format::drawing::DrawnRoom;
use crate::format::limits::{MAX_DEPTH, ReadBudget};
use crate::format::problem::{Cause, Problem, ReadWarnings};
use crate::format::read::parsed::{ParsedBoard, ParsedFile, ParsedLevel};
use crate::format::text::lines::Lines;
use crate::format::text::note_set::{NoteSet, NoteValue};
use crate::format::text::notes::{NoteKey, clean};

/// How often parsing may restart after damage. Each restart may read to the end of the file.
const MOST_RESTARTS: usize = 8;

/// Attributes that only repeat what the rows show.
const SIZES: [&str; 4] = ["width", "height", "maxwidth", "maxheight"];

pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    // A Warp map may begin with `<`, and a note or a `Comment:` block may mention a tag.
    let begins_line = |tag: &str| Lines::new(text).any(|line| line.text.trim_start().starts_with(tag));
    let opens = |tag: &str| text.contains(tag) && (text.starts_with("<!") || begins_line(tag));
    text.starts_with("<?xml") || ["<SokobanLevels", "<LevelCollection", "<sokobanlevels"].into_iter().any(opens)
}

/// `None` if the XML holds no level.
pub fn read(text: &str, budget: &mut ReadBudget) -> Result<Option<ParsedFile<'static>>, Problem> {
    let mut parser = SlcParser { text, line: 1, ..SlcParser::default() };
    let mut start = Some(0);
    for _ in 0..=MOST_RESTARTS {
        let Some(from) = start else { break };
        start = parser.read_from(from, budget)?;
    }
    if start.is_some() {
        parser.fail(Cause::XmlGivenUp, budget)?;
    }
    let SlcParser { title, header, levels, description, .. } = parser;
    if levels.is_empty() {
        return Ok(None);
    }
    let level = |(notes, drawing): (NoteSet, Result<DrawnRoom, Problem>)| ParsedLevel {
        board: check_game(drawing, &notes).map(ParsedBoard::Push),
        earlier_reading: None,
        title: notes.text(NoteKey::Title),
        notes,
        warnings: ReadWarnings::default(),
    };
    Ok(Some(ParsedFile::Collection {
        title: Some(clean(&title)).filter(|title| !title.is_empty()),
        author: header.text(NoteKey::Author),
        // As comments, so that no line of it is ever taken for a row or a note.
        header: description
            .lines()
            .chain(header.free_text.kept.notes.lines())
            .map(clean)
            .filter(|line| !line.is_empty())
            .map(|line| format!("; {line}\n"))
            .collect(),
        levels: Box::new(levels.into_iter().map(level)),
    }))
}

#[derive(Default)]
struct SlcParser<'a> {
    text: &'a str,
    /// The line of the event being read, and where in the text it begins.
    line: usize,
    offset: usize,
    /// The names of the open elements, in lower case.
    open: Vec<String>,
    title: String,
    description: String,
    header: NoteSet,
    /// The open level, with the line where it began.
    level: Option<(NoteSet, usize)>,
    /// The text of the open row, or of another element within a level.
    row: String,
    builder: BoardBuilder,
    levels: Vec<(NoteSet, Result<DrawnRoom, Problem>)>,
}

impl SlcParser<'_> {
    /// Reads to the end, or to damage. In that case it returns where the next level begins, if one does.
    fn read_from(&mut self, start: usize, budget: &mut ReadBudget) -> Result<Option<usize>, Problem> {
        let mut reader = Reader::from_str(&self.text[start..]);
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        let damage = loop {
            self.move_to(start + reader.buffer_position() as usize);
            match reader.read_event() {
                // With a quote missing, a tag runs on into the rows.
                Ok(Event::Start(tag) | Event::Empty(tag)) if tag.contains("</") => {
                    break Cause::XmlQuoteMissing;
                }
                Ok(Event::Start(tag)) => self.open(&tag, budget)?,
                Ok(Event::Empty(tag)) => {
                    self.open(&tag, budget)?;
                    self.close(tag.local_name().into_inner(), budget)?;
                }
                Ok(Event::End(tag)) => self.close(tag.local_name().into_inner(), budget)?,
                Ok(Event::Text(text)) => self.add_text(&text),
                Ok(Event::CData(text)) => self.add_text(&text),
                Ok(Event::GeneralRef(name)) => self.add_text(&unescaped(&format!("&{};", &*name))),
                Ok(Event::Eof) if self.open.is_empty() => return Ok(None),
                Ok(Event::Eof) => break Cause::XmlCutShort,
                Ok(_) => {}
                Err(error) => break Cause::Verbatim { text: error.to_string().chars().take(100).collect() },
            }
        };
        self.fail(damage, budget)?;
        let rest = self.text.get(self.offset..).unwrap_or("");
        Ok(rest.match_indices("<Level ").map(|(at, _)| at).find(|&at| at > 0).map(|at| self.offset + at))
    }

    fn move_to(&mut self, offset: usize) {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or(&[]);
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
    }

    /// Records damage as a broken level, in place of the open level if there is one.
    fn fail(&mut self, damage: Cause, budget: &mut ReadBudget) -> Result<(), Problem> {
        let problem = Problem::at(self.line, Cause::XmlDamaged { cause: damage.into() });
        let notes = self.level.take().map(|(notes, _)| notes).unwrap_or_default();
        self.close("level", budget)?;
        self.levels.push((notes, Err(problem)));
        budget.add_level()
    }

    fn open(&mut self, tag: &BytesStart, budget: &mut ReadBudget) -> Result<(), Problem> {
        let name = tag.local_name().into_inner().to_ascii_lowercase();
        if name == "level" || name == "l" {
            // These never nest, so the one before has lost its end tag.
            self.close(&name, budget)?;
        }
        if self.open.len() == MAX_DEPTH {
            return Err(Problem::at(self.line, Cause::XmlTooDeep));
        }
        match name.as_str() {
            "levelcollection" => self.header = self.attributes(tag),
            "level" => {
                let mut notes = self.attributes(tag);
                notes.inherit(&self.header);
                self.level = Some((notes, self.line));
                self.builder.clear();
            }
            _ if self.level.is_none() => self.description.push('\n'),
            _ => self.row.clear(),
        }
        self.open.push(name);
        Ok(())
    }

    /// Closes the innermost element of this name, and all that is open within it.
    fn close(&mut self, name: &str, budget: &mut ReadBudget) -> Result<(), Problem> {
        let Some(depth) = self.open.iter().rposition(|open| open.eq_ignore_ascii_case(name)) else { return Ok(()) };
        while self.open.len() > depth {
            match self.open.pop().as_deref() {
                Some("l") if self.level.is_some() => self.builder.add(&self.row.replace('\u{a0}', " "), self.line),
                Some("level") => {
                    let Some((notes, line)) = self.level.take() else { continue };
                    let drawing = self.builder.drawing(line);
                    budget.add_tiles(self.builder.cost(&drawing))?;
                    budget.add_level()?;
                    self.levels.push((notes, drawing));
                }
                Some(element) => {
                    if let Some((notes, _)) = &mut self.level {
                        read_element(notes, element, &std::mem::take(&mut self.row), self.line);
                    }
                }
                None => {}
            }
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        match self.open.last().map(String::as_str) {
            None | Some("level") => {}
            Some(_) if self.level.is_some() => self.row.push_str(text),
            Some("title") => self.title.push_str(text),
            Some(_) => self.description.push_str(text),
        }
    }

    fn attributes(&self, tag: &BytesStart) -> NoteSet {
        let mut notes = NoteSet::default();
        for attribute in tag.html_attributes().with_checks(false).map_while(Result::ok) {
            let name = attribute.key.into_inner();
            let key = match name {
                name if name.eq_ignore_ascii_case("id") => NoteKey::Title,
                name if name.eq_ignore_ascii_case("copyright") => NoteKey::Author,
                _ if SIZES.iter().any(|size| name.eq_ignore_ascii_case(size)) => continue,
                _ => {
                    read_element(&mut notes, name, &unescaped(&attribute.value), self.line);
                    continue;
                }
            };
            if !attribute.value.trim().is_empty() {
                notes.set_default(key, NoteValue { value: unescaped(&attribute.value), line: self.line });
            }
        }
        notes
    }
}

/// Keeps an element or attribute that SLC does not define as a note, so that `<Solution>` is a solution.
fn read_element(notes: &mut NoteSet, name: &str, text: &str, line: usize) {
    let words: Vec<&str> = text.split_whitespace().collect();
    if !words.is_empty() {
        notes.read(&format!("{name}: {}", words.join(" ")), line);
    }
}

/// Resolves XML's own entities and character references. Any other stays as it was written.
fn unescaped(raw: &str) -> String {
    let mut text = String::new();
    for piece in raw.split_inclusive(';') {
        let (plain, reference) = piece.split_at(piece.rfind('&').unwrap_or(piece.len()));
        text.push_str(plain);
        text.push_str(&unescape(reference).unwrap_or(reference.into()));
    }
    text
}
