//! The mouse's wheel, and the trackpad that stands in for it.

/// Away from the player is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WheelTurn {
    /// For what scrolls smoothly. A trackpad gives small fractions.
    pub notches: f32,
    /// For what goes a step at a time: the whole notches that this turn has completed.
    pub steps: isize,
}

impl WheelTurn {
    pub fn whole(steps: isize) -> WheelTurn {
        WheelTurn { notches: steps as f32, steps }
    }
}

/// Adds up fractions of a notch.
#[derive(Default)]
pub struct Wheel {
    short_of_a_notch: f32,
}

impl Wheel {
    pub fn turn(&mut self, notches: f32) -> WheelTurn {
        // What was left of a turn the other way would swallow the first notch back.
        let turned = if self.short_of_a_notch * notches > 0.0 { self.short_of_a_notch + notches } else { notches };
        self.short_of_a_notch = turned.fract();
        WheelTurn { notches, steps: turned as isize }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_add_up_to_steps_and_a_change_of_direction_starts_afresh() {
        let mut wheel = Wheel::default();
        let steps = [0.5, 0.25, 0.5, 2.5, -1.0, -0.5, -0.5].map(|notches| wheel.turn(notches).steps);
        assert_eq!(steps, [0, 0, 1, 2, -1, 0, -1]);
    }
}
