//! The subcommands.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::level::Rules;

/// What the window is asked to open.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    /// Counted from 1.
    pub level: Option<usize>,
    pub rules: Option<Rules>,
}

/// Runs a subcommand, or with none hands over to `window`.
pub fn run(window: impl FnOnce(Launch) -> ExitCode) -> ExitCode {
    window(Launch::default())
}
