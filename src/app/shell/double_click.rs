//! Keeping the second click of a double-click off the screen that the first one opened.

use crate::app::geometry::Point;

/// The usual double-click time of Windows and macOS.
const SECONDS: f32 = 0.5;
/// How far a hand may stray between the clicks, in layout units.
const REACH: f32 = 8.0;

/// What is on top: the scene's name, and whether a dialog of its own lies over it.
pub type ScreenOnTop = (&'static str, bool);

/// A click that a second may yet follow.
pub struct FirstClick {
    at: Point,
    age: f32,
    /// `None` once it has been left.
    screen: Option<ScreenOnTop>,
}

impl FirstClick {
    pub fn new(at: Point, screen: ScreenOnTop) -> FirstClick {
        FirstClick { at, age: 0.0, screen: Some(screen) }
    }

    pub fn leave_screen(&mut self) {
        self.screen = None;
    }

    /// Lets time pass. True once it is too late for a second click.
    pub fn expires(&mut self, elapsed: f32) -> bool {
        self.age += elapsed;
        self.age > SECONDS
    }

    /// Whether a click here is this one's second, and was aimed at something that has gone.
    pub fn is_followed_blindly(&self, at: Point, screen: ScreenOnTop) -> bool {
        (at.x - self.at.x).hypot(at.y - self.at.y) <= REACH && self.screen != Some(screen)
    }
}
