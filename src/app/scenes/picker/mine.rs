//! Editing, renaming and deleting "My levels" from the picker.

use super::Picker;
use super::shelf::Card;
use super::tab::Tab;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::Scene;
use crate::app::scenes::editor::Editor;
use crate::app::scenes::next::Next;
use crate::app::scenes::rename::Rename;
use crate::app::ui::notice::Tone;
use crate::app::ui::widgets::KeyHint;
use crate::library::{LevelRef, Source};
use crate::store::MyLevels;
use crate::wording::say;

impl Picker {
    pub(super) fn own_level(&self) -> Option<&LevelRef> {
        match self.shelf.cards.get(self.selected)? {
            Card::Level(level) if matches!(level.pack.source, Source::Mine(_)) && self.open_collection().is_none() => {
                Some(level)
            }
            _ => None,
        }
    }

    /// The keys for the selected level, if it is the player's own.
    pub(super) fn own_level_hints(&self) -> Option<[KeyHint; 3]> {
        let edit = KeyHint::new(Command::Edit, say!("picker-edit"));
        self.own_level().map(|_| {
            [
                edit,
                KeyHint::new(Command::Rename, say!("picker-rename")),
                KeyHint::new(Command::Delete, say!("picker-delete")),
            ]
        })
    }

    /// `None` if the command is not about the player's own levels.
    pub(super) fn manage(&mut self, command: Command, cx: &mut Context) -> Option<Next> {
        let mine = MyLevels::new(cx.store.root());
        if command == Command::Undo {
            let (title, deleted) = self.deleted.pop()?;
            match mine.restore(&deleted) {
                Ok(file) => {
                    self.status.say(Tone::Good, say!("shelf-restored", title));
                    self.turn_to(Tab::Files, cx);
                    let is_restored = |card: &Card| matches!(card, Card::Level(level) if level.file() == Some(&file));
                    self.selected = self.shelf.cards.iter().position(is_restored).unwrap_or(self.selected);
                }
                Err(problem) => self.status.say(Tone::Trouble, problem.describe(&title)),
            }
            return Some(Next::Stay);
        }
        let level = self.own_level()?.clone();
        let (path, title) = (level.file()?, level.pack.title_of(level.index));
        match command {
            Command::Rename => Some(Next::dialog(Rename::new(path.to_owned(), title))),
            Command::Delete => {
                match mine.delete(path) {
                    Ok(deleted) => {
                        self.deleted.push((title.to_owned(), deleted));
                        self.status.say(Tone::Plain, say!("shelf-deleted", title, key = cx.key(Command::Undo)));
                    }
                    Err(problem) => self.status.say(Tone::Trouble, problem.describe(title)),
                }
                self.refresh(cx);
                Some(Next::Stay)
            }
            Command::Edit => {
                Some(Next::Push(Scene::Editor(Box::new(Editor::revise(&level.entry()?.loaded.level, path, cx)))))
            }
            _ => None,
        }
    }
}
