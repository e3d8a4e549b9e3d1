//! Editing, renaming and deleting "My levels" from the picker.

use super::shelf::Card;
use super::{FILES, Picker};
use crate::app::context::{Context, Tone};
use crate::app::input::keys::{Chord, Command, Key};
use crate::app::scenes::{Editor, Next, Rename, Scene};
use crate::app::ui::widgets::KeyHint;
use crate::library::{LevelRef, Source};
use crate::store::MyLevels;

const RENAME_KEY: Chord = Chord::of(Key::F(2));
const DELETE_KEY: Chord = Chord::of(Key::Delete);

impl Picker {
    fn own_level(&self) -> Option<&LevelRef> {
        match self.shelf.cards.get(self.selected)? {
            Card::Level(spot) if matches!(spot.pack.source, Source::Mine(_)) => Some(spot),
            _ => None,
        }
    }

    /// The keys for the selected level, if it is the player's own.
    pub(super) fn own_level_hints(&self, cx: &Context) -> Option<[KeyHint; 3]> {
        let edit = KeyHint::new(cx.key(Command::Edit), "Edit");
        self.own_level().map(|_| [edit, KeyHint::new(RENAME_KEY, "Rename"), KeyHint::new(DELETE_KEY, "Delete")])
    }

    /// `None` if the key is not about the player's own levels.
    pub(super) fn manage(&mut self, chord: Chord, cx: &mut Context) -> Option<Next> {
        let mine = MyLevels::new(cx.store.root());
        if cx.command(chord) == Some(Command::Undo) {
            let (title, deleted) = self.deleted.pop()?;
            match mine.restore(&deleted) {
                Ok(file) => {
                    cx.say(Tone::Good, format!("“{title}” is back."));
                    self.turn_to(FILES, cx);
                    let is_restored = |card: &Card| matches!(card, Card::Level(spot) if spot.file() == Some(&file));
                    self.selected = self.shelf.cards.iter().position(is_restored).unwrap_or(self.selected);
                }
                Err(problem) => cx.say(Tone::Trouble, problem.describe(&title)),
            }
            return Some(Next::Stay);
        }
        let spot = self.own_level()?.clone();
        let (path, title) = (spot.file()?, spot.pack.title_of(spot.index));
        match chord {
            RENAME_KEY => Some(Next::push(Scene::Rename(Rename::new(path.to_owned(), title)))),
            DELETE_KEY => {
                match mine.delete(path) {
                    Ok(deleted) => {
                        self.deleted.push((title.to_owned(), deleted));
                        cx.say(Tone::Plain, format!("Deleted “{title}”. {} brings it back.", cx.key(Command::Undo)));
                    }
                    Err(problem) => cx.say(Tone::Trouble, problem.describe(title)),
                }
                self.resume(cx);
                Some(Next::Stay)
            }
            _ if cx.command(chord) == Some(Command::Edit) => {
                Some(Next::push(Scene::Editor(Box::new(Editor::revise(&spot.entry()?.loaded.level, path, cx)))))
            }
            _ => None,
        }
    }
}
