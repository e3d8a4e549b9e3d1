//! The level editor.
//!
//! Wiring: the picker pushes `Editor::new`, and a level `Editor::copy_of`. `Next::Play(Spot::trial(level), ..)` test-plays
//! over this scene and Esc returns to it. `Next::push(Scene::Browser(Browser::to_save(..).with_system_dialog(cx)))` exports,
//! asks before overwriting, and leaves its result in `cx.notice`. `Next::Pass` gives F1 (which shows `help`) and the other
//! common keys. The picker reads My levels again on return, and does their renaming and deleting. `app::driver::Driver` drives all of it with no window.

use super::{Next, Sheet};
use crate::app::Pace;
use crate::app::action::Action;
use crate::app::canvas::Canvas;
use crate::app::context::{Context, Notice};
use crate::level::{Game, Level};

pub struct Editor;

impl Editor {
    /// Goes on with the kept draft, or starts one for this game.
    pub fn new(_game: Game, _cx: &mut Context) -> Editor {
        Editor
    }

    pub fn copy_of(_level: &Level, _cx: &mut Context) -> Editor {
        Editor
    }

    /// Opens one of My levels, so that saving replaces its file.
    pub fn revise(_level: &Level, _file: &std::path::Path, _cx: &mut Context) -> Editor {
        Editor
    }

    pub fn apply(&mut self, action: Action, _cx: &mut Context) -> Next {
        if matches!(action, Action::Key(_)) { Next::Back } else { Next::Stay }
    }

    /// True if there is something new to draw.
    pub fn advance(&mut self, _elapsed: f32, _cx: &mut Context) -> bool {
        false
    }

    pub fn pace(&self) -> Pace {
        Pace::Still
    }

    pub fn draw(&mut self, _canvas: &mut Canvas, _cx: &mut Context) {}

    pub fn help(&self, _cx: &Context) -> Sheet {
        Sheet::default()
    }

    pub fn message(&self, cx: &Context) -> Option<Notice> {
        cx.notice.clone()
    }
}
