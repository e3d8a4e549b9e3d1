//! Asking for a name: of one of "My levels", a set, a snapshot or a solution.

use std::path::PathBuf;

use super::next::{Dialog, Next};
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{StatusLine, Tone};
use crate::app::ui::widgets::{DialogFrame, Field};
use crate::level::PuzzleId;
use crate::session::{GamesChange, SavedGame};
use crate::store::MyLevels;
use crate::wording::say;

/// Gives the name. The error is for the player, who can then try another.
type Naming = Box<dyn Fn(&str, &mut Context) -> Result<(), String>>;

/// The words of the dialog.
pub struct NameQuestion {
    pub heading: String,
    /// What stands in the empty field.
    pub placeholder: String,
    /// The answer to an empty name.
    pub refusal: String,
    pub remark: String,
    pub button: String,
}

impl NameQuestion {
    pub fn for_name(heading: String, remark: String, button: String) -> NameQuestion {
        NameQuestion { heading, placeholder: say!("rename-name"), refusal: say!("rename-name-first"), remark, button }
    }
}

pub struct Rename {
    question: NameQuestion,
    name: Field,
    naming: Naming,
    status: StatusLine,
}

impl Rename {
    pub fn asking(
        question: NameQuestion,
        suggestion: &str,
        naming: impl Fn(&str, &mut Context) -> Result<(), String> + 'static,
    ) -> Rename {
        Rename {
            question,
            name: Field::suggesting(suggestion),
            naming: Box::new(naming),
            status: StatusLine::default(),
        }
    }

    /// For one of "My levels".
    pub fn new(path: PathBuf, title: &str) -> Rename {
        let question = NameQuestion {
            heading: say!("rename-level"),
            placeholder: say!("rename-title"),
            refusal: say!("rename-title-first"),
            remark: say!("rename-level-remark"),
            button: say!("rename-button"),
        };
        Rename::asking(question, title, move |title, cx| {
            MyLevels::new(cx.store.root()).rename(&path, title).map_err(|problem| problem.describe(title))
        })
    }

    pub fn of_game(puzzle: PuzzleId, game: SavedGame) -> Rename {
        let heading = say!("rename-game", is_snapshot = game.is_snapshot());
        let question = NameQuestion::for_name(heading, say!("rename-game-remark"), say!("rename-game-button"));
        Rename::asking(question, &game.name.clone(), move |name, cx| {
            let named = SavedGame { name: name.to_owned(), ..game.clone() };
            cx.store.change_games(puzzle, vec![GamesChange::Rename(named)]);
            Ok(())
        })
    }
}

impl Dialog for Rename {
    fn name(&self) -> &'static str {
        "rename"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Text
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let name = self.name.text().trim();
        match action {
            Action::Command(Command::Back) => return Next::Back,
            Action::Command(Command::Confirm) if name.is_empty() => {
                self.status.say(Tone::Trouble, &self.question.refusal)
            }
            Action::Command(Command::Confirm) => match (self.naming)(name, cx) {
                Ok(()) => return Next::Back,
                Err(why) => self.status.say(Tone::Trouble, why),
            },
            Action::Command(command) if self.name.apply(command, &mut cx.clipboard) => self.status.clear(),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let body = DialogFrame::new(&self.question.heading, 460.0, 40.0)
            .remark(&self.question.remark)
            .notice(self.status.notice())
            .buttons(&[(self.question.button.clone(), Command::Confirm), (say!("rename-cancel"), Command::Back)])
            .draw(canvas);
        self.name.draw(canvas, body, &self.question.heading, &self.question.placeholder, true, 0);
    }
}
