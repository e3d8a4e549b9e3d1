//! Choosing a file to open or to write. It works under the system's dialog too, in case that fails to show.

mod listing;
mod system;
mod writing;

use std::path::{Path, PathBuf};

use listing::Item;
use writing::{ReplaceQuestion, Writing};

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, KeyMap, Part};
use crate::app::pace::Pace;
use crate::app::scenes::next::{Dialog, Next, Opening};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, DialogFrame, Field, Scroll};
use crate::format::{self, FileContents};
use crate::job::Job;
use crate::library::{ExportSource, Pack};
use crate::wording::say;

/// A system dialog that closes within this many seconds, with no file chosen, failed to appear.
const QUICKEST_CANCEL: f32 = 0.7;

pub struct Browser {
    writing: Option<Writing>,
    /// Where a chosen file leads, if it is not to be opened as levels.
    on_pick: Option<fn(PathBuf) -> Next>,
    folder: PathBuf,
    items: Vec<Item>,
    /// The items that match what is typed.
    shown: Vec<usize>,
    /// An index into `shown`. With none, Enter takes what is typed.
    selected: Option<usize>,
    field: Field,
    scroll: Scroll,
    replacing: Option<ReplaceQuestion>,
    system: Option<Job<Option<PathBuf>>>,
    /// That of the name that the system's dialog was offered.
    extension: String,
    age: f32,
    status: StatusLine,
}

impl Browser {
    /// Starts in the nearest folder to `path` that can be read.
    pub fn beside(path: &Path) -> Browser {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let mut browser = Browser {
            writing: None,
            on_pick: None,
            folder: PathBuf::new(),
            items: Vec::new(),
            shown: Vec::new(),
            selected: None,
            field: Field::default(),
            scroll: Scroll::default(),
            replacing: None,
            system: None,
            extension: String::new(),
            age: 0.0,
            status: StatusLine::default(),
        };
        let _ = path.ancestors().any(|folder| browser.enter(folder).is_ok());
        browser
    }

    pub fn to_open(cx: &Context) -> Browser {
        let recent = cx.library.profile().recents.first().and_then(|recent| recent.path.parent()).map(Path::to_owned);
        // A double-click on macOS starts a program in the root folder.
        let current = || std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
        Browser::beside(&recent.or_else(current).or_else(listing::home).unwrap_or_default())
    }

    pub fn picking(self, on_pick: fn(PathBuf) -> Next) -> Browser {
        Browser { on_pick: Some(on_pick), ..self }
    }

    fn open(&self, path: PathBuf) -> Next {
        match self.on_pick {
            Some(on_pick) => on_pick(path),
            None => Next::Open(path, Opening::Load),
        }
    }

    fn opens_folders(&self) -> bool {
        self.writing.is_none() && self.on_pick.is_none()
    }

    /// Writes `content` where the player says, but never over `original`.
    pub fn to_save(content: impl Into<Vec<u8>>, suggested: &str, original: Option<&Path>, cx: &Context) -> Browser {
        Browser::to_write(
            Writing::File { content: content.into(), original: original.map(Path::to_owned) },
            suggested,
            original,
            cx,
        )
    }

    /// An export may take the place of its own file, after the usual question.
    pub fn to_export(source: ExportSource, scope: format::ExportScope, pack: &Pack, cx: &Context) -> Browser {
        let is_mixed = pack.is_mixed();
        let suffix = match pack.path() {
            _ if scope == format::ExportScope::Levels => "levels",
            Some(_) => "solutions",
            None => "",
        };
        let name = format::named_after(&pack.title, suffix, if is_mixed { "zip" } else { "sok" });
        Browser::to_write(Writing::Export { source, scope, is_mixed }, &name, pack.path(), cx)
    }

    fn to_write(writing: Writing, suggested: &str, beside: Option<&Path>, cx: &Context) -> Browser {
        let browser = beside.map_or_else(|| Browser::to_open(cx), Browser::beside);
        Browser { writing: Some(writing), field: Field::suggesting(suggested), selected: None, ..browser }
    }

    pub fn with_system_dialog(mut self, cx: &Context) -> Browser {
        self.extension = system::extension_of(self.field.text());
        // A pad cannot work the system's dialog.
        if cx.has_desktop && cx.settings.system_dialogs && cx.pad.is_none() {
            self.system = system::ask(&self.folder, self.writing.as_ref().map(|_| self.field.text().to_owned()));
        }
        self
    }

    fn enter(&mut self, folder: &Path) -> std::io::Result<()> {
        let dotted = folder.components().any(|part| part == std::path::Component::ParentDir);
        let folder = if dotted { folder.canonicalize()? } else { folder.components().collect() };
        self.items = listing::list(&folder)?;
        self.folder = folder;
        if self.writing.is_none() {
            self.field = Field::default();
        }
        self.filter();
        Ok(())
    }

