//! The level's solutions and snapshots during play: keeping, listing, copying and loading them.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::exchange;
use crate::app::scenes::next::Next;
use crate::app::scenes::rename::Rename;
use crate::app::scenes::solutions::Solutions;
use crate::app::ui::notice::{Notice, Tone};
use crate::session::{GamesChange, SavedGame};

fn say(text: impl Into<String>) -> Next {
    Next::Say(Notice::new(Tone::Plain, text))
}

pub fn list_games(live: &LiveGame, cx: &mut Context) -> Next {
    if live.level.is_trial() {
        return say("Test play keeps no list of solutions.");
    }
    Next::dialog(Solutions::new(live.facts(cx), live.level.upright.clone(), live.level.level_ref.pack.clone(), cx))
}

/// Keeps the position at once. On a position that is kept already, it asks for a name.
pub fn keep_snapshot(live: &mut LiveGame, cx: &mut Context) -> Next {
    let game = match live.upright_session().snapshot() {
        _ if live.level.is_trial() => return say("Test play keeps no snapshots."),
        None if live.session().run().moves.is_empty() => {
            return say("Make a move first, and the position can be kept.");
        }
        None => return say("This game began midway, so it cannot be kept as a snapshot."),
        Some(game) => game,
    };
    let games = cx.store.saved_games(&live.level.upright.board);
    if let Some(kept) = games.all().iter().find(|kept| kept.is_same_game(&game) && !kept.was_cut_off) {
        return Next::dialog(Rename::of_game(live.level.puzzle, kept.clone()));
    }
    let kind = if game.is_snapshot() { "Snapshot" } else { "Solution" };
    let mut names = (1..).map(|number: usize| format!("{kind} {number}"));
    let name = names.find(|name| games.all().iter().all(|kept| kept.name != *name)).unwrap_or_default();
    let [again, list] = [Command::Snapshot, Command::Solutions].map(|command| cx.key(command));
    live.status.say(Tone::Good, format!("Kept as “{name}”. {again} again names it, and {list} lists all you keep."));
    cx.store.change_games(live.level.puzzle, vec![GamesChange::Add(SavedGame { name, ..game })]);
    Next::Stay
}

/// The win on the board, or else the move record.
pub fn copy_solution(live: &LiveGame, cx: &mut Context) -> Next {
    let won = live.upright_session().snapshot().filter(|_| live.session().is_won());
    match won.or_else(|| live.level.best_game(cx)) {
        Some(game) => Next::Say(exchange::copy(&SavedGame { position: game.lurd.len(), ..game }, cx)),
        None => say(format!("There is no solution to copy yet. {} copies the game so far.", cx.key(Command::Copy))),
    }
}

/// A solution from the list is loaded at its start, with all its moves to redo.
pub fn load_listed(live: &mut LiveGame, game: &SavedGame, cx: &mut Context) {
    let position = if game.is_snapshot() { game.position } else { 0 };
    let [undo, redo, end] = [Command::Undo, Command::Redo, Command::Last].map(|command| cx.key(command));
    let text = match live.go_on_from(&SavedGame { position, ..game.clone() }, cx) {
        false => "Those moves do not fit this level.".to_owned(),
        true if game.is_snapshot() => format!("Loaded, at move {position}. {undo} takes the load back."),
        true => format!("Loaded, at its start. {redo} steps through it, and {end} goes to the win."),
    };
    live.status.say(Tone::Plain, text);
}
