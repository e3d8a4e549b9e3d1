//! What the picker lists: sections of cards.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::header::StarCount;
use super::query::Query;
use crate::app::context::Context;
use crate::generate::Kind;
use crate::level::{Game, LevelId};
use crate::library::{IndexedCollection, LevelRef, PASTED, Pack, Recent, Source};
use crate::session::Medal;
use crate::wording::{Worded, say};
use crate::words::searchable;

#[derive(Clone)]
pub enum Card {
    Level(LevelRef),
    /// With a level of the file to show.
    Recent(Recent, Option<LevelRef>),
    NewPuzzle,
    /// A new maze of the standard size, with no questions asked.
    StandardMaze,
    Daily(Kind),
    NewLevel,
    /// The player's own collections.
    Sets,
    OpenFile,
    Paste,
    /// The way into the library.
    Library,
    Row(LibraryRow),
}

/// A card of the library.
#[derive(Clone)]
pub enum LibraryRow {
    /// `next` is the index of its first unsolved level.
    Collection { collection: Arc<IndexedCollection>, solved: usize, next: Option<usize> },
    /// One that a search found. `is_solved` is `None` if it cannot be played.
    Level { collection: Arc<IndexedCollection>, index: usize, is_solved: Option<bool> },
    /// An added folder that is gone, or has no levels.
    Missing(PathBuf),
}

impl LibraryRow {
    pub fn collection(&self) -> Option<&IndexedCollection> {
        match self {
            LibraryRow::Collection { collection, .. } | LibraryRow::Level { collection, .. } => Some(collection),
            LibraryRow::Missing(_) => None,
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            LibraryRow::Collection { collection, .. } | LibraryRow::Level { collection, .. } => &collection.path,
            LibraryRow::Missing(folder) => folder,
        }
    }
}

pub struct Section {
    pub title: String,
    /// Shown at the right: how far the player has come.
    pub tally: String,
    /// Whether none of its levels is left to solve.
    pub is_solved: bool,
    pub stars: StarCount,
    pub cards: Range<usize>,
}

#[derive(Default)]
pub struct Shelf {
    pub cards: Vec<Card>,
    pub sections: Vec<Section>,
    /// Whether its cards are the library's.
    pub has_rows: bool,
}

fn levels(pack: &Arc<Pack>, indices: impl IntoIterator<Item = usize>) -> Vec<Card> {
    indices.into_iter().map(|index| Card::Level(LevelRef { pack: pack.clone(), index })).collect()
}

impl Shelf {
    pub fn of_game(game: Game, cx: &mut Context) -> Shelf {
        let (mut shelf, pack) = (Shelf::default(), Pack::campaign(game));
        for (chapter, range) in &pack.chapters {
            let mut cards = levels(&pack, range.clone());
            cards.extend(match game {
                Game::Maze => (range.start == 0).then_some(Card::StandardMaze),
                Game::Mover | Game::Classic | Game::Warp => None,
            });
            shelf.add_levels(chapter.words(), cards, cx);
        }
        let dailies = Kind::ALL.into_iter().filter(|kind| kind.game() == game).map(Card::Daily);
        let last = cx.library.profile().loose(game.key()).map(Card::Level);
        shelf.add(
            say!("shelf-endless"),
            [Card::NewPuzzle].into_iter().chain(dailies).chain(last).chain([Card::NewLevel]).collect(),
        );
        shelf
    }

    pub fn of_files(cx: &mut Context) -> Shelf {
        let mut shelf = Shelf::default();
        shelf.add(
            say!("shelf-bring-your-own"),
            (!cx.library.profile().folders().is_empty())
                .then_some(Card::Library)
                .into_iter()
                .chain([Card::OpenFile, Card::Paste, Card::NewLevel])
                .chain(cx.library.profile().loose(PASTED).map(Card::Level))
                .collect(),
        );
        let is_no_daily = |level: &LevelRef| !matches!(level.pack.source, Source::Puzzle { day: Some(_), .. });
        let puzzles = cx.library.profile().loose(Game::Mover.key()).filter(is_no_daily);
        shelf.add(say!("shelf-generated"), puzzles.map(Card::Level).collect());
        let recents: Vec<Card> =
            cx.library.profile().recents.iter().map(|recent| Card::Recent(recent.clone(), recent.sample())).collect();
        for card in &recents {
            // Painting reads no file, so the store is asked now.
            if let Card::Recent(_, Some(sample)) = card {
                cx.library.medal(&sample.pack, sample.index, &mut cx.store);
            }
        }
        let mine = Arc::new(Pack::mine(&cx.store));
        let sets = (!mine.entries.is_empty()).then_some(Card::Sets);
        shelf.add_levels(
            say!("shelf-mine"),
            sets.into_iter().chain(levels(&mine, 0..mine.entries.len())).collect(),
            cx,
        );
        shelf.add(say!("shelf-recent"), recents);

        shelf
    }

