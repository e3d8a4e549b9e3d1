//! The list of a level's solutions and snapshots, over the game.

mod rows;

use std::sync::Arc;

use rows::GameRow;

use super::hud::LevelFacts;
use super::import_export;
use super::improving::Improving;
use super::next::{Dialog, Next};
use super::rename::Rename;
use super::watching::Watching;
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap, Part};
use crate::app::scenes::Scene;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{StatusLine, Tone};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, DialogFrame, KeyHint, Scroll};
use crate::level::{Board, Level, PuzzleId};
use crate::library::Pack;
use crate::session::{GamesChange, RecordKind, SavedGame, Session};
use crate::solve::Metric;
use crate::wording::say;

pub struct Solutions {
    facts: LevelFacts,
    /// The level its own way up, as the saved games are.
    level: Arc<Level>,
    puzzle: PuzzleId,
    pack: Arc<Pack>,
    rows: Vec<GameRow>,
    selected: usize,
    /// Another scene has been open, which may have changed the list.
    is_stale: bool,
    /// Something has been deleted from this puzzle, on this visit or an earlier one.
    can_undo: bool,
    scroll: Scroll,
    status: StatusLine,
}

impl Solutions {
    pub fn new(facts: LevelFacts, level: Arc<Level>, pack: Arc<Pack>, cx: &mut Context) -> Solutions {
        let mut list = Solutions {
            facts,
            puzzle: level.board.puzzle_id(),
            level,
            pack,
            rows: Vec::new(),
            selected: 0,
            is_stale: false,
            can_undo: false,
            scroll: Scroll::default(),
            status: StatusLine::default(),
        };
        list.reload(None, cx);
        list
    }

    fn game(&self) -> Option<&SavedGame> {
        self.rows.get(self.selected).map(|row| &row.game)
    }

    /// Selects `wanted`, or else stays at the same height.
    fn reload(&mut self, wanted: Option<SavedGame>, cx: &mut Context) {
        let games = cx.store.saved_games(&self.level.board);
        self.can_undo = games.last_deleted().is_some();
        self.rows = GameRow::all_of(&games);
        let found = wanted.and_then(|wanted| self.rows.iter().position(|row| row.game.is_same_game(&wanted)));
        self.select(found.unwrap_or(self.selected));
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len().saturating_sub(1));
        self.scroll.follow_selection();
    }

    fn reload_if_stale(&mut self, cx: &mut Context) -> bool {
        let was_stale = std::mem::take(&mut self.is_stale);
        if was_stale {
            self.reload(self.game().cloned(), cx);
        }
        was_stale
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Back | Command::Solutions => return Next::Back,
            Command::Up => self.select(self.selected.saturating_sub(1)),
            Command::Down => self.select(self.selected + 1),
            Command::PageUp => self.select(self.selected.saturating_sub(5)),
            Command::PageDown => self.select(self.selected + 5),
            Command::First => self.select(0),
            Command::Last => self.select(usize::MAX),
            Command::Undo => self.undo_delete(cx),
            Command::Save => return import_export::export(&self.pack, cx),
            Command::Import => {
                let notice = import_export::import(&self.pack, cx);
                self.reload(None, cx);
                return Next::Say(notice);
            }
            _ => return self.game().cloned().map_or(Next::Stay, |game| self.act_on(game, command, cx)),
        }
        Next::Stay
    }

    fn act_on(&mut self, game: SavedGame, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Confirm => Next::BackLoading(game),
            Command::Solution | Command::Best if !game.is_reverse => {
                let what = say!("solutions-watching", is_snapshot = game.is_snapshot());
                let start = Session::new(self.level.clone());
                let start = start.oriented(self.facts.orientation).unwrap_or(start);
                Next::Push(Scene::Watching(Box::new(Watching::new(
                    self.facts.clone(),
                    start,
                    &self.facts.orientation.dirs(&game.dirs()),
                    what,
                ))))
            }
            Command::Copy | Command::CopySolution => Next::Say(import_export::copy(&game, cx)),
            Command::Improve if game.wins && !game.is_reverse => {
                let held = cx.store.saved_games(&self.level.board).records_held_by(&game);
                let metric = if held == [RecordKind::Pushes] { Metric::Pushes } else { Metric::Moves };
                Next::Push(Scene::Improving(Box::new(Improving::new(
                    self.facts.clone(),
                    &self.level,
                    &game.dirs(),
                    metric,
                ))))
            }
            Command::Rename => Next::dialog(Rename::of_game(self.puzzle, game)),
            Command::Delete => {
                let title = &self.rows[self.selected].title;
                self.status.say(Tone::Plain, say!("solutions-deleted", title, key = cx.key(Command::Undo)));
                cx.store.change_games(self.puzzle, vec![GamesChange::Delete(game)]);
                self.reload(None, cx);
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    fn undo_delete(&mut self, cx: &mut Context) {
        let Some(game) = cx.store.saved_games(&self.level.board).last_deleted().cloned() else {
            return self.status.say(Tone::Plain, say!("solutions-none-deleted"));
        };
        cx.store.change_games(self.puzzle, vec![GamesChange::Add(SavedGame { was_cut_off: false, ..game.clone() })]);
        self.reload(Some(game), cx);
        self.status.say(Tone::Good, say!("solutions-restored"));
    }

    fn hints(&self) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if let Some(game) = self.game() {
            hints.push(KeyHint::new(Command::Confirm, say!("solutions-load")).urgent(true));
            hints.extend((!game.is_reverse).then(|| KeyHint::new(Command::Solution, say!("solutions-watch"))));
            hints.extend([
                KeyHint::new(Command::CopySolution, say!("solutions-copy")),
                KeyHint::new(Command::Rename, say!("solutions-name")),
                KeyHint::new(Command::Delete, say!("solutions-delete")),
            ]);
        }
        hints.extend(
            self.game()
                .filter(|game| game.wins && !game.is_reverse)
                .map(|_| KeyHint::new(Command::Improve, say!("solutions-improve"))),
        );
        hints.extend(self.can_undo.then(|| KeyHint::new(Command::Undo, say!("solutions-undelete"))));
        hints.extend(self.level.board.rules().map(|_| KeyHint::new(Command::Save, say!("solutions-export"))));
        hints
    }
}

