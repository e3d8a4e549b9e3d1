//! Giving one of "My levels" another title.

use std::path::PathBuf;

use super::Next;
use crate::app::context::{Context, Tone};
use crate::app::input::action::Action;
use crate::app::input::keys::Chord;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, Field};
use crate::store::MyLevels;

pub struct Rename {
    path: PathBuf,
    title: Field,
}

impl Rename {
    pub fn new(path: PathBuf, title: &str) -> Rename {
        Rename { path, title: Field::suggesting(title) }
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let title = self.title.text().trim();
        match action {
            Action::Key(Chord::ESCAPE) => return Next::Back,
            Action::Key(Chord::ENTER) if title.is_empty() => cx.say(Tone::Trouble, "Type a title first."),
            Action::Key(Chord::ENTER) => match MyLevels::new(cx.store.root()).rename(&self.path, title) {
                Ok(()) => return Next::Back,
                Err(problem) => cx.say(Tone::Trouble, problem.describe(title)),
            },
            Action::Key(chord) if self.title.edit(chord, cx) => cx.notice = None,
            _ => {}
        }
        Next::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let mut inside = widgets::dialog(canvas, 460.0, 208.0);
        canvas.text("Rename the level", Style::HEADING, canvas.theme.text, inside.cut_top(40.0).offset(0.0, -4.0));
        self.title.draw(canvas, inside.cut_top(40.0), "Title", true, 0);
        let buttons = inside.cut_bottom(40.0);
        widgets::button(canvas, buttons.column(0, 2, 8.0), "Rename", Chord::ENTER, true);
        widgets::button(canvas, buttons.column(1, 2, 8.0), "Cancel", Chord::ESCAPE, false);
        let (text, color) = cx
            .notice
            .as_ref()
            .map_or(("Its progress stays.", canvas.theme.quiet), |notice| (&notice.text, canvas.theme.trouble));
        canvas.paragraph(text, Style::SMALL, color, inside, Align::Left);
    }
}
