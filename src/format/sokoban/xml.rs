//! SLC: Sokoban collections as XML. Entities that a file defines are never expanded, and no other file is read.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::canvas::Canvas;
use super::{inherit, load};
use crate::format::drawing::Drawing;
use crate::format::entry::Entry;
use crate::format::limits::{Budget, MAX_DEPTH};
use crate::format::notes::{Field, Fields, Key, clean};
use crate::format::{Collection, Problem};
use crate::words::one_line;

/// Each fresh start after damage may read to the end of the file, so there are only so many.
const MOST_RESTARTS: usize = 8;

pub fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    // A Warp map may begin with `<`, and a note may mention a tag.
    let begins_line = |at: usize| at == 0 || text[..at].trim_end_matches([' ', '\t']).ends_with('\n');
    let opens = |tag: &str| text.match_indices(tag).any(|(at, _)| text.starts_with("<!") || begins_line(at));
    text.starts_with("<?xml") || ["<SokobanLevels", "<LevelCollection", "<sokobanlevels"].into_iter().any(opens)
}

/// `None` if the XML holds no level.
pub fn read(text: &str, name: &str, budget: &mut Budget) -> Result<Option<Collection>, Problem> {
    let mut document = Document { text, line: 1, ..Document::default() };
    let mut start = Some(0);
    for _ in 0..=MOST_RESTARTS {
        let Some(from) = start else { break };
        start = document.read_from(from, budget)?;
    }
    if start.is_some() {
        document.fail("it is damaged in so many places that the rest was not read", budget)?;
    }
    let Document { title, header, levels, .. } = document;
    let entries: Vec<_> = (levels.into_iter().enumerate())
        .map(|(index, (fields, drawing))| {
            load(drawing, fields.text(Key::Title), index, Entry { fields, warnings: Vec::new(), budget })
        })
        .collect();
    let title = Some(clean(&title)).filter(|title| !title.is_empty()).unwrap_or_else(|| name.to_owned());
    Ok((!entries.is_empty()).then(|| Collection {
        title,
        author: header.text(Key::Author),
        entries,
        warnings: Vec::new(),
    }))
}

#[derive(Default)]
struct Document<'a> {
    text: &'a str,
    /// The line of the event being read, and where in the text it begins.
    line: usize,
    offset: usize,
    /// The names of the open elements, in lower case.
    open: Vec<String>,
    title: String,
    header: Fields,
    /// The open level, with the line where it began.
    level: Option<(Fields, usize)>,
    row: String,
    canvas: Canvas,
    levels: Vec<(Fields, Result<Drawing, Problem>)>,
}

impl Document<'_> {
    /// Reads to the end, or to damage. In that case it returns where the next level begins, if one does.
    fn read_from(&mut self, start: usize, budget: &mut Budget) -> Result<Option<usize>, Problem> {
        let mut reader = Reader::from_str(&self.text[start..]);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
        let damage = loop {
            self.move_to(start + reader.buffer_position() as usize);
            match reader.read_event() {
                // With a quote missing, a tag runs on into the rows.
                Ok(Event::Start(tag) | Event::Empty(tag)) if tag.contains("</") => {
                    break "a quote is missing".to_owned();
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
                Ok(Event::Eof) => break "it ends too soon, so levels may be missing".to_owned(),
                Ok(_) => {}
                Err(error) => break one_line(&error.to_string()).chars().take(100).collect(),
            }
        };
        self.fail(&damage, budget)?;
        let rest = self.text.get(self.offset..).unwrap_or("");
        Ok(rest.match_indices("<Level ").map(|(at, _)| at).find(|&at| at > 0).map(|at| self.offset + at))
    }

    fn move_to(&mut self, offset: usize) {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or(&[]);
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
    }

    /// Lists the damage in place of the level that it struck.
    fn fail(&mut self, damage: &str, budget: &mut Budget) -> Result<(), Problem> {
        let problem = Problem::at(self.line, format!("the XML is damaged or cut short: {damage}; get a whole copy"));
        let fields = self.level.take().map(|(fields, _)| fields).unwrap_or_default();
        self.close("level", budget)?;
        self.levels.push((fields, Err(problem)));
        budget.add_level()
    }

    fn open(&mut self, tag: &BytesStart, budget: &mut Budget) -> Result<(), Problem> {
        let name = tag.local_name().into_inner().to_ascii_lowercase();
        if name == "level" || name == "l" {
            // These never nest, so the one before has lost its end tag.
            self.close(&name, budget)?;
        }
        if self.open.len() == MAX_DEPTH {
            return Err(Problem::at(self.line, "XML elements are nested deeper than the limit of 32"));
        }
        match name.as_str() {
            "levelcollection" => self.header = self.attributes(tag),
            "level" => {
                let mut fields = self.attributes(tag);
                inherit(&mut fields, &self.header);
                self.level = Some((fields, self.line));
                self.canvas.clear();
            }
            "l" => self.row.clear(),
            _ => {}
        }
        self.open.push(name);
        Ok(())
    }

    /// Closes the innermost element of this name, and all that is open within it.
    fn close(&mut self, name: &str, budget: &mut Budget) -> Result<(), Problem> {
        let Some(depth) = self.open.iter().rposition(|open| open.eq_ignore_ascii_case(name)) else { return Ok(()) };
        while self.open.len() > depth {
            match self.open.pop().as_deref() {
                Some("l") if self.level.is_some() => self.canvas.add(&self.row.replace('\u{a0}', " "), self.line),
                Some("level") => {
                    let Some((fields, line)) = self.level.take() else { continue };
                    let drawing = self.canvas.drawing(line);
                    budget.add_tiles(self.canvas.cost(&drawing))?;
                    budget.add_level()?;
                    self.levels.push((fields, drawing));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        match self.open.last().map(String::as_str) {
            Some("l") => self.row.push_str(text),
            Some("title") if self.level.is_none() => self.title.push_str(text),
            _ => {}
        }
    }

    fn attributes(&self, tag: &BytesStart) -> Fields {
        let mut fields = Fields::default();
        for attribute in tag.html_attributes().with_checks(false).map_while(Result::ok) {
            let key = match attribute.key.into_inner() {
                name if name.eq_ignore_ascii_case("id") => Key::Title,
                name if name.eq_ignore_ascii_case("copyright") => Key::Author,
                _ => continue,
            };
            if !attribute.value.trim().is_empty() {
                fields.set_default(key, Field { value: unescaped(&attribute.value), line: self.line });
            }
        }
        fields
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
