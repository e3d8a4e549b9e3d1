//! Help for a stuck player.
