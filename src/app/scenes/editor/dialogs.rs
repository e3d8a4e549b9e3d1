//! The questions that the editor asks over its page.

use std::path::PathBuf;

use super::new_level::NewLevelDialog;
use crate::app::context::Context;
use crate::app::input::{Action, Command, Part};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, BUTTON_HEIGHT, DialogFrame, Field, choose_option};
use crate::draft::{DraftBoard, Edit, NoteField};
use crate::wording::say;

pub enum EditorDialog {
    Details(DetailsDialog),
    New(NewLevelDialog),
    Export {
        is_room: bool,
    },
    /// My levels has an earlier form of the draft, or a level of its title.
    Replace {
        title: String,
        path: PathBuf,
    },
}

/// What a dialog was closed with.
pub enum DialogResult {
    Cancelled,
    Start(Box<DraftBoard>),
    Notes { edits: Vec<Edit>, then_save: bool },
    Save { replacing: Option<PathBuf> },
    Export { as_sokoban: bool, to_file: bool },
}

/// Each way to export. Its key is its number.
fn exports(is_room: bool) -> impl Iterator<Item = (Command, String, DialogResult)> {
    let ways = [
        (say!("editor-export-file"), false, true),
        (say!("editor-export-clipboard"), false, false),
        (say!("editor-export-sokoban-file"), true, true),
        (say!("editor-export-sokoban-clipboard"), true, false),
    ];
    let offered = (1..).zip(ways).filter(move |&(_, (_, as_sokoban, _))| is_room || !as_sokoban);
    offered.map(|(key, (label, as_sokoban, to_file))| {
        (Command::Digit(key), label, DialogResult::Export { as_sokoban, to_file })
    })
}

impl EditorDialog {
    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Option<DialogResult> {
        let command = if let Action::Command(command) = action { Some(command) } else { None };
        match self {
            // A stray click beside the dialog must not throw away what was typed. Undo takes it back.
            EditorDialog::Details(details) if command == Some(Command::Back) => Some(details.result(false)),
            _ if command == Some(Command::Back) => Some(DialogResult::Cancelled),
            EditorDialog::Details(details) => details.apply(action, cx),
            EditorDialog::New(new_level) => new_level.apply(action).map(|board| DialogResult::Start(Box::new(board))),
            EditorDialog::Export { is_room } => {
                let chosen = if command == Some(Command::Confirm) { Command::Digit(1) } else { command? };
                exports(*is_room).find(|&(command, ..)| command == chosen).map(|(.., result)| result)
            }
            EditorDialog::Replace { path, .. } => match command? {
                Command::Yes => Some(DialogResult::Save { replacing: Some(path.clone()) }),
                Command::KeepBoth => Some(DialogResult::Save { replacing: None }),
                _ => None,
            },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            EditorDialog::Details(details) => details.draw(canvas),
            EditorDialog::New(new_level) => new_level.draw(canvas),
            EditorDialog::Export { is_room } => {
                let height = exports(*is_room).count() as f32 * (BUTTON_HEIGHT + 8.0);
                let mut body = DialogFrame::new(say!("editor-export"), 400.0, height)
                    .buttons(&[(say!("editor-cancel"), Command::Back)])
                    .draw(canvas);
                for (index, (command, label, _)) in exports(*is_room).enumerate() {
                    widgets::button(canvas, body.cut_top(BUTTON_HEIGHT), &label, command, index == 0);
                    body.cut_top(8.0);
                }
            }
            EditorDialog::Replace { title, .. } => {
                let buttons = [
                    (say!("editor-replace"), Command::Yes),
                    (say!("editor-keep-both"), Command::KeepBoth),
                    (say!("editor-cancel"), Command::Back),
                ];
                let mut body = DialogFrame::new(say!("editor-replace-title"), 520.0, 52.0)
                    .buttons(&buttons)
                    .usual_answer(1)
                    .draw(canvas);
                canvas.text(&say!("editor-replace-lead"), Style::BODY, canvas.theme.quiet, body.cut_top(24.0));
                canvas.text(title, Style::STRONG, canvas.theme.text, body);
            }
        }
    }
}

const NOTES: [NoteField; 4] = [NoteField::Title, NoteField::Author, NoteField::Tip, NoteField::Nudge];

/// A note's label, and what its field shows while it is empty.
fn captions(note: NoteField) -> [String; 2] {
    match note {
        NoteField::Title => [say!("editor-title"), say!("editor-untitled")],
        NoteField::Author => [say!("editor-author"), say!("editor-author-blank")],
        NoteField::Tip => [say!("editor-tip"), say!("editor-tip-blank")],
        NoteField::Nudge => [say!("editor-nudge"), say!("editor-nudge-blank")],
    }
}

pub struct DetailsDialog {
    fields: [Field; 4],
    selected: usize,
    /// It was opened to name a level that is about to be saved.
    before_saving: bool,
}

impl DetailsDialog {
    pub fn new(board: &DraftBoard, before_saving: bool) -> DetailsDialog {
        DetailsDialog { fields: NOTES.map(|note| Field::suggesting(board.note(note))), selected: 0, before_saving }
    }

    fn result(&self, then_save: bool) -> DialogResult {
        let edits = NOTES.iter().zip(&self.fields).map(|(&note, field)| Edit::SetNote(note, field.text().to_owned()));
        DialogResult::Notes { edits: edits.collect(), then_save }
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Option<DialogResult> {
        match action {
            Action::Command(Command::Confirm) => return Some(self.result(self.before_saving)),
            Action::Command(command) if self.fields[self.selected].apply(command, &mut cx.clipboard) => {}
            Action::Press(pointer) if pointer.part == Part::Field => {
                self.selected = pointer.index;
                self.fields[self.selected].apply(Command::Last, &mut cx.clipboard);
            }
            _ => drop(choose_option(action, &mut self.selected, NOTES.len())),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        const ROW: f32 = 48.0;
        let (title, buttons): (String, &[(String, Command)]) = match self.before_saving {
            true => (
                say!("editor-save-title"),
                &[(say!("editor-save"), Command::Confirm), (say!("editor-not-now"), Command::Back)],
            ),
            false => (say!("editor-notes"), &[(say!("editor-done"), Command::Confirm)]),
        };
        let mut body = DialogFrame::new(title, 560.0, ROW * NOTES.len() as f32).buttons(buttons).draw(canvas);
        for (index, (field, [label, placeholder])) in self.fields.iter().zip(NOTES.map(captions)).enumerate() {
            let mut row = body.cut_top(ROW).inset(0.0, 4.0);
            canvas.text(&label, Style::BODY, canvas.theme.text, row.cut_left(88.0));
            field.draw(canvas, row, &label, &placeholder, index == self.selected, index);
        }
    }
}
