//! Putting "My levels" in named, ordered sets, to play or to export as one file.

use super::import_export;
use super::next::{Dialog, Next};
use super::rename::{NameQuestion, Rename};
use crate::app::context::Context;
use crate::app::games::{setting_of, thumbnail};
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, KeyMap, Part, Role};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{StatusLine, Tone};
use crate::app::ui::theme::{CONTROL_RADIUS, Style};
use crate::app::ui::widgets::{self, DialogFrame, KeyHint, Scroll};
use crate::format;
use crate::library::{LevelRef, Pack};
use crate::store::{LevelSet, LevelSets};
use crate::wording::{Worded, say};
use crate::words::one_line;

const ROW_HEIGHT: f32 = 48.0;

pub struct SetsDialog {
    /// Each of My levels that can be played, with its file's name.
    levels: Vec<(String, LevelRef)>,
    sets: Vec<LevelSet>,
    current: usize,
    /// A row of the list.
    selected: usize,
    /// Another scene has been open, which may have named a set.
    is_stale: bool,
    /// A set has been deleted, on this visit or an earlier one.
    can_undo: bool,
    scroll: Scroll,
    status: StatusLine,
}

impl SetsDialog {
    pub fn new(cx: &mut Context) -> SetsDialog {
        let mine = LevelRef::first_of(Pack::mine(&cx.store)).pack;
        let playable = (0..mine.entries.len()).filter(|&index| mine.entry(index).is_some());
        let named = |level: LevelRef| Some((format::file_name(level.file()?), level));
        let mut levels: Vec<_> =
            playable.map(|index| LevelRef { pack: mine.clone(), index }).filter_map(named).collect();
        // A set lists files, so one that holds several levels is one row.
        let mut seen = std::collections::HashSet::new();
        levels.retain(|(file, _)| seen.insert(file.clone()));
        let LevelSets { sets, deleted } = cx.store.read();
        SetsDialog {
            levels,
            sets,
            current: 0,
            selected: 0,
            is_stale: false,
            can_undo: !deleted.is_empty(),
            scroll: Scroll::default(),
            status: StatusLine::default(),
        }
    }

    /// The current set's levels in order, then the others. Also how many are the set's.
    fn rows(&self) -> (Vec<&(String, LevelRef)>, usize) {
        let files = self.sets.get(self.current).map_or(&[][..], |set| &set.levels);
        let mut rows: Vec<_> =
            files.iter().filter_map(|file| self.levels.iter().find(|(own, _)| own == file)).collect();
        let members = rows.len();
        rows.extend(self.levels.iter().filter(|(file, _)| !files.contains(file)));
        (rows, members)
    }

