//! Rows of a label and a value that the arrows, or two buttons, step through.

use super::basics::row_ground;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Command, Control, Part, Role};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Style};
use crate::grid::Dir;
use crate::wording::say;

pub const OPTION_HEIGHT: f32 = 44.0;

pub struct OptionRow<'a> {
    pub index: usize,
    pub label: &'a str,
    pub selected: bool,
}

impl OptionRow<'_> {
    /// Draws the ground and the label, and returns the place for the value.
    pub fn frame(&self, canvas: &mut Canvas, rect: Rect) -> Rect {
        self.frame_of(canvas, rect, Control::new(Role::Row, self.label, Part::Row, self.index))
    }

    fn frame_of(&self, canvas: &mut Canvas, rect: Rect, control: Control) -> Rect {
        row_ground(canvas, rect.inset(0.0, 1.0), control.focused(self.selected));
        let mut inside = rect.inset(12.0, 6.0);
        let value = inside.cut_right((rect.w * 0.56).min(312.0)).offset(6.0, 0.0);
        canvas.text(self.label, Style::BODY, canvas.theme.text, inside);
        value
    }

    pub fn stepper(&self, canvas: &mut Canvas, rect: Rect, value: &str) {
        let theme = canvas.theme;
        let control = Control::new(Role::Slider, self.label, Part::Row, self.index).value(value);
        let mut place = self.frame_of(canvas, rect, control);
        let ends = [(place.cut_left(32.0), Part::Less, Dir::Left), (place.cut_right(32.0), Part::More, Dir::Right)];
        for (end, part, turn) in ends {
            let label = if part == Part::Less { say!("control-less") } else { say!("control-more") };
            let hovered = canvas.control(end, Control::new(Role::Handle, label, part, self.index));
            canvas.round(end, CONTROL_RADIUS, if hovered { theme.accent } else { theme.raised });
            let tint = if hovered { theme.on_accent } else { theme.text };
            canvas.posed(Sprite::Chevron, end.centred(14.0, 14.0), Pose { tint, ..Pose::turned(turn) });
        }
        canvas.centred(value, Style::STRONG, theme.text, place);
    }
}

pub enum OptionChange {
    Selected,
    /// The selected row's value is to go down (-1) or up (1).
    Stepped(isize),
}

/// Moves the selection among `count` rows, or says how its value is to change. Only Tab goes round at the ends.
pub fn choose_option(action: Action, selected: &mut usize, count: usize) -> Option<OptionChange> {
    let (row, step) = match action {
        Action::Command(Command::Up) => (selected.saturating_sub(1), None),
        Action::Command(Command::Down) => ((*selected + 1).min(count - 1), None),
        Action::Command(Command::PreviousTab) => (*selected + count - 1, None),
        Action::Command(Command::NextTab) => (*selected + 1, None),
        Action::Command(Command::Left) => (*selected, Some(-1)),
        Action::Command(Command::Right) => (*selected, Some(1)),
        Action::Press(pointer) => match pointer.part {
            Part::Row | Part::Field => (pointer.index, None),
            Part::Less => (pointer.index, Some(-1)),
            Part::More => (pointer.index, Some(1)),
            _ => return None,
        },
        _ => return None,
    };
    *selected = row % count;
    Some(step.map_or(OptionChange::Selected, OptionChange::Stepped))
}

/// The choice `step` places on from `current`, going round at the ends.
pub fn stepped<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(at as isize + step).rem_euclid(choices.len() as isize) as usize]
}
