//! The level editor.

mod analyser;
mod autosave;
mod board_pane;
mod commands;
mod dialogs;
mod new_level;
mod painter;
mod palette_panel;
mod panels;
mod saving;
mod selection;
#[cfg(test)]
mod tests;
mod verdict_panel;

use std::path::{Path, PathBuf};

use analyser::Analyser;
use autosave::Autosave;
use board_pane::BoardPane;
use dialogs::{DialogResult, EditorDialog};
use painter::Painter;
use selection::Selection;

use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::input::{Action, Command, KeyMap, PadInUse};
use crate::app::pace::Pace;
use crate::app::scenes::next::Next;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{StatusLine, Tone};
use crate::draft::{Draft, DraftBoard, Edit, NoteField, Verdict};
use crate::generate::Kind;
use crate::level::{Game, Level};
use crate::wording::say;

pub struct Editor {
    draft: Draft,
    autosave: Autosave,
    /// The file that the draft is a copy from, which an export must not replace.
    original: Option<PathBuf>,
    /// Its file in My levels, which saving offers to replace.
    own_file: Option<PathBuf>,
    painter: Painter,
    pane: BoardPane,
    analyser: Analyser,
    is_resizing: bool,
    selection: Option<Selection>,
    dialog: Option<EditorDialog>,
    status: StatusLine,
}

impl Editor {
    /// Goes on with the stored draft, or starts one for this game.
    pub fn new(game: Game, cx: &mut Context) -> Editor {
        let mut editor = Editor::reopen(game, cx);
        // A safe board with no title is a generated one. It is in no file, so it is offered again.
        let is_in_a_file = editor.is_safe() && !editor.board().note(NoteField::Title).is_empty();
        if is_in_a_file || editor.is_blank() {
            // Drop this board from the history, so that one undo leads to the last draft that holds work.
            editor.draft.undo();
            editor.start_from(DraftBoard::empty(game), cx);
        } else {
            let key = cx.key_labelled(Command::New, &say!("editor-new-level"));
            editor.status.say(Tone::Plain, say!("editor-draft-is-back", key));
        }
        editor
    }

    /// `original` is the file or folder that the level came from.
    pub fn copy_of(level: &Level, original: Option<&Path>, cx: &mut Context) -> Editor {
        let mut editor = Editor::reopen(level.board.game(), cx);
        editor.start_from(DraftBoard::of(level), cx);
        editor.original = original.map(Path::to_owned);
        editor
    }

    /// Opens one of My levels.
    pub fn revise(level: &Level, file: &Path, cx: &mut Context) -> Editor {
        Editor { own_file: Some(file.to_owned()), ..Editor::copy_of(level, None, cx) }
    }

    fn reopen(game: Game, cx: &mut Context) -> Editor {
        let (draft, autosave) = Autosave::restore(game, &mut cx.store);
        Editor {
            original: None,
            own_file: None,
            painter: Painter::new(draft.board()),
            pane: BoardPane::new(draft.board()),
            analyser: Analyser::new(draft.board()),
            is_resizing: false,
            selection: None,
            dialog: None,
            status: StatusLine::default(),
            autosave,
            draft,
        }
    }

    fn board(&self) -> &DraftBoard {
        self.draft.board()
    }

    fn is_safe(&self) -> bool {
        self.autosave.is_safe(self.board())
    }

    fn is_blank(&self) -> bool {
        *self.board() == DraftBoard::empty(self.board().game())
    }

    fn kind(&self) -> Kind {
        if self.board().has_clues() { Kind::ClueMaze } else { guide::plain_kind(self.board().game()) }
    }

    /// Starts editing another board. Undo brings the old one back, also after a restart.
    fn start_from(&mut self, board: DraftBoard, cx: &mut Context) {
        if !self.is_safe() && !self.is_blank() && board != *self.board() {
            self.autosave.keep_as_earlier(self.board(), &mut cx.store);
            let key = cx.key(Command::Undo);
            self.status.say(Tone::Plain, say!("editor-earlier-draft", key));
        }
        if self.draft.can_undo() || !self.is_blank() {
            self.draft.apply(Edit::Replace(Box::new(board.clone())));
        } else {
            self.draft = Draft::new(board.clone());
        }
        self.painter = Painter::new(&board);
        self.pane = BoardPane::new(&board);
        self.is_resizing = false;
        self.original = None;
        self.own_file = None;
        self.autosave.mark_safe(&board);
        self.follow_changes(cx);
    }

