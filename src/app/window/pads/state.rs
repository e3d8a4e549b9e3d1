//! What a pad reports on any system, and which buttons that holds down: one direction at most, and no diagonal.

use std::time::Duration;

use crate::app::input::{PadButton, PadFamily};
use crate::grid::Dir;

/// A stick or a trigger goes down beyond the first share of its travel, and comes up short of the second.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.35;
/// A stick takes a direction when it leans this many times further that way than across, which is within 34°. It
/// keeps it until it leans twice as far across, at 63°.
const TAKES: f32 = 1.5;
const KEEPS: f32 = 0.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    /// The D-pad's arms among them.
    pub buttons: Vec<PadButton>,
    /// From -1 to 1: to the right, and down.
    pub stick: [f32; 2],
    /// From 0 to 1, where they are axes: the left, and the right.
    pub triggers: [f32; 2],
}

pub enum PadNews {
    /// What it holds already is no press.
    Came(PadFamily, PadState),
    /// With the time by the pad's own clock.
    Changed(PadState, Duration),
    Went,
}

/// Remembers what is down, since it takes less to keep a stick or a trigger down than to press it.
#[derive(Default)]
pub struct Thumbs {
    /// All but the direction.
    pub buttons: Vec<PadButton>,
    pub dir: Option<Dir>,
    /// The stick has been at rest since the D-pad was last used. One that is stuck never has.
    is_stick_free: bool,
}

impl Thumbs {
    pub fn follow(&mut self, state: &PadState) {
        let is_pulled = |&(trigger, travel): &(PadButton, f32)| {
            travel > if self.buttons.contains(&trigger) { RELEASED } else { PRESSED }
        };
        let pulled =
            [PadButton::LeftTrigger, PadButton::RightTrigger].into_iter().zip(state.triggers).filter(is_pulled);
        let mut buttons: Vec<PadButton> = Vec::new();
        for button in state.buttons.iter().copied().chain(pulled.map(|(trigger, _)| trigger)) {
            if !matches!(button, PadButton::Toward(_)) && !buttons.contains(&button) {
                buttons.push(button);
            }
        }
        self.buttons = buttons;

        let arms: Vec<Dir> =
            Dir::ALL.into_iter().filter(|&dir| state.buttons.contains(&PadButton::Toward(dir))).collect();
        let is_at_rest = state.stick.iter().all(|lean| lean.abs() < RELEASED);
        self.is_stick_free = is_at_rest || self.is_stick_free && arms.is_empty();
        self.dir = match arms[..] {
            [] if self.is_stick_free => self.lean(state.stick),
            [only] => Some(only),
            _ => self.dir.filter(|dir| arms.contains(dir)),
        };
    }

    fn lean(&self, [x, y]: [f32; 2]) -> Option<Dir> {
        let leans = |dir: Dir, least: f32, ratio: f32| {
            let (down, right) = dir.delta();
            let (down, right) = (f32::from(down), f32::from(right));
            let (along, across) = (x * right + y * down, (x * down + y * right).abs());
            along > least && along > ratio * across
        };
        let kept = self.dir.filter(|&dir| leans(dir, RELEASED, KEEPS));
        kept.or_else(|| Dir::ALL.into_iter().find(|&dir| leans(dir, PRESSED, TAKES)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dirs(states: impl IntoIterator<Item = PadState>) -> String {
        let mut thumbs = Thumbs::default();
        let arrow = |state: PadState| {
            thumbs.follow(&state);
            thumbs.dir.map_or('.', |dir| ['↑', '→', '↓', '←'][dir as usize])
        };
        states.into_iter().map(arrow).collect()
    }

    fn stick(stick: [f32; 2]) -> PadState {
        PadState { stick, ..PadState::default() }
    }

    fn arms(dirs: &[Dir]) -> PadState {
        PadState { buttons: dirs.iter().map(|&dir| PadButton::Toward(dir)).collect(), ..PadState::default() }
    }

    #[test]
    fn a_stick_that_trembles_at_the_edge_of_the_dead_zone_is_one_press() {
        assert_eq!(dirs([0.0, 0.3, 0.55, 0.62, 0.58, 0.61, 0.4, 0.3, 0.55].map(|x| stick([x, 0.1]))), "...→→→→..");
    }

    #[test]
    fn a_diagonal_takes_no_direction_and_keeps_the_one_that_is_held() {
        let leans = [[0.0, 0.0], [0.7, 0.7], [0.9, 0.3], [0.7, 0.7], [0.6, 0.8], [0.3, 0.9]];
        assert_eq!(dirs(leans.map(stick)), "..→→→↓");
        let (up, left) = (Dir::Up, Dir::Left);
        assert_eq!(dirs([&[up, left][..], &[up], &[up, left], &[up], &[]].map(arms)), ".↑↑↑.");
    }

    #[test]
    fn a_stick_that_is_stuck_neither_moves_nor_hinders_the_d_pad() {
        let stuck = |dirs: &[Dir]| PadState { stick: [-1.0, 0.0], ..arms(dirs) };
        assert_eq!(dirs([stuck(&[]), stuck(&[Dir::Down]), stuck(&[]), arms(&[]), stuck(&[])]), ".↓..←");
    }

    #[test]
    fn a_trigger_is_down_from_a_firm_pull_until_it_is_nearly_let_go() {
        let mut thumbs = Thumbs::default();
        let is_down = [0.5, 0.7, 0.5, 0.2, 0.5].map(|travel| {
            thumbs.follow(&PadState { triggers: [0.0, travel], ..PadState::default() });
            thumbs.buttons == [PadButton::RightTrigger]
        });
        assert_eq!(is_down, [false, true, true, false, false]);
    }
}
