//! The keys that the menu names: at the foot of a page, and in its help.

use super::Picker;
use super::shelf::Card;
use crate::app::games::guide;
use crate::app::input::Command;
use crate::app::scenes::help::HelpPage;
use crate::app::scenes::new_puzzle::NewPuzzle;
use crate::app::ui::widgets::KeyHint;

impl Picker {
    /// The keys for the foot of the page, and those that only the help page lists.
    pub(super) fn hints(&self) -> [Vec<KeyHint>; 2] {
        let selected = self.shelf.cards.get(self.selected);
        let mut first = vec![KeyHint::new(
            Command::Confirm,
            if self.tab.is_town() || matches!(selected, Some(Card::Level(_))) { "Play" } else { "Open" },
        )];
        let mut more = vec![KeyHint::new(Command::Edit, "Editor"), KeyHint::of(Command::Settings)];
        if let Some(own) = self.own_level_hints() {
            first.extend(own);
            more[0] = KeyHint::new(Command::NextTab, "Next game");
        } else if self.open_collection().is_some() {
            first.extend([
                KeyHint::new(Command::Search, "Search"),
                KeyHint::new(Command::Save, "Export"),
                KeyHint::new(Command::Back, "Back"),
            ]);
            more.push(KeyHint::of(Command::Import));
        } else {
            first.push(KeyHint::new(Command::NextTab, "Next game"));
            match selected {
                Some(Card::Recent(..)) => first.push(KeyHint::new(Command::Delete, "Forget")),
                _ => first.push(KeyHint::new(Command::New, NewPuzzle::title(self.puzzle_kind()))),
            }
        }
        more.insert(0, KeyHint::of(Command::Open));
        more.splice(..0, [KeyHint::new(Command::Daily, "Today’s job"), KeyHint::new(Command::Calendar, "Calendar")]);
        [first, more]
    }

    pub fn help_page(&self) -> HelpPage {
        let mut keys = match self.tab.is_town() {
            true => vec![KeyHint::group("← →", "Choose a room"), KeyHint::group("↑ ↓", "Drive to a building")],
            false => vec![KeyHint::group("Arrows", "Choose")],
        };
        keys.extend(self.hints().concat());
        keys.extend([Command::Paste, Command::FullScreen, Command::Quit].map(KeyHint::of));
        let title = self.tab.game().map_or("Keys".to_owned(), |game| format!("How to play {}", game.name()));
        let kind = self.tab.game().map(guide::plain_kind);
        HelpPage { title, kind, legend: kind.map_or(&[][..], guide::legend).to_vec(), keys }
    }
}
