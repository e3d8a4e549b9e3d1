//! Giving one of "My levels" another title.

use std::path::PathBuf;

use super::scene::{Next, Scene};
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{StatusLine, Tone};
use crate::app::ui::widgets::{DialogFrame, Field};
use crate::store::MyLevels;

pub struct Rename {
    path: PathBuf,
    title: Field,
    status: StatusLine,
}

impl Rename {
    pub fn new(path: PathBuf, title: &str) -> Rename {
        Rename { path, title: Field::suggesting(title), status: StatusLine::default() }
    }
}

impl Scene for Rename {
    fn name(&self) -> &'static str {
        "rename"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Text
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let title = self.title.text().trim();
        match action {
            Action::Command(Command::Back) => return Next::Back,
            Action::Command(Command::Confirm) if title.is_empty() => {
                self.status.say(Tone::Trouble, "Type a title first.")
            }
            Action::Command(Command::Confirm) => match MyLevels::new(cx.store.root()).rename(&self.path, title) {
                Ok(()) => return Next::Back,
                Err(problem) => self.status.say(Tone::Trouble, problem.describe(title)),
            },
            Action::Command(command) if self.title.apply(command, &mut cx.clipboard) => self.status.clear(),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &mut Context) {
        let body = DialogFrame::new("Rename the level", 460.0, 40.0)
            .remark("Its progress stays.")
            .notice(self.status.notice())
            .buttons(&[("Rename", Command::Confirm), ("Cancel", Command::Back)])
            .draw(canvas);
        self.title.draw(canvas, body, "Title", true, 0);
    }
}
