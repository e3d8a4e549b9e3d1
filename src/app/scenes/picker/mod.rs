//! The menu: a tab a game, and one for files.

mod cards;
mod header;
mod mine;
mod shelf;

use std::sync::Arc;

use shelf::{Card, Shelf};

use super::new_puzzle::DAILY_KEY;
use super::{Browser, Editor, NewPuzzle, Next, Opening, Scene, Sheet, guide};
use crate::app::context::{Context, Notice, Tone};
use crate::app::input::action::{Action, Button, Part};
use crate::app::input::keys::{Chord, Command, Key};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, Field, KeyHint, Scroll};
use crate::generate::Kind;
use crate::grid::Dir;
use crate::level::Game;
use crate::library::{Pack, Source};
use crate::store::Deleted;
use crate::words::{sentence, sentences};

/// The tabs are the games, in order, and then this one.
const FILES: usize = Game::ALL.len();
const SEARCH_KEY: Chord = Chord::letter('/');

/// A file or folder of many levels, open in the Files tab.
struct Collection {
    pack: Arc<Pack>,
    search: Field,
    searching: bool,
}

pub struct Picker {
    tab: usize,
    collection: Option<Collection>,
    shelf: Shelf,
    selected: usize,
    scroll: Scroll,
    /// As last drawn.
    columns: usize,
    /// Own levels deleted in this run, each with its title.
    deleted: Vec<(String, Deleted)>,
}

impl Picker {
    /// Opens on the level last played.
    pub fn new(cx: &mut Context) -> Picker {
        let mut picker = Picker {
            tab: 0,
            collection: None,
            shelf: Shelf::default(),
            selected: 0,
            scroll: Scroll::default(),
            columns: 1,
            deleted: Vec::new(),
        };
        let tab = match (cx.library.profile().last_file(), cx.library.profile().last_level()) {
            (Some(_), _) => Some(FILES),
            (None, Some(id)) => (0..=FILES).find(|&tab| picker.shelf_of(tab, cx).find(id).is_some()),
            (None, None) => None,
        };
        picker.turn_to(tab.unwrap_or(0), cx);
        picker
    }

    fn game(&self) -> Option<Game> {
        Game::ALL.get(self.tab).copied()
    }

    pub fn kind(&self) -> Kind {
        guide::plain_kind(self.game().unwrap_or(Game::Mover))
    }

    fn open_collection(&self) -> Option<&Collection> {
        self.collection.as_ref().filter(|_| self.tab == FILES)
    }

    fn shelf_of(&self, tab: usize, cx: &mut Context) -> Shelf {
        match (Game::ALL.get(tab), &self.collection) {
            (Some(&game), _) => Shelf::of_game(game, cx),
            (None, Some(collection)) => Shelf::of_collection(&collection.pack, collection.search.text(), cx),
            (None, None) => Shelf::of_files(cx),
        }
    }

    fn turn_to(&mut self, tab: usize, cx: &mut Context) {
        (self.tab, self.scroll) = (tab % (FILES + 1), Scroll::following());
        self.shelf = self.shelf_of(self.tab, cx);
        self.selected = self.where_to_go_on(cx);
    }

    /// The level last played, or once that is won, the next one still to solve.
    fn where_to_go_on(&self, cx: &mut Context) -> usize {
        let cards = &self.shelf.cards;
        let last_file = cards.iter().position(
            |card| matches!(card, Card::Recent(recent, _) if Some(&*recent.path) == cx.library.profile().last_file()),
        );
        let last = cx.library.profile().last_level().and_then(|id| Some((self.shelf.find(id)?, cx.store.summary(id))));
        let is_unsolved = |&n: &usize| matches!(&cards[n], Card::Level(spot) if spot.entry().is_some() && !spot.pack.is_solved(spot.index, &mut cx.store));
        match (last_file, last) {
            (Some(file), _) => file,
            (_, Some((n, Some(game))))
                if game.won_now && matches!(&cards[n], Card::Level(spot) if spot.pack.entries.len() > 1) =>
            {
                (n..cards.len()).chain(0..n).find(is_unsolved).unwrap_or(n)
            }
            (_, Some((n, _))) => n,
            _ if self.tab == FILES && self.collection.is_none() => 0,
            _ => (0..cards.len()).find(is_unsolved).unwrap_or(0),
        }
    }

    pub fn show_collection(&mut self, pack: Arc<Pack>, cx: &mut Context) {
        if !pack.warnings.is_empty() {
            cx.say(Tone::Trouble, sentences(&pack.warnings));
        }
        self.collection = Some(Collection { pack, search: Field::default(), searching: false });
        self.turn_to(FILES, cx);
    }

