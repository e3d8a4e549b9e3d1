//! What every built-in level has to meet. A failure names the levels at fault.

mod buildings;
mod design;
mod files;
mod letters;
mod measures;

use std::sync::{LazyLock, OnceLock};

use super::{Chapter, StateGraph, chapters};
use crate::grid::Dir;
use crate::level::{Game, Level};

/// A built-in level with its state graph, which the tests share.
struct BuiltInLevel {
    chapter: &'static Chapter,
    /// The chapter's place in its game, from 0.
    chapter_index: usize,
    level: &'static Level,
    graph: OnceLock<StateGraph>,
}

impl BuiltInLevel {
    fn game(&self) -> Game {
        self.chapter.game
    }

    /// Several chambers on one board, with too many positions for a graph.
    fn is_whole_house(&self) -> bool {
        self.chapter.key == "movers-house"
    }

    fn graph(&self) -> &StateGraph {
        self.graph.get_or_init(|| {
            StateGraph::of(&self.level.board).unwrap_or_else(|| panic!("{} has too many positions", self.name()))
        })
    }

    fn solution(&self) -> &[Dir] {
        self.level.notes.solution.as_deref().unwrap_or_else(|| panic!("{} has no winning solution", self.name()))
    }

    fn name(&self) -> String {
        format!("{} / {} / {}", self.game().name(), self.chapter.key, self.level.notes.title)
    }
}

fn chapters_of(game: Game) -> impl Iterator<Item = &'static Chapter> {
    chapters().iter().filter(move |chapter| chapter.game == game)
}

fn entries() -> impl Iterator<Item = &'static BuiltInLevel> {
    static ENTRIES: LazyLock<Vec<BuiltInLevel>> = LazyLock::new(|| {
        let mut entries = Vec::new();
        for (chapter_index, chapter) in Game::ALL.into_iter().flat_map(|game| chapters_of(game).enumerate()) {
            for level in &chapter.levels {
                entries.push(BuiltInLevel { chapter, chapter_index, level, graph: OnceLock::new() });
            }
        }
        entries
    });
    ENTRIES.iter()
}

fn entries_in(game: Game, chapter: &str) -> impl Iterator<Item = &'static BuiltInLevel> {
    entries().filter(move |entry| entry.game() == game && entry.chapter.key == chapter)
}

#[track_caller]
fn assert_all(entries: impl Iterator<Item = &'static BuiltInLevel>, holds: impl Fn(&BuiltInLevel) -> bool) {
    let entries: Vec<&BuiltInLevel> = entries.collect();
    assert!(!entries.is_empty(), "no level to check");
    let at_fault: Vec<String> = entries.into_iter().filter(|entry| !holds(entry)).map(BuiltInLevel::name).collect();
    assert!(at_fault.is_empty(), "{at_fault:#?}");
}
