//! Finding one's way in the library and in a collection: search, filter, notes and the next unsolved level.

use std::path::PathBuf;

use super::Picker;
use super::library::OpenLibrary;
use super::query::Query;
use super::shelf::{Card, LibraryRow};
use super::tab::Tab;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::next::{Next, Opening};
use crate::app::scenes::reading::NotesDialog;
use crate::app::ui::notice::{Notice, Tone};
use crate::format;
use crate::wording::say;

impl Picker {
    /// The library, unless one of its collections lies over it.
    pub(super) fn open_library(&self) -> Option<&OpenLibrary> {
        if self.tab == Tab::Files && self.collection.is_none() { self.library.as_ref() } else { None }
    }

    pub(super) fn query(&self) -> Option<&Query> {
        self.open_collection().map(|collection| &collection.query).or_else(|| Some(&self.open_library()?.query))
    }

    pub(super) fn query_mut(&mut self) -> Option<&mut Query> {
        match (self.tab, &mut self.collection, &mut self.library) {
            (Tab::Game(_), ..) | (_, None, None) => None,
            (_, Some(collection), _) => Some(&mut collection.query),
            (_, None, Some(library)) => Some(&mut library.query),
        }
    }

    /// Opens the library, after adding a folder to it.
    pub fn show_library(&mut self, added: Option<PathBuf>, cx: &mut Context) {
        let added = added.map(|folder| std::path::absolute(&folder).unwrap_or(folder));
        added.iter().for_each(|folder| cx.library.add_folder(folder, &mut cx.store));
        self.status.clear();
        self.collection = None;
        self.library = Some(OpenLibrary::new(added, cx));
        self.turn_to(Tab::Files, cx);
    }

    /// True if there is something new to draw.
    pub(super) fn advance_library(&mut self, cx: &mut Context) -> bool {
        let Some(library) = self.library.as_mut().filter(|library| library.is_reading()) else { return false };
        if library.poll(&mut cx.store) && self.open_library().is_some() {
            self.turn_to(Tab::Files, cx);
        }
        true
    }

    /// True if the command belongs to the search or the filter.
    pub(super) fn search(&mut self, command: Command, cx: &mut Context) -> bool {
        let Some(query) = self.query_mut() else { return false };
        let Some(has_changed) = query.apply(command, cx) else { return false };
        let is_searching = !query.words().is_empty();
        if has_changed {
            self.turn_to(Tab::Files, cx);
            if is_searching || self.open_library().is_some() {
                // The best match comes first.
                self.selected = 0;
            }
        }
        true
    }

    /// Opens a collection of the library, and plays its level number `index` if there is one.
    pub(super) fn open_from_library(&mut self, path: PathBuf, index: Option<usize>) -> Next {
        self.library.iter_mut().for_each(|library| library.place = self.selected);
        Next::List(path, index, if index.is_some() { Opening::Resume } else { Opening::Load })
    }

    /// `None` if the command is not about the library or the open collection.
    pub(super) fn browse(&mut self, command: Command, cx: &mut Context) -> Option<Next> {
        self.query()?;
        match (command, self.shelf.cards.get(self.selected)) {
            (Command::Back, _) => self.close_list(cx),
            (Command::NextUnsolved, _) => return Some(self.play_next_unsolved(cx)),
            (Command::Notes, Some(Card::Level(level))) => return Some(NotesDialog::of_level(level)),
            (Command::Notes, Some(Card::Row(row))) => return row.collection().map(NotesDialog::of_collection),
            (Command::OpenFolder, Some(Card::Row(row))) => {
                let folder = self.open_library()?.folder_of(row)?;
                return Some(self.open_from_library(folder, None));
            }
            (Command::Delete, Some(Card::Row(row))) => {
                let folder = self.open_library()?.folder_of(row)?;
                cx.library.forget_folder(&folder, &mut cx.store);
                self.library.as_mut()?.forget(&folder);
                let name = format::file_name(&folder);
                self.status.say(Tone::Plain, say!("library-removed", name, key = cx.key(Command::Undo)));
                self.removed_folders.push(folder);
                self.refresh(cx);
            }
            (Command::Undo, _) if self.open_library().is_some() => {
                let folder = self.removed_folders.pop()?;
                self.show_library(Some(folder), cx);
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    /// Closes the collection, or else the library.
    pub(super) fn close_list(&mut self, cx: &mut Context) {
        if self.collection.take().is_none() {
            self.library = None;
        }
        self.turn_to(Tab::Files, cx);
    }

    /// Plays the first unsolved level of those listed, from the selected card on.
    fn play_next_unsolved(&mut self, cx: &mut Context) -> Next {
        for card in (self.selected..self.shelf.cards.len()).chain(0..self.selected) {
            match &self.shelf.cards[card] {
                Card::Level(level) if level.entry().is_some() && !level.pack.is_solved(level.index, &mut cx.store) => {
                    return Next::Play(level.clone(), Opening::Resume);
                }
                Card::Row(
                    LibraryRow::Collection { collection, next: Some(index), .. }
                    | LibraryRow::Level { collection, index, is_solved: Some(false) },
                ) => {
                    let (path, index) = (collection.path.clone(), *index);
                    self.selected = card;
                    return self.open_from_library(path, Some(index));
                }
                _ => {}
            }
        }
        Next::Say(Notice::new(Tone::Good, say!("shelf-nothing-unsolved")))
    }
}
