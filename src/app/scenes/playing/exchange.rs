//! A game leaving: to a file, the clipboard or the editor.

use super::Playing;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::Scene;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::editor::Editor;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::Tone;
use crate::format;
use crate::level::Level;

impl Playing {
    pub(super) fn save(&self, cx: &Context) -> Next {
        let name = format::file_name_for(self.session().level(), " save");
        let browser = Browser::to_save(format::save_text(&self.stored_session()), &name, self.level_ref.file(), cx);
        Next::dialog(browser.with_system_dialog(cx))
    }

    pub(super) fn copy(&mut self, cx: &mut Context) {
        if cx.clipboard.set(format::save_text(&self.stored_session())) {
            self.status.say(Tone::Good, "Copied the board with its moves.");
        } else {
            self.status
                .say(Tone::Trouble, "The system's clipboard cannot be reached, so only this game can paste that.");
        }
    }

    pub(super) fn edit(&mut self, cx: &mut Context) -> Next {
        if self.guide().hides_walls && !self.session().is_won() && !self.session().aids().peeked {
            self.status.say(
                Tone::Plain,
                format!("The editor shows every wall. Win first, or peek with {}.", cx.key(Command::Walls)),
            );
            return Next::Stay;
        }
        // The player's own record proves the copy solvable too.
        let mut level = Level::clone(&self.upright_level);
        level.notes.solution = level.notes.solution.or_else(|| Some(self.best_game(cx)?.dirs()));
        Next::Push(Scene::Editor(Box::new(Editor::copy_of(&level, self.level_ref.pack.path(), cx))))
    }
}
