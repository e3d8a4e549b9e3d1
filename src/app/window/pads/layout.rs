//! What the keys and axes of a Linux input device mean. Drivers differ, so it is worked out from what the device has.
//!
//! The numbers are those of the kernel's `input-event-codes.h`.

use std::collections::{BTreeMap, BTreeSet};

use super::state::PadState;
use crate::app::input::PadButton::{self, *};
use crate::app::input::PadFamily;
use crate::grid::Dir;

const BTN_JOYSTICK: u16 = 0x120;
const BTN_SOUTH: u16 = 0x130;
const BTN_EAST: u16 = 0x131;
/// The kernel also calls these two `BTN_NORTH` and `BTN_WEST`, which is where Sony's and Nintendo's drivers have them.
const BTN_X: u16 = 0x133;
const BTN_Y: u16 = 0x134;
const BTN_TL: u16 = 0x136;
const BTN_TL2: u16 = 0x138;
const BTN_DPAD_UP: u16 = 0x220;
const BTN_TRIGGER_HAPPY: u16 = 0x2c0;

const ABS_X: u16 = 0x00;
const ABS_Y: u16 = 0x01;
const ABS_Z: u16 = 0x02;
const ABS_RZ: u16 = 0x05;
const ABS_GAS: u16 = 0x09;
const ABS_BRAKE: u16 = 0x0a;
const ABS_HAT0X: u16 = 0x10;
const ABS_HAT0Y: u16 = 0x11;
pub const AXES: [u16; 8] = [ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE, ABS_HAT0X, ABS_HAT0Y];

/// In the order of their codes.
const SHOULDERS_AND_MIDDLE: [PadButton; 6] = [LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start];

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub value: i32,
    pub least: i32,
    pub most: i32,
}

impl Axis {
    /// From 0 to 1.
    fn share(self) -> Option<f32> {
        let [value, least, most] = [self.value, self.least, self.most].map(|it| it as f32);
        (least < most).then(|| ((value - least) / (most - least)).clamp(0.0, 1.0))
    }
}

/// A device as the kernel describes it.
pub struct InputDevice {
    pub family: PadFamily,
    /// The keys that it has, and those of them that are down.
    pub keys: BTreeSet<u16>,
    pub down: BTreeSet<u16>,
    pub axes: BTreeMap<u16, Axis>,
}

impl InputDevice {
    /// A pad's motion sensors and touchpad are devices of their own, with none of these keys.
    pub fn is_a_pad(keys: &BTreeSet<u16>) -> bool {
        keys.contains(&BTN_SOUTH) || keys.contains(&(BTN_JOYSTICK + 2))
    }

    pub fn state(&self) -> PadState {
        let share = |code: u16| self.axes.get(&code).and_then(|axis| axis.share());
        let lean = |code: u16| share(code).map_or(0.0, |share| 2.0 * share - 1.0);
        let mut buttons: Vec<PadButton> = self.down.iter().filter_map(|&code| self.button(code)).collect();
        if self.has_hat() {
            let (x, y) = (lean(ABS_HAT0X), lean(ABS_HAT0Y));
            let arms = Dir::ALL.into_iter().zip([-y, x, y, -x]).filter(|&(_, lean)| lean > 0.5);
            buttons.extend(arms.map(|(dir, _)| Toward(dir)));
        }
        let triggers = match self.trigger_axes() {
            Some(axes) => axes.map(|code| share(code).unwrap_or(0.0)),
            None => [0.0; 2],
        };
        PadState { buttons, stick: [lean(ABS_X), lean(ABS_Y)], triggers }
    }

    /// A Steam controller has a touchpad on the hat's axes, with a far wider range.
    fn has_hat(&self) -> bool {
        self.axes.get(&ABS_HAT0X).is_some_and(|axis| axis.most.abs_diff(axis.least) == 2)
    }

    /// Where the triggers are keys too, `ABS_Z` and `ABS_RZ` may be the right stick.
    fn trigger_axes(&self) -> Option<[u16; 2]> {
        if !self.keys.contains(&BTN_SOUTH) {
            None
        } else if self.axes.contains_key(&ABS_BRAKE) {
            Some([ABS_BRAKE, ABS_GAS])
        } else {
            (!self.keys.contains(&BTN_TL2)).then_some([ABS_Z, ABS_RZ])
        }
    }

