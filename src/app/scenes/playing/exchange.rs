//! A game leaving and arriving: to a file, the clipboard or the editor, and pasted moves.

use super::Playing;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::editor::Editor;
use crate::app::scenes::scene::Next;
use crate::app::ui::notice::Tone;
use crate::format;
use crate::words::count;

impl Playing {
    pub(super) fn save(&self, cx: &Context) -> Next {
        let name = format::file_name_for(self.session().level(), " save");
        let browser = Browser::to_save(format::save_text(self.session()), &name, self.level_ref.file(), cx);
        Next::push(browser.with_system_dialog(cx))
    }

    pub(super) fn copy(&mut self, cx: &mut Context) {
        if cx.clipboard.set(format::save_text(self.session())) {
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
        Next::push(Editor::copy_of(self.session().level(), self.level_ref.pack.path(), cx))
    }

    /// A copy of this very level is loaded in place, so that the next level is still the next.
    fn paste_level(&mut self, text: &str, cx: &mut Context) -> Next {
        let next = Next::pasted(text);
        let Next::Show(pack) = &next else { return next };
        let Some(entry) = pack.entry(0).filter(|entry| entry.id == self.id && pack.entries.len() == 1) else {
            return next;
        };
        let own_moves = self.session.dirs();
        if entry.loaded.save.as_ref().is_some_and(|save| self.session.load(save)) {
            if !own_moves.starts_with(&self.session.dirs()) {
                self.session.note_paste();
            }
            self.view.jump();
            self.changed(cx);
        }
        if !self.session().is_won() {
            self.status.say(
                Tone::Plain,
                format!("That is this level. It stands at {}.", count(self.session().moves(), "move")),
            );
        }
        Next::Stay
    }

    pub(super) fn paste(&mut self, cx: &mut Context) -> Next {
        let text = cx.clipboard.get().unwrap_or_default();
        let unquoted: String = text.lines().map(|line| line.trim_start_matches(['>', ' '])).collect();
        let Some(dirs) = format::parse_moves(&unquoted).ok().filter(|dirs| !dirs.is_empty()) else {
            return self.paste_level(&text, cx);
        };
        let before = self.session().moves();
        // The win may come with these moves, so they are marked first. A paste that cannot begin costs nothing.
        if self.session.clone().play(dirs[0]).is_ok() {
            self.session.note_paste();
        }
        self.play(&dirs, false, cx);
        let played = (self.session().moves() - before) as usize;
        if played < dirs.len() && !self.session().is_won() {
            let why = self.status.notice().map(|notice| notice.text).unwrap_or_default();
            self.status
                .say(Tone::Trouble, format!("Played {played} of {}, then: {why}", count(dirs.len(), "pasted move")));
        } else if !self.session().is_won() {
            self.status.say(Tone::Plain, format!("Played {}.", count(played, "pasted move")));
        }
        Next::Stay
    }
}