    /// Back from another scene: the results may have changed, and the level last played is the one to show.
    pub fn resume(&mut self, cx: &mut Context) {
        let Some(spot) = cx.last_played.take() else {
            self.shelf = self.shelf_of(self.tab, cx);
            self.selected = self.selected.min(self.shelf.cards.len().saturating_sub(1));
            return;
        };
        self.collection.take_if(|collection| !Arc::ptr_eq(&collection.pack, &spot.pack));
        let tab = match spot.pack.source {
            Source::Campaign(game) => game as usize,
            Source::Puzzle { recipe, .. } => recipe.kind().game() as usize,
            _ => FILES,
        };
        let scroll = (tab == self.tab).then(|| self.scroll.clone());
        self.turn_to(tab, cx);
        self.scroll = scroll.unwrap_or_default();
        self.scroll.follow_selection();
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Key(chord) => return self.key(chord, cx),
            _ if self.scroll.apply(action) => {}
            Action::Press(pointer) => {
                cx.notice = None;
                match (pointer.part, &mut self.collection) {
                    (Part::Tab, _) => {
                        self.collection.take_if(|_| self.tab == FILES && pointer.index == FILES);
                        self.turn_to(pointer.index, cx);
                    }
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

    fn key(&mut self, chord: Chord, cx: &mut Context) -> Next {
        cx.notice = None;
        if self.search(chord, cx) {
            return Next::Stay;
        }
        let last = self.shelf.cards.len().saturating_sub(1);
        let below = |rows: isize| self.shelf.neighbour(self.selected, rows, self.columns);
        self.selected = match (chord.key, cx.command(chord).and_then(Command::dir)) {
            (_, Some(Dir::Left)) => self.selected.saturating_sub(1),
            (_, Some(Dir::Right)) => last.min(self.selected + 1),
            (_, Some(dir)) => below(dir.delta().0.into()),
            (Key::PageUp, _) => below(-3),
            (Key::PageDown, _) => below(3),
            (Key::Home, _) => 0,
            (Key::End, _) => last,
            _ => return self.command(chord, cx),
        };
        self.scroll.follow_selection();
        Next::Stay
    }

    fn command(&mut self, chord: Chord, cx: &mut Context) -> Next {
        if let Some(next) = self.manage(chord, cx) {
            return next;
        }
        match (chord.key, cx.command(chord), self.shelf.cards.get(self.selected)) {
            (Key::Enter, ..) | (Key::Char(' '), None, _) => return self.activate(cx),
            (Key::Tab, ..) => self.turn_to(self.tab + if chord.shift { FILES } else { 1 }, cx),
            (Key::Escape, ..) if self.open_collection().is_some() => {
                self.collection = None;
                self.turn_to(FILES, cx);
            }
            (Key::Delete, _, Some(Card::Recent(recent, _))) => {
                cx.library.forget_recent(&recent.path, &mut cx.store);
                self.resume(cx);
            }
            _ if chord.plain() == DAILY_KEY => return Next::daily(self.kind()),
            (_, Some(Command::Edit), _) => return self.new_level(cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// True if the key belongs to a collection's search. A digit starts one, as `/` does.
    fn search(&mut self, chord: Chord, cx: &mut Context) -> bool {
        let Some(collection) = self.collection.as_mut().filter(|_| self.tab == FILES) else { return false };
        let before = collection.search.text().to_owned();
        collection.searching |= chord.typed().is_some_and(|letter| letter.is_ascii_digit());
        match chord.key {
            _ if !collection.searching && [SEARCH_KEY, Chord::ctrl('f')].contains(&chord.plain()) => {
                collection.searching = true
            }
            Key::Escape if collection.searching || !before.is_empty() => {
                (collection.search, collection.searching) = (Field::default(), false)
            }
            Key::Arrow(_) | Key::Home | Key::End => return false,
            _ if collection.searching && collection.search.edit(chord, cx) => {}
            _ => return false,
        }
        let is_empty = collection.search.text().is_empty();
        if collection.search.text() != before {
            self.turn_to(FILES, cx);
            self.selected *= usize::from(is_empty);
        }
        true
    }

    fn new_level(&self, cx: &mut Context) -> Next {
        Next::push(Scene::Editor(Box::new(Editor::new(self.kind().game(), cx))))
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        match self.shelf.cards.get(self.selected) {
            None => Next::Stay,
            Some(Card::Level(spot)) => Next::Play(spot.clone(), Opening::Resume),
            Some(Card::Recent(recent, _)) => {
                let was_last = Some(&*recent.path) == cx.library.profile().last_file();
                Next::Open(recent.path.clone(), if was_last { Opening::Resume } else { Opening::Load })
            }
            Some(Card::NewPuzzle) => Next::push(Scene::NewPuzzle(NewPuzzle::new(self.kind()))),
            Some(&Card::Daily(kind)) => Next::daily(kind),
            Some(Card::NewLevel) => self.new_level(cx),
            Some(Card::OpenFile) => Next::push(Scene::Browser(Browser::to_open(cx))),
            Some(Card::Paste) => Next::paste(cx),
        }
    }

    /// The keys for a narrow window, and those that a wide one adds.
    fn hints(&self, cx: &Context) -> [Vec<KeyHint>; 2] {
        let hint = |command: Command| KeyHint::command(&cx.settings.keys, command);
        let selected = self.shelf.cards.get(self.selected);
        let mut first =
            vec![KeyHint::new(Chord::ENTER, if matches!(selected, Some(Card::Level(_))) { "Play" } else { "Open" })];
        let mut more = vec![KeyHint::new(cx.key(Command::Edit), "Editor"), hint(Command::Settings)];
        if let Some(own) = self.own_level_hints(cx) {
            first.extend(own);
            more[0] = KeyHint::new(Chord::TAB, "Next game");
        } else if self.open_collection().is_some() {
            first.extend([KeyHint::new(SEARCH_KEY, "Search"), KeyHint::new(Chord::ESCAPE, "Back")]);
        } else {
            first.push(KeyHint::new(Chord::TAB, "Next game"));
            match selected {
                Some(Card::Recent(..)) => first.push(KeyHint::new(Chord::of(Key::Delete), "Forget")),
                _ => first.push(KeyHint::new(
                    cx.key(Command::New),
                    if self.game() == Some(Game::Maze) { "New maze" } else { "New puzzle" },
                )),
            }
        }
        more.insert(0, hint(Command::Open));
        more.splice(..0, self.game().map(|_| KeyHint::new(DAILY_KEY, "Daily")));
        [first, more]
    }

    pub fn help(&self, cx: &Context) -> Sheet {
        let mut keys = vec![KeyHint::group("Arrows", "Choose")];
        keys.extend(self.hints(cx).concat());
        keys.extend(
            [Command::Paste, Command::FullScreen, Command::Quit]
                .map(|command| KeyHint::command(&cx.settings.keys, command)),
        );
        let title = self.game().map_or("Keys".to_owned(), |game| format!("How to play {}", game.name()));
        Sheet { title, kind: self.game().map(guide::plain_kind), keys }
    }

    /// Why the selected level is broken, or what was odd about it.
    fn remark(&self) -> Option<Notice> {
        let Card::Level(spot) = self.shelf.cards.get(self.selected)? else { return None };
        let text = match &spot.pack.entries[spot.index] {
            Ok(entry) => sentence(entry.loaded.warnings.first()?),
            Err(broken) => broken.problem.describe(&spot.pack.title),
        };
        Some(Notice::new(Tone::Trouble, text))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        let (mut page, gap) = (widgets::page(canvas), widgets::gap(canvas));
        let [mut hints, more] = self.hints(cx);
        hints.extend(more.into_iter().filter(|_| !canvas.is_narrow()));
        hints.push(KeyHint::new(cx.key(Command::Help), if canvas.is_narrow() { "More" } else { "Help" }));
        hints.push(match self.open_collection() {
            Some(Collection { searching: true, .. }) => KeyHint::new(Command::Quit.fixed_key(), "Quit"),
            _ => KeyHint::command(&cx.settings.keys, Command::Quit),
        });
        widgets::key_bar(canvas, &mut page, &hints);
        page.cut_bottom(gap / 2.0);
        header::draw(canvas, &mut page, self.tab, self.open_collection());
        if let Some(notice) = cx.notice.clone().or_else(|| self.remark()) {
            widgets::message(
                canvas,
                page.cut_bottom(widgets::MESSAGE_HEIGHT + gap / 2.0).cut_bottom(widgets::MESSAGE_HEIGHT),
                &notice,
            );
        }
        if self.shelf.cards.is_empty() {
            canvas.centred("No level has that title, author or number.", Style::BODY, canvas.theme.quiet, page);
        }
        self.columns = cards::draw_shelf(canvas, page, &self.shelf, self.selected, &mut self.scroll, cx);
    }
}
