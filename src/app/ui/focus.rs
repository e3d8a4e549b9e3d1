//! Which of a frame's controls has the keys, and where an arrow takes them next.
//!
//! A scene keeps its own selection in a list, a grid or a board. The focus rests there, at *home*, until it is taken
//! to one of the buttons and tabs round it.

use crate::app::input::{Command, Control, Role, Target};
use crate::app::ui::canvas::{Canvas, Frame};
use crate::grid::Dir;

/// Controls whose middles are this close in height count as one row.
const ROW_TOLERANCE: f32 = 10.0;

/// A control in a way that lasts from frame to frame, while others come and go.
#[derive(Clone)]
struct Whereabouts {
    dialog: Option<String>,
    target: Target,
    /// Which of the controls with that target it is.
    nth: usize,
}

/// Controls are given by their index in the frame's list.
#[derive(Clone, Default)]
pub struct Focus(Option<Whereabouts>);

/// Whether the focus can be taken to it.
pub fn is_stop(control: &Control) -> bool {
    matches!(control.role, Role::Button | Role::Tab)
}

/// The scene's own selection, or else the button that Enter presses.
pub fn home(frame: &Frame) -> Option<usize> {
    let selection = frame.controls.iter().rposition(|(_, control)| control.is_focused);
    selection.or_else(|| [Command::Confirm, Command::Pause, Command::Back].into_iter().find_map(|it| frame.button(it)))
}

/// The stops and the home, in rows from the top, each from the left.
fn rows(frame: &Frame) -> Vec<Vec<usize>> {
    let (home, middle) = (home(frame), |index: usize| frame.controls[index].0.centre());
    let is_listed = |&index: &usize| Some(index) == home || is_stop(&frame.controls[index].1);
    let mut listed: Vec<usize> = (0..frame.controls.len()).filter(is_listed).collect();
    listed.sort_by(|&a, &b| middle(a).y.total_cmp(&middle(b).y));
    let rows = listed.chunk_by(|&a, &b| middle(b).y - middle(a).y <= ROW_TOLERANCE);
    let mut rows: Vec<Vec<usize>> = rows.map(Vec::from).collect();
    rows.iter_mut().for_each(|row| row.sort_by(|&a, &b| middle(a).x.total_cmp(&middle(b).x)));
    rows
}

/// Left and Right read through every stop in turn. Up and Down go from row to row, and round at the ends.
fn neighbour(frame: &Frame, from: usize, dir: Dir) -> Option<usize> {
    let (rows, can_stop) = (rows(frame), |index: &usize| is_stop(&frame.controls[*index].1));
    let row = rows.iter().position(|row| row.contains(&from))?;
    let nearest_in = |row: usize| {
        let here = frame.controls[from].0.centre().x;
        // A scene's own selection is never passed by.
        let distance = |index: &&usize| (can_stop(index), (frame.controls[**index].0.centre().x - here).abs() as u32);
        rows[row % rows.len()].iter().min_by_key(distance).copied()
    };
    match dir {
        Dir::Up => nearest_in(row + rows.len() - 1),
        Dir::Down => nearest_in(row + 1),
        Dir::Left => rows.concat().into_iter().take_while(|&index| index != from).filter(can_stop).last(),
        Dir::Right => rows.concat().into_iter().skip_while(|&index| index != from).skip(1).find(can_stop),
    }
}

impl Focus {
    /// On the button for this command, in a screen with no dialog over it.
    pub fn on_button(command: Command) -> Focus {
        Focus(Some(Whereabouts { dialog: None, target: Target::Command(command), nth: 0 }))
    }

    /// On a control, which may be the home.
    pub fn on(frame: &Frame, index: usize) -> Focus {
        let control = &frame.controls[index].1;
        let nth = frame.controls[..index].iter().filter(|(_, other)| other.target == control.target).count();
        Focus(is_stop(control).then(|| Whereabouts { dialog: frame.dialog.clone(), target: control.target, nth }))
    }

    /// The stop that it was taken to, for as long as that is there.
    pub fn away(&self, frame: &Frame) -> Option<usize> {
        let Whereabouts { target, nth, .. } = self.0.as_ref().filter(|place| place.dialog == frame.dialog)?;
        (0..frame.controls.len()).filter(|&index| frame.controls[index].1.target == *target).nth(*nth)
    }

    pub fn place(&self, frame: &Frame) -> Option<usize> {
        self.away(frame).or_else(|| home(frame))
    }

    pub fn step(&mut self, frame: &Frame, dir: Dir) {
        if let Some(next) = self.place(frame).and_then(|from| neighbour(frame, from, dir)) {
            *self = Focus::on(frame, next);
        }
    }

    /// Rings a button or a tab, in two tones so that it shows on any ground. A scene draws its own selection.
    pub fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.frame();
        if let Some((rect, control)) = self.place(frame).map(|index| &frame.controls[index])
            && is_stop(control)
        {
            let (rect, theme) = (*rect, canvas.theme);
            canvas.outline(rect.inset(-5.0, -5.0), 16.0, 5.0, theme.panel);
            canvas.outline(rect.inset(-4.0, -4.0), 15.0, 2.5, theme.text);
        }
    }
}
