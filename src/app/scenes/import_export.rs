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
use crate::format::{self, ExportScope};
use crate::library::Pack;
use crate::session::{Medal, SavedGame};
use crate::store::ReadAhead;
use crate::wording::{Worded, say};

/// Asks whether the solutions in a file that was just opened are the player's own.
pub struct ImportOffer {
    pack: Arc<Pack>,
    solutions: usize,
    snapshots: usize,
}

impl ImportOffer {
    /// `None` if the player has all that the pack holds.
    pub fn of(pack: &Arc<Pack>, ahead: &ReadAhead) -> Option<ImportOffer> {
        let (solutions, snapshots) = (ahead.new_solutions, ahead.new_snapshots);
        (solutions + snapshots > 0).then(|| ImportOffer { pack: pack.clone(), solutions, snapshots })
    }

    fn found(&self) -> String {
        say!("import-found", solutions = self.solutions, snapshots = self.snapshots)
    }

    /// The offer as a message, which does not stand in the way of play.
    pub fn in_a_line(&self, cx: &Context) -> Notice {
        Notice::new(Tone::Hint, say!("import-offer-line", found = self.found(), key = cx.key(Command::Import)))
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
                let later = say!("import-later", key = cx.key(Command::Import));
                Next::BackSaying(Notice::new(Tone::Plain, later))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let mut body = DialogFrame::new(say!("import-heading"), 540.0, 76.0)
            .remark(say!("import-remark"))
            .buttons(&[(say!("import-take"), Command::Confirm), (say!("import-not-now"), Command::Back)])
            .draw(canvas);
        widgets::medal(canvas, body.cut_left(72.0).cut_left(56.0).centred(56.0, 56.0), Medal::Tick);
        let text = say!("import-offer", found = self.found());
        canvas.as_message(|canvas| canvas.paragraph(&text, Style::BODY, canvas.theme.text, body, Align::Left));
    }
}

/// Takes a pack's solutions and snapshots as the player's own, and says how that went.
pub fn import(pack: &Pack, cx: &mut Context) -> Notice {
    if !pack.has_saved_games() {
        return Notice::new(Tone::Plain, say!("import-nothing"));
    }
    match pack.import(&mut cx.store) {
        1 if pack.entries.len() == 1 => Notice::new(Tone::Good, say!("import-new-record")),
        levels => Notice::new(Tone::Good, say!("import-done", levels)),
    }
}

/// Asks where to write a pack with the player's solutions and snapshots.
pub fn export(pack: &Pack, cx: &mut Context) -> Next {
    ask_where(pack, ExportScope::Everything, cx)
}

/// The same with no solutions.
pub fn export_levels(pack: &Pack, cx: &mut Context) -> Next {
    ask_where(pack, ExportScope::Levels, cx)
}

fn ask_where(pack: &Pack, scope: ExportScope, cx: &mut Context) -> Next {
    match pack.export_source() {
        Ok(source) => Next::dialog(Browser::to_export(source, scope, pack, cx).with_system_dialog(cx)),
        Err(problem) => {
            Next::Say(Notice::new(Tone::Trouble, say!("browser-source-unreadable", cause = problem.to_string())))
        }
    }
}

/// Puts a saved game's moves on the clipboard, and says how that went.
pub fn copy(game: &SavedGame, cx: &mut Context) -> Notice {
    if !cx.clipboard.set(format::moves_text(game)) {
        return Notice::new(Tone::Trouble, say!("copied-for-this-game-only"));
    }
    let counts = game.counts.words();
    Notice::new(
        Tone::Good,
        if game.is_snapshot() { say!("copied-snapshot", counts) } else { say!("copied-solution", counts) },
    )
}