impl Dialog for Solutions {
    fn name(&self) -> &'static str {
        "solutions"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Menu
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        self.reload_if_stale(cx);
        match action {
            Action::Command(command) => {
                self.status.clear();
                let next = self.command(command, cx);
                self.is_stale = matches!(next, Next::Push(_));
                return next;
            }
            _ if self.scroll.apply(action) => {}
            Action::Press(pointer) if pointer.part == Part::Row => self.selected = pointer.index,
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self, _: f32, cx: &mut Context) -> (bool, Next) {
        (self.reload_if_stale(cx), Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let remark =
            self.game().map(|game| say!("solutions-remark", is_snapshot = game.is_snapshot())).unwrap_or_default();
        let frame = DialogFrame::new(say!("solutions-heading"), 860.0, 400.0);
        let mut body = frame.remark(remark).notice(self.status.notice()).draw(canvas);
        widgets::key_bar(canvas, &mut body, &self.hints());
        body.cut_bottom(8.0);
        let Some(row) = self.rows.get(self.selected) else {
            let [keep, paste] = [Command::Snapshot, Command::Paste].map(|command| cx.key(command));
            let text = match &self.level.board {
                Board::Push(room) if room.is_reversed() => say!("solutions-none-in-reverse", keep),
                Board::Push(_) | Board::Warp(_) | Board::Maze(_) => say!("solutions-none", keep, paste),
            };
            return canvas.paragraph(&text, Style::BODY, canvas.theme.quiet, body.centred(440.0, 120.0), Align::Centre);
        };
        if body.w > 700.0 {
            row.draw_details(canvas, body.cut_right(250.0), &self.level.board, &self.facts);
            body.cut_right(8.0);
        }
        body.cut_right(16.0);
        self.scroll.list(canvas, body, (self.rows.len(), rows::HEIGHT), self.selected, |canvas, index, rect| {
            widgets::list_row(canvas, rect.inset(1.0, 2.0), index, &self.rows[index].title, index == self.selected);
            self.rows[index].draw(canvas, rect);
        });
    }
}
