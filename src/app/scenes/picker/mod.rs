//! The menu: the maps, a tab for each other game, and one for files.

mod cards;
mod header;
mod keys;
mod mine;
mod page;
mod shelf;
mod tab;

use std::sync::Arc;

use header::{Header, StarCount};
use shelf::{Card, Shelf};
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
use crate::app::ui::widgets::{self, Field, Scroll};
use crate::generate::{Day, Kind, Recipe, STANDARD_MAZE_SIZE, random_seed, usual_walls};
use crate::level::Game;
use crate::library::{LevelRef, LostLetters, Pack, Source};
use crate::session::Medal;
use crate::store::Deleted;
use crate::words::sentence;

/// A file or folder of many levels, open in the Files tab.
struct OpenCollection {
    pack: Arc<Pack>,
    search: Field,
    searching: bool,
}

pub struct Picker {
    tab: Tab,
    town: TownMenu,
    letters: LostLetters,
    collection: Option<OpenCollection>,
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
            (Tab::Files, Some(collection)) => Shelf::of_collection(&collection.pack, collection.search.text(), cx),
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
        self.collection = Some(OpenCollection { pack, search: Field::default(), searching: false });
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
            _ => return self.manage(command, cx).unwrap_or_else(|| self.perform(command, cx)),
        };
        self.scroll.follow_selection();
        Next::Stay
    }

    fn perform(&mut self, command: Command, cx: &mut Context) -> Next {
        match (command, self.shelf.cards.get(self.selected)) {
            (Command::Confirm | Command::OpenFolder, _) => return self.activate(cx),
            (Command::NextTab, _) => self.turn_to(self.tab.stepped(1), cx),
            (Command::PreviousTab, _) => self.turn_to(self.tab.stepped(-1), cx),
            (Command::Back, _) if self.open_collection().is_some() => {
                self.collection = None;
                self.turn_to(Tab::Files, cx);
            }
            // The arrows cannot reach the keys at the foot of the page without leaving this card.
            (Command::Back, card) if self.own_level().is_some() || matches!(card, Some(Card::Recent(..))) => {
                return Next::Actions;
            }
            (Command::Delete, Some(Card::Recent(recent, _))) => {
                cx.library.forget_recent(&recent.path, &mut cx.store);
                self.refresh(cx);
            }
            (Command::Save, Some(Card::Level(level))) => return import_export::export(&level.pack, cx),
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

    /// True if the command belongs to a collection's search. A digit starts one, as `/` does.
    fn search(&mut self, command: Command, cx: &mut Context) -> bool {
        let (Tab::Files, Some(collection)) = (self.tab, &mut self.collection) else { return false };
        let before = collection.search.text().to_owned();
        match command {
            Command::Search => collection.searching = true,
            Command::Digit(digit) => {
                collection.searching = true;
                collection.search.apply(Command::Type(char::from(b'0' + digit)), &mut cx.clipboard);
            }
            Command::Back if collection.searching || !before.is_empty() => {
                collection.search = Field::default();
                collection.searching = false;
            }
            Command::Left | Command::Right | Command::First | Command::Last => return false,
            _ if collection.searching && collection.search.apply(command, &mut cx.clipboard) => {}
            _ => return false,
        }
        let is_empty = collection.search.text().is_empty();
        if collection.search.text() != before {
            self.turn_to(Tab::Files, cx);
            if !is_empty {
                // The best match comes first.
                self.selected = 0;
            }
        }
        true
    }

    fn new_level(&self, cx: &mut Context) -> Next {
        Next::Push(Scene::Editor(Box::new(Editor::new(self.puzzle_kind().game(), cx))))
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        match self.shelf.cards.get(self.selected) {
            None => Next::Stay,
            Some(Card::Level(level)) => Next::Play(level.clone(), Opening::Resume),
            Some(Card::Recent(recent, _)) => {
                let was_last = Some(&*recent.path) == cx.library.profile().last_file();
                Next::Open(recent.path.clone(), if was_last { Opening::Resume } else { Opening::Load })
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
        if self.open_collection().is_some_and(|collection| collection.searching) { KeyMap::Text } else { KeyMap::Menu }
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
                match (pointer.part, &mut self.collection) {
                    (Part::Door, _) => self.go_through(Door::all()[pointer.index], cx),
                    (Part::Tab, _) => {
                        // A click on the Files tab, when that is open already, closes its collection.
                        let clicked = Tab::all()[pointer.index];
                        self.collection.take_if(|_| self.tab == Tab::Files && clicked == Tab::Files);
                        self.turn_to(clicked, cx);
                    }
                    (Part::Game, _) => self.turn_to(Tab::Game(Game::ALL[pointer.index]), cx),
                    (Part::Field, Some(collection)) => collection.searching = true,
                    (Part::Card, _) => {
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
        (false, Next::Stay)
    }

    pub fn pace(&self) -> Pace {
        if self.tab.is_town() { self.town.pace() } else { Pace::Still }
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