    /// Changes the sets as they are stored now, since a second window may have changed them too.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut LevelSets)) {
        let name = self.sets.get(self.current).map(|set| set.name.clone());
        let LevelSets { sets, deleted } = cx.store.change(change);
        let same = sets.iter().position(|set| Some(&set.name) == name.as_ref());
        self.current = same.unwrap_or(self.current.saturating_sub(1)).min(sets.len().saturating_sub(1));
        (self.sets, self.can_undo) = (sets, !deleted.is_empty());
    }

    fn change_levels(&mut self, cx: &mut Context, change: impl FnOnce(&mut Vec<String>)) {
        let Some(name) = self.sets.get(self.current).map(|set| set.name.clone()) else { return };
        self.change(cx, |all| {
            if let Some(set) = all.named(&name) {
                change(&mut set.levels);
            }
        });
    }

    /// Also turns to a set whose name is new.
    fn change_names(&mut self, cx: &mut Context, change: impl FnOnce(&mut LevelSets)) {
        let before: Vec<String> = self.sets.iter().map(|set| set.name.clone()).collect();
        self.change(cx, change);
        self.current = self.sets.iter().position(|set| !before.contains(&set.name)).unwrap_or(self.current);
    }

    fn reload_if_stale(&mut self, cx: &mut Context) -> bool {
        let was_stale = std::mem::take(&mut self.is_stale);
        if was_stale {
            self.change_names(cx, |_| ());
        }
        was_stale
    }

    /// Asks for the name of a new set, or for another name for `old`.
    fn ask_name(&self, old: Option<String>) -> Next {
        let (heading, button) = match old {
            Some(_) => (say!("sets-rename-heading"), say!("rename-button")),
            None => (say!("sets-new-heading"), say!("sets-new-button")),
        };
        let question = NameQuestion::for_name(heading, say!("sets-name-remark"), button);
        let mut numbered = (self.sets.len() + 1..).map(|number| say!("sets-numbered", number));
        let is_free = |name: &String| self.sets.iter().all(|set| set.name != *name);
        let suggestion = old.clone().or_else(|| numbered.find(is_free)).unwrap_or_default();
        Next::dialog(Rename::asking(question, &suggestion, move |name, cx| {
            let mut stored: LevelSets = cx.store.read();
            if Some(name) != old.as_deref() && stored.named(name).is_some() {
                return Err(say!("sets-name-taken"));
            }
            match old.as_ref().and_then(|old| stored.named(old)) {
                Some(set) => set.name = name.to_owned(),
                None => stored.sets.push(LevelSet { name: name.to_owned(), levels: Vec::new() }),
            }
            cx.store.write(&stored);
            Ok(())
        }))
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        let sets = self.sets.len();
        match command {
            Command::Back => return Next::Back,
            Command::New => return self.ask_name(None),
            Command::Undo => self.change_names(cx, LevelSets::restore),
            Command::Confirm if sets == 0 => return self.ask_name(None),
            _ if sets == 0 => {}
            Command::NextTab => self.current = (self.current + 1) % sets,
            Command::PreviousTab => self.current = (self.current + sets - 1) % sets,
            Command::Up => self.selected = self.selected.saturating_sub(1),
            Command::Down => self.selected = (self.selected + 1).min(self.levels.len().saturating_sub(1)),
            Command::Confirm => self.toggle(cx),
            Command::PreviousLevel => self.shift(-1, cx),
            Command::NextLevel => self.shift(1, cx),
            Command::Rename => return self.ask_name(Some(self.sets[self.current].name.clone())),
            Command::Delete => {
                let name = self.sets[self.current].name.clone();
                self.change(cx, |all| all.delete(&name));
                self.status.say(Tone::Plain, say!("sets-deleted", name, key = cx.key(Command::Undo)));
            }
            Command::Save | Command::ExportLevels | Command::Solution => {
                let pack = Pack::of_set(&self.sets[self.current], &cx.store);
                match command {
                    _ if pack.entries.is_empty() => self.status.say(Tone::Plain, say!("sets-empty")),
                    Command::Save => return import_export::export(&pack, cx),
                    Command::ExportLevels => return import_export::export_levels(&pack, cx),
                    _ => return Next::Show(Box::new(pack)),
                }
            }
            _ => {}
        }
        self.scroll.follow_selection();
        Next::Stay
    }

    /// Puts the selected level at the set's end, or takes it out.
    fn toggle(&mut self, cx: &mut Context) {
        let (rows, members) = self.rows();
        let Some(file) = rows.get(self.selected).map(|(file, _)| file.clone()) else { return };
        if self.selected < members {
            self.change_levels(cx, |levels| levels.retain(|member| *member != file));
        } else {
            self.change_levels(cx, |levels| levels.extend((!levels.contains(&file)).then_some(file)));
            // On to the level that stood below it.
            self.selected = (self.selected + 1).min(self.levels.len() - 1);
        }
    }

    fn shift(&mut self, by: isize, cx: &mut Context) {
        let (rows, members) = self.rows();
        if let Some(to) = self.selected.checked_add_signed(by)
            && to.max(self.selected) < members
        {
            let files = [self.selected, to].map(|row| rows[row].0.clone());
            self.change_levels(cx, |levels| {
                if let [Some(a), Some(b)] = files.map(|file| levels.iter().position(|member| *member == file)) {
                    levels.swap(a, b);
                }
            });
            self.selected = to;
        }
    }

    fn hints(&self) -> Vec<KeyHint> {
        let new = |command: Command| KeyHint::new(command, say!("sets-new"));
        let mut hints = match self.sets.is_empty() {
            true => vec![new(Command::Confirm).urgent(true)],
            false => vec![
                KeyHint::new(Command::Confirm, say!("sets-toggle", is_in = self.selected < self.rows().1)).urgent(true),
                KeyHint::new(Command::PreviousLevel, say!("sets-earlier")),
                KeyHint::new(Command::NextLevel, say!("sets-later")),
                KeyHint::new(Command::Solution, say!("sets-play")),
                KeyHint::new(Command::Save, say!("sets-export")),
                new(Command::New),
                KeyHint::new(Command::Rename, say!("rename-button")),
                KeyHint::new(Command::Delete, say!("sets-delete")),
            ],
        };
        hints.extend(self.can_undo.then(|| KeyHint::new(Command::Undo, say!("sets-undelete"))));
        hints
    }

    fn draw_sets(&self, canvas: &mut Canvas, mut side: Rect) {
        let theme = canvas.theme;
        let fitting = ((side.h / ROW_HEIGHT) as usize).max(1);
        let first = (self.current + 1).saturating_sub(fitting);
        for (index, set) in self.sets.iter().enumerate().skip(first).take(fitting) {
            let rect = side.cut_top(ROW_HEIGHT).inset(0.0, 2.0);
            let hovered =
                canvas.control(rect, Control::new(Role::Tab, &set.name, Part::Tab, index).on(index == self.current));
            let (face, ink) = match index == self.current {
                true => (theme.gold, theme.on_gold),
                false => (if hovered { theme.raised } else { theme.lit }, theme.text),
            };
            canvas.round(rect, CONTROL_RADIUS, face);
            let mut inside = rect.inset(12.0, 3.0);
            canvas.text(&one_line(&set.name), Style::STRONG, ink, inside.cut_top(21.0));
            let present = set.levels.iter().filter(|&file| self.levels.iter().any(|(own, _)| own == file)).count();
            canvas.text(&say!("sets-levels", count = present), Style::CAPTION, ink, inside);
        }
    }
}

