//! The menu: the maps, a tab for each other game, and one for files.

mod browsing;
mod cards;
mod header;
mod improving_all;
mod keys;
mod library;
mod mine;
mod page;
mod query;
mod rows;
mod shelf;
mod tab;

use std::path::PathBuf;
use std::sync::Arc;

use header::{Header, StarCount};
use improving_all::ImproveAllDialog;
use library::OpenLibrary;
use query::Query;
use shelf::{Card, LibraryRow, Shelf};
use tab::{Door, Tab};

use crate::app::context::Context;
use crate::app::games::guide;
use crate::app::input::{Action, Button, Command, KeyMap, Part};
use crate::app::pace::Pace;
use crate::app::scenes::Scene;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::calendar::Calendar;
use crate::app::scenes::editor::Editor;
use crate::app::scenes::import_export;
use crate::app::scenes::letters::Letters;
use crate::app::scenes::new_puzzle::NewPuzzle;
use crate::app::scenes::next::{Next, Opening};
use crate::app::scenes::sets::SetsDialog;
use crate::app::scenes::town::TownMenu;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::widgets::{self, Scroll};
use crate::generate::{Day, Kind, Recipe, STANDARD_MAZE_SIZE, random_seed, usual_walls};
use crate::level::Game;
use crate::library::{LevelRef, LostLetters, Pack, Source};
use crate::session::Medal;
use crate::store::Deleted;
use crate::wording::sentence;

/// A file or folder of many levels, open in the Files tab.
struct OpenCollection {
    pack: Arc<Pack>,
    query: Query,
}

pub struct Picker {
    tab: Tab,
    town: TownMenu,
    letters: LostLetters,
    collection: Option<OpenCollection>,
    library: Option<OpenLibrary>,
    /// Those taken out of the library in this run.
    removed_folders: Vec<PathBuf>,
    shelf: Shelf,
    selected: usize,
    scroll: Scroll,
    /// As last drawn.
    columns: usize,
    /// Own levels deleted in this run, each with its title.
    deleted: Vec<(String, Deleted)>,
    status: StatusLine,
}

impl Picker {
    /// Opens on the level last played.
    pub fn new(cx: &mut Context) -> Picker {
        let mut picker = Picker {
            tab: Tab::Files,
            town: TownMenu::new(cx),
            letters: LostLetters::default(),
            collection: None,
            library: None,
            removed_folders: Vec::new(),
            shelf: Shelf::default(),
            selected: 0,
            scroll: Scroll::default(),
            columns: 1,
            deleted: Vec::new(),
            status: StatusLine::default(),
        };
        let tab = match (cx.library.profile().last_file(), cx.library.profile().last_level()) {
            (Some(_), _) => Some(Tab::Files),
            (None, Some(id)) => Tab::all().into_iter().find(|&tab| picker.shelf_of(tab, cx).find(id).is_some()),
            (None, None) => None,
        };
        picker.turn_to(tab.unwrap_or(Tab::Game(Game::Mover)), cx);
        picker
    }

    fn open_collection(&self) -> Option<&OpenCollection> {
        if self.tab == Tab::Files { self.collection.as_ref() } else { None }
    }

    fn shelf_of(&self, tab: Tab, cx: &mut Context) -> Shelf {
        match (tab, &self.collection) {
            (Tab::Game(Game::Mover), _) => Shelf::default(),
            (Tab::Game(game @ (Game::Classic | Game::Warp | Game::Maze)), _) => Shelf::of_game(game, cx),
            (Tab::Files, Some(collection)) => Shelf::of_collection(&collection.pack, &collection.query, cx),
            (Tab::Files, None) if let Some(library) = &self.library => library.shelf(&mut cx.store),
            (Tab::Files, None) => Shelf::of_files(cx),
        }
    }

