//! The window systems that the game runs on.

/// Decisions that differ by system take one of these, so that all are tested on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a build for one system never names the others")]
pub enum Backend {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl Backend {
    /// A turn of the wheel in notches, from the system's own units.
    pub fn wheel_notches(self, turn: f32) -> f32 {
        let per_notch = match self {
            Backend::X11 => 1.0,
            Backend::Wayland => 10.0,
            Backend::Windows => 120.0,
            Backend::MacOs => 30.0,
        };
        (turn / per_notch).clamp(-3.0, 3.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_notch_of_the_wheel_is_one_notch_in_each_systems_units() {
        for (backend, turn) in [(Backend::X11, -1.0), (Backend::Wayland, -10.0), (Backend::Windows, -120.0)] {
            assert_eq!(backend.wheel_notches(turn), -1.0);
        }
        assert_eq!(Backend::MacOs.wheel_notches(900.0), 3.0, "a flick of the trackpad is bounded");
    }
}
