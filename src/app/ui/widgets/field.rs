//! One line of text being typed.

use crate::app::clipboard::Clipboard;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part, Role};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{CONTROL_RADIUS, Style};
use crate::words::one_line;

const MOST_BYTES: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Field {
    text: String,
    /// A byte offset.
    caret: usize,
    /// All of the text is selected, so typing replaces it.
    selected: bool,
}

impl Field {
    /// With the caret at the end.
    pub fn new(text: &str) -> Field {
        Field { text: text.to_owned(), caret: text.len(), selected: false }
    }

    /// With a suggestion that typing replaces.
    pub fn suggesting(text: &str) -> Field {
        Field { selected: true, ..Field::new(text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// False if the command is not one for editing text.
    pub fn apply(&mut self, command: Command, clipboard: &mut Clipboard) -> bool {
        let before = self.text[..self.caret].char_indices().next_back().map_or(0, |(at, _)| at);
        let after = self.caret + self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        match command {
            Command::SelectAll => {
                *self = Field::suggesting(&self.text);
                return true;
            }
            Command::Paste => self.insert(one_line(clipboard.get().unwrap_or_default().trim()).as_str()),
            Command::Type(letter) => self.insert(&letter.to_string()),
            Command::ClearText => *self = Field::default(),
            Command::Backspace | Command::Delete if self.selected => *self = Field::default(),
            Command::Backspace => {
                self.text.replace_range(before..self.caret, "");
                self.caret = before;
            }
            Command::Delete => self.text.replace_range(self.caret..after, ""),
            Command::Left => self.caret = before,
            Command::Right => self.caret = after,
            Command::First => self.caret = 0,
            Command::Last => self.caret = self.text.len(),
            _ => return false,
        }
        self.selected = false;
        true
    }

    fn insert(&mut self, text: &str) {
        if self.selected {
            *self = Field::default();
        }
        let text = &text[..text.floor_char_boundary(MOST_BYTES.saturating_sub(self.text.len()))];
        self.text.insert_str(self.caret, text);
        self.caret += text.len();
    }

    /// A click on it is `Part::Field` number `index`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, label: &str, placeholder: &str, focused: bool, index: usize) {
        let theme = canvas.theme;
        let control = Control::new(Role::Field, label, Part::Field, index).value(&self.text).focused(focused);
        canvas.control(rect, Control { caret: self.text[..self.caret].chars().count(), ..control });
        canvas.round(rect, CONTROL_RADIUS, theme.ground);
        canvas.outline(
            rect,
            CONTROL_RADIUS,
            if focused { 2.0 } else { 1.0 },
            if focused { theme.accent } else { theme.raised },
        );
        let inside = rect.inset(12.0, 0.0);
        let head = canvas.tail(&self.text[..self.caret], Style::BODY, inside.w - 20.0);
        let caret = Rect::new(inside.x + canvas.width(&head, Style::BODY), inside.centre().y - 10.0, 2.0, 20.0);
        if self.text.is_empty() {
            canvas.text(placeholder, Style::BODY, theme.quiet, inside.inset(3.0, 0.0));
        } else {
            let is_selected = self.selected && focused;
            if is_selected {
                canvas.round(Rect { x: inside.x, w: caret.x - inside.x, ..caret }.inset(-2.0, -2.0), 3.0, theme.accent);
            }
            let ink = if is_selected { theme.on_accent } else { theme.text };
            canvas.text(&format!("{head}{}", &self.text[self.caret..]), Style::BODY, ink, inside);
        }
        if focused {
            canvas.caret(caret);
        }
    }
}
