//! The win screen: the same board, with the result beside it.

use super::playing::hud::Hud;
use super::{Ending, Next, Opening, Playing, Scene};
use crate::app::context::{Context, Notice, Tone};
use crate::app::geometry::Rect;
use crate::app::input::action::Action;
use crate::app::input::keys::{Chord, Command};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, Style, Theme};
use crate::app::ui::widgets::{self, KeyHint};
use crate::generate::{Day, Recipe, random_seed};
use crate::level::Game;
use crate::library::{LevelRef, Source};
use crate::messages;
use crate::session::Medal;
use crate::words::count;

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
    /// The fewest moves before this win.
    earlier_best: Option<u64>,
    /// The days in a row, if this was a daily puzzle.
    streak: Option<usize>,
}

impl Won {
    pub fn new(playing: Box<Playing>, cx: &mut Context) -> Won {
        let spot = &playing.spot;
        let was_solved = playing.before.is_some_and(|before| before.solved_unpeeked);
        let mut streak = None;
        let onward = match (&spot.pack.source, spot.next()) {
            (&Source::Campaign(game), next) => match (spot.pack.unsolved_from(spot.index + 1, &mut cx.store), next) {
                (None, next) if !was_solved && playing.session().level().board.game() == game || next.is_none() => {
                    Onward::Ending(game)
                }
                (_, Some(next)) => Onward::Level(next),
                (unsolved, None) => Onward::Level(LevelRef { index: unsolved.unwrap_or(0), ..spot.clone() }),
            },
            (&Source::Puzzle { recipe, day }, _) => {
                if let Some(day) = day.filter(|_| spot.pack.is_solved(spot.index, &mut cx.store)) {
                    cx.library.note_daily_won(recipe.kind(), day, &mut cx.store);
                    streak = Some(cx.library.profile().daily(recipe.kind(), Day::today()).1);
                }
                Onward::Puzzle(recipe)
            }
            (_, next) => next.map_or(Onward::Back, Onward::Level),
        };
        Won { earlier_best: playing.before.and_then(|before| before.best_moves), playing, onward, streak }
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        if action != Action::Key(Chord::ENTER) {
            return self.playing.apply(action, cx);
        }
        match self.onward {
            Onward::Level(ref spot) => Next::Play(spot.clone(), Opening::Resume),
            Onward::Puzzle(mut recipe) => {
                let (Recipe::Graded { seed, .. } | Recipe::Maze { seed, .. }) = &mut recipe;
                *seed = random_seed();
                Next::Generate(recipe, None)
            }
            Onward::Ending(game) => Next::Replace(Box::new(Scene::Ending(Ending::new(game, cx)))),
            Onward::Back => Next::Back,
        }
    }

    pub fn message(&self, cx: &Context) -> Notice {
        cx.notice.clone().unwrap_or_else(|| Notice::new(Tone::Good, messages::won(self.playing.session().moves())))
    }

    /// What this attempt earns by itself.
    fn medal(&self) -> Medal {
        self.playing.session().medal(self.playing.coaching.par)
    }

    fn badge(&self, theme: &Theme) -> Option<(Sprite, Color)> {
        match self.medal() {
            Medal::Par => Some((Sprite::Star, theme.accent)),
            Medal::Solved => Some((Sprite::Tick, theme.good)),
            Medal::None => None,
        }
    }

    /// A title, and a sentence or two.
    fn verdict(&self) -> (&'static str, String) {
        let session = self.playing.session();
        let (title, mut words) = match (self.medal(), &self.playing.mark, self.playing.coaching.par) {
            (Medal::Par, Some(mark), _) => ("A star!", format!("You did what it asks: {mark}.")),
            (Medal::Par, None, _) => ("A star!", "That is par: it cannot be done in fewer moves.".to_owned()),
            (Medal::None, ..) => ("Cheese found", "You peeked at the walls, so there is no medal.".to_owned()),
            _ if session.aids().hinted => ("Solved", "Hints helped. The star is for a win without them.".to_owned()),
            (_, Some(mark), _) => ("Solved", format!("The star asks for {mark}.")),
            (_, _, Some(par)) => ("Solved", format!("Win in {} for the star.", count(par, "move"))),
            _ => ("Solved", self.playing.guide().achievement.to_owned()),
        };
        match (self.streak, self.earlier_best) {
            (Some(days), _) => words += &format!(" Your streak: {}.", count(days, "day")),
            (_, Some(best)) if (session.history().len() as u64) < best => {
                words += &format!(" A new best, down from {best}.")
            }
            (_, Some(best)) if (session.history().len() as u64) > best => words += &format!(" Your best is {best}."),
            _ => {}
        }
        (title, words)
    }

    fn onward_label(&self) -> &'static str {
        match self.onward {
            Onward::Level(_) => "Next level",
            Onward::Puzzle(_) => "Another puzzle",
            Onward::Ending(_) => "The ending",
            Onward::Back if self.playing.is_trial() => "Back to the editor",
            Onward::Back => "Back to the menu",
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (title, words) = self.verdict();
        let hint = |command: Command| KeyHint::command(&cx.settings.keys, command);
        let hints = if canvas.is_narrow() {
            let again = KeyHint::new(cx.key(Command::Restart), "Play again");
            let more = KeyHint::new(cx.key(Command::Help), "More");
            let back = (!matches!(self.onward, Onward::Back)).then(|| self.playing.way_back());
            let onward = KeyHint::new(Chord::ENTER, self.onward_label()).urgent(true);
            [onward, again, hint(Command::Undo)].into_iter().chain(back).chain([more]).collect()
        } else {
            [Command::Undo, Command::Best, Command::Solution, Command::Save, Command::Help, Command::Quit]
                .map(hint)
                .into()
        };
        let line = format!("{} {words}", crate::words::sentence(title));
        let hud = Hud {
            facts: self.playing.facts(),
            session: self.playing.session(),
            hints,
            notice: Some(self.message(cx)),
            line: &line,
            badge: self.badge(canvas.theme),
        };
        let places = hud.draw(canvas);
        if let Some(side) = places.side {
            self.draw_result(canvas, side, title, &words, cx);
        }
        self.playing.draw_board(canvas, places.board);
    }

    fn draw_result(&self, canvas: &mut Canvas, mut side: Rect, title: &str, words: &str, cx: &Context) {
        let theme = canvas.theme;
        let mut buttons = vec![(self.onward_label(), Chord::ENTER), ("Play again", cx.key(Command::Restart))];
        buttons.extend((!matches!(self.onward, Onward::Back)).then_some(("Menu", Chord::ESCAPE)));
        let card = side.cut_top(256.0 + 48.0 * buttons.len() as f32);
        widgets::panel(canvas, card);
        let mut inside = card.inset(20.0, 20.0);
        for (label, chord) in buttons.into_iter().rev() {
            widgets::button(canvas, inside.cut_bottom(40.0), label, chord, chord == Chord::ENTER);
            inside.cut_bottom(8.0);
        }
        canvas.paragraph(words, Style::SMALL, theme.quiet, inside.cut_bottom(64.0), Align::Centre);
        canvas.centred(title, Style::TITLE, theme.text, inside.cut_bottom(40.0));
        let badge = inside.inset(0.0, 8.0).centred(80.0, 80.0);
        let (sprite, color) = self.badge(theme).unwrap_or((Sprite::Cheese, Color::WHITE));
        widgets::icon(canvas, sprite, badge, color);
    }
}
