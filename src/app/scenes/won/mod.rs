//! The win screen: the same board, with the result beside it.

mod card;
mod onward;
mod result;

use card::ResultCard;
use onward::Onward;
use result::WinReport;

use super::hud::Speech;
use super::next::Next;
use super::playing::Playing;
use crate::app::context::Context;
use crate::app::input::{Action, Command};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::widgets::KeyHint;
use crate::generate::Day;
use crate::library::{Address, DailyWin, Source};
use crate::session::Medal;
use crate::wording::moves;

pub struct Won {
    pub playing: Box<Playing>,
    onward: Onward,
    /// The days in a row, if this was a daily puzzle.
    streak: Option<usize>,
    /// What the client says after the first win of a room of the town. The card then has the congratulations.
    story: Option<&'static str>,
}

impl Won {
    pub fn new(playing: Box<Playing>, cx: &mut Context) -> Won {
        Won {
            onward: Onward::after(&playing, cx),
            streak: note_daily_win(&playing, cx),
            story: story_line(&playing, cx),
            playing,
        }
    }

    fn congratulations(&self) -> String {
        moves::won(self.playing.session().moves())
    }

    fn message(&self) -> Notice {
        let words = self.story.map_or_else(|| self.congratulations(), str::to_owned);
        self.playing.status.notice().unwrap_or_else(|| Notice::new(Tone::Good, words))
    }

    /// Worked out for each frame, because par may be proven after the win.
    fn report(&self, cx: &Context) -> WinReport {
        let stored = cx.store.known_summary(self.playing.id).filter(|_| !self.playing.is_trial());
        WinReport::new(&self.playing, self.playing.par(cx), stored, self.streak)
            .with_records(&self.playing.records_before, &self.playing.records(cx))
    }

    fn onward_label(&self) -> &'static str {
        self.onward.label(&self.playing)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if action != Action::Command(Command::Confirm) {
            return self.playing.apply(action, cx);
        }
        self.onward.follow(cx)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let report = self.report(cx);
        let back = (!matches!(self.onward, Onward::Back)).then(|| self.playing.way_back());
        let onward = KeyHint::new(Command::Confirm, self.onward_label()).urgent(true);
        let again = [KeyHint::of(Command::Undo), KeyHint::new(Command::Restart, "Play again")];
        let is_at_par = self.playing.par(cx).is_some_and(|par| self.playing.session().moves() <= par);
        let improve = (!is_at_par).then(|| KeyHint::new(Command::Improve, "Improve"));
        let buttons: Vec<KeyHint> = again.into_iter().chain(improve).chain(back).chain([onward]).collect();
        let layout =
            self.playing.hud(buttons.clone(), Speech::Notice(self.message()), cx).lay_out(canvas, &self.playing.view);
        self.playing.draw_board(canvas, layout.board);
        let age = self.playing.view.celebration(self.playing.session());
        let congratulations = self.story.map(|_| self.congratulations());
        let card = ResultCard { report: &report, congratulations, prize: self.playing.guide().prize, age };
        match self.playing.hud(buttons, Speech::Notice(self.message()), cx).draw(canvas, &layout) {
            Some(sides) => card.draw_beside(canvas, sides.right),
            None => card.draw_over(canvas, layout.board),
        }
    }
}

/// The story goes on with each main room won, so it is told in order whichever room comes first.
fn story_line(playing: &Playing, cx: &mut Context) -> Option<&'static str> {
    let building = playing.level_ref.building().filter(|_| playing.is_first_win())?;
    let town = cx.library.town(&mut cx.store);
    let required = town.required(Address::Building(building));
    match playing.level_ref.index.checked_sub(required.end) {
        Some(extra) => building.client().on_extra_rooms.get(extra).copied(),
        None if cx.library.profile().has_celebrated(building.key()) => None,
        None => building.client().story.get(town.count(required, Medal::Tick).checked_sub(1)?).copied(),
    }
}

/// Returns the days in a row, if this was a daily job and there is a streak.
fn note_daily_win(playing: &Playing, cx: &mut Context) -> Option<usize> {
    let Source::Puzzle { recipe, day: Some(day) } = playing.level_ref.pack.source else { return None };
    let par = playing.par(cx);
    let win = DailyWin { medal: playing.session().medal(par), moves: Some(playing.session().moves()), par };
    if win.medal == Medal::None || !playing.is_under_own_rules() {
        return None;
    }
    cx.library.note_daily_won(recipe.kind(), day, Day::today(), win, &mut cx.store);
    Some(cx.library.profile().daily(recipe.kind(), Day::today()).1).filter(|&days| days > 0)
}
