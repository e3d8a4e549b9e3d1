//! The last words on quitting a game under way, or with something unsaved.

use super::Scene;
use super::next::{Dialog, Next};
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::pace::Pace;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, seconds};
use crate::app::ui::widgets::DialogFrame;
use crate::wording::say;

/// What the player leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaving {
    /// The moves of the game under way.
    pub moves: Option<u64>,
    /// Whether everything is on the disk.
    pub is_saved: bool,
}

impl Leaving {
    /// The same words serve the window and the terminal. `None` if there is nothing to say.
    pub fn words(self) -> Option<String> {
        match self.moves {
            Some(moves) => Some(say!("forfeited", moves, is_kept = self.is_saved)),
            None if self.is_saved => None,
            None => Some("Your latest progress and changes could not be saved, so they will be lost.".to_owned()),
        }
    }
}

pub struct Farewell {
    leaving: Leaving,
    /// Seconds until it quits by itself, which it does only when all is saved.
    left: f32,
}

impl Farewell {
    pub fn new(leaving: Leaving) -> Farewell {
        Farewell { leaving, left: seconds::FAREWELL }
    }

    /// Enter, pressed from habit, must not throw work away.
    fn quit_button(&self) -> (&'static str, Command) {
        if self.leaving.is_saved { ("Quit now", Command::Confirm) } else { ("Quit anyway", Command::Yes) }
    }
}

impl Dialog for Farewell {
    fn name(&self) -> &'static str {
        "quit"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Command(Command::Back | Command::No) => Next::Back,
            Action::Command(command) if command == self.quit_button().1 => Next::Push(Scene::Quit),
            _ => Next::Stay,
        }
    }

    fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        // The store keeps trying, so the disk may take it all after all.
        let is_saved = cx.store.save_failure().is_none();
        let changed = std::mem::replace(&mut self.leaving.is_saved, is_saved) != is_saved;
        self.left = if is_saved { self.left - elapsed } else { seconds::FAREWELL };
        (changed, if self.left > 0.0 { Next::Stay } else { Next::Push(Scene::Quit) })
    }

    fn pace(&self) -> Pace {
        Pace::of(false, self.leaving.is_saved)
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let stay = if self.leaving.moves.is_some() { "Keep playing" } else { "Stay" };
        let buttons = [self.quit_button(), (stay, Command::Back)];
        let way_out = match self.leaving.moves {
            Some(_) => format!("To keep this game, go back and save it elsewhere with {}.", cx.key(Command::Save)),
            None => "Make room on the disk or allow writing to it, then quit again.".to_owned(),
        };
        let frame = if self.leaving.is_saved {
            DialogFrame::new("See you soon", 500.0, 88.0)
        } else {
            DialogFrame::new("Quit without saving?", 500.0, 88.0).remark(&way_out).usual_answer(1)
        };
        let mut body = frame.buttons(&buttons).draw(canvas);
        canvas.sprite(Sprite::MoverFront, body.cut_left(88.0));
        body.cut_left(16.0);
        let words = self.leaving.words().unwrap_or_else(|| "Everything is saved now.".to_owned());
        canvas.as_message(|canvas| canvas.paragraph(&words, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}
