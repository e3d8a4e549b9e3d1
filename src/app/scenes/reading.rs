//! Reading the notes of a level and of its collection.

use super::next::{Dialog, Next};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, KeyMap, Part, Role};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{DialogFrame, Scroll};
use crate::format;
use crate::library::{IndexedCollection, LevelRef};
use crate::wording::say;

const WIDTH: f32 = 720.0;
const LINE: f32 = 22.0;
const MOST_LINES_IN_VIEW: usize = 20;
/// The canvas cuts a very long text short, so a paragraph goes to it in pieces of about this many bytes.
const PIECE: usize = 400;

/// A text, and whether it is a heading.
type NoteRow = (String, bool);

pub struct NotesDialog {
    paragraphs: Vec<NoteRow>,
    /// The paragraphs as they were wrapped, with the width and the scale that they were wrapped for.
    lines: (Vec<NoteRow>, [f32; 2]),
    scroll: Scroll,
}

impl NotesDialog {
    pub fn of_level(level: &LevelRef) -> Next {
        let mut dialog = NotesDialog::empty();
        if let Some(entry) = level.entry() {
            let notes = &entry.loaded.level.notes;
            let text = format!("{}\n{}", notes.tip.as_deref().unwrap_or(""), format::readable_notes(&notes.other));
            dialog.add(level.title(), notes.author.as_ref(), &text);
        }
        let (pack, notes) = (&level.pack, level.pack.notes());
        if pack.entries.len() > 1 || !notes.is_empty() {
            dialog.add(pack.name(), pack.author.as_ref(), &notes);
        }
        Next::dialog(dialog)
    }

    pub fn of_collection(collection: &IndexedCollection) -> Next {
        let mut dialog = NotesDialog::empty();
        dialog.add(collection.title.clone(), collection.author.as_ref(), &collection.notes);
        Next::dialog(dialog)
    }

    fn empty() -> NotesDialog {
        NotesDialog { paragraphs: Vec::new(), lines: Default::default(), scroll: Scroll::default() }
    }

    fn add(&mut self, title: String, author: Option<&String>, text: &str) {
        self.paragraphs.extend((!self.paragraphs.is_empty()).then(NoteRow::default));
        self.paragraphs.push((title, true));
        self.paragraphs.extend(author.map(|author| (say!("shelf-author", author), false)));
        if text.trim().is_empty() && author.is_none() {
            self.paragraphs.push((say!("notes-none"), false));
        }
        for mut line in text.trim().lines() {
            while line.len() > PIECE {
                let most = line.floor_char_boundary(PIECE);
                let (piece, rest) = line.split_at(line[..most].rfind(' ').map_or(most, |space| space + 1));
                self.paragraphs.push((piece.to_owned(), false));
                line = rest;
            }
            self.paragraphs.push((line.to_owned(), false));
        }
    }
}

fn style_of(is_heading: bool) -> Style {
    if is_heading { Style::STRONG } else { Style::SMALL }
}

impl Dialog for NotesDialog {
    fn name(&self) -> &'static str {
        "notes"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Command(Command::Back | Command::Confirm | Command::Notes) => return Next::Back,
            Action::Command(Command::Up) => self.scroll.move_by(-LINE),
            Action::Command(Command::Down) => self.scroll.move_by(LINE),
            Action::Command(Command::PageUp) => self.scroll.move_by(-12.0 * LINE),
            Action::Command(Command::PageDown) => self.scroll.move_by(12.0 * LINE),
            _ => drop(self.scroll.apply(action)),
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let fit = [WIDTH.min(canvas.area().w) - 80.0, canvas.scale()];
        if self.lines.1 != fit {
            let mut lines = Vec::new();
            for (text, is_heading) in &self.paragraphs {
                let wrapped = canvas.wrap(text, style_of(*is_heading), fit[0], usize::MAX);
                lines.extend(wrapped.into_iter().map(|line| (line, *is_heading)));
            }
            self.lines = (lines, fit);
        }
        let (lines, theme) = (&self.lines.0, canvas.theme);
        let view = DialogFrame::new(say!("notes-title"), WIDTH, lines.len().min(MOST_LINES_IN_VIEW) as f32 * LINE)
            .draw(canvas);
        let top = self.scroll.place(canvas, view, lines.len() as f32 * LINE, (0.0, 0.0));
        let first = ((view.y - top) / LINE) as usize;
        let place = say!("notes-place", line = first + 1, lines = lines.len());
        canvas.control(view, Control::new(Role::Row, say!("notes-title"), Part::Row, 0).value(place).focused(true));
        canvas.faded_at(view, self.scroll.has_more(), |canvas| {
            for (n, (text, is_heading)) in lines.iter().enumerate().skip(first).take(MOST_LINES_IN_VIEW + 1) {
                let color = if *is_heading { theme.accent } else { theme.text };
                canvas.text(text, style_of(*is_heading), color, Rect::new(view.x, top + n as f32 * LINE, view.w, LINE));
            }
        });
    }
}