    fn filter(&mut self) {
        let typed = if self.writing.is_some() { String::new() } else { self.field.text().to_lowercase() };
        let is_path = typed.contains(std::path::is_separator);
        let first = usize::from(self.folder.parent().is_some());
        let matches = |&n: &usize| {
            typed.is_empty() || is_path || n >= first && self.items[n].name.to_lowercase().contains(&typed)
        };
        self.shown = (0..self.items.len()).filter(matches).collect();
        // When saving, only the arrows choose a row, so that Enter on an empty name cannot pick a file to replace.
        let offers_first = self.writing.is_none() && self.field.text().is_empty();
        self.selected = offers_first.then(|| first.min(self.shown.len().saturating_sub(1)));
        self.scroll = Scroll::default();
    }

    fn item(&self, row: usize) -> Option<&Item> {
        self.shown.get(row).map(|&n| &self.items[n])
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        self.status.clear();
        let rows: isize = match command {
            Command::Back => return Next::Back,
            Command::OpenFolder if self.opens_folders() => {
                let typed = listing::resolve(&self.folder, self.field.text());
                let is_typed = !self.field.text().trim().is_empty() && typed.is_dir();
                return Next::Open(
                    if is_typed { typed.components().collect() } else { self.folder.clone() },
                    Opening::Load,
                );
            }
            Command::Confirm | Command::OpenFolder => return self.confirm(cx),
            // Back to the name, which is otherwise reached only by typing.
            Command::Up if self.writing.is_some() && self.selected == Some(0) => {
                self.selected = None;
                return Next::Stay;
            }
            Command::Up => -1,
            Command::Down => 1,
            Command::PageUp => -8,
            Command::PageDown => 8,
            _ => {
                if self.field.apply(command, &mut cx.clipboard) {
                    self.filter();
                }
                return Next::Stay;
            }
        };
        let last = self.shown.len().saturating_sub(1);
        self.selected = Some(self.selected.map_or(0, |row| row.saturating_add_signed(rows).min(last)));
        self.scroll.follow_selection();
        Next::Stay
    }

    fn confirm(&mut self, cx: &mut Context) -> Next {
        let typed = listing::resolve(&self.folder, self.field.text());
        match self.selected {
            Some(row) => self.choose_row(row, cx),
            None if self.writing.is_none()
                && !typed.exists()
                && self.shown.len() == 1
                && typed.parent() == Some(&self.folder) =>
            {
                self.choose_row(0, cx)
            }
            None if self.writing.is_some() && lacks_name(self.field.text(), &typed) => {
                self.status.say(Tone::Trouble, say!("browser-name-first"));
                Next::Stay
            }
            None => self.choose(typed, cx),
        }
    }

    fn choose_row(&mut self, row: usize, cx: &mut Context) -> Next {
        self.status.clear();
        self.selected = Some(row);
        self.item(row).map(|item| item.path.clone()).map_or(Next::Stay, |path| self.choose(path, cx))
    }

    fn choose(&mut self, path: PathBuf, cx: &mut Context) -> Next {
        if !path.is_dir() {
            return if self.writing.is_some() { self.offer_to_write(path, false, cx) } else { self.open(path) };
        }
        if listing::resolve(&self.folder, self.field.text()) == path {
            self.field = Field::default();
        }
        if let Err(error) = self.enter(&path) {
            self.status.say(
                Tone::Trouble,
                say!("browser-cannot-open", folder = format::file_name(&path), cause = error.kind().to_string()),
            );
        }
        Next::Stay
    }

    /// Asks first if a file is there. `was_asked` is for the system's dialog, whose question does not tell of levels.
    fn offer_to_write(&mut self, path: PathBuf, was_asked: bool, cx: &mut Context) -> Next {
        if let Some(refusal) = self.writing.as_ref().and_then(|writing| writing.refusal(&path)) {
            self.status.say(Tone::Trouble, refusal);
            return Next::Stay;
        }
        let contents = FileContents::of(&path);
        if path.exists() && (!was_asked || matches!(contents, FileContents::Levels { .. })) {
            self.replacing = Some(ReplaceQuestion { path, contents });
            return Next::Stay;
        }
        self.write(&path, cx)
    }

    fn write(&mut self, path: &Path, cx: &mut Context) -> Next {
        match self.writing.as_ref().map(|writing| writing.write(path, &mut cx.store)) {
            Some(Ok(saved)) => return Next::BackSaying(Notice::new(Tone::Good, saved)),
            Some(Err(trouble)) => self.status.say(Tone::Trouble, trouble),
            None => {}
        }
        Next::Stay
    }
}

