//! The keys that the menu names: at the foot of a page, and in its help.

use super::Picker;
use super::shelf::Card;
use crate::app::games::guide;
use crate::app::input::Command;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::new_puzzle::NewPuzzle;
use crate::app::ui::widgets::KeyHint;
use crate::wording::{Worded, say};

impl Picker {
    /// The keys for the foot of the page, and those that only the menu of actions lists.
    pub(super) fn hints(&self) -> [Vec<KeyHint>; 2] {
        let selected = self.shelf.cards.get(self.selected);
        let mut first = vec![KeyHint::new(
            Command::Confirm,
            if self.tab.is_town() || matches!(selected, Some(Card::Level(_))) {
                say!("picker-play")
            } else {
                say!("picker-open")
            },
        )];
        let mut more = vec![KeyHint::new(Command::Edit, say!("picker-editor")), KeyHint::of(Command::Settings)];
        if let Some(own) = self.own_level_hints() {
            first.extend(own);
            more[0] = KeyHint::new(Command::NextTab, say!("picker-next-game"));
        } else if self.open_collection().is_some() {
            first.extend([
                KeyHint::new(Command::Search, say!("picker-search")),
                KeyHint::new(Command::Save, say!("picker-export")),
                KeyHint::new(Command::Back, say!("picker-back")),
            ]);
            more.extend(
                [Command::NextUnsolved, Command::Notes, Command::Import, Command::ExportLevels].map(KeyHint::of),
            );
            more.push(KeyHint::new(Command::Improve, say!("improve-all-key")));
        } else if self.open_library().is_some() {
            first.extend([
                KeyHint::new(Command::Search, say!("picker-search")),
                KeyHint::of(Command::NextUnsolved),
                KeyHint::new(Command::Back, say!("picker-back")),
            ]);
            more.extend([
                KeyHint::of(Command::Notes),
                KeyHint::new(Command::OpenFolder, say!("library-key-whole")),
                KeyHint::new(Command::Delete, say!("library-key-remove")),
            ]);
            more.extend(
                (!self.removed_folders.is_empty()).then(|| KeyHint::new(Command::Undo, say!("library-key-put-back"))),
            );
        } else {
            first.push(KeyHint::new(Command::NextTab, say!("picker-next-game")));
            match selected {
                Some(Card::Recent(..)) => first.push(KeyHint::new(Command::Delete, say!("picker-forget"))),
                _ => first.push(KeyHint::new(Command::New, NewPuzzle::title(self.puzzle_kind()))),
            }
        }
        more.extend((!self.deleted.is_empty()).then(|| KeyHint::of(Command::Undo)));
        more.insert(0, KeyHint::of(Command::Open));
        more.splice(
            ..0,
            [
                KeyHint::new(Command::Daily, say!("picker-todays-job")),
                KeyHint::new(Command::Calendar, say!("picker-calendar")),
            ],
        );
        [first, more]
    }

    pub fn help_page(&self) -> HelpPage {
        let mut keys = match self.tab.is_town() {
            true => {
                vec![
                    KeyHint::group("← →", say!("picker-choose-room")).on_pad([Command::Left, Command::Right]),
                    KeyHint::group("↑ ↓", say!("picker-drive")).on_pad([Command::Up, Command::Down]),
                ]
            }
            false => vec![KeyHint::group(say!("picker-arrows"), say!("picker-choose")).on_pad(Command::STEPS)],
        };
        let [first, mut other_keys] = self.hints();
        keys.extend(first);
        other_keys.extend([Command::Paste, Command::FullScreen, Command::Quit].map(KeyHint::of));
        let title =
            self.tab.game().map_or(say!("picker-help-keys"), |game| say!("picker-help-game", game = game.words()));
        let kind = self.tab.game().map(guide::plain_kind);
        let legend = kind.into_iter().flat_map(guide::legend).collect();
        HelpPage { title, kind, legend, keys, other_keys }
    }
}
