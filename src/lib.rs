//! Mr. Mover: three grid puzzle games. The library's whole interface is [`run`].

mod app;
mod campaign;
mod cancel;
mod cli;
mod coach;
mod draft;
mod format;
mod generate;
mod grid;
mod job;
mod level;
mod library;
mod platform;
mod rules;
mod session;
mod skin;
mod solve;
mod sound;
mod store;
#[cfg(test)]
mod testing;
mod wording;
mod words;

use std::process::ExitCode;

/// For this package's own tests, benchmarks and examples. No part of the interface: it changes freely.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::driver::Driver;

    pub mod campaign {
        pub use crate::campaign::{Building, Chapter, Difficulty, StateGraph, Term, chapters};
        pub use crate::wording::{Worded, level_texts};
    }
    pub mod cancel {
        pub use crate::cancel::Cancel;
    }
    pub mod coach {
        pub use crate::coach::{BoxRoutes, Loss, LossKind, Outlook, Played, hint, maze_hint, outlook, quick_outlook};
        pub use crate::coach::{DragRoutes, Routing, walk};
    }
    pub mod draft {
        pub use crate::app::brushes;
        pub use crate::draft::{Brush, Draft, DraftBoard, Edit, judge};
    }
    pub mod format {
        pub use crate::format::{
            Collection, Loaded, MAX_FILE_BYTES, MAX_MOVES, Problem, level_text, parse_moves, read_bytes, read_file,
            read_text, save_text, sokoban_text,
        };
    }
    pub mod generate {
        pub use crate::generate::{DIFFICULTIES, Kind, Recipe, generate, wall_range};
    }
    pub mod grid {
        pub use crate::grid::{Dir, Grid, Pos};
    }
    pub mod level {
        pub use crate::level::{
            Board, Dialect, Element, Game, Ground, Label, Level, Mark, Piece, Room, Rules, Side, Tile,
        };
    }
    pub mod rules {
        pub use crate::rules::{Position, push};
    }
    pub mod session {
        pub use crate::session::Session;
    }
    pub mod store {
        pub use crate::store::Store;
    }
    pub mod solve {
        pub use crate::solve::{Aim, Answer, Limits, Metric, OptimiserTask, optimise, rewind, solve, solve_on};
    }
}

/// Runs the program with the process's arguments: a subcommand, or the window.
pub fn run() -> ExitCode {
    cli::run(app::run, app::picture)
}