impl Dialog for Browser {
    fn name(&self) -> &'static str {
        "browser"
    }

    fn key_map(&self) -> KeyMap {
        if self.replacing.is_some() { KeyMap::Dialog } else { KeyMap::Text }
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match (self.replacing.clone(), action) {
            (
                Some(ReplaceQuestion { path, .. }),
                Action::Command(answer @ (Command::Yes | Command::No | Command::Back)),
            ) => {
                self.replacing = None;
                if answer == Command::Yes { self.write(&path, cx) } else { Next::Stay }
            }
            (Some(_), _) => Next::Stay,
            _ if self.scroll.apply(action) => Next::Stay,
            (None, Action::Press(pointer)) if pointer.part == Part::Row => self.choose_row(pointer.index, cx),
            (None, Action::Command(command)) => self.command(command, cx),
            _ => Next::Stay,
        }
    }

    fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.age += elapsed;
        match Job::take(&mut self.system) {
            Some(Some(path)) if self.writing.is_some() => {
                let named = system::with_extension(&path, &self.extension);
                // The system's dialog has asked about replacing the file that it named, but not about another.
                let was_asked = named == path;
                (true, self.offer_to_write(named, was_asked, cx))
            }
            Some(Some(path)) => (true, self.open(path)),
            Some(None) if self.age > QUICKEST_CANCEL || !cfg!(target_os = "linux") => (true, Next::Back),
            _ => (false, Next::Stay),
        }
    }

    fn pace(&self) -> Pace {
        Pace::of(false, self.system.is_some())
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        if let Some(question) = &self.replacing {
            return question.draw(canvas, self.status.notice());
        }
        let (title, placeholder, verb) = match self.writing {
            Some(_) => (say!("browser-save-heading"), say!("browser-save-field"), say!("browser-save")),
            None => (say!("browser-open-heading"), say!("browser-open-field"), say!("browser-open")),
        };
        let mut buttons = vec![(verb, Command::Confirm)];
        buttons.extend(self.opens_folders().then(|| (say!("browser-open-folder"), Command::OpenFolder)));
        buttons.push((say!("browser-cancel"), Command::Back));
        let frame = DialogFrame::new(title, 720.0, 464.0).notice(self.status.notice());
        let mut inside = frame.buttons(&buttons).draw(canvas);
        let folder = canvas.tail(&self.folder.to_string_lossy(), Style::SMALL, inside.w);
        canvas.text(&folder, Style::SMALL, theme.quiet, inside.cut_top(20.0).offset(0.0, -8.0));
        self.field.draw(canvas, inside.cut_top(40.0), &placeholder, &placeholder, true, 0);
        inside.cut_top(8.0);
        let list = inside;
        if self.shown.is_empty() {
            canvas.centred(&say!("browser-no-match"), Style::BODY, theme.quiet, list);
        }
        self.scroll.list(canvas, list, (self.shown.len(), 36.0), self.selected.unwrap_or(0), |canvas, row, rect| {
            let item = &self.items[self.shown[row]];
            widgets::list_row(canvas, rect, row, &item.name, self.selected == Some(row));
            draw_item(canvas, rect, item, Some(&*item.path) == self.folder.parent());
        });
    }
}

/// Whether what is typed names no folder, and has nothing before its extension or after its last slash.
fn lacks_name(typed: &str, path: &Path) -> bool {
    let typed = typed.trim().trim_matches('"');
    let name = typed.rsplit(std::path::is_separator).next().unwrap_or_default();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    typed.is_empty() || stem.trim().is_empty() && !path.is_dir()
}

fn draw_item(canvas: &mut Canvas, mut rect: Rect, item: &Item, is_way_up: bool) {
    let (sprite, tint) = match item.is_folder {
        true if is_way_up => (Sprite::Chevron, canvas.theme.quiet),
        true => (Sprite::Folder, canvas.theme.accent),
        false => (Sprite::File, canvas.theme.quiet),
    };
    canvas.posed(sprite, rect.cut_left(44.0).centred(20.0, 20.0), Pose::tinted(tint));
    rect.cut_right(8.0);
    canvas.text(&item.name, Style::BODY, if is_way_up { canvas.theme.quiet } else { canvas.theme.text }, rect);
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::Store;

    #[test]
    fn a_name_typed_in_the_systems_dialog_gets_its_extension_and_replaces_nothing_unasked() {
        let home = tempfile::tempdir().unwrap();
        let mut cx = Context::headless(Store::open(home.path().join("data")));
        fs::write(home.path().join("taken.sok"), "old").unwrap();
        for typed in ["mine", "other.txt", "taken"] {
            let mut browser = Browser::to_save("new".to_owned(), "Yard.sok", None, &cx).with_system_dialog(&cx);
            let chosen = home.path().join(typed);
            browser.system = Some(Job::spawn(move |_| Some(chosen)));
            while browser.system.is_some() {
                browser.advance(0.0, &mut cx);
            }
            assert_eq!(browser.replacing.is_some(), typed == "taken");
        }
        let texts =
            ["mine.sok", "other.txt", "taken.sok"].map(|name| fs::read_to_string(home.path().join(name)).unwrap());
        assert_eq!(texts, ["new", "new", "old"]);
    }
}