    /// If the board has changed, stores it and updates what is worked out from it.
    fn follow_changes(&mut self, cx: &mut Context) {
        let board = self.draft.board();
        if self.autosave.stored() == board {
            return;
        }
        if !board.is_same_puzzle(self.autosave.stored()) {
            self.painter.fit(board);
            self.pane.show(board);
            self.analyser.restart(board);
        }
        self.autosave.store(board, &mut cx.store);
    }

    /// True if a test play has just proven the board solvable, or in fewer moves than before.
    fn take_proof(&mut self, cx: &mut Context) -> bool {
        let was_safe = self.is_safe();
        let was_known =
            matches!(self.analyser.verdict_on(self.board()), Some(Verdict::Solvable(known)) if known.is_par);
        if !cx.library.take_trial_win().is_some_and(|moves| self.draft.prove(moves)) {
            return false;
        }
        if !was_known {
            self.analyser.restart(self.draft.board());
            self.status.say(Tone::Good, say!("editor-win-is-proof"));
        } else if was_safe {
            self.autosave.mark_safe(self.draft.board());
        }
        self.follow_changes(cx);
        true
    }

    /// Acts on what a dialog was closed with.
    fn close_dialog(&mut self, result: DialogResult, cx: &mut Context) -> Next {
        self.dialog = None;
        match result {
            DialogResult::Cancelled => {}
            DialogResult::Start(board) => self.start_from(*board, cx),
            DialogResult::Notes { edits, then_save } => {
                edits.into_iter().for_each(|edit| self.draft.stroke(edit));
                self.draft.end_stroke();
                if then_save && let Some(level) = self.level(cx) {
                    self.save_or_ask(&level, cx);
                }
            }
            DialogResult::Save { replacing } => {
                self.level(cx).inspect(|level| self.save(level, replacing.as_deref(), cx));
            }
            DialogResult::Export { as_sokoban, to_file } => {
                return self.export(as_sokoban, to_file, cx).unwrap_or(Next::Stay);
            }
        }
        Next::Stay
    }

    pub fn key_map(&self) -> KeyMap {
        match self.dialog {
            None => KeyMap::Editor,
            Some(EditorDialog::Details(_)) => KeyMap::Text,
            Some(_) => KeyMap::Dialog,
        }
    }

    pub fn status(&mut self) -> Option<&mut StatusLine> {
        // A dialog hides the line.
        self.dialog.is_none().then_some(&mut self.status)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if matches!(action, Action::Command(_) | Action::Press(_)) {
            self.status.clear();
        }
        self.take_proof(cx);
        let next = match (&mut self.dialog, action) {
            (Some(dialog), _) => dialog.apply(action, cx).map_or(Next::Stay, |result| self.close_dialog(result, cx)),
            (None, Action::Command(command)) => self.command(command, cx),
            (None, _) => {
                self.point(action);
                Next::Stay
            }
        };
        self.follow_changes(cx);
        next
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        let made = match &mut self.dialog {
            Some(EditorDialog::New(dialog)) => dialog.poll(),
            _ => None,
        };
        let has_made = made.is_some() | self.take_proof(cx);
        match made {
            Some(Ok(board)) => drop(self.close_dialog(DialogResult::Start(Box::new(board)), cx)),
            Some(Err(why)) => {
                self.dialog = None;
                self.status.say(Tone::Trouble, why);
            }
            None => {}
        }
        (self.analyser.advance(elapsed) || has_made, Next::Stay)
    }

    pub fn pace(&self) -> Pace {
        let is_making = matches!(&self.dialog, Some(EditorDialog::New(dialog)) if dialog.is_making());
        self.analyser.pace().max(Pace::of(false, is_making))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        if self.dialog.is_some() {
            // The page keeps its own buttons under the dialog.
            let pad = canvas.pad;
            canvas.pad = pad.map(|pad| PadInUse { map: KeyMap::Editor, ..pad });
            canvas.inert(|canvas| self.draw_page(canvas, cx));
            canvas.pad = pad;
        } else {
            self.draw_page(canvas, cx);
        }
        self.dialog.iter().for_each(|dialog| dialog.draw(canvas));
    }
}
