//! What the pointer and each command do in the editor.

use super::Editor;
use super::dialogs::{DetailsDialog, EditorDialog};
use super::new_level::NewLevelDialog;
use super::selection::Selection;
use crate::app::context::Context;
use crate::app::input::{Action, Command, Part};
use crate::app::scenes::next::Next;
use crate::app::ui::notice::Tone;
use crate::draft::{Brush, DraftBoard, Edit, Verdict};
use crate::grid::Dir;
use crate::wording::say;

impl Editor {
    pub(super) fn point(&mut self, action: Action) {
        let view = self.pane.view();
        match action {
            Action::Press(pointer) | Action::Drag(pointer) | Action::Release(pointer)
                if pointer.part == Part::Board
                    && let Some(selection) = self.selection =>
            {
                self.selection = Some(selection.after_pointer(action, &view, &mut self.draft));
            }
            Action::Press(pointer) if pointer.part == Part::Board => {
                self.is_resizing = false;
                self.painter.press(&mut self.draft, &view, pointer);
            }
            Action::Press(pointer) if pointer.part == Part::Scrollbar => self.pane.pan(Dir::ALL[pointer.index % 4]),
            Action::Drag(pointer) if pointer.part == Part::Board => {
                self.painter.drag(&mut self.draft, &view, pointer.at)
            }
            Action::Release(pointer) if pointer.part == Part::Board => self.painter.end_stroke(&mut self.draft),
            Action::Hover(_) => self.painter.hide_cursor(),
            Action::Wheel(turn) if turn.steps != 0 => self.pane.zoom_at_pointer(turn.steps as i32),
            _ => {}
        }
    }

