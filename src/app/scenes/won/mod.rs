//! The win screen: the same board, with the result beside it.

mod card;
mod result;

use std::any::Any;

use card::ResultCard;
use result::WinReport;

use super::ending::Ending;
use super::help::HelpPage;
use super::hud::Speech;
use super::playing::Playing;
use super::scene::{Next, Opening, Scene};
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::widgets::KeyHint;
use crate::generate::{Day, Kind, Recipe, random_seed};
use crate::level::Game;
use crate::library::{LevelRef, Source};
use crate::messages;
use crate::sound::Tune;

/// Where Enter leads.
enum Onward {
    Level(LevelRef),
    Puzzle(Recipe),
    Ending(Game),
    Back,
}

pub struct Won {
    pub playing: Box<Playing>,
    onward: Onward,
    /// The days in a row, if this was a daily puzzle.
    streak: Option<usize>,
}

impl Won {
    pub fn new(playing: Box<Playing>, cx: &mut Context) -> Won {
        let level_ref = &playing.level_ref;
        let was_solved = playing.before.is_some_and(|before| before.solved_unpeeked);
        let mut streak = None;
        let onward = match (&level_ref.pack.source, level_ref.next()) {
            (&Source::Campaign(game), next) => {
                match (level_ref.pack.unsolved_from(level_ref.index + 1, &mut cx.store), next) {
                    (None, next) if !was_solved && playing.is_under_own_rules() || next.is_none() => {
                        Onward::Ending(game)
                    }
                    (_, Some(next)) => Onward::Level(next),
                    (unsolved, None) => Onward::Level(LevelRef { index: unsolved.unwrap_or(0), ..level_ref.clone() }),
                }
            }
            (&Source::Puzzle { recipe, day }, _) => {
                if let Some(day) = day.filter(|_| level_ref.pack.is_solved(level_ref.index, &mut cx.store)) {
                    cx.library.note_daily_won(recipe.kind(), day, &mut cx.store);
                    streak = Some(cx.library.profile().daily(recipe.kind(), Day::today()).1);
                }
                Onward::Puzzle(recipe)
            }
            (_, next) => next.map_or(Onward::Back, Onward::Level),
        };
        Won { playing, onward, streak }
    }

    fn message(&self) -> Notice {
        self.playing
            .status
            .notice()
            .unwrap_or_else(|| Notice::new(Tone::Good, messages::won(self.playing.session().moves())))
    }

    /// Worked out for each frame, because par may be proven after the win.
    fn report(&self, cx: &mut Context) -> WinReport {
        let stored = cx.store.summary(self.playing.id).filter(|_| !self.playing.is_trial());
        WinReport::new(&self.playing, self.playing.par(cx), stored, self.streak)
    }

    fn onward_label(&self) -> &'static str {
        match self.onward {
            Onward::Level(_) => "Next level",
            Onward::Puzzle(_) => "Another",
            Onward::Ending(_) => "The ending",
            Onward::Back if self.playing.is_trial() => "Editor",
            Onward::Back => "Menu",
        }
    }
}

impl Scene for Won {
    fn name(&self) -> &'static str {
        "won"
    }

    fn tune(&self) -> Option<Tune> {
        self.playing.tune()
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Play
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.playing.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if action != Action::Command(Command::Confirm) {
            return self.playing.apply(action, cx);
        }
        match self.onward {
            Onward::Level(ref level_ref) => Next::Play(level_ref.clone(), Opening::Resume),
            Onward::Puzzle(mut recipe) => {
                let (Recipe::Graded { seed, .. } | Recipe::Maze { seed, .. }) = &mut recipe;
                *seed = random_seed();
                Next::Generate(recipe, None)
            }
            Onward::Ending(game) => Next::Replace(Box::new(Ending::new(game, cx))),
            Onward::Back => Next::Back,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        let report = self.report(cx);
        let back = (!matches!(self.onward, Onward::Back)).then(|| self.playing.way_back());
        let onward = KeyHint::new(Command::Confirm, self.onward_label()).urgent(true);
        let again = [KeyHint::of(Command::Undo), KeyHint::new(Command::Restart, "Play again")];
        let buttons: Vec<KeyHint> = again.into_iter().chain(back).chain([onward]).collect();
        let layout =
            self.playing.hud(buttons.clone(), Speech::Notice(self.message()), cx).lay_out(canvas, &self.playing.view);
        self.playing.draw_board(canvas, layout.board);
        let age = self.playing.view.celebration(self.playing.session());
        let card = ResultCard { report: &report, prize: self.playing.guide().prize, age };
        match self.playing.hud(buttons, Speech::Notice(self.message()), cx).draw(canvas, &layout) {
            Some(sides) => card.draw_beside(canvas, sides.right),
            None => card.draw_over(canvas, layout.board),
        }
    }

    fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        self.playing.advance(elapsed, cx)
    }

    fn pace(&self) -> Pace {
        self.playing.pace()
    }

    fn help(&self, cx: &Context) -> Option<HelpPage> {
        self.playing.help(cx)
    }

    fn puzzle_kind(&self) -> Kind {
        self.playing.kind()
    }
}

/// Whether this is the playing scene of a game that is won, or the win screen of one that no longer is.
pub fn is_out_of_date(scene: &dyn Scene) -> bool {
    let scene: &dyn Any = scene;
    scene.downcast_ref::<Playing>().is_some_and(|playing| playing.session().is_won())
        || scene.downcast_ref::<Won>().is_some_and(|won| !won.playing.session().is_won())
}

/// The other of the two, for a scene that `is_out_of_date`.
pub fn brought_up_to_date(scene: Box<dyn Scene>, cx: &mut Context) -> Box<dyn Scene> {
    match (scene as Box<dyn Any>).downcast::<Playing>() {
        Ok(playing) => Box::new(Won::new(playing, cx)),
        Err(other) => other.downcast::<Won>().expect("only these two go out of date").playing,
    }
}
