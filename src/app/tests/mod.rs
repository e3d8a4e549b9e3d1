//! Scenes driven with no window.
