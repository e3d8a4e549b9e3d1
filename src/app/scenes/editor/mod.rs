//! The level editor.

mod board;
mod dialogs;
mod examiner;
mod keeping;
mod new_level;
mod ops;
mod panels;
mod pen;
mod publish;
mod report;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use board::BoardPane;
use dialogs::{Choice, Details, Dialog};
use examiner::Examiner;
use new_level::NewLevel;
use ops::Op;
use pen::Pen;

use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::input::{Action, Command, KeyMap, Part};
use crate::app::pace::Pace;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::scene::{Next, Scene};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{StatusLine, Tone};
use crate::draft::{Draft, Edit, Note, Sheet, Verdict};
use crate::generate::Kind;
use crate::grid::Dir;
use crate::level::{Game, Level};
use crate::library::Pack;

pub struct Editor {
    draft: Draft,
    /// The sheet as it was last kept and shown.
    settled: Sheet,
    /// The sheet as it was begun or last saved: one that holds no work to lose.
    safe: Option<Sheet>,
    /// The file that the draft is a copy from, which an export must not replace.
    original: Option<PathBuf>,
    /// Its file in My levels, which saving offers to replace.
    own_file: Option<PathBuf>,
    pen: Pen,
    pane: BoardPane,
    examiner: Examiner,
    is_resizing: bool,
    dialog: Option<Dialog>,
    status: StatusLine,
}

impl Editor {
    /// Goes on with the kept draft, or starts one for this game.
    pub fn new(game: Game, cx: &mut Context) -> Editor {
        let mut editor = Editor::reopen(game, cx);
        // A generated board is safe to replace too, but it has no title and is filed nowhere.
        let is_filed = editor.is_safe() && !editor.sheet().note(Note::Title).is_empty();
        if is_filed || editor.is_blank() {
            // This sheet holds no work, so it need not stand between the new one and a draft that does.
            editor.draft.undo();
            editor.start_from(Sheet::empty(game), cx);
        } else {
            let key = cx.key(Command::New);
            editor.status.say(Tone::Plain, format!("Here is the draft that you left. {key} starts a new one."));
        }
        editor
    }

    /// `original` is the file or folder that the level came from.
    pub fn copy_of(level: &Level, original: Option<&Path>, cx: &mut Context) -> Editor {
        let mut editor = Editor::reopen(level.board.game(), cx);
        editor.start_from(Sheet::of(level), cx);
        editor.original = original.map(Path::to_owned);
        editor
    }

    /// Opens one of My levels.
    pub fn revise(level: &Level, file: &Path, cx: &mut Context) -> Editor {
        Editor { own_file: Some(file.to_owned()), ..Editor::copy_of(level, None, cx) }
    }

    fn reopen(game: Game, cx: &mut Context) -> Editor {
        let (draft, is_safe) =
            keeping::restore(&mut cx.store).unwrap_or_else(|| (Draft::new(Sheet::empty(game)), true));
        let sheet = draft.sheet().clone();
        Editor {
            safe: is_safe.then(|| sheet.clone()),
            original: None,
            own_file: None,
            pen: Pen::new(&sheet),
            pane: BoardPane::new(&sheet),
            examiner: Examiner::new(&sheet),
            is_resizing: false,
            dialog: None,
            status: StatusLine::default(),
            settled: sheet,
            draft,
        }
    }

    fn sheet(&self) -> &Sheet {
        self.draft.sheet()
    }

    fn is_safe(&self) -> bool {
        self.safe.as_ref() == Some(self.sheet())
    }

    fn is_blank(&self) -> bool {
        *self.sheet() == Sheet::empty(self.sheet().game())
    }

    fn kind(&self) -> Kind {
        if self.sheet().has_clues() { Kind::ClueMaze } else { guide::plain_kind(self.sheet().game()) }
    }

    /// Puts another sheet on the desk. Undo brings the old one back, also after a restart.
    fn start_from(&mut self, sheet: Sheet, cx: &mut Context) {
        if !self.is_safe() && !self.is_blank() && sheet != *self.sheet() {
            keeping::shelve(&mut cx.store, self.sheet());
            let key = cx.key(Command::Undo);
            self.status.say(Tone::Plain, format!("Your earlier draft is not lost: {key} brings it back."));
        }
        if self.draft.can_undo() || !self.is_blank() {
            self.draft.apply(Edit::Replace(Box::new(sheet.clone())));
        } else {
            self.draft = Draft::new(sheet.clone());
        }
        (self.pen, self.pane, self.is_resizing) = (Pen::new(&sheet), BoardPane::new(&sheet), false);
        (self.safe, self.original, self.own_file) = (Some(sheet), None, None);
        self.settle(cx);
    }

