//! Seed to level.
