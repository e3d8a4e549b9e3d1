//! What a scene can ask of the shell, and what a dialog that it opens must do.

use std::path::PathBuf;

use super::Scene;
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::generate::{Day, GenerateError, Kind, Recipe};
use crate::library::{LevelRef, Pack};
use crate::session::SavedGame;
use crate::wording::{Worded, say, sentence};

/// What to do with the game that a save file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Load,
    /// Go on from the stored progress, and use the save only where there is none.
    Resume,
}

/// Where an action leads.
pub enum Next {
    Stay,
    /// The scene has no use for the command. Help, settings, open, paste and new puzzle work this way.
    Pass,
    /// Opens the menu of all that can be done just now.
    Actions,
    /// Stays, and shows this.
    Say(Notice),
    Push(Scene),
    Replace(Scene),
    Back,
    /// Closes the scene, and shows this in the one under it.
    BackSaying(Notice),
    /// Closes the scene, and has the game under it go on from this.
    BackLoading(SavedGame),
    /// Closes reverse play, and has the forward game win with this.
    BackJoining(SavedGame),
    /// Closes the scene, and has the game under it show the solution that this command asked for.
    BackShowing(Command),
    /// Leaves only the picker under it, unless it is the editor's test play.
    Play(LevelRef, Opening),
    /// Plays a pack's only level, or lists its several.
    Show(Box<Pack>),
    /// Adds a folder of collections to the library, and opens anything else as `List` does.
    Open(PathBuf, Opening),
    /// Opens a file or a folder as one collection, and plays the level of this index if it has one.
    List(PathBuf, Option<usize>, Opening),
    Generate(Recipe, Option<Day>),
}

impl Next {
    pub fn dialog(dialog: impl Dialog + 'static) -> Next {
        Next::Push(Scene::Dialog(Box::new(dialog)))
    }

    pub fn daily(kind: Kind) -> Next {
        Next::Generate(Recipe::daily(kind, Day::today()), Some(Day::today()))
    }

    /// Plays the level or the puzzle code on the clipboard.
    pub fn paste(cx: &mut Context) -> Next {
        Next::pasted(&cx.clipboard.get().unwrap_or_default())
    }

    /// The error is what to tell the player.
    pub fn pasted_pack(text: &str) -> Result<Pack, String> {
        Pack::pasted(text).map_err(|problem| problem.describe(&say!("clipboard-as-file")))
    }

    pub fn pasted(text: &str) -> Next {
        let why = match (Next::pasted_pack(text), Recipe::from_code(text)) {
            (Ok(pack), _) => return Next::Show(Box::new(pack)),
            (_, Ok(recipe)) => return Next::Generate(recipe, None),
            _ if text.trim().is_empty() => {
                say!("paste-nothing")
            }
            (Err(why), Err(GenerateError::NotACode)) => why,
            // Most short words pass for a mistyped code, but every real one has a digit.
            (Err(why), _) if !text.contains(|letter: char| letter.is_ascii_digit()) => why,
            (_, Err(why)) => sentence(&why.words()),
        };
        Next::Say(Notice::new(Tone::Trouble, why))
    }
}

/// A box over a screen, opened with `Next::dialog`. Each method means what that of `Scene` does.
pub trait Dialog {
    fn name(&self) -> &'static str;

    fn key_map(&self) -> KeyMap;

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next;

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    fn advance(&mut self, _elapsed: f32, _cx: &mut Context) -> (bool, Next) {
        (false, Next::Stay)
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn status(&mut self) -> Option<&mut StatusLine> {
        None
    }

    fn may_repeat(&self, _command: Command) -> bool {
        true
    }
}