    pub(super) fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        if !matches!(command, Command::ZoomIn | Command::ZoomOut | Command::Help)
            && let Some(selection) = self.selection.take()
        {
            if Selection::takes(command) {
                self.selection = selection.after_command(command, &mut self.draft);
                self.pane.reveal(self.selection.unwrap_or(selection).leading_tile());
                return Next::Stay;
            }
            self.draft.end_stroke();
        }
        match (command, command.dir()) {
            (_, Some(side)) if self.is_resizing => self.grow(side),
            (Command::Shifted(side), _) if self.is_resizing => self.shrink(side),
            (Command::Back, _) if self.is_resizing => self.is_resizing = false,
            (Command::Back, _) if self.painter.is_stroking() => self.painter.cancel(&mut self.draft),
            (_, Some(_)) | (Command::Shifted(_) | Command::Paint | Command::Delete | Command::Grab, _) => {
                self.is_resizing = false;
                if let Err(why) = self.painter.command(&mut self.draft, command) {
                    let lacks_a_side = self.board().is_maze() && matches!(command, Command::Paint | Command::Grab);
                    let for_pad = cx.pad.filter(|_| lacks_a_side).map(|pad| self.advice_for(pad, cx));
                    self.status.say(Tone::Plain, for_pad.unwrap_or(why));
                }
                self.pane.reveal(self.painter.cursor());
            }
            (Command::Help, _) if self.selection.is_some() => return Next::Pass,
            (Command::ZoomIn, _) => self.pane.zoom(1),
            (Command::ZoomOut, _) => self.pane.zoom(-1),
            _ => {
                self.painter.end_stroke(&mut self.draft);
                return self.command_between_strokes(command, cx);
            }
        }
        Next::Stay
    }

    fn command_between_strokes(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Digit(number) => {
                self.is_resizing = false;
                self.painter.choose_brush(self.draft.board(), usize::from(number + 9) % 10);
                if let (Some(advice), None) = (self.brush_advice(), cx.pad) {
                    self.status.say(Tone::Plain, advice);
                }
            }
            Command::NextTab | Command::PreviousTab => {
                self.is_resizing = false;
                self.painter.step_brush(self.draft.board(), if command == Command::NextTab { 1 } else { -1 });
            }
            Command::Fill => self.painter.fills ^= true,
            Command::Undo => {
                self.autosave.before_undo(&self.draft, &mut cx.store);
                if !self.draft.undo() {
                    self.status.say(Tone::Plain, say!("editor-nothing-to-undo"));
                }
            }
            Command::Redo => {
                if !self.draft.redo() {
                    self.status.say(Tone::Plain, say!("editor-nothing-to-redo"));
                }
            }
            Command::Select if !self.board().is_maze() => {
                self.is_resizing = false;
                self.selection = Some(Selection::at(self.painter.cursor()));
            }
            Command::Crop if self.board().rules().is_some() => self.crop(),
            Command::Resize => self.is_resizing ^= true,
            Command::Rotate => self.turn(Edit::Rotate),
            Command::Mirror => self.turn(Edit::Mirror(Dir::Left)),
            Command::Flip => self.turn(Edit::Mirror(Dir::Up)),
            Command::Rules if self.board().needs_the_lock() => {
                self.status.say(Tone::Hint, say!("play-no-classic-rules"))
            }
            Command::Rules => self.draft.apply(match self.board().rules() {
                Some(rules) => Edit::SetRules(rules.other()),
                None => Edit::SetClues(!self.board().has_clues()),
            }),
            Command::ShowPath => self.toggle_path(),
            Command::DeadTiles if self.board().rules().is_some() => self.toggle_dead_tiles(),
            Command::Details => self.dialog = Some(EditorDialog::Details(DetailsDialog::new(self.board(), false))),
            Command::New => self.dialog = Some(EditorDialog::New(NewLevelDialog::new(self.kind()))),
            Command::Paste => self.paste(cx),
            Command::Back => return Next::Back,
            Command::Confirm | Command::Save | Command::Export | Command::Copy => return self.use_level(command, cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn grow(&mut self, side: Dir) {
        match self.board().can_grow(side) {
            true => self.draft.apply(Edit::Grow(side)),
            false => self.status.say(Tone::Plain, say!("editor-largest")),
        }
    }

    fn shrink(&mut self, side: Dir) {
        match self.board().can_shrink(side) {
            true => self.draft.apply(Edit::Shrink(side)),
            false => self.status.say(Tone::Plain, say!("editor-smallest")),
        }
    }

    fn crop(&mut self) {
        let before = self.board().clone();
        self.turn(Edit::Crop);
        if before.find(Brush::Avatar).is_none() {
            self.status.say(Tone::Plain, say!("editor-crop-needs-mover"));
        } else if *self.board() == before {
            self.status.say(Tone::Plain, say!("editor-nothing-to-crop"));
        }
    }

    fn turn(&mut self, edit: Edit) {
        // The cursor does not turn with the board, and its preview of the brush would look like a piece left behind.
        self.painter.hide_cursor();
        self.draft.apply(edit);
    }

    fn toggle_path(&mut self) {
        self.pane.shows_path ^= true;
        let is_solved = self.analyser.analysis().is_some_and(|found| matches!(found.verdict, Verdict::Solvable(_)));
        if self.pane.shows_path && !is_solved {
            self.status.say(Tone::Plain, say!("editor-no-solution-yet"));
        }
    }

    fn toggle_dead_tiles(&mut self) {
        self.pane.shows_dead_tiles ^= true;
        if self.pane.shows_dead_tiles {
            self.status.say(Tone::Plain, say!("editor-dead-tiles", is_level = self.board().level().is_ok()));
        }
    }

    fn paste(&mut self, cx: &mut Context) {
        match Next::pasted_pack(&cx.clipboard.get().unwrap_or_default()) {
            Ok(pack) => match pack.entries.iter().flatten().next() {
                Some(entry) => self.start_from(DraftBoard::of(&entry.loaded.level), cx),
                None => self.status.say(Tone::Trouble, say!("editor-unreadable-paste")),
            },
            Err(why) => self.status.say(Tone::Trouble, why),
        }
    }
}
