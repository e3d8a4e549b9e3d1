//! Solutions coming in and going out, the same from every screen: the offer of a file's own, export, and copying.

use std::sync::Arc;

use super::browser::Browser;
use super::next::{Dialog, Next};
use crate::app::context::Context;
use crate::app::input::{Action, Command, KeyMap};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::Style;
use crate::app::ui::widgets::{self, DialogFrame};
use crate::format;
use crate::library::Pack;
use crate::session::{Medal, SavedGame};
use crate::store::ReadAhead;
use crate::wording::Worded;
use crate::words::{count, sentence};

/// Asks whether the solutions in a file that was just opened are the player's own.
pub struct ImportOffer {
    pack: Arc<Pack>,
    /// Such as "193 solutions and 3 snapshots".
    found: String,
}

impl ImportOffer {
    /// `None` if the player has all that the pack holds.
    pub fn of(pack: &Arc<Pack>, ahead: &ReadAhead) -> Option<ImportOffer> {
        let kinds = [(ahead.new_solutions, "solution"), (ahead.new_snapshots, "snapshot")];
        let found: Vec<String> = kinds.into_iter().filter(|&(n, _)| n > 0).map(|(n, noun)| count(n, noun)).collect();
        (!found.is_empty()).then(|| ImportOffer { pack: pack.clone(), found: found.join(" and ") })
    }

    /// The offer as a message, which does not stand in the way of play.
    pub fn in_a_line(&self, cx: &Context) -> Notice {
        let key = cx.key(Command::Import);
        Notice::new(Tone::Hint, format!("This file has {}. If that is your own work, {key} takes it in.", self.found))
    }
}

impl Dialog for ImportOffer {
    fn name(&self) -> &'static str {
        "offer"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Command(Command::Confirm | Command::Yes | Command::Import) => {
                Next::BackSaying(import(&self.pack, cx))
            }
            Action::Command(Command::Back | Command::No) => {
                let later = format!("They stay in the file. {} takes them in at any time.", cx.key(Command::Import));
                Next::BackSaying(Notice::new(Tone::Plain, later))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let mut body = DialogFrame::new("Are these solutions yours?", 540.0, 76.0)
            .remark("No record gets worse, and the file is not changed.")
            .buttons(&[("Take them in", Command::Confirm), ("Not now", Command::Back)])
            .draw(canvas);
        widgets::medal(canvas, body.cut_left(72.0).cut_left(56.0).centred(56.0, 56.0), Medal::Tick);
        let text = format!("This file has {}. Take them in, and the best become your records.", self.found);
        canvas.as_message(|canvas| canvas.paragraph(&text, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}

/// Takes a pack's solutions and snapshots as the player's own, and says how that went.
pub fn import(pack: &Pack, cx: &mut Context) -> Notice {
    if !pack.has_saved_games() {
        return Notice::new(Tone::Plain, "There is no stored solution or snapshot here to take in.");
    }
    match pack.import(&mut cx.store) {
        0 => Notice::new(Tone::Good, "All are kept. None beats a record that you had."),
        1 if pack.entries.len() == 1 => Notice::new(Tone::Good, "All are kept, and you have a new record."),
        levels => Notice::new(Tone::Good, format!("All are kept, with new records on {}.", count(levels, "level"))),
    }
}

/// Asks where to write a pack with the player's solutions and snapshots.
pub fn export(pack: &Pack, cx: &mut Context) -> Next {
    match pack.export(&mut cx.store) {
        Ok(exported) => Next::dialog(Browser::to_export(exported, pack, cx).with_system_dialog(cx)),
        Err(problem) => Next::Say(Notice::new(Tone::Trouble, sentence(&problem.cause))),
    }
}

/// Puts a saved game's moves on the clipboard, and says how that went.
pub fn copy(game: &SavedGame, cx: &mut Context) -> Notice {
    if !cx.clipboard.set(format::moves_text(game)) {
        return Notice::new(
            Tone::Trouble,
            "The system's clipboard cannot be reached, so only this game can paste that.",
        );
    }
    let what = if game.is_snapshot() { "snapshot" } else { "solution" };
    Notice::new(Tone::Good, format!("Copied the {what}: {}.", game.counts.words()))
}
