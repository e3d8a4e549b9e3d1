//! The level's solutions and snapshots during play: keeping, listing, copying and loading them.

use super::Playing;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::exchange;
use crate::app::scenes::next::Next;
use crate::app::scenes::rename::Rename;
use crate::app::scenes::solutions::Solutions;
use crate::app::ui::notice::{Notice, Tone};
use crate::session::{GamesChange, RecordKind, SavedGame};

fn say(text: impl Into<String>) -> Next {
    Next::Say(Notice::new(Tone::Plain, text))
}

impl Playing {
    pub(super) fn list_games(&self, cx: &mut Context) -> Next {
        if self.is_trial() {
            return say("Test play keeps no list of solutions.");
        }
        Next::dialog(Solutions::new(self.facts(cx), self.upright_level.clone(), self.level_ref.pack.clone(), cx))
    }

    /// The holder of the move record, the level's own way up.
    pub(super) fn best_game(&self, cx: &mut Context) -> Option<SavedGame> {
        cx.store.saved_games(&self.upright_level.board).best(RecordKind::Moves).cloned()
    }

    /// Keeps the position at once. On a position that is kept already, it asks for a name.
    pub(super) fn keep_snapshot(&mut self, cx: &mut Context) -> Next {
        let game = match self.stored_session().snapshot() {
            _ if self.is_trial() => return say("Test play keeps no snapshots."),
            None if self.session.run().moves.is_empty() => {
                return say("Make a move first, and the position can be kept.");
            }
            None => return say("This game began midway, so it cannot be kept as a snapshot."),
            Some(game) => game,
        };
        let games = cx.store.saved_games(&self.upright_level.board);
        if let Some(kept) = games.all().iter().find(|kept| kept.is_same_game(&game) && !kept.was_cut_off) {
            return Next::dialog(Rename::of_game(self.puzzle, kept.clone()));
        }
        let kind = if game.is_snapshot() { "Snapshot" } else { "Solution" };
        let mut names = (1..).map(|number: usize| format!("{kind} {number}"));
        let name = names.find(|name| games.all().iter().all(|kept| kept.name != *name)).unwrap_or_default();
        let [again, list] = [Command::Snapshot, Command::Solutions].map(|command| cx.key(command));
        self.status
            .say(Tone::Good, format!("Kept as “{name}”. {again} again names it, and {list} lists all you keep."));
        cx.store.change_games(self.puzzle, vec![GamesChange::Add(SavedGame { name, ..game })]);
        Next::Stay
    }

    /// Keeps as snapshots the long lines that the last change cut off the redo list.
    pub(super) fn keep_cut_off(&mut self, cx: &mut Context) {
        let upright = |game: SavedGame| GamesChange::Add(game.oriented(self.orientation.inverse()));
        let changes = self.session.take_cut_off().into_iter().map(upright).collect();
        if cx.store.change_games(self.puzzle, changes) {
            let key = cx.key(Command::Solutions);
            self.status
                .say(Tone::Plain, format!("The moves that you had undone are kept as a snapshot. {key} lists it."));
        }
    }

    /// The win on the board, or else the move record.
    pub(super) fn copy_solution(&self, cx: &mut Context) -> Next {
        let won = self.stored_session().snapshot().filter(|_| self.session.is_won());
        match won.or_else(|| self.best_game(cx)) {
            Some(game) => Next::Say(exchange::copy(&SavedGame { position: game.lurd.len(), ..game }, cx)),
            None => say(format!("There is no solution to copy yet. {} copies the game so far.", cx.key(Command::Copy))),
        }
    }

    /// `game` is the level's own way up.
    pub(super) fn go_on_from(&mut self, game: &SavedGame, cx: &mut Context) -> bool {
        let is_loaded = self.session.load_game(&game.oriented(self.orientation));
        if is_loaded {
            self.view.jump();
            self.changed(cx);
        }
        is_loaded
    }

    /// A solution from the list is loaded at its start, with all its moves to redo.
    pub fn load_listed(&mut self, game: &SavedGame, cx: &mut Context) {
        let position = if game.is_snapshot() { game.position } else { 0 };
        let [undo, redo, end] = [Command::Undo, Command::Redo, Command::Last].map(|command| cx.key(command));
        let text = match self.go_on_from(&SavedGame { position, ..game.clone() }, cx) {
            false => "Those moves do not fit this level.".to_owned(),
            true if game.is_snapshot() => format!("Loaded, at move {position}. {undo} takes the load back."),
            true => format!("Loaded, at its start. {redo} steps through it, and {end} goes to the win."),
        };
        self.status.say(Tone::Plain, text);
    }
}
