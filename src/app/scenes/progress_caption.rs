//! Where the player stands in a level, as a card in the menu says it.

use crate::app::context::Context;
use crate::level::Game;
use crate::library::LevelRef;
use crate::session::GameCounts;
use crate::wording::say;

pub enum ProgressCaption {
    New,
    UnderWay {
        moves: u64,
        best: Option<u64>,
    },
    Won {
        best: u64,
        par: Option<u64>,
    },
    /// The move record and, if another solution holds it, the push record. A built-in level with one shows only moves.
    Records {
        moves: GameCounts,
        pushes: Option<GameCounts>,
        par: Option<u64>,
    },
}

impl ProgressCaption {
    /// It reads no file: the shelf or the town has asked the store about the level before.
    pub fn of(level: &LevelRef, cx: &Context) -> ProgressCaption {
        let Some(entry) = level.entry() else { return ProgressCaption::New };
        let par = match entry.loaded.level.board.game() {
            Game::Mover | Game::Classic | Game::Warp => cx.library.par_of(&level.pack, level.index),
            // A maze's gold star is not for par, which only a player with a map could reach.
            Game::Maze => None,
        };
        let records = cx.store.known_record_counts(entry.puzzle).unwrap_or_default();
        let both = records.moves.zip(records.pushes);
        match cx.store.known_progress(entry.id, entry.puzzle) {
            Some(game) if game.moves > 0 && !game.won_now => {
                ProgressCaption::UnderWay { moves: game.moves, best: game.best_moves }
            }
            _ if let Some((moves, pushes)) = both.filter(|(a, b)| a != b || level.pack.path().is_some()) => {
                ProgressCaption::Records { moves, pushes: (pushes != moves).then_some(pushes), par }
            }
            Some(game) => game.best_moves.map_or(ProgressCaption::New, |best| ProgressCaption::Won { best, par }),
            None => ProgressCaption::New,
        }
    }

    /// `None` for a level that is new.
    pub fn words(&self) -> Option<String> {
        Some(match *self {
            ProgressCaption::UnderWay { moves, best: Some(best) } => say!("caption-under-way-with-best", moves, best),
            ProgressCaption::Won { best, par: Some(par) } => say!("caption-best-and-par", best, par),
            ProgressCaption::Records { moves, pushes: Some(pushes), .. } => format!("{moves} · {pushes}"),
            ProgressCaption::Records { moves, par: Some(par), .. } => {
                say!("caption-best-and-par", best = moves.to_string(), par)
            }
            ProgressCaption::Records { moves, .. } => say!("caption-best", best = moves.to_string()),
            ProgressCaption::New | ProgressCaption::UnderWay { .. } | ProgressCaption::Won { .. } => {
                return self.few_words();
            }
        })
    }

    /// The same without the par, for a small card.
    pub fn few_words(&self) -> Option<String> {
        match *self {
            ProgressCaption::New => None,
            ProgressCaption::UnderWay { moves, .. } => Some(say!("caption-under-way", moves)),
            ProgressCaption::Records { moves, .. } => Some(say!("caption-best", best = moves.moves)),
            ProgressCaption::Won { best, .. } => Some(say!("caption-best", best)),
        }
    }
}
