//! The screens. Each takes actions in `apply`, time in `advance`, and lays itself out in `draw`.

mod browser;
mod editor;
mod ending;
mod farewell;
mod help;
mod new_puzzle;
mod options;
mod picker;
mod playing;
mod rename;
mod watching;
mod won;

use std::path::PathBuf;

pub use browser::Browser;
pub use editor::Editor;
pub use ending::Ending;
pub use farewell::Farewell;
pub use help::{Help, Sheet};
pub use new_puzzle::NewPuzzle;
pub use options::Options;
pub use picker::Picker;
pub use playing::Playing;
pub use rename::Rename;
pub use watching::Watching;
pub use won::Won;

use crate::app::context::{Context, Tone};
use crate::app::games::guide;
use crate::app::input::action::Action;
use crate::app::input::keys::Chord;
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::generate::{Day, GenerateError, Kind, Recipe};
use crate::library::{LevelRef, Pack};
use crate::words::sentence;

pub enum Scene {
    Picker(Picker),
    Playing(Box<Playing>),
    Won(Won),
    Watching(Box<Watching>),
    Ending(Ending),
    Editor(Box<Editor>),
    Options(Options),
    Browser(Browser),
    NewPuzzle(NewPuzzle),
    Rename(Rename),
    Help(Help),
    Quit(Farewell),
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
    /// The scene has no use for the action. Help, settings, open, paste, new puzzle and quit work this way.
    Pass,
    Push(Box<Scene>),
    Replace(Box<Scene>),
    Back,
    /// Closes a dialog, and presses a key in the scene under it.
    BackThen(Chord),
    /// Leaves only the picker under it, unless it is the editor's test play.
    Play(LevelRef, Opening),
    /// Plays a pack's only level, or lists its several.
    Show(Box<Pack>),
    Open(PathBuf, Opening),
    Generate(Recipe, Option<Day>),
    Quit,
}

impl Next {
    pub fn push(scene: Scene) -> Next {
        Next::Push(Box::new(scene))
    }

    pub fn daily(kind: Kind) -> Next {
        Next::Generate(Recipe::daily(kind, Day::today()), Some(Day::today()))
    }

    /// Plays the level or the puzzle code on the clipboard.
    pub fn paste(cx: &mut Context) -> Next {
        let text = cx.clipboard.get().unwrap_or_default();
        Next::pasted(&text, cx)
    }

    fn pasted(text: &str, cx: &mut Context) -> Next {
        let why = match (Pack::pasted(text), Recipe::from_code(text)) {
            (Ok(pack), _) => return Next::Show(Box::new(pack)),
            (_, Ok(recipe)) => return Next::Generate(recipe, None),
            _ if text.trim().is_empty() => {
                "The clipboard holds no text. Copy a level or a puzzle code first.".to_owned()
            }
            (Err(why), Err(GenerateError::NotACode)) => why,
            // Most short words pass for a mistyped code, but every real one has a digit.
            (Err(why), _) if !text.contains(|letter: char| letter.is_ascii_digit()) => why,
            (_, Err(why)) => sentence(&why.to_string()),
        };
        cx.say(Tone::Trouble, why);
        Next::Stay
    }
}

