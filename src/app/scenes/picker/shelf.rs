//! What the picker lists: sections of cards.

use std::ops::Range;
use std::sync::Arc;

use crate::app::context::Context;
use crate::generate::Kind;
use crate::level::{Game, LevelId};
use crate::library::{LevelRef, PASTED, Pack, Recent};
use crate::session::Medal;
use crate::words::count;

#[derive(Clone)]
pub enum Card {
    Level(LevelRef),
    /// With a level of the file to show.
    Recent(Recent, Option<LevelRef>),
    NewPuzzle,
    Daily(Kind),
    NewLevel,
    OpenFile,
    Paste,
}

pub struct Section {
    pub title: String,
    /// Shown at the right: how far the player has come.
    pub tally: String,
    pub stars: usize,
    pub cards: Range<usize>,
}

#[derive(Default)]
pub struct Shelf {
    pub cards: Vec<Card>,
    pub sections: Vec<Section>,
}

fn levels(pack: &Arc<Pack>, indices: impl IntoIterator<Item = usize>) -> Vec<Card> {
    indices.into_iter().map(|index| Card::Level(LevelRef { pack: pack.clone(), index })).collect()
}

impl Shelf {
    pub fn of_game(game: Game, cx: &mut Context) -> Shelf {
        let (mut shelf, pack) = (Shelf::default(), Pack::campaign(game));
        for (title, range) in &pack.chapters {
            shelf.add_levels(title, levels(&pack, range.clone()), cx);
        }
        let dailies = Kind::ALL.into_iter().filter(|kind| kind.game() == game).map(Card::Daily);
        let last = cx.library.profile().loose(game.key()).map(Card::Level);
        shelf
            .add("Endless", [Card::NewPuzzle].into_iter().chain(dailies).chain(last).chain([Card::NewLevel]).collect());
        shelf
    }

    pub fn of_files(cx: &mut Context) -> Shelf {
        let mut shelf = Shelf::default();
        shelf.add(
            "Bring your own",
            [Card::OpenFile, Card::Paste, Card::NewLevel]
                .into_iter()
                .chain(cx.library.profile().loose(PASTED).map(Card::Level))
                .collect(),
        );
        let mine = Arc::new(Pack::mine(&cx.store));
        shelf.add_levels("My levels", levels(&mine, 0..mine.entries.len()), cx);
        shelf.add(
            "Recent files",
            cx.library.profile().recents.iter().map(|recent| Card::Recent(recent.clone(), recent.sample())).collect(),
        );

        shelf
    }

    /// The levels whose number is `search`, then those whose title or author has it.
    pub fn of_collection(pack: &Arc<Pack>, search: &str, cx: &mut Context) -> Shelf {
        let search = search.trim().to_lowercase();
        let numbered = search
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|&index| index < pack.entries.len());
        let has = |text: &str| text.to_lowercase().contains(&search);
        let author = |index: usize| pack.entry(index).and_then(|entry| entry.loaded.level.notes.author.as_deref());
        let matches = |&index: &usize| {
            search.is_empty()
                || Some(index) != numbered && (has(pack.title_of(index)) || author(index).is_some_and(has))
        };
        let found = levels(pack, numbered.into_iter().chain((0..pack.entries.len()).filter(matches)));
        let mut shelf = Shelf::default();
        let title = if search.is_empty() { count(found.len(), "level") } else { format!("{} found", found.len()) };
        shelf.add_levels(&title, found, cx);
        shelf
    }

    fn add(&mut self, title: &str, cards: Vec<Card>) -> Option<&mut Section> {
        let first = self.cards.len();
        self.cards.extend(cards);
        (self.cards.len() > first).then(|| {
            self.sections.push_mut(Section {
                title: title.to_owned(),
                tally: String::new(),
                stars: 0,
                cards: first..self.cards.len(),
            })
        })
    }

    fn add_levels(&mut self, title: &str, cards: Vec<Card>, cx: &mut Context) {
        let medal = |card: &Card| {
            if let Card::Level(level) = card {
                cx.library.medal(&level.pack, level.index, &mut cx.store)
            } else {
                Medal::None
            }
        };
        let medals: Vec<Medal> = cards.iter().map(medal).filter(|&medal| medal != Medal::None).collect();
        if let Some(section) = self.add(title, cards) {
            section.tally = format!("{} of {} solved", medals.len(), section.cards.len());
            section.stars = medals.iter().filter(|&&medal| medal == Medal::Gold).count();
        }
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
