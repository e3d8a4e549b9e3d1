//! The win screen: the same board, with the result beside it.

mod card;
mod occasion;
mod onward;
mod result;

use card::ResultCard;
use occasion::Occasion;
use onward::Onward;
use result::WinReport;

use super::hud::Speech;
use super::letters::Letters;
use super::next::Next;
use super::playing::game::LiveGame;
use super::playing::{Playing, keys, story};
use crate::app::context::Context;
use crate::app::input::{Action, Command};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::widgets::KeyHint;
use crate::generate::Day;
use crate::library::{Address, DailyWin, Source};
use crate::session::Medal;
use crate::wording::campaign::{BuildingLine, ChosenLine};
use crate::wording::{Worded, moves, say};

pub struct Won {
    pub playing: Box<Playing>,
    onward: Onward,
    occasion: Option<Occasion>,
    /// The days in a row, if this was a daily puzzle.
    streak: Option<usize>,
    /// What the client says after a first win or a daily job. The card then has the congratulations.
    story: Option<ChosenLine>,
    /// Enter opens a letter that was just found before it goes on.
    has_unread_letter: bool,
}

impl Won {
    pub fn new(playing: Box<Playing>, cx: &mut Context) -> Won {
        Won {
            onward: Onward::after(&playing.game, cx),
            occasion: Occasion::of(&playing.game, cx),
            streak: note_daily_win(&playing.game, cx),
            story: story_line(&playing.game, cx),
            has_unread_letter: playing.game.has_new_letter(),
            playing,
        }
    }

    fn congratulations(&self) -> String {
        moves::won(self.playing.game.session().moves())
    }

    fn message(&self) -> Notice {
        let news =
            if self.has_unread_letter { Some(say!("letters-found")) } else { self.story.as_ref().map(Worded::words) };
        let words = news.unwrap_or_else(|| self.congratulations());
        self.playing.game.status.notice().unwrap_or_else(|| Notice::new(Tone::Good, words))
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if action != Action::Command(Command::Confirm) {
            return self.playing.apply(action, cx);
        }
        if std::mem::take(&mut self.has_unread_letter)
            && let Some(letters) = Letters::new(cx)
        {
            return Next::dialog(letters);
        }
        self.onward.follow(cx)
    }

    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        let game = &self.playing.game;
        // The occasion waits for the last box to come to rest.
        if let Some(occasion) = &mut self.occasion
            && game.view.celebration(game.session()) > 0.0
        {
            occasion.advance(elapsed);
        }
        self.playing.advance(elapsed, cx)
    }

    pub fn pace(&self) -> Pace {
        self.playing.pace().max(Pace::of(self.occasion.as_ref().is_some_and(Occasion::is_moving), false))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        // Worked out for each frame, because par may be proven after the win.
        let report = WinReport::new(&self.playing.game, self.streak, cx);
        let back = (!matches!(self.onward, Onward::Back)).then(|| keys::way_back(&self.playing.game));
        let onward = if self.has_unread_letter { say!("letters-read") } else { self.onward.label(&self.playing.game) };
        let onward = KeyHint::new(Command::Confirm, onward).urgent(true);
        let again = [KeyHint::of(Command::Undo), KeyHint::new(Command::Restart, say!("win-play-again"))];
        let is_at_par = self.playing.game.level.par(cx).is_some_and(|par| self.playing.game.session().moves() <= par);
        let improve = (!is_at_par).then(|| KeyHint::new(Command::Improve, say!("win-improve")));
        let buttons: Vec<KeyHint> = again.into_iter().chain(improve).chain(back).chain([onward]).collect();
        let layout = self
            .playing
            .hud(buttons.clone(), Speech::Notice(self.message()), cx)
            .lay_out(canvas, &self.playing.game.view);
        self.playing.draw_board(canvas, layout.board);
        if let Some(occasion) = &self.occasion {
            occasion.draw(canvas, layout.board);
        }
        let age = self.playing.game.view.celebration(self.playing.game.session());
        let congratulations = (self.story.is_some() || self.has_unread_letter).then(|| self.congratulations());
        let card = ResultCard { report: &report, congratulations, prize: self.playing.game.level.guide().prize, age };
        match self.playing.hud(buttons, Speech::Notice(self.message()), cx).draw(canvas, &layout) {
            Some(sides) => card.draw_beside(canvas, sides.right),
            None => {
                // An occasion has the foot for its banner.
                let game = &self.playing.game;
                let winner =
                    self.occasion.is_none().then(|| game.view.camera.view.cell(game.session().position().player()));
                card.draw_over(canvas, layout.board, winner);
            }
        }
    }
}

/// The story goes on with each main room won, so it is told in order whichever room comes first.
fn story_line(game: &LiveGame, cx: &mut Context) -> Option<ChosenLine> {
    let Some(building) = game.level.level_ref.building() else { return story::after_win(game, cx) };
    if !game.is_first_win() {
        return None;
    }
    let town = cx.library.town(&mut cx.store);
    let required = town.required(Address::Building(building));
    let line = match game.level.level_ref.index.checked_sub(required.end) {
        Some(extra) => BuildingLine::Extra(extra),
        None if cx.library.profile().has_celebrated(building.key) => return None,
        None => BuildingLine::Story(town.count(required, Medal::Tick).checked_sub(1)?),
    };
    Some(ChosenLine(line.id(building)))
}

/// Returns the days in a row, if this was a daily job and there is a streak.
fn note_daily_win(game: &LiveGame, cx: &mut Context) -> Option<usize> {
    let Source::Puzzle { recipe, day: Some(day) } = game.level.level_ref.pack.source else { return None };
    let par = game.level.par(cx);
    let win = DailyWin { medal: game.session().medal(par), moves: Some(game.session().moves()), par };
    if win.medal == Medal::None || !game.level.is_under_own_rules() {
        return None;
    }
    cx.library.note_daily_won(recipe.kind(), day, Day::today(), win, &mut cx.store);
    Some(cx.library.profile().daily(recipe.kind(), Day::today()).1).filter(|&days| days > 0)
}
