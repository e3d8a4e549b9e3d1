//! What is pasted during play: moves, a solution, a snapshot, this level with its game, or something else to open.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::scenes::next::Next;
use crate::app::ui::notice::Tone;
use crate::format::{Loaded, PastedMoves};
use crate::grid::Dir;
use crate::library::Pack;
use crate::session::{RecordKind, SavedGames, Session};
use crate::wording::{Worded, say, sentence};

pub fn paste(game: &mut LiveGame, cx: &mut Context) -> Next {
    let text = cx.clipboard.get().unwrap_or_default();
    let has_board = || text.contains("##") || Pack::pasted(&text).is_ok();
    match PastedMoves::read(&text, &game.level.upright.board).filter(|moves| moves.bare.is_some() || !has_board()) {
        Some(moves) => paste_moves(moves, game, cx),
        None => return paste_level(&text, game, cx),
    }
    Next::Stay
}

/// Only a reverse game can be gone on from. Anything but moves is left to the shell.
pub fn paste_in_reverse(game: &mut LiveGame, cx: &mut Context) -> Next {
    let text = cx.clipboard.get().unwrap_or_default();
    let Some(forward) = game.level.other_direction().filter(|_| !text.contains("##")) else { return Next::Pass };
    let Some(pasted) = PastedMoves::read(&text, &forward.upright.board) else { return Next::Pass };
    match pasted.warnings.first() {
        _ if !pasted.reverse_games.is_empty() => {
            forward.take_in(&pasted.games, cx);
            take_games(pasted.reverse_games.into(), game, cx);
        }
        Some(warning) if pasted.bare.is_none() => game.status.say(Tone::Trouble, sentence(&warning.to_string())),
        _ => {
            let key = cx.key_labelled(Command::Reverse, &say!("reverse-key-forward"));
            game.status.say(Tone::Plain, say!("reverse-pasted-forward", key));
        }
    }
    Next::Stay
}

/// Bare moves go on from where the game stands, unless they are a solution that only works from the start.
fn paste_moves(
    PastedMoves { games, reverse_games, warnings, bare }: PastedMoves,
    game: &mut LiveGame,
    cx: &mut Context,
) {
    if !reverse_games.is_empty()
        && let Some(reversed) = game.level.other_direction()
    {
        reversed.take_in(&reverse_games, cx);
        game.status.say(Tone::Good, say!("reverse-pasted", key = cx.key(Command::Reverse)));
    }
    let solution = games.iter().find(|game| game.wins);
    let wins_from_here = |dirs: &[Dir]| game.session().position().winning_lurd(dirs).is_some();
    match (bare.map(|dirs| game.orientation().dirs(&dirs)), solution) {
        (Some(_), Some(solution)) if game.session().history().is_empty() => {
            game.level.take_in(&games, cx);
            play_pasted(&game.orientation().dirs(&solution.dirs()), game, cx);
        }
        (Some(dirs), _) if solution.is_none() || wins_from_here(&dirs) => play_pasted(&dirs, game, cx),
        _ => {
            take_games(games.into(), game, cx);
            if let Some(warning) = warnings.first() {
                game.status.say(Tone::Trouble, sentence(&warning.to_string()));
            }
        }
    }
}

fn play_pasted(dirs: &[Dir], game: &mut LiveGame, cx: &mut Context) {
    let before = game.session().moves();
    // The win may come with these moves, so they are marked first. A paste that cannot begin costs nothing.
    if game.session().clone().play(dirs[0]).is_ok() {
        game.note(Session::note_paste, cx);
    }
    game.play(dirs, false, cx);
    let played = (game.session().moves() - before) as usize;
    if game.session().is_won() {
        return;
    }
    if played < dirs.len() {
        let why = game.status.notice().map(|notice| notice.text).unwrap_or_default();
        game.status.say(Tone::Trouble, say!("paste-played-some", played, moves = dirs.len(), why));
    } else {
        game.status.say(Tone::Plain, say!("paste-played", moves = played));
    }
}

/// Keeps them all, and goes on from the best.
fn take_games(games: SavedGames, game: &mut LiveGame, cx: &mut Context) {
    let Some(first) = games.best(RecordKind::Moves).or(games.all().first()) else { return };
    let is_record = !game.level.take_in(games.all(), cx).is_empty();
    game.go_on_from(first, cx);
    let text = match games.all().len() {
        1 if first.is_snapshot() => say!("paste-took-snapshot", position = first.position),
        1 => say!("paste-took-solution", counts = first.counts.words(), is_record),
        count => say!("paste-took-several", count, is_record),
    };
    game.status.say(Tone::Good, text);
}

/// A copy of this very puzzle is taken in place, so that the next level is still the next.
fn paste_level(text: &str, game: &mut LiveGame, cx: &mut Context) -> Next {
    let next = Next::pasted(text);
    let Next::Show(pack) = &next else { return next };
    let [Ok(entry)] = &pack.entries[..] else { return next };
    if entry.puzzle == game.level.puzzle && entry.loaded.save.is_none() && !entry.loaded.games.all().is_empty() {
        take_games(entry.loaded.games.clone(), game, cx);
    } else if entry.id == game.level.id {
        paste_save(&entry.loaded, game, cx);
    } else {
        return next;
    }
    Next::Stay
}

fn paste_save(loaded: &Loaded, game: &mut LiveGame, cx: &mut Context) {
    if let Some(save) = loaded.save.as_deref() {
        let orientation = game.orientation();
        let turned = if orientation.is_upright() { None } else { loaded.session().oriented(orientation) };
        game.load(&turned.map_or_else(|| save.clone(), |turned| turned.save()), true, cx);
    }
    if !game.session().is_won() {
        game.status.say(Tone::Plain, say!("paste-same-level", moves = game.session().moves()));
    }
}
