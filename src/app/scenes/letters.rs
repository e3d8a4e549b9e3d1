//! Reading the lost letters that have been found.

use super::next::{Dialog, Next};
use crate::app::board::Setting;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, KeyMap, Part, Role};
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Color, Style, ink};
use crate::app::ui::widgets::{self, DialogFrame};
use crate::library::LostLetters;
use crate::wording::campaign::BuildingLine;
use crate::wording::say;

/// Paper is pale in every theme.
const PAPER: Color = Color::hex(0xfffbf0);
const PAPER_EDGE: Color = Color::hex(0xdccba4);
const AIRMAIL: [Color; 2] = [Color::hex(0xe2604f), Color::hex(0x3f7fc4)];

pub struct Letters {
    letters: LostLetters,
    chosen: usize,
}

impl Letters {
    /// Opens on the one found last. `None` until there is one, since nothing announces the first.
    pub fn new(cx: &mut Context) -> Option<Letters> {
        let letters = LostLetters::read(&mut cx.store);
        Some(Letters { chosen: letters.found.checked_sub(1)?, letters })
    }

    fn draw_envelopes(&self, canvas: &mut Canvas, row: Rect) {
        for index in 0..self.letters.total() {
            let (cell, is_found) = (row.column(index, self.letters.total(), 2.0), index < self.letters.found);
            let label = say!("letters-envelope", number = index + 1, is_found);
            let control = Control::new(Role::Cell, label, Part::Card, index).focused(index == self.chosen);
            if canvas.control(cell, control) || index == self.chosen {
                canvas.round(cell, CONTROL_RADIUS, canvas.theme.lit);
            }
            if index == self.chosen {
                canvas.outline(cell, CONTROL_RADIUS, 2.0, canvas.theme.accent);
            }
            if is_found {
                canvas.sprite(Sprite::Envelope, cell.centred(cell.w - 4.0, cell.w - 4.0));
            } else {
                canvas.outline(cell.centred(cell.w * 0.62, cell.w * 0.44), 3.0, 1.5, canvas.theme.quiet.faded(0.55));
            }
        }
    }

    fn draw_letter(&self, canvas: &mut Canvas, sheet: Rect) {
        let Some(writer) = LostLetters::writer(self.chosen) else { return };
        widgets::slab(canvas, sheet, 6.0, PAPER, PAPER_EDGE);
        let stripes = Rect { h: 5.0, ..sheet.inset(10.0, 8.0) };
        (0..21).for_each(|n| canvas.round(stripes.column(n, 21, 9.0), 2.0, AIRMAIL[n % 2]));
        let mut inside = sheet.inset(24.0, 16.0);
        inside.cut_top(8.0);
        let stamp = inside.cut_right(76.0).cut_top(76.0);
        inside.cut_right(16.0);
        canvas.drawing(Setting::of(Some(writer)).client_happy, stamp, Pose::PLAIN);
        canvas.text(&say!("letters-address"), Style::LABEL, ink::FAINT, inside.cut_top(24.0));
        canvas.aligned(
            &BuildingLine::Client.of(writer),
            Style::STRONG,
            ink::DARK,
            inside.cut_bottom(24.0),
            Align::Right,
        );
        let words = say!("letters-text", number = self.chosen + 1);
        canvas.as_message(|canvas| canvas.paragraph(&words, Style::BODY, ink::DARK, inside, Align::Left));
    }
}

impl Dialog for Letters {
    fn name(&self) -> &'static str {
        "letters"
    }

    fn key_map(&self) -> KeyMap {
        KeyMap::Dialog
    }

    fn apply(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Command(Command::Back | Command::Confirm) => return Next::Back,
            Action::Command(Command::Left) => self.chosen = self.chosen.saturating_sub(1),
            Action::Command(Command::Right) => self.chosen = (self.chosen + 1).min(self.letters.total() - 1),
            Action::Press(pointer) if pointer.part == Part::Card => self.chosen = pointer.index,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let title = say!("letters-title", found = self.letters.found, total = self.letters.total());
        let mut body = DialogFrame::new(title, 616.0, 316.0).draw(canvas);
        self.draw_envelopes(canvas, body.cut_top(46.0));
        body.cut_top(12.0);
        let Some(lost) = self.chosen.checked_sub(self.letters.found) else { return self.draw_letter(canvas, body) };
        let mut middle = body.centred(400.0, 170.0);
        canvas.drawing(
            Setting::of(Some(self.letters.lost[lost])).client,
            middle.cut_top(96.0).centred(96.0, 96.0),
            Pose::PLAIN,
        );
        let words = say!("letters-still-lost", client = BuildingLine::Client.of(self.letters.lost[lost]));
        canvas.as_message(|canvas| canvas.paragraph(&words, Style::BODY, canvas.theme.text, middle, Align::Centre));
    }
}