    /// Lets all that depends on the sheet catch up with it.
    fn settle(&mut self, cx: &mut Context) {
        if self.settled == *self.sheet() {
            return;
        }
        let sheet = self.sheet().clone();
        if !sheet.has_board_of(&self.settled) {
            self.pen.fit(&sheet);
            self.pane.show(&sheet);
            self.examiner.examine(&sheet);
        }
        keeping::keep(&mut cx.store, &sheet, self.is_safe());
        self.settled = sheet;
    }

    fn point(&mut self, action: Action) {
        let view = self.pane.view();
        match action {
            Action::Press(pointer) if pointer.part == Part::Board => {
                self.is_resizing = false;
                self.pen.press(&mut self.draft, &view, pointer);
            }
            Action::Press(pointer) if pointer.part == Part::Scrollbar => self.pane.pan(Dir::ALL[pointer.index % 4]),
            Action::Drag(pointer) if pointer.part == Part::Board => self.pen.drag(&mut self.draft, &view, pointer.at),
            Action::Release(pointer) if pointer.part == Part::Board => self.pen.lift(&mut self.draft),
            Action::Hover(_) => self.pen.hide_cursor(),
            Action::Wheel(notches) if notches != 0.0 => self.pane.zoom_at_pointer(notches.signum() as i32),
            _ => {}
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        let Some(op) = Op::of(command) else {
            self.pen.lift(&mut self.draft);
            return Next::Pass;
        };
        let was_resizing = self.is_resizing;
        match op {
            Op::Go(side, shifted) if was_resizing => self.resize(side, !shifted),
            Op::Back if was_resizing => self.is_resizing = false,
            Op::Back if self.pen.is_down() => self.pen.cancel(&mut self.draft),

            Op::Go(..) | Op::Paint | Op::Erase | Op::Grab => {
                self.is_resizing = false;
                if let Err(why) = self.pen.key(&mut self.draft, op) {
                    self.status.say(Tone::Plain, why);
                }
                self.pane.reveal(self.pen.cursor());
            }
            Op::Zoom(steps) => self.pane.zoom(steps),
            _ => {
                self.pen.lift(&mut self.draft);
                return self.perform(op, cx);
            }
        }
        Next::Stay
    }

    fn resize(&mut self, side: Dir, grow: bool) {
        match grow {
            true if self.sheet().can_grow(side) => self.draft.apply(Edit::Grow(side)),
            false if self.sheet().can_shrink(side) => self.draft.apply(Edit::Shrink(side)),
            true => self.status.say(Tone::Plain, "The board cannot be any larger that way."),
            false => self.status.say(Tone::Plain, "The board cannot be any smaller that way."),
        }
    }

    fn perform(&mut self, op: Op, cx: &mut Context) -> Next {
        if matches!(op, Op::Rotate | Op::Mirror | Op::Flip) {
            // Its preview would stay behind, and pass for a second piece.
            self.pen.hide_cursor();
        }
        match op {
            Op::Brush(number) => {
                self.is_resizing = false;
                self.pen.take_brush(self.draft.sheet(), number);
            }
            Op::Fill => self.pen.fills ^= true,
            Op::Undo if !self.draft.undo() => self.status.say(Tone::Plain, "There is nothing to undo."),
            Op::Redo if !self.draft.redo() => self.status.say(Tone::Plain, "There is nothing to redo."),
            Op::Resize => self.is_resizing ^= true,
            Op::Rotate => self.draft.apply(Edit::Rotate),
            Op::Mirror => self.draft.apply(Edit::Mirror(Dir::Left)),
            Op::Flip => self.draft.apply(Edit::Mirror(Dir::Up)),
            Op::Rules => self.draft.apply(match self.sheet().rules() {
                Some(rules) => Edit::SetRules(rules.other()),
                None => Edit::SetClues(!self.sheet().has_clues()),
            }),
            Op::Path | Op::DeadTiles => self.switch_overlay(op),
            Op::Details => self.dialog = Some(Dialog::Details(Details::new(self.sheet(), false))),
            Op::New => self.dialog = Some(Dialog::New(NewLevel::new(self.kind()))),
            Op::Paste => self.paste(cx),
            Op::Back => return Next::Back,
            Op::Test | Op::Save | Op::Export | Op::Copy => return self.use_level(op, cx),
            _ => {}
        }
        Next::Stay
    }

    fn switch_overlay(&mut self, op: Op) {
        let findings = self.examiner.findings();
        if op == Op::Path {
            self.pane.shows_path ^= true;
            if self.pane.shows_path && !findings.is_some_and(|found| matches!(found.verdict, Verdict::Solvable(_))) {
                self.status.say(Tone::Plain, "The solution will show as soon as there is one.");
            }
        } else if self.sheet().rules().is_some() {
            self.pane.shows_dead_tiles ^= true;
            if self.pane.shows_dead_tiles {
                let when = if self.sheet().level().is_ok() { "" } else { " They show once this is a level." };
                self.status.say(Tone::Plain, format!("No box can reach a home from a crossed tile.{when}"));
            }
        }
    }

    fn paste(&mut self, cx: &mut Context) {
        match Pack::pasted(&cx.clipboard.get().unwrap_or_default()) {
            Ok(pack) => match pack.entries.iter().flatten().next() {
                Some(entry) => self.start_from(Sheet::of(&entry.loaded.level), cx),
                None => self.status.say(Tone::Trouble, "None of the levels on the clipboard can be read."),
            },
            Err(why) => self.status.say(Tone::Trouble, why),
        }
    }

    /// Acts on what a dialog was closed with.
    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Next {
        self.dialog = None;
        match choice {
            Choice::Nothing => {}
            Choice::Start(sheet) => self.start_from(*sheet, cx),
            Choice::Notes { edits, then_save } => {
                edits.into_iter().for_each(|edit| self.draft.stroke(edit));
                self.draft.end_stroke();
                if then_save && let Some(level) = self.level(cx) {
                    self.save_or_ask(&level, cx);
                }
            }
            Choice::Save { replacing } => {
                self.level(cx).inspect(|level| self.save(level, replacing.as_deref(), cx));
            }
            Choice::Export { as_sokoban, to_file } => {
                return self.export(as_sokoban, to_file, cx).unwrap_or(Next::Stay);
            }
        }
        Next::Stay
    }
}

impl Scene for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn key_map(&self) -> KeyMap {
        match self.dialog {
            None => KeyMap::Editor,
            Some(Dialog::Details(_)) => KeyMap::Text,
            Some(_) => KeyMap::Dialog,
        }
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if matches!(action, Action::Command(_) | Action::Press(_)) {
            self.status.clear();
        }
        let next = match (&mut self.dialog, action) {
            (Some(dialog), _) => dialog.apply(action, cx).map_or(Next::Stay, |choice| self.choose(choice, cx)),
            (None, Action::Command(command)) => self.command(command, cx),
            (None, _) => {
                self.point(action);
                Next::Stay
            }
        };
        self.settle(cx);
        next
    }

    fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        let made = match &mut self.dialog {
            Some(Dialog::New(dialog)) => dialog.poll(),
            _ => None,
        };
        let has_made = made.is_some();
        match made {
            Some(Ok(sheet)) => drop(self.choose(Choice::Start(Box::new(sheet)), cx)),
            Some(Err(why)) => {
                self.dialog = None;
                self.status.say(Tone::Trouble, why);
            }
            None => {}
        }
        (self.examiner.advance(elapsed) || has_made, Next::Stay)
    }

    fn pace(&self) -> Pace {
        let is_making = matches!(&self.dialog, Some(Dialog::New(dialog)) if dialog.is_making());
        self.examiner.pace().max(Pace::of(false, is_making))
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        if self.dialog.is_some() {
            canvas.inert(|canvas| self.draw_page(canvas, cx));
        } else {
            self.draw_page(canvas, cx);
        }
        self.dialog.iter().for_each(|dialog| dialog.draw(canvas));
    }

    fn help(&self, _: &Context) -> Option<HelpPage> {
        Some(self.help_page())
    }
}
