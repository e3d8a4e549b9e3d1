//! Handing the game on: to a file, the clipboard or the editor.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::Scene;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::editor::Editor;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::{Notice, Tone};
use crate::format;
use crate::level::Level;
use crate::wording::say;

pub fn save(game: &LiveGame, cx: &Context) -> Next {
    let name = format::file_name_for(&game.level.upright, &say!("play-save-suffix"));
    let browser = Browser::to_save(format::save_text(&game.upright_session()), &name, game.level.level_ref.file(), cx);
    Next::dialog(browser.with_system_dialog(cx))
}

pub fn copy(game: &LiveGame, cx: &mut Context) -> Next {
    Next::Say(match cx.clipboard.set(format::save_text(&game.upright_session())) {
        true => Notice::new(Tone::Good, say!("play-copied")),
        false => Notice::new(Tone::Trouble, say!("play-no-clipboard")),
    })
}

pub fn edit(game: &LiveGame, cx: &mut Context) -> Next {
    if game.level.guide().hides_walls && !game.session().is_won() && !game.session().aids().peeked {
        return Next::Say(Notice::new(Tone::Plain, say!("play-editor-shows-walls", key = cx.key(Command::Walls))));
    }
    // The player's own record proves the copy solvable too.
    let mut level = Level::clone(&game.level.upright);
    level.notes.solution = level.notes.solution.or_else(|| Some(game.level.best_game(cx)?.dirs()));
    Next::Push(Scene::Editor(Box::new(Editor::copy_of(&level, game.level.level_ref.pack.path(), cx))))
}
