//! How often the window has to wake.

/// What the main loop has to do for something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    Still,
    /// Look for a worker's answer now and then.
    Waiting,
    /// Draw every frame.
    Moving,
}

impl Pace {
    pub fn of(moving: bool, waiting: bool) -> Pace {
        if moving {
            Pace::Moving
        } else if waiting {
            Pace::Waiting
        } else {
            Pace::Still
        }
    }
}
