//! The last words on quitting a game under way.

use super::Next;
use crate::app::input::action::Action;
use crate::app::input::keys::Chord;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, seconds};
use crate::app::ui::widgets::{self, KeyHint};

pub struct Farewell {
    pub text: String,
    left: f32,
}

impl Farewell {
    pub fn new(text: String) -> Farewell {
        Farewell { text, left: seconds::FAREWELL }
    }

    pub fn apply(&mut self, action: Action) -> Next {
        match action {
            Action::Key(Chord::ESCAPE) => Next::Back,
            Action::Key(Chord::ENTER) => Next::Quit,
            _ => Next::Stay,
        }
    }

    pub fn advance(&mut self, elapsed: f32) -> Next {
        self.left -= elapsed;
        if self.left > 0.0 { Next::Stay } else { Next::Quit }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut inside = widgets::dialog(canvas, 500.0, 184.0);
        canvas.sprite(Sprite::MoverFront, inside.cut_left(104.0));
        inside.cut_left(16.0);
        canvas.text("See you soon", Style::HEADING, canvas.theme.text, inside.cut_top(32.0));
        widgets::key_bar(
            canvas,
            &mut inside,
            &[KeyHint::new(Chord::ENTER, "Quit now"), KeyHint::new(Chord::ESCAPE, "Keep playing")],
        );
        canvas.paragraph(&self.text, Style::BODY, canvas.theme.text, inside, Align::Left);
    }
}
