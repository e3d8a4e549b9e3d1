//! The level's solutions and snapshots during play: keeping, listing, copying and loading them.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::import_export;
use crate::app::scenes::next::Next;
use crate::app::scenes::rename::Rename;
use crate::app::scenes::solutions::Solutions;
use crate::app::ui::notice::{Notice, Tone};
use crate::session::{GamesChange, SavedGame};
use crate::wording::say;

fn tell(text: String) -> Next {
    Next::Say(Notice::new(Tone::Plain, text))
}

pub fn list_games(live: &LiveGame, cx: &mut Context) -> Next {
    if live.level.is_trial() {
        return tell(say!("snapshots-no-list-in-trial"));
    }
    Next::dialog(Solutions::new(live.facts(cx), live.level.upright.clone(), live.level.level_ref.pack.clone(), cx))
}

/// Keeps the position at once. On a position that is kept already, it asks for a name.
pub fn keep_snapshot(live: &mut LiveGame, cx: &mut Context) -> Next {
    let game = match live.upright_session().snapshot() {
        _ if live.level.is_trial() => return tell(say!("snapshots-none-in-trial")),
        None if live.session().run().moves.is_empty() => return tell(say!("snapshots-move-first")),
        None => return tell(say!("snapshots-began-midway")),
        Some(game) => game,
    };
    let games = cx.store.saved_games(&live.level.upright.board);
    if let Some(kept) = games.all().iter().find(|kept| kept.is_same_game(&game) && !kept.was_cut_off) {
        return Next::dialog(Rename::of_game(live.level.puzzle, kept.clone()));
    }
    let mut names = (1..).map(|number: usize| say!("snapshots-numbered", is_snapshot = game.is_snapshot(), number));
    let name = names.find(|name| games.all().iter().all(|kept| kept.name != *name)).unwrap_or_default();
    let [again, list] = [Command::Snapshot, Command::Solutions].map(|command| cx.key(command));
    live.status.say(Tone::Good, say!("snapshots-kept", name, again, list));
    cx.store.change_games(live.level.puzzle, vec![GamesChange::Add(SavedGame { name, ..game })]);
    Next::Stay
}

/// The win on the board, or else the move record.
pub fn own_solution(live: &LiveGame, cx: &mut Context) -> Option<SavedGame> {
    let won = if live.session().is_won() { live.upright_session().snapshot() } else { None };
    won.or_else(|| live.level.best_game(cx)).map(|game| SavedGame { position: game.lurd.len(), ..game })
}

pub fn copy_solution(live: &LiveGame, cx: &mut Context) -> Next {
    match own_solution(live, cx) {
        Some(game) => Next::Say(import_export::copy(&game, cx)),
        None => tell(say!("snapshots-nothing-to-copy", key = cx.key(Command::Copy))),
    }
}

/// A solution from the list is loaded at its start, with all its moves to redo.
pub fn load_listed(live: &mut LiveGame, game: &SavedGame, cx: &mut Context) {
    let position = if game.is_snapshot() { game.position } else { 0 };
    let [undo, redo, end] = [Command::Undo, Command::Redo, Command::Last].map(|command| cx.key(command));
    let text = match live.go_on_from(&SavedGame { position, ..game.clone() }, cx) {
        false => say!("snapshots-misfit"),
        true if game.is_snapshot() => say!("snapshots-loaded", position, undo),
        true => say!("snapshots-loaded-solution", redo, end),
    };
    live.status.say(Tone::Plain, text);
}
