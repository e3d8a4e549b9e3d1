//! The scene enum. Each screen is an arm of it, with a file or folder of its own.

pub mod browser;
pub mod calendar;
pub mod editor;
pub mod ending;
pub mod farewell;
pub mod fireworks;
pub mod help;
mod hud;
pub mod import_export;
pub mod improving;
mod letters;
pub mod new_puzzle;
pub mod next;
pub mod options;
pub mod picker;
pub mod playing;
pub mod progress_caption;
mod reading;
pub mod rename;
pub mod report;
mod sets;
mod skins;
mod solutions;
pub mod town;
pub mod watching;
pub mod won;

use editor::Editor;
use ending::Ending;
use help::HelpPage;
use improving::Improving;
use next::{Dialog, Next};
use options::Options;
use picker::Picker;
use playing::Playing;
use playing::game::LiveGame;
use playing::reverse::Reversing;
use report::BoardReport;
use watching::Watching;
use won::Won;

use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::pace::Pace;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::StatusLine;
use crate::session::SavedGame;
use crate::sound::Tune;
use crate::wording::say;

/// What the window shows. The shell keeps a stack of these, with the picker at the bottom.
pub enum Scene {
    /// The menu, where a level or a file is chosen.
    Picker(Box<Picker>),
    Playing(Box<Playing>),
    Won(Box<Won>),
    /// Reverse play, over the forward game.
    Reversing(Box<Reversing>),
    Watching(Box<Watching>),
    Improving(Box<Improving>),
    Editor(Box<Editor>),
    Options(Box<Options>),
    Ending(Ending),
    /// Lies over the scene before it.
    Dialog(Box<dyn Dialog>),
    /// The main loop ends here.
    Quit,
}

impl Scene {
    /// A win turns play into the win screen, and undoing it turns that back.
    pub fn following_the_win(self, cx: &mut Context) -> Scene {
        match self {
            Scene::Playing(playing) if playing.game.session().is_won() => Scene::Won(Box::new(Won::new(playing, cx))),
            Scene::Won(won) if !won.playing.game.session().is_won() => Scene::Playing(won.playing),
            unchanged => unchanged,
        }
    }

