//! Using the draft as a level: test play, saving to My levels, and exporting.

use std::path::{Path, PathBuf};

use super::Editor;
use super::dialogs::{DetailsDialog, EditorDialog};
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::next::{Next, Opening};
use crate::app::ui::notice::Tone;
use crate::draft::{Lack, NoteField, Verdict};
use crate::format;
use crate::level::Level;
use crate::library::LevelRef;
use crate::store::MyLevels;
use crate::wording::{Worded, say, sentence};

impl Editor {
    /// The draft as a level, with its solution where one is known. Otherwise says what it lacks.
    pub(super) fn level(&mut self, cx: &mut Context) -> Option<Level> {
        let lacking =
            |lacks: &Vec<Lack>| self.status.say(Tone::Trouble, say!("editor-not-a-level", lacks = lacks.words()));
        let mut level = self.draft.board().level().inspect_err(lacking).ok()?;
        if let Some(Verdict::Solvable(solution)) = self.analyser.verdict_on(self.board()) {
            level.notes.solution =
                [solution.moves.clone()].into_iter().chain(level.notes.solution).min_by_key(Vec::len);
            if solution.is_par {
                cx.library.remember_shortest(level.board.id(), solution.moves.clone());
            }
        }
        Some(level)
    }

    pub(super) fn use_level(&mut self, command: Command, cx: &mut Context) -> Next {
        let Some(level) = self.level(cx) else { return Next::Stay };
        match command {
            Command::Confirm => {
                self.is_resizing = false;
                return Next::Play(LevelRef::trial(level), Opening::Resume);
            }
            Command::Export => self.dialog = Some(EditorDialog::Export { is_room: level.board.rules().is_some() }),
            Command::Copy => self.copy(format::level_text(&level), cx),
            _ if self.board().note(NoteField::Title).trim().is_empty() => {
                self.dialog = Some(EditorDialog::Details(DetailsDialog::new(self.board(), true)));
            }
            _ => self.save_or_ask(&level, cx),
        }
        Next::Stay
    }

    pub(super) fn save_or_ask(&mut self, level: &Level, cx: &mut Context) {
        let mine = MyLevels::new(cx.store.root()).list();
        let saved = || mine.iter().filter_map(|mine| Some((&mine.path, &mine.entry.as_ref().ok()?.level)));
        let own = saved().find(|&(path, _)| Some(path) == self.own_file.as_ref());
        let is_namesake =
            |other: &Level| other.notes.title == level.notes.title && other.board.game() == level.board.game();
        match own.or_else(|| saved().find(|(_, other)| is_namesake(other))) {
            Some((path, old)) => {
                self.dialog = Some(EditorDialog::Replace { title: old.notes.title.clone(), path: path.clone() })
            }
            None => self.save(level, None, cx),
        }
    }

    pub(super) fn save(&mut self, level: &Level, replacing: Option<&Path>, cx: &mut Context) {
        let mine = MyLevels::new(cx.store.root());
        match replacing.map_or_else(|| mine.save(level), |path| mine.replace(path, level).map(|()| path.to_owned())) {
            Ok(path) => {
                self.own_file = Some(path);
                self.autosave.mark_safe(self.draft.board());
                self.autosave.store(self.draft.board(), &mut cx.store);
                self.status.say(Tone::Good, say!("editor-saved", title = level.notes.title));
            }
            Err(problem) => self.status.say(Tone::Trouble, sentence(&problem.describe(&say!("editor-my-levels")))),
        }
    }

    pub(super) fn export(&mut self, as_sokoban: bool, to_file: bool, cx: &mut Context) -> Option<Next> {
        let level = self.level(cx)?;
        let mut name = PathBuf::from(format::file_name_for(&level, ""));
        let text = if as_sokoban { format::sokoban_text(&level) } else { Ok(format::level_text(&level)) };
        let text =
            text.map_err(|cause| self.status.say(Tone::Trouble, crate::wording::sentence(&cause.words()))).ok()?;
        if !to_file {
            self.copy(text, cx);
            return None;
        }
        if as_sokoban {
            name.set_extension("sok");
        }
        let browser = Browser::to_save(text, &name.to_string_lossy(), self.original.as_deref(), cx);
        Some(Next::dialog(browser.with_system_dialog(cx)))
    }

    fn copy(&mut self, text: String, cx: &mut Context) {
        match cx.clipboard.set(text) {
            true => self.status.say(Tone::Good, say!("editor-copied")),
            false => self.status.say(Tone::Trouble, say!("editor-no-clipboard")),
        }
    }
}