    fn turn_to(&mut self, tab: Tab, cx: &mut Context) {
        self.tab = tab;
        self.scroll = Scroll::following();
        self.shelf = self.shelf_of(self.tab, cx);
        self.selected = self.card_to_continue_from(cx);
        if tab.is_town() {
            self.town.enter(false, cx);
            self.letters = LostLetters::read(&mut cx.store);
        }
    }

    fn go_through(&mut self, door: Door, cx: &mut Context) {
        match door {
            Door::Map(map) => {
                if !self.tab.is_town() {
                    self.turn_to(Tab::Game(Game::Mover), cx);
                }
                self.town.go_to(map, cx);
            }
            Door::Workshop => self.turn_to(Tab::Files, cx),
        }
    }

    /// The level last played, or once that is won, the next one still to solve.
    fn card_to_continue_from(&self, cx: &mut Context) -> usize {
        let cards = &self.shelf.cards;
        if let Some(library) = self.open_library() {
            return library.place.min(cards.len().saturating_sub(1));
        }
        let last_file = cards.iter().position(
            |card| matches!(card, Card::Recent(recent, _) if Some(&*recent.path) == cx.library.profile().last_file()),
        );
        let last =
            cx.library.profile().last_level().and_then(|id| Some((self.shelf.find(id)?, cx.store.is_won_now(id))));
        let is_unsolved = |&n: &usize| match &cards[n] {
            Card::Level(level) => level.entry().is_some() && !level.pack.is_solved(level.index, &mut cx.store),
            _ => false,
        };
        match (last_file, last) {
            (Some(file), _) => file,
            (_, Some((n, Some(true)))) if matches!(&cards[n], Card::Level(level) if level.pack.entries.len() > 1) => {
                (n..cards.len()).chain(0..n).find(is_unsolved).unwrap_or(n)
            }
            (_, Some((n, _))) => n,
            _ if self.tab == Tab::Files && self.collection.is_none() => 0,
            _ => (0..cards.len()).find(is_unsolved).unwrap_or(0),
        }
    }

