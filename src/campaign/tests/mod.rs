//! What every built-in level has to meet. A failure names the levels at fault.

mod design;
mod files;

use std::sync::LazyLock;

use super::{Chapter, Survey, chapters};
use crate::grid::Dir;
use crate::level::{Game, Level};

/// A built-in level with its survey, which the tests share.
struct Entry {
    chapter: &'static Chapter,
    /// The chapter's place in its game, from 0.
    chapter_index: usize,
    level: &'static Level,
    survey: Survey,
}

impl Entry {
    fn game(&self) -> Game {
        self.chapter.game
    }

    fn solution(&self) -> &[Dir] {
        self.level.notes.solution.as_deref().unwrap_or_else(|| panic!("{} has no winning solution", self.name()))
    }

    fn name(&self) -> String {
        format!("{} / {} / {}", self.game().name(), self.chapter.title, self.level.notes.title)
    }
}

fn chapters_of(game: Game) -> impl Iterator<Item = &'static Chapter> {
    chapters().iter().filter(move |chapter| chapter.game == game)
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut entries = Vec::new();
        for (chapter_index, chapter) in Game::ALL.into_iter().flat_map(|game| chapters_of(game).enumerate()) {
            for level in &chapter.levels {
                let survey = Survey::of(&level.board);
                let survey = survey.unwrap_or_else(|| panic!("{} has too many positions", level.notes.title));
                entries.push(Entry { chapter, chapter_index, level, survey });
            }
        }
        entries
    });
    ENTRIES.iter()
}

fn entries_in(game: Game, chapter: &str) -> impl Iterator<Item = &'static Entry> {
    entries().filter(move |entry| entry.game() == game && entry.chapter.title == chapter)
}

#[track_caller]
fn assert_all(entries: impl Iterator<Item = &'static Entry>, holds: impl Fn(&Entry) -> bool) {
    let entries: Vec<&Entry> = entries.collect();
    assert!(!entries.is_empty(), "no level to check");
    let at_fault: Vec<String> = entries.into_iter().filter(|entry| !holds(entry)).map(Entry::name).collect();
    assert!(at_fault.is_empty(), "{at_fault:#?}");
}