impl Scene {
    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match self {
            Scene::Picker(scene) => scene.apply(action, cx),
            Scene::Playing(scene) => scene.apply(action, cx),
            Scene::Won(scene) => scene.apply(action, cx),
            Scene::Watching(scene) => scene.apply(action, cx),
            Scene::Ending(scene) => scene.apply(action),
            Scene::Editor(scene) => scene.apply(action, cx),
            Scene::Options(scene) => scene.apply(action, cx),
            Scene::Browser(scene) => scene.apply(action, cx),
            Scene::NewPuzzle(scene) => scene.apply(action, cx),
            Scene::Rename(scene) => scene.apply(action, cx),
            Scene::Help(scene) => scene.apply(action, cx),
            Scene::Quit(scene) => scene.apply(action),
        }
    }

    /// Lets time pass and takes workers' answers. True if there is something new to draw.
    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        match self {
            Scene::Playing(scene) => scene.advance(elapsed, cx),
            Scene::Won(scene) => scene.playing.advance(elapsed, cx),
            Scene::Watching(scene) => (scene.advance(elapsed, cx), Next::Stay),
            Scene::Ending(scene) => (scene.advance(elapsed), Next::Stay),
            Scene::Editor(scene) => (scene.advance(elapsed, cx), Next::Stay),
            Scene::Browser(scene) => scene.advance(elapsed, cx),
            Scene::Quit(scene) => (false, scene.advance(elapsed)),
            Scene::Picker(_) | Scene::Options(_) | Scene::NewPuzzle(_) | Scene::Rename(_) | Scene::Help(_) => {
                (false, Next::Stay)
            }
        }
    }

    pub fn pace(&self) -> Pace {
        match self {
            Scene::Playing(scene) => scene.pace(),
            Scene::Won(scene) => scene.playing.pace(),
            Scene::Watching(scene) => scene.pace(),
            Scene::Ending(scene) => scene.pace(),
            Scene::Editor(scene) => scene.pace(),
            Scene::Browser(scene) => scene.pace(),
            Scene::Quit(_) => Pace::Waiting,
            Scene::Picker(_) | Scene::Options(_) | Scene::NewPuzzle(_) | Scene::Rename(_) | Scene::Help(_) => {
                Pace::Still
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        match self {
            Scene::Picker(scene) => scene.draw(canvas, cx),
            Scene::Playing(scene) => scene.draw(canvas, cx),
            Scene::Won(scene) => scene.draw(canvas, cx),
            Scene::Watching(scene) => scene.draw(canvas),
            Scene::Ending(scene) => scene.draw(canvas),
            Scene::Editor(scene) => scene.draw(canvas, cx),
            Scene::Options(scene) => scene.draw(canvas, cx),
            Scene::Browser(scene) => scene.draw(canvas, cx),
            Scene::NewPuzzle(scene) => scene.draw(canvas, cx),
            Scene::Rename(scene) => scene.draw(canvas, cx),
            Scene::Help(scene) => scene.draw(canvas),
            Scene::Quit(scene) => scene.draw(canvas),
        }
    }

    /// Whether it is drawn over the scene before it.
    pub fn is_dialog(&self) -> bool {
        matches!(self, Scene::Browser(_) | Scene::NewPuzzle(_) | Scene::Rename(_) | Scene::Help(_) | Scene::Quit(_))
    }

    /// The scene over this one has closed.
    pub fn resume(&mut self, cx: &mut Context) {
        if let Scene::Picker(picker) = self {
            picker.resume(cx);
        }
    }

    pub fn help(&self, cx: &Context) -> Option<Sheet> {
        match self {
            Scene::Picker(scene) => Some(scene.help(cx)),
            Scene::Playing(scene) => Some(scene.help(cx)),
            Scene::Won(scene) => Some(scene.playing.help(cx)),
            Scene::Editor(scene) => Some(scene.help(cx)),
            _ => None,
        }
    }

    /// The kind of puzzle to offer from here.
    pub fn kind(&self) -> Kind {
        match self {
            Scene::Picker(scene) => scene.kind(),
            Scene::Playing(scene) => scene.kind(),
            Scene::Won(scene) => scene.playing.kind(),
            _ => Kind::Mover,
        }
    }

    pub fn is_unsettled(&self) -> bool {
        match self {
            Scene::Playing(playing) => playing.session().is_won(),
            Scene::Won(won) => !won.playing.session().is_won(),
            _ => false,
        }
    }

    pub fn settled(self, cx: &mut Context) -> Scene {
        match self {
            Scene::Playing(playing) => Scene::Won(Won::new(playing, cx)),
            Scene::Won(won) => Scene::Playing(won.playing),
            other => other,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Scene::Picker(_) => "picker",
            Scene::Playing(_) => "playing",
            Scene::Won(_) => "won",
            Scene::Watching(_) => "watching",
            Scene::Ending(_) => "ending",
            Scene::Editor(_) => "editor",
            Scene::Options(_) => "settings",
            Scene::Browser(_) => "browser",
            Scene::NewPuzzle(_) => "new puzzle",
            Scene::Rename(_) => "rename",
            Scene::Help(_) => "help",
            Scene::Quit(_) => "quit",
        }
    }

    /// What the scene's message slot holds.
    pub fn message(&self, cx: &Context) -> Option<String> {
        let notice = match self {
            Scene::Playing(scene) => scene.message(cx),
            Scene::Won(scene) => Some(scene.message(cx)),
            Scene::Editor(scene) => scene.message(cx),
            Scene::Quit(scene) => return Some(scene.text.clone()),
            _ => cx.notice.clone(),
        };
        notice.map(|notice| notice.text)
    }
}