    /// The level whose number is searched for, then those whose title, author or file has the search's words.
    pub fn of_collection(pack: &Arc<Pack>, query: &Query, cx: &mut Context) -> Shelf {
        let search = query.words();
        let is_found = |&index: &usize| {
            let loaded = pack.entry(index).map(|entry| &entry.loaded);
            let author = loaded.and_then(|loaded| loaded.level.notes.author.as_deref()).unwrap_or("");
            let file = loaded.and_then(|loaded| loaded.member.as_deref()).unwrap_or("");
            let text = || searchable(&format!("{}\n{author}\n{file}", pack.title_of(index)));
            search.is_empty() || search.are_in(&[&text()], Some(index + 1))
        };
        let mut found: Vec<usize> = (0..pack.entries.len()).filter(is_found).collect();
        found.retain(|&index| query.filter.admits(pack.entry(index).map(|_| pack.is_solved(index, &mut cx.store))));
        let number = search.number();
        found.sort_by_key(|&index| Some(index + 1) != number);
        let found = levels(pack, found);
        let mut shelf = Shelf::default();
        let title = if search.is_empty() {
            say!("shelf-levels", levels = found.len())
        } else {
            say!("shelf-found", levels = found.len())
        };
        shelf.add_levels(title, found, cx);
        shelf
    }

    pub fn add(&mut self, title: impl Into<String>, cards: Vec<Card>) -> Option<&mut Section> {
        let first = self.cards.len();
        self.cards.extend(cards);
        (self.cards.len() > first).then(|| {
            self.sections.push_mut(Section {
                title: title.into(),
                tally: String::new(),
                is_solved: true,
                stars: StarCount::default(),
                cards: first..self.cards.len(),
            })
        })
    }

    fn add_levels(&mut self, title: impl Into<String>, cards: Vec<Card>, cx: &mut Context) {
        let medal = |card: &Card| match card {
            Card::Level(level) => Some(cx.library.medal(&level.pack, level.index, &mut cx.store)),
            _ => None,
        };
        let medals: Vec<Medal> = cards.iter().filter_map(medal).collect();
        let with = |least: Medal| medals.iter().filter(|&&medal| medal >= least).count();
        if let Some(section) = self.add(title, cards) {
            section.tally = say!("shelf-solved", solved = with(Medal::Tick), levels = medals.len());
            section.is_solved = with(Medal::Tick) == medals.len();
            section.stars = StarCount { stars: with(Medal::Star), gold: with(Medal::Gold), levels: medals.len() };
        }
    }

    pub fn stars(&self) -> StarCount {
        let sum = |figure: fn(StarCount) -> usize| self.sections.iter().map(|section| figure(section.stars)).sum();
        StarCount { stars: sum(|count| count.stars), gold: sum(|count| count.gold), levels: sum(|count| count.levels) }
    }

    pub fn find(&self, id: LevelId) -> Option<usize> {
        self.cards
            .iter()
            .position(|card| matches!(card, Card::Level(level) if level.entry().is_some_and(|entry| entry.id == id)))
    }

    /// The card `rows` above or below another, in the same column where there is one.
    pub fn neighbour(&self, card: usize, rows: isize, columns: usize) -> usize {
        let starts = |section: &Section| {
            let end = section.cards.end;
            section.cards.clone().step_by(columns).map(move |start| start..end.min(start + columns))
        };
        let all: Vec<Range<usize>> = self.sections.iter().flat_map(starts).collect();
        let Some(row) = all.iter().position(|row| row.contains(&card)) else { return card };
        let target = &all[row.saturating_add_signed(rows).min(all.len() - 1)];
        (target.start + card - all[row].start).min(target.end - 1)
    }
}
