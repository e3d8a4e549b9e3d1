//! Handing the game on: to a file, the clipboard or the editor.

use super::game::LiveGame;
use super::saved_games::own_solution;
use crate::app::context::Context;
use crate::app::games::picture;
use crate::app::input::Command;
use crate::app::scenes::Scene;
use crate::app::scenes::browser::Browser;
use crate::app::scenes::editor::Editor;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::{Notice, Tone};
use crate::format;
use crate::grid::Dir;
use crate::level::{Board, Level, Notes, Room};
use crate::rules::Position;
use crate::wording::say;

pub fn save(game: &LiveGame, cx: &Context) -> Next {
    let name = format::file_name_for(&game.level.upright, &say!("play-save-suffix"));
    let browser = Browser::to_save(format::save_text(&game.upright_session()), &name, game.level.level_ref.file(), cx);
    Next::dialog(browser.with_system_dialog(cx))
}

/// The board as it is shown, turned or not.
pub fn save_picture(game: &LiveGame, cx: &Context) -> Next {
    let Some(png) = picture(game.session(), game.view.skin.clone(), None) else {
        return Next::Say(Notice::new(Tone::Trouble, say!("picture-too-large")));
    };
    let name = format::named_after(&game.level.level_ref.title(), "", "png");
    Next::dialog(Browser::to_save(png.bytes, &name, game.level.level_ref.file(), cx).with_system_dialog(cx))
}

pub fn copy(game: &LiveGame, cx: &mut Context) -> Next {
    put_on_clipboard(format::save_text(&game.upright_session()), say!("play-copied"), cx)
}

pub fn copy_for_forum(game: &LiveGame, cx: &mut Context) -> Next {
    match own_solution(game, cx) {
        Some(solution) => copy_start(game, Some(solution.dirs()), cx),
        None => Next::Say(Notice::new(Tone::Plain, say!("play-nothing-for-forum", key = cx.key(Command::CopyBoard)))),
    }
}

/// The starting board with its title and author, as Sokoban text where that can hold it. Other notes could spoil it.
pub fn copy_start(game: &LiveGame, solution: Option<Vec<Dir>>, cx: &mut Context) -> Next {
    let done = if solution.is_some() { say!("play-copied-for-forum") } else { say!("play-copied-board") };
    let Level { board, notes } = &*game.level.upright;
    let notes = Notes { title: notes.title.clone(), author: notes.author.clone(), solution, ..Notes::default() };
    let level = Level { board: board.clone(), notes };
    put_on_clipboard(format::sokoban_text(&level).unwrap_or_else(|_| format::level_text(&level)), done, cx)
}

fn put_on_clipboard(text: String, done: String, cx: &mut Context) -> Next {
    Next::Say(match cx.clipboard.set(text) {
        true => Notice::new(Tone::Good, done),
        false => Notice::new(Tone::Trouble, say!("play-no-clipboard")),
    })
}

pub fn edit(game: &LiveGame, cx: &mut Context) -> Next {
    if game.level.guide().hides_walls && !game.session().is_won() && !game.session().aids().peeked {
        return Next::Say(Notice::new(
            Tone::Plain,
            say!("play-editor-shows-walls", key = cx.key_labelled(Command::Walls, &say!("play-key-peek"))),
        ));
    }
    // The player's own record proves the copy solvable too.
    let mut level = Level::clone(&game.level.upright);
    level.notes.solution = level.notes.solution.or_else(|| Some(game.level.best_game(cx)?.dirs()));
    Next::Push(Scene::Editor(Box::new(Editor::copy_of(&level, game.level.level_ref.pack.path(), cx))))
}

/// The editor on a room that starts as this one stands now. Its tip and solution were for the old start, so they go.
pub fn edit_position(game: &LiveGame, cx: &mut Context) -> Next {
    let (session, level) = (game.upright_session(), &game.level.upright);
    let (Position::Push(state), Board::Push(room)) = (session.position(), &level.board) else { return Next::Pass };
    let Ok(room) = Room::new(state.tiles().clone(), state.avatar(), room.rules(), room.dialect()) else {
        return Next::Say(Notice::new(Tone::Plain, say!("editor-position-is-no-level")));
    };
    let notes = Notes { solution: None, tip: None, nudge: None, letter: None, ..level.notes.clone() };
    let level = Level { board: Board::Push(room), notes };
    Next::Push(Scene::Editor(Box::new(Editor::copy_of(&level, game.level.level_ref.pack.path(), cx))))
}
