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
mod platform;
mod rules;
mod session;
mod solve;
mod sound;
mod store;
#[cfg(test)]
mod testing;
mod words;

use std::process::ExitCode;

/// For this package's own benchmarks, examples and fuzz targets. No part of the interface: it changes freely.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::driver::Driver;
    pub mod campaign {
        pub use crate::campaign::*;
    }
    pub mod cancel {
        pub use crate::cancel::*;
    }
    pub mod coach {
        pub use crate::coach::*;
    }
    pub mod draft {
        pub use crate::draft::*;
    }
    pub mod format {
        pub use crate::format::*;
    }
    pub mod generate {
        pub use crate::generate::*;
    }
    pub mod grid {
        pub use crate::grid::*;
    }
    pub mod level {
        pub use crate::level::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
    pub mod session {
        pub use crate::session::*;
    }
    pub mod solve {
        pub use crate::solve::*;
    }
    pub mod sound {
        pub use crate::sound::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
}

/// Runs the program with the process's arguments: a subcommand, or the window.
pub fn run() -> ExitCode {
    cli::run(app::run)
}