    fn button(&self, code: u16) -> Option<PadButton> {
        let in_row = |first: u16, row: &[PadButton]| row.get(usize::from(code.checked_sub(first)?)).copied();
        let [up, right, down, left] = Dir::ALL.map(Toward);
        if !self.keys.contains(&BTN_SOUTH) {
            // A pad with no driver of its own only numbers its buttons. Most have this order.
            return in_row(BTN_JOYSTICK, &[X, A, B, Y]).or_else(|| in_row(BTN_JOYSTICK + 4, &SHOULDERS_AND_MIDDLE));
        }
        match (code, self.family) {
            (BTN_SOUTH, PadFamily::Nintendo) => Some(B),
            (BTN_EAST, PadFamily::Nintendo) => Some(A),
            (BTN_X, PadFamily::PlayStation) => Some(Y),
            (BTN_Y, PadFamily::PlayStation) => Some(X),
            (BTN_SOUTH, _) => Some(A),
            (BTN_EAST, _) => Some(B),
            (BTN_X, _) => Some(X),
            (BTN_Y, _) => Some(Y),
            // With no hat, the Xbox driver has the D-pad on these. Other pads have paddles there.
            (BTN_TRIGGER_HAPPY.., _) if self.has_hat() || self.keys.contains(&BTN_DPAD_UP) => None,
            (BTN_TRIGGER_HAPPY.., _) => in_row(BTN_TRIGGER_HAPPY, &[left, right, up, down]),
            (BTN_DPAD_UP.., _) => in_row(BTN_DPAD_UP, &[up, down, left, right]),
            _ => in_row(BTN_TL, &SHOULDERS_AND_MIDDLE),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HAT: [(u16, i32, i32, i32); 2] = [(ABS_HAT0X, 0, -1, 1), (ABS_HAT0Y, -1, -1, 1)];

    /// Each axis is its code, its value and its range.
    fn state(vendor: u16, keys: &[u16], down: &[u16], axes: &[(u16, i32, i32, i32)]) -> PadState {
        let device = InputDevice {
            family: PadFamily::of_vendor(vendor),
            keys: keys.iter().chain(down).copied().collect(),
            down: down.iter().copied().collect(),
            axes: axes.iter().map(|&(code, value, least, most)| (code, Axis { value, least, most })).collect(),
        };
        assert!(InputDevice::is_a_pad(&device.keys));
        device.state()
    }

    #[test]
    fn the_face_buttons_follow_each_makers_markings() {
        let face = |vendor| [0x130, 0x131, 0x133, 0x134].map(|code| state(vendor, &[0x130], &[code], &[]).buttons[0]);
        assert_eq!([0x045e, 0x054c, 0x057e].map(face), [[A, B, X, Y], [A, B, Y, X], [B, A, X, Y]]);
        assert_eq!(state(0x0079, &[0x122], &[0x121, 0x129], &[]).buttons, [A, Start]);
    }

    #[test]
    fn the_d_pad_is_a_hat_or_either_set_of_keys_but_no_touchpad_or_paddle() {
        let up = [Toward(Dir::Up)];
        assert_eq!(state(0, &[BTN_SOUTH], &[0x2c0], &HAT).buttons, up);
        assert_eq!(state(0, &[BTN_SOUTH], &[0x2c2], &[]).buttons, up);
        assert_eq!(state(0, &[BTN_SOUTH], &[0x220, 0x2c1], &[(ABS_HAT0X, 30_000, -32_767, 32_767)]).buttons, up);
    }

    #[test]
    fn a_trigger_is_an_axis_or_a_key_and_never_the_right_stick() {
        let z = [(ABS_Z, 0, 0, 255), (ABS_RZ, 255, 0, 255)];
        assert_eq!(state(0, &[BTN_SOUTH], &[], &z).triggers, [0.0, 1.0]);
        let with_keys = state(0, &[BTN_SOUTH], &[BTN_TL2], &z);
        assert_eq!((with_keys.buttons, with_keys.triggers), (vec![LeftTrigger], [0.0, 0.0]));
        let pedals = [z[1], (ABS_BRAKE, 1023, 0, 1023), (ABS_GAS, 0, 0, 1023)];
        assert_eq!(state(0, &[BTN_SOUTH, BTN_TL2], &[], &pedals).triggers, [1.0, 0.0]);
    }

    #[test]
    fn a_stick_has_any_range_and_one_with_none_is_at_rest() {
        let stick = |x, y| state(0, &[BTN_SOUTH], &[], &[x, y]).stick;
        assert_eq!(stick((ABS_X, 0, 0, 255), (ABS_Y, 32_767, -32_768, 32_767)), [-1.0, 1.0]);
        assert_eq!(stick((ABS_X, 5, 0, 0), (ABS_Y, i32::MAX, i32::MIN, i32::MAX)), [0.0, 1.0]);
    }

    #[test]
    fn sensors_touchpads_and_mice_are_no_pads() {
        for keys in [&[][..], &[0x110, 0x145, 0x14a, 0x14d], &[0x110, 0x111, 0x112, 0x120]] {
            assert!(!InputDevice::is_a_pad(&keys.iter().copied().collect()));
        }
    }
}