/// `number` is its place in the set.
fn draw_level(canvas: &mut Canvas, rect: Rect, level: &LevelRef, number: Option<usize>) {
    let theme = canvas.theme;
    let mut inside = rect.inset(10.0, 5.0);
    let badge = inside.cut_left(38.0).cut_left(28.0).centred(28.0, 28.0);
    match number {
        Some(number) => {
            canvas.round(badge, 14.0, theme.gold);
            canvas.centred(&number.to_string(), Style::TAG, theme.on_gold, badge);
        }
        None => canvas.outline(badge.inset(2.0, 2.0), 12.0, 2.0, theme.edge),
    }
    let Some(entry) = level.entry() else { return };
    let board = &entry.loaded.level.board;
    thumbnail(canvas, inside.cut_right(56.0), board, entry.id, setting_of(level));
    canvas.text(
        &level.title(),
        Style::STRONG,
        if number.is_some() { theme.text } else { theme.quiet },
        inside.cut_top(21.0),
    );
    canvas.text(&board.game().words(), Style::CAPTION, theme.quiet, inside);
}

impl Dialog for SetsDialog {
    fn name(&self) -> &'static str {
        "sets"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Menu
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        self.reload_if_stale(cx);
        match action {
            Action::Command(command) => {
                self.status.clear();
                let next = self.command(command, cx);
                self.is_stale = matches!(next, Next::Push(_));
                return next;
            }
            _ if self.scroll.apply(action) => {}
            Action::Press(pointer) if pointer.part == Part::Tab && pointer.index < self.sets.len() => {
                self.current = pointer.index
            }
            Action::Press(pointer) if pointer.part == Part::Row => {
                let is_on_badge = pointer.at.x < pointer.rect.x + 48.0;
                self.selected = pointer.index;
                if is_on_badge {
                    self.toggle(cx);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, _: f32, cx: &mut Context) -> (bool, Next) {
        (self.reload_if_stale(cx), Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let remark =
            if self.sets.is_empty() { String::new() } else { say!("sets-remark", key = cx.key(Command::NextTab)) };
        let mut body = DialogFrame::new(say!("sets-heading"), 820.0, 400.0)
            .remark(remark)
            .notice(self.status.notice())
            .draw(canvas);
        widgets::key_bar(canvas, &mut body, &self.hints());
        body.cut_bottom(8.0);
        if self.sets.is_empty() {
            let text = &say!("sets-none");
            return canvas.paragraph(text, Style::BODY, canvas.theme.quiet, body.centred(440.0, 100.0), Align::Centre);
        }
        self.draw_sets(canvas, body.cut_left((body.w * 0.3).floor()));
        body.cut_left(16.0);
        body.cut_right(16.0);
        let mut scroll = std::mem::take(&mut self.scroll);
        let (rows, members) = self.rows();
        scroll.list(canvas, body, (rows.len(), ROW_HEIGHT), self.selected, |canvas, index, rect| {
            widgets::list_row(canvas, rect.inset(1.0, 2.0), index, &rows[index].1.title(), index == self.selected);
            draw_level(canvas, rect, &rows[index].1, (index < members).then_some(index + 1));
        });
        self.scroll = scroll;
    }
}