    pub fn show_collection(&mut self, pack: Arc<Pack>, cx: &mut Context) {
        self.status.clear();
        self.collection = Some(OpenCollection { pack, query: Query::default() });
        self.turn_to(Tab::Files, cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.shelf = self.shelf_of(self.tab, cx);
        self.selected = self.selected.min(self.shelf.cards.len().saturating_sub(1));
    }

    /// Back from another scene: the results may have changed, and the level last played is the one to show.
    pub fn resume(&mut self, last_played: Option<LevelRef>, cx: &mut Context) {
        let Some(level) = last_played else { return self.refresh(cx) };
        self.collection.take_if(|collection| !Arc::ptr_eq(&collection.pack, &level.pack));
        self.library.take_if(|_| level.pack.path().is_none());
        let tab = match level.pack.source {
            Source::Campaign(game) => Tab::Game(game),
            // The town has no shelf, so its generated puzzles wait among the files.
            Source::Puzzle { recipe, day: None } if Tab::Game(recipe.kind().game()).is_town() => Tab::Files,
            Source::Puzzle { recipe, .. } => Tab::Game(recipe.kind().game()),
            Source::File(_) | Source::Mine(_) | Source::Pasted | Source::Trial => Tab::Files,
        };
        if tab.is_town() {
            self.town.enter(true, cx);
        }
        let scroll = (tab == self.tab).then(|| self.scroll.clone());
        self.turn_to(tab, cx);
        self.scroll = scroll.unwrap_or_default();
        self.scroll.follow_selection();
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        self.status.clear();
        if self.search(command, cx) {
            return Next::Stay;
        }
        let last = self.shelf.cards.len().saturating_sub(1);
        let below = |rows: isize| self.shelf.neighbour(self.selected, rows, self.columns);
        self.selected = match command {
            Command::Left => self.selected.saturating_sub(1),
            Command::Right => last.min(self.selected + 1),
            Command::Up => below(-1),
            Command::Down => below(1),
            Command::PageUp => below(-3),
            Command::PageDown => below(3),
            Command::First => 0,
            Command::Last => last,
            _ => {
                return self
                    .browse(command, cx)
                    .or_else(|| self.manage(command, cx))
                    .unwrap_or_else(|| self.perform(command, cx));
            }
        };
        self.scroll.follow_selection();
        Next::Stay
    }

    fn perform(&mut self, command: Command, cx: &mut Context) -> Next {
        match (command, self.shelf.cards.get(self.selected)) {
            (Command::Confirm | Command::OpenFolder, _) => return self.activate(cx),
            (Command::NextTab, _) => self.turn_to(self.tab.stepped(1), cx),
            (Command::PreviousTab, _) => self.turn_to(self.tab.stepped(-1), cx),
            // The arrows cannot reach the keys at the foot of the page without leaving this card.
            (Command::Back, card) if self.own_level().is_some() || matches!(card, Some(Card::Recent(..))) => {
                return Next::Actions;
            }
            (Command::Delete, Some(Card::Recent(recent, _))) => {
                cx.library.forget_recent(&recent.path, &mut cx.store);
                self.refresh(cx);
            }
            (Command::Save, Some(Card::Level(level))) => return import_export::export(&level.pack, cx),
            (Command::ExportLevels, Some(Card::Level(level))) => return import_export::export_levels(&level.pack, cx),
            (Command::Improve, _) if let Some(improver) = &cx.improver => improver.stop(),
            (Command::Improve, _) if let Some(open) = self.open_collection() => {
                return ImproveAllDialog::ask(&open.pack, cx);
            }
            (Command::Import, Some(Card::Level(level))) => {
                let notice = import_export::import(&level.pack, cx);
                self.refresh(cx);
                return Next::Say(notice);
            }
            (Command::Solutions, _) => return Letters::new(cx).map_or(Next::Pass, Next::dialog),
            (Command::Daily, _) => return Calendar::todays_job(self.puzzle_kind(), cx),
            (Command::Calendar, _) => return Next::dialog(Calendar::new(self.puzzle_kind(), Day::today())),
            (Command::Edit | Command::NewLevel, _) => return self.new_level(cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn new_level(&self, cx: &mut Context) -> Next {
        Next::Push(Scene::Editor(Box::new(Editor::new(self.puzzle_kind().game(), cx))))
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        match self.shelf.cards.get(self.selected) {
            None | Some(Card::Row(LibraryRow::Missing(_))) => Next::Stay,
            Some(Card::Row(LibraryRow::Collection { collection, .. })) => {
                self.open_from_library(collection.path.clone(), None)
            }
            Some(Card::Row(LibraryRow::Level { collection, index, .. })) => {
                self.open_from_library(collection.path.clone(), Some(*index))
            }
            Some(Card::Library) => {
                self.show_library(None, cx);
                Next::Stay
            }
            Some(Card::Level(level)) => Next::Play(level.clone(), Opening::Resume),
            Some(Card::Recent(recent, _)) => {
                let was_last = Some(&*recent.path) == cx.library.profile().last_file();
                Next::List(recent.path.clone(), None, if was_last { Opening::Resume } else { Opening::Load })
            }
            Some(Card::NewPuzzle) => Next::dialog(NewPuzzle::new(self.puzzle_kind())),
            Some(&Card::Daily(kind)) => Calendar::todays_job(kind, cx),
            Some(Card::StandardMaze) => {
                let (size, walls) = (STANDARD_MAZE_SIZE, usual_walls(STANDARD_MAZE_SIZE));
                Next::Generate(Recipe::Maze { clues: false, size, walls, seed: random_seed() }, None)
            }
            Some(Card::NewLevel) => self.new_level(cx),
            Some(Card::Sets) => Next::dialog(SetsDialog::new(cx)),
            Some(Card::OpenFile) => Next::dialog(Browser::to_open(cx)),
            Some(Card::Paste) => Next::paste(cx),
        }
    }

    /// Why the selected level is broken, or what was odd about it.
    fn remark(&self) -> Option<Notice> {
        let Card::Level(level) = self.shelf.cards.get(self.selected)? else { return None };
        let text = match &level.pack.entries[level.index] {
            Ok(entry) => sentence(&entry.loaded.warnings.first()?.to_string()),
            Err(broken) => broken.problem.describe(&level.pack.name()),
        };
        Some(Notice::new(Tone::Trouble, text))
    }

    pub fn name(&self) -> &'static str {
        self.town.celebration_name().filter(|_| self.tab.is_town()).unwrap_or("picker")
    }

    pub fn key_map(&self) -> KeyMap {
        if self.query().is_some_and(|query| query.is_typing) { KeyMap::Text } else { KeyMap::Menu }
    }

    pub fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    pub fn puzzle_kind(&self) -> Kind {
        guide::plain_kind(self.tab.game().unwrap_or(Game::Mover))
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if self.tab.is_town() {
            if matches!(action, Action::Command(_) | Action::Press(_)) {
                self.status.clear();
            }
            match self.town.apply(action, cx) {
                Next::Pass => {}
                next => return next,
            }
        }
        match action {
            Action::Command(command) => return self.command(command, cx),
            _ if self.scroll.apply(action) => {}
            Action::Press(pointer) => {
                self.status.clear();
                match pointer.part {
                    Part::Door => self.go_through(Door::all()[pointer.index], cx),
                    // A click on the Files tab, when that is open already, goes back a step.
                    Part::Tab if self.tab == Tab::Files && Tab::all()[pointer.index] == Tab::Files => {
                        self.close_list(cx)
                    }
                    Part::Tab => self.turn_to(Tab::all()[pointer.index], cx),
                    Part::Game => self.turn_to(Tab::Game(Game::ALL[pointer.index]), cx),
                    Part::Field if let Some(query) = self.query_mut() => query.is_typing = true,
                    Part::Card => {
                        self.selected = pointer.index;
                        if pointer.button == Button::Left {
                            return self.activate(cx);
                        }
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Next::Stay
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        if self.tab.is_town() {
            // The ending keeps its own pace, because it has words to be read.
            self.town.advance(if self.town.hides_header() { elapsed } else { elapsed * cx.settings.animation_speed() });
        }
        let finished = cx.improver.take_if(|improver| improver.is_over());
        (self.advance_library(cx), finished.map_or(Next::Stay, |it| Next::Say(improving_all::outcome(&it))))
    }

    pub fn pace(&self) -> Pace {
        let reading = Pace::of(false, self.library.as_ref().is_some_and(OpenLibrary::is_reading));
        if self.tab.is_town() { self.town.pace().max(reading) } else { reading }
    }

    fn header(&self) -> Header<'_> {
        let town = self.town.town();
        let [stars, gold] = [Medal::Star, Medal::Gold].map(|least| town.count(town.rooms_in_buildings(), least));
        let on_the_maps = StarCount { stars, gold, levels: town.rooms_in_buildings().len() };
        Header {
            tab: self.tab,
            door: self.tab.door(self.town.map()),
            letters: &self.letters,
            kind: self.puzzle_kind(),
            stars: if self.tab.is_town() { on_the_maps } else { self.shelf.stars() },
            offers_ending: self.town.offers_ending(),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        if !self.tab.is_town() {
            self.draw_page(canvas, cx);
            return self.header().draw(canvas, cx);
        }
        let mut map = self.town.draw(canvas, header::height(canvas), cx);
        if !self.town.hides_header() {
            self.header().draw(canvas, cx);
        }
        if let Some(notice) = self.status.notice() {
            map.cut_top(if canvas.is_narrow() { 4.0 } else { 24.0 });
            widgets::message(canvas, map.cut_top(widgets::MESSAGE_HEIGHT).inset(16.0, 0.0), &notice);
        }
    }
}