    /// Its name in the trace.
    pub fn name(&self) -> &'static str {
        match self {
            Scene::Picker(picker) => picker.name(),
            Scene::Playing(_) => "playing",
            Scene::Won(_) => "won",
            Scene::Reversing(_) => "reversing",
            Scene::Watching(_) => "watching",
            Scene::Improving(_) => "improving",
            Scene::Editor(_) => "editor",
            Scene::Options(_) => "settings",
            Scene::Ending(_) => "ending",
            Scene::Dialog(dialog) => dialog.name(),
            Scene::Quit => "quit",
        }
    }

    /// Its name for a screen reader. A dialog goes by its title.
    pub fn spoken_name(&self) -> String {
        match self {
            Scene::Picker(_) => say!("reader-screen-menu"),
            Scene::Playing(playing) => playing.game.level.level_ref.title(),
            Scene::Reversing(reversing) => reversing.game.level.level_ref.title(),
            Scene::Won(_) => say!("reader-screen-won"),
            Scene::Watching(_) => say!("reader-screen-replay"),
            Scene::Improving(_) => Command::Improve.name(),
            Scene::Editor(_) => say!("reader-screen-editor"),
            Scene::Options(_) => Command::Settings.name(),
            Scene::Ending(_) => say!("reader-screen-ending"),
            Scene::Dialog(_) | Scene::Quit => String::new(),
        }
    }

    /// The game on its board, for a screen reader.
    pub fn board_report(&self, cx: &Context) -> Option<BoardReport<'_>> {
        match self {
            Scene::Playing(playing) => Some(playing.report(cx)),
            Scene::Won(won) => Some(won.playing.game.report(cx)),
            Scene::Reversing(reversing) => Some(reversing.report(cx)),
            Scene::Watching(watching) => Some(watching.report()),
            Scene::Picker(_) | Scene::Improving(_) | Scene::Editor(_) | Scene::Options(_) => None,
            Scene::Ending(_) | Scene::Dialog(_) | Scene::Quit => None,
        }
    }

    /// What the keys mean just now.
    pub fn key_map(&self) -> KeyMap {
        match self {
            Scene::Picker(picker) => picker.key_map(),
            Scene::Playing(_) | Scene::Won(_) | Scene::Reversing(_) => KeyMap::Play,
            Scene::Watching(_) | Scene::Improving(_) => KeyMap::Watch,
            Scene::Editor(editor) => editor.key_map(),
            Scene::Options(options) => options.key_map(),
            Scene::Dialog(dialog) => dialog.key_map(),
            Scene::Ending(_) | Scene::Quit => KeyMap::Menu,
        }
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match self {
            Scene::Picker(picker) => picker.apply(action, cx),
            Scene::Playing(playing) => playing.apply(action, cx),
            Scene::Won(won) => won.apply(action, cx),
            Scene::Reversing(reversing) => reversing.apply(action, cx),
            Scene::Watching(watching) => watching.apply(action, cx),
            Scene::Improving(improving) => improving.apply(action, cx),
            Scene::Editor(editor) => editor.apply(action, cx),
            Scene::Options(options) => options.apply(action, cx),
            Scene::Ending(ending) => ending.apply(action),
            Scene::Dialog(dialog) => dialog.apply(action, cx),
            Scene::Quit => Next::Stay,
        }
    }

    /// Lets time pass and takes workers' answers. True if there is something new to draw.
    pub fn advance(&mut self, elapsed: f32, cx: &mut Context) -> (bool, Next) {
        match self {
            Scene::Picker(picker) => picker.advance(elapsed, cx),
            Scene::Playing(playing) => playing.advance(elapsed, cx),
            Scene::Won(won) => won.advance(elapsed, cx),
            Scene::Reversing(reversing) => reversing.advance(elapsed, cx),
            Scene::Watching(watching) => watching.advance(elapsed, cx),
            Scene::Improving(improving) => improving.advance(elapsed, cx),
            Scene::Editor(editor) => editor.advance(elapsed, cx),
            Scene::Ending(ending) => ending.advance(elapsed),
            Scene::Dialog(dialog) => dialog.advance(elapsed, cx),
            Scene::Options(_) | Scene::Quit => (false, Next::Stay),
        }
    }

    /// Lays the scene out once, both to be seen and to be clicked. Painting only reads the services.
    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        match self {
            Scene::Picker(picker) => picker.draw(canvas, cx),
            Scene::Playing(playing) => playing.draw(canvas, cx),
            Scene::Won(won) => won.draw(canvas, cx),
            Scene::Reversing(reversing) => reversing.draw(canvas, cx),
            Scene::Watching(watching) => watching.draw(canvas),
            Scene::Improving(improving) => improving.draw(canvas),
            Scene::Editor(editor) => editor.draw(canvas, cx),
            Scene::Options(options) => options.draw(canvas, cx),
            Scene::Ending(ending) => ending.draw(canvas),
            Scene::Dialog(dialog) => dialog.draw(canvas, cx),
            Scene::Quit => {}
        }
    }

    pub fn pace(&self) -> Pace {
        match self {
            Scene::Picker(picker) => picker.pace(),
            Scene::Playing(playing) => playing.pace(),
            Scene::Won(won) => won.pace(),
            Scene::Reversing(reversing) => reversing.pace(),
            Scene::Watching(watching) => watching.pace(),
            Scene::Improving(improving) => improving.pace(),
            Scene::Editor(editor) => editor.pace(),
            Scene::Ending(ending) => ending.pace(),
            Scene::Dialog(dialog) => dialog.pace(),
            Scene::Options(_) | Scene::Quit => Pace::Still,
        }
    }

    /// The line that the scene draws its messages from. With none, the shell shows them in a banner.
    pub fn status(&mut self) -> Option<&mut StatusLine> {
        match self {
            Scene::Picker(picker) => picker.status(),
            Scene::Playing(playing) => Some(&mut playing.game.status),
            Scene::Won(won) => Some(&mut won.playing.game.status),
            Scene::Reversing(reversing) => Some(&mut reversing.game.status),
            Scene::Watching(watching) => watching.status(),
            Scene::Improving(improving) => improving.status(),
            Scene::Editor(editor) => editor.status(),
            Scene::Options(options) => options.status(),
            Scene::Dialog(dialog) => dialog.status(),
            Scene::Ending(_) | Scene::Quit => None,
        }
    }

    pub fn help(&self, cx: &Context) -> Option<HelpPage> {
        match self {
            Scene::Picker(picker) => Some(picker.help_page()),
            Scene::Playing(playing) => Some(playing::keys::help_page(playing, cx)),
            Scene::Won(won) => Some(playing::keys::help_page(&won.playing, cx)),
            Scene::Reversing(reversing) => Some(reversing.help_page()),
            Scene::Editor(editor) => Some(editor.help_page(cx.pad.is_some())),
            Scene::Watching(_) | Scene::Improving(_) | Scene::Options(_) | Scene::Ending(_) => None,
            Scene::Dialog(_) | Scene::Quit => None,
        }
    }

    /// Asked after a command was applied: whether holding its key may do it again.
    pub fn may_repeat(&self, command: Command) -> bool {
        match self {
            Scene::Playing(playing) => playing.may_repeat(command),
            Scene::Reversing(reversing) => reversing.may_repeat(),
            Scene::Dialog(dialog) => dialog.may_repeat(command),
            Scene::Picker(_) | Scene::Won(_) | Scene::Watching(_) | Scene::Improving(_) => true,
            Scene::Editor(_) | Scene::Options(_) | Scene::Ending(_) | Scene::Quit => true,
        }
    }

    pub fn is_dialog(&self) -> bool {
        matches!(self, Scene::Dialog(_))
    }

    /// The level being played, won or not, if this scene has one.
    pub fn playing(&mut self) -> Option<&mut Playing> {
        match self {
            Scene::Playing(playing) => Some(playing),
            Scene::Won(won) => Some(&mut won.playing),
            _ => None,
        }
    }

    /// The same, to be read.
    pub fn game(&self) -> Option<&LiveGame> {
        match self {
            Scene::Playing(playing) => Some(&playing.game),
            Scene::Won(won) => Some(&won.playing.game),
            _ => None,
        }
    }

    /// Goes on from a game that was chosen in the list.
    pub fn load_listed(&mut self, chosen: &SavedGame, cx: &mut Context) {
        if let Scene::Reversing(reversing) = self {
            reversing.load_listed(chosen, cx);
        } else if let Some(playing) = self.playing() {
            playing.load_listed(chosen, cx);
        }
    }

    /// Its music. With none, that of the scene under it goes on.
    pub fn tune(&self) -> Option<Tune> {
        let setting = self.game()?.view.setting;
        setting.venue.map(|venue| venue.tune).or_else(|| Some(setting.building?.tune))
    }
}
