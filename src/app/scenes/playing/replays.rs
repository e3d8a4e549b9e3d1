//! Showing a solution: to watch, or to improve. In a game under way the player is asked first.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::scenes::Scene;
use crate::app::scenes::improving::Improving;
use crate::app::scenes::next::{Dialog, Next};
use crate::app::scenes::watching::Watching;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::DialogFrame;
use crate::grid::Dir;
use crate::rules::Position;
use crate::session::Session;
use crate::solve::Metric;
use crate::wording::say;

pub fn watch(game: &LiveGame, from: Session, moves: &[Dir], what: String, cx: &Context) -> Next {
    Next::Push(Scene::Watching(Box::new(Watching::new(game.facts(cx), from, moves, what))))
}

pub fn watch_best(game: &LiveGame, cx: &mut Context) -> Next {
    let Some(best) = game.level.best_game(cx) else {
        return Next::Say(Notice::new(Tone::Plain, say!("play-no-best-game")));
    };
    let start = Session::new(game.session().level().clone());
    watch(game, start, &game.orientation().dirs(&best.dirs()), say!("watch-best-game"), cx)
}

/// Improves the game that has just been won, or else the record for moves.
pub fn improve(game: &LiveGame, cx: &mut Context) -> Next {
    let level = &game.level;
    let just_won = Some(game.upright_session().dirs())
        .filter(|dirs| Position::start(&level.upright.board).winning_lurd(dirs).is_some());
    let Some(moves) = just_won.or_else(|| Some(level.best_game(cx)?.dirs())) else {
        return Next::Say(Notice::new(Tone::Plain, say!("play-nothing-to-improve")));
    };
    let improving = Improving::new(game.facts(cx), &level.upright, &moves, Metric::Moves);
    Next::Push(Scene::Improving(Box::new(if level.is_trial() { improving.without_keeping() } else { improving })))
}

/// Asks before a solution is given away.
pub struct SpoilerWarning {
    command: Command,
    words: String,
}

impl SpoilerWarning {
    /// `None` if the command spoils nothing: no game is under way, or it has no solution to show.
    pub fn before(command: Command, game: &LiveGame, cx: &mut Context) -> Option<SpoilerWarning> {
        game.moves_at_stake()?;
        let is_coachs = command == Command::Solution;
        let aids = game.session().aids();
        let words = match command {
            _ if !is_coachs && game.level.best_game(cx).is_none() => return None,
            _ if is_coachs && game.level.guide().hides_walls && !aids.peeked => say!("spoiler-costs-medal"),
            _ if aids.is_helped() || aids.peeked => say!("spoiler-costs-nothing"),
            _ => say!("spoiler-costs-star"),
        };
        Some(SpoilerWarning { command, words })
    }
}

impl Dialog for SpoilerWarning {
    fn name(&self) -> &'static str {
        "spoiler"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Command(Command::Confirm | Command::Yes) => Next::BackShowing(self.command),
            Action::Command(Command::Back | Command::No) => Next::Back,
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let buttons = [(say!("spoiler-show"), Command::Confirm), (say!("keep-playing"), Command::Back)];
        let body = DialogFrame::new(say!("spoiler-title"), 500.0, 56.0).buttons(&buttons).draw(canvas);
        canvas.as_message(|canvas| canvas.paragraph(&self.words, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}
