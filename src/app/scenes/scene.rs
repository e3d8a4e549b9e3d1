//! What every screen can do, and what it can ask of the shell.

use std::any::Any;
use std::path::PathBuf;

use super::help::HelpPage;
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::generate::{Day, GenerateError, Kind, Recipe};
use crate::library::{LevelRef, Pack};
use crate::session::SavedGame;
use crate::sound::Tune;
use crate::wording::Worded;
use crate::words::sentence;

/// A screen or a dialog. A new one implements the first four methods, and another scene opens it with `Next::push`.
pub trait Scene: Any {
    /// Its name in the trace.
    fn name(&self) -> &'static str;

    /// What the keys mean just now.
    fn key_map(&self) -> KeyMap;

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next;

    /// Lays the scene out once, both to be seen and to be clicked.
    fn draw(&mut self, canvas: &mut Canvas, cx: &mut Context);

    /// Lets time pass and takes workers' answers. True if there is something new to draw.
    fn advance(&mut self, _elapsed: f32, _cx: &mut Context) -> (bool, Next) {
        (false, Next::Stay)
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    /// The line that the scene draws its messages from. With none, the shell shows them in a banner.
    fn status(&mut self) -> Option<&mut StatusLine> {
        None
    }

    /// Asked after a command was applied: whether holding its key may do it again.
    fn may_repeat(&self, _command: Command) -> bool {
        true
    }

    /// Whether it is drawn over the scene before it.
    fn is_dialog(&self) -> bool {
        false
    }

    fn help(&self, _cx: &Context) -> Option<HelpPage> {
        None
    }

    /// The kind of puzzle to offer from here.
    fn puzzle_kind(&self) -> Kind {
        Kind::Mover
    }

    /// Its music. With none, that of the scene under it goes on.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// Goes on from a saved game that was chosen in a dialog over it.
    fn load_game(&mut self, _game: &SavedGame, _cx: &mut Context) {}

    /// The moves of a game under way, which quitting would forfeit.
    fn moves_at_stake(&self) -> Option<u64> {
        None
    }
}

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
    /// Stays, and shows this.
    Say(Notice),
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    Back,
    /// Closes the scene, and shows this in the one under it.
    BackSaying(Notice),
    /// Closes the scene, and has the game under it go on from this.
    BackLoading(SavedGame),
    /// Leaves only the picker under it, unless it is the editor's test play.
    Play(LevelRef, Opening),
    /// Plays a pack's only level, or lists its several.
    Show(Box<Pack>),
    Open(PathBuf, Opening),
    Generate(Recipe, Option<Day>),
    /// Ends the program with no further question.
    Exit,
}

impl Next {
    pub fn push(scene: impl Scene) -> Next {
        Next::Push(Box::new(scene))
    }

    pub fn daily(kind: Kind) -> Next {
        Next::Generate(Recipe::daily(kind, Day::today()), Some(Day::today()))
    }

    /// Plays the level or the puzzle code on the clipboard.
    pub fn paste(cx: &mut Context) -> Next {
        Next::pasted(&cx.clipboard.get().unwrap_or_default())
    }

    pub fn pasted(text: &str) -> Next {
        let why = match (Pack::pasted(text), Recipe::from_code(text)) {
            (Ok(pack), _) => return Next::Show(Box::new(pack)),
            (_, Ok(recipe)) => return Next::Generate(recipe, None),
            _ if text.trim().is_empty() => {
                "The clipboard holds no text. Copy a level or a puzzle code first.".to_owned()
            }
            (Err(why), Err(GenerateError::NotACode)) => why,
            // Most short words pass for a mistyped code, but every real one has a digit.
            (Err(why), _) if !text.contains(|letter: char| letter.is_ascii_digit()) => why,
            (_, Err(why)) => sentence(&why.words()),
        };
        Next::Say(Notice::new(Tone::Trouble, why))
    }
}
