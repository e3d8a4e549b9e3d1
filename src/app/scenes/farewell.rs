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
            None => Some(say!("quit-unsaved")),
        }
    }
}

pub struct Farewell {
    leaving: Leaving,
    /// It waits for an answer, even with all saved.
    is_question: bool,
    /// Otherwise, the seconds until it quits by itself, which it does only when all is saved.
    left: f32,
}

impl Farewell {
    pub fn new(leaving: Leaving, is_question: bool) -> Farewell {
        Farewell { leaving, is_question, left: seconds::FAREWELL }
    }

    fn is_counting_down(&self) -> bool {
        self.leaving.is_saved && !self.is_question
    }

    /// Enter, pressed from habit, must not throw work away.
    fn quit_command(&self) -> Command {
        if self.leaving.is_saved { Command::Confirm } else { Command::Yes }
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
            Action::Command(command) if command == Command::Yes || command == self.quit_command() => {
                Next::Push(Scene::Quit)
            }
            _ => Next::Stay,
        }
    }

    fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        // The store keeps trying, so the disk may take it all after all.
        let is_saved = cx.store.save_failure().is_none();
        let changed = std::mem::replace(&mut self.leaving.is_saved, is_saved) != is_saved;
        self.left = if self.is_counting_down() { self.left - elapsed } else { seconds::FAREWELL };
        (changed, if self.left > 0.0 { Next::Stay } else { Next::Push(Scene::Quit) })
    }

    fn pace(&self) -> Pace {
        Pace::of(false, self.is_counting_down())
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let Leaving { moves, is_saved } = self.leaving;
        let words = match moves {
            Some(moves) if is_saved && self.is_question => say!("quit-would-forfeit", moves),
            _ => self.leaving.words().unwrap_or_else(|| say!("quit-saved-now")),
        };
        let frame = |title: String, quit: String| {
            let stay = if moves.is_some() { say!("keep-playing") } else { say!("quit-stay") };
            DialogFrame::new(title, 500.0, 88.0).buttons(&[(quit, self.quit_command()), (stay, Command::Back)])
        };
        let frame = if !is_saved {
            let way_out = match moves {
                Some(_) => say!("quit-save-elsewhere", key = cx.key(Command::Save)),
                None => say!("quit-make-room"),
            };
            frame(say!("quit-unsaved-question"), say!("quit-anyway")).remark(way_out).usual_answer(1)
        } else if self.is_question {
            frame(say!("quit-question"), say!("quit-yes"))
        } else {
            frame(say!("quit-farewell"), say!("quit-now"))
        };
        let mut body = frame.draw(canvas);
        canvas.sprite(Sprite::MoverFront, body.cut_left(88.0));
        body.cut_left(16.0);
        canvas.as_message(|canvas| canvas.paragraph(&words, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}
