//! What is pasted during play: moves, a solution, a snapshot, this level with its game, or something else to open.

use super::Playing;
use crate::app::context::Context;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::Tone;
use crate::format::{Loaded, PastedMoves};
use crate::grid::Dir;
use crate::library::Pack;
use crate::session::{GamesChange, RecordKind, SavedGame, SavedGames};
use crate::words::{count, sentence};

impl Playing {
    pub(super) fn paste(&mut self, cx: &mut Context) -> Next {
        let text = cx.clipboard.get().unwrap_or_default();
        let has_board = || text.contains("##") || Pack::pasted(&text).is_ok();
        match PastedMoves::read(&text, &self.upright_level.board).filter(|moves| moves.bare.is_some() || !has_board()) {
            Some(moves) => self.paste_moves(moves, cx),
            None => return self.paste_level(&text, cx),
        }
        Next::Stay
    }

    /// Bare moves go on from where the game stands, unless they are a solution that only works from the start.
    fn paste_moves(&mut self, PastedMoves { games, warnings, bare }: PastedMoves, cx: &mut Context) {
        let solution = games.iter().find(|game| game.wins);
        let is_at_start = self.session.history().is_empty();
        let wins_from_here = |dirs: &[Dir]| self.session.position().winning_lurd(dirs).is_some();
        match (bare.map(|dirs| self.orientation.dirs(&dirs)), solution) {
            (Some(_), Some(solution)) if is_at_start => {
                self.keep_pasted(&games, cx);
                self.play_pasted(&self.orientation.dirs(&solution.dirs()), cx);
            }
            (Some(dirs), _) if solution.is_none() || wins_from_here(&dirs) => self.play_pasted(&dirs, cx),
            _ => {
                self.take_games(games.into(), cx);
                warnings.first().into_iter().for_each(|warning| self.status.say(Tone::Trouble, sentence(warning)));
            }
        }
    }

    fn play_pasted(&mut self, dirs: &[Dir], cx: &mut Context) {
        let before = self.session.moves();
        // The win may come with these moves, so they are marked first. A paste that cannot begin costs nothing.
        if self.session.clone().play(dirs[0]).is_ok() {
            self.session.note_paste();
        }
        self.play(dirs, false, cx);
        let played = (self.session.moves() - before) as usize;
        if played < dirs.len() && !self.session.is_won() {
            let why = self.status.notice().map(|notice| notice.text).unwrap_or_default();
            self.status
                .say(Tone::Trouble, format!("Played {played} of {}, then: {why}", count(dirs.len(), "pasted move")));
        } else if !self.session.is_won() {
            self.status.say(Tone::Plain, format!("Played {}.", count(played, "pasted move")));
        }
    }

    /// Returns the records that fell.
    fn keep_pasted(&self, games: &[SavedGame], cx: &mut Context) -> Vec<RecordKind> {
        if self.is_trial() {
            return Vec::new();
        }
        let before = cx.store.record_counts(self.puzzle).unwrap_or_default();
        cx.store.change_games(self.puzzle, games.iter().cloned().map(GamesChange::Add).collect());
        cx.store.record_counts(self.puzzle).unwrap_or_default().fallen_since(&before)
    }

    /// Keeps them all, and goes on from the best.
    fn take_games(&mut self, games: SavedGames, cx: &mut Context) {
        let Some(first) = games.best(RecordKind::Moves).or(games.all().first()) else { return };
        let fallen = self.keep_pasted(games.all(), cx);
        self.go_on_from(first, cx);
        let what = match games.all().len() {
            1 if first.is_snapshot() => format!("a snapshot, at move {}", first.position),
            1 => format!("a solution: {}", first.counts.in_words()),
            several => format!("{several} solutions and snapshots"),
        };
        let record = if fallen.is_empty() { "" } else { " That is a new record." };
        self.status.say(Tone::Good, format!("Took in {what}.{record}"));
    }

    /// A copy of this very puzzle is taken in place, so that the next level is still the next.
    fn paste_level(&mut self, text: &str, cx: &mut Context) -> Next {
        let next = Next::pasted(text);
        let Next::Show(pack) = &next else { return next };
        let Some(entry) = pack.entry(0).filter(|entry| entry.puzzle == self.puzzle && pack.entries.len() == 1) else {
            return next;
        };
        if entry.loaded.save.is_none() && !entry.loaded.games.all().is_empty() {
            self.take_games(entry.loaded.games.clone(), cx);
        } else if entry.id == self.id {
            self.paste_save(&entry.loaded, cx);
        } else {
            return next;
        }
        Next::Stay
    }

    fn paste_save(&mut self, loaded: &Loaded, cx: &mut Context) {
        let own_moves = self.session.dirs();
        let shown = || loaded.session().oriented(self.orientation).filter(|_| !self.orientation.is_upright());
        let save = loaded.save.as_deref().map(|save| shown().map_or_else(|| save.clone(), |turned| turned.save()));
        if save.is_some_and(|save| self.session.load(&save)) {
            if !own_moves.starts_with(&self.session.dirs()) {
                self.session.note_paste();
            }
            self.view.jump();
            self.changed(cx);
        }
        if !self.session.is_won() {
            let moves = count(self.session.moves(), "move");
            self.status.say(Tone::Plain, format!("That is this level. It stands at {moves}."));
        }
    }
}
