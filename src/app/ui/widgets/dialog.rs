//! The frame that every dialog is drawn in.

use super::basics::{button, button_width, icon, taped_card};
use super::key_bar::{KeyHint, key_row};
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control, Part};
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, ink};
use crate::wording::say;

pub const BUTTON_HEIGHT: f32 = 40.0;
const TITLE_HEIGHT: f32 = 40.0;
/// Room for two lines, so that most errors do not make the dialog jump.
const REMARK_HEIGHT: f32 = 48.0;
const MARK_WIDTH: f32 = 28.0;
const PADDING: (f32, f32) = (24.0, 20.0);

/// A panel over the dimmed screen: a title, the dialog's own body, a remark or an error, and a row of buttons.
/// A click beside it is `Command::Back`.
pub struct DialogFrame {
    title: String,
    width: f32,
    body_height: f32,
    buttons: Vec<(String, Command)>,
    usual_answer: usize,
    remark: Option<String>,
    notice: Option<Notice>,
}

impl DialogFrame {
    /// In a small window the body is given less than it asks for.
    pub fn new(title: impl Into<String>, width: f32, body_height: f32) -> DialogFrame {
        let title = title.into();
        DialogFrame { title, width, body_height, buttons: Vec::new(), usual_answer: 0, remark: None, notice: None }
    }

    /// Of several, the first is drawn as the usual answer. A dialog with none has a Close key beside its title.
    pub fn buttons(self, buttons: &[(impl AsRef<str>, Command)]) -> DialogFrame {
        let buttons = buttons.iter().map(|(label, command)| (label.as_ref().to_owned(), *command)).collect();
        DialogFrame { buttons, ..self }
    }

    pub fn usual_answer(self, index: usize) -> DialogFrame {
        DialogFrame { usual_answer: index, ..self }
    }

    /// A quiet line under the body.
    pub fn remark(self, remark: impl Into<String>) -> DialogFrame {
        DialogFrame { remark: Some(remark.into()), ..self }
    }

    /// The dialog's status, which takes the remark's place.
    pub fn notice(self, notice: Option<Notice>) -> DialogFrame {
        DialogFrame { notice, ..self }
    }

    /// Returns the place for the body.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        let room = canvas.area().inset(12.0, 12.0);
        let foot = self.foot_height(canvas, self.width.min(room.w) - 2.0 * PADDING.0);
        let buttons = if self.buttons.is_empty() { 0.0 } else { BUTTON_HEIGHT };
        let rect = room.centred(self.width, 2.0 * PADDING.1 + TITLE_HEIGHT + self.body_height + foot + buttons);
        canvas.cover(Some(&self.title));
        canvas.fill(canvas.area(), ink::DUSK);
        canvas.control(canvas.area(), Control::pane(Part::Backdrop));
        taped_card(canvas, rect);
        canvas.control(rect, Control::pane(Part::Panel));

        let mut inside = rect.inset(PADDING.0, PADDING.1);
        let mut top = inside.cut_top(TITLE_HEIGHT).offset(0.0, -4.0);
        if self.buttons.is_empty() {
            let close = KeyHint::new(Command::Back, say!("control-close"));
            let place = top.cut_right(close.width(canvas) + 8.0);
            key_row(canvas, place, &close, 0.0);
        }
        canvas.text(&self.title, Style::HEADING, canvas.theme.text, top);
        self.draw_buttons(canvas, inside.cut_bottom(buttons));
        self.draw_foot(canvas, inside.cut_bottom(foot));
        inside
    }

    /// They are equally wide, unless that would cut a label short. If the row is too short, long labels give up most.
    fn draw_buttons(&self, canvas: &mut Canvas, mut row: Rect) {
        const GAP: f32 = 8.0;
        let needs: Vec<f32> =
            self.buttons.iter().map(|(label, command)| button_width(canvas, label, *command)).collect();
        let count = needs.len() as f32;
        let room = row.w - GAP * (count - 1.0);
        let are_equal = needs.iter().all(|&need| need <= room / count);
        let spare = room - needs.iter().sum::<f32>();
        let all_labels: f32 = self.buttons.iter().map(|(label, _)| canvas.width(label, Style::STRONG)).sum();
        for (index, ((label, command), need)) in self.buttons.iter().zip(needs).enumerate() {
            let share = if spare < 0.0 { canvas.width(label, Style::STRONG) / all_labels } else { 1.0 / count };
            let rect = row.cut_left(if are_equal { room / count } else { need + spare * share });
            row.cut_left(GAP);
            button(canvas, rect, label, *command, index == self.usual_answer && self.buttons.len() > 1);
        }
    }

    /// The space between the body and the buttons.
    fn foot_height(&self, canvas: &mut Canvas, width: f32) -> f32 {
        match (&self.notice, &self.remark) {
            (Some(notice), _) => {
                REMARK_HEIGHT.max(canvas.paragraph_height(&notice.text, Style::SMALL, width - MARK_WIDTH, 5) + 8.0)
            }
            (None, Some(_)) => REMARK_HEIGHT,
            (None, None) if self.buttons.is_empty() => 0.0,
            (None, None) => 16.0,
        }
    }

    fn draw_foot(&self, canvas: &mut Canvas, mut rect: Rect) {
        let theme = canvas.theme;
        if let Some(notice) = &self.notice {
            let is_trouble = notice.tone == Tone::Trouble;
            if is_trouble {
                icon(
                    canvas,
                    Sprite::Warning,
                    rect.cut_left(MARK_WIDTH).cut_left(18.0).centred(18.0, 18.0),
                    theme.trouble,
                );
            }
            let color = if is_trouble { theme.trouble } else { theme.text };
            canvas.as_message(|canvas| canvas.paragraph(&notice.text, Style::SMALL, color, rect, Align::Left));
        } else if let Some(remark) = &self.remark {
            canvas.paragraph(remark, Style::SMALL, theme.quiet, rect, Align::Left);
        }
    }
}
