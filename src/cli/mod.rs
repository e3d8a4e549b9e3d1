//! The subcommands. docs/command-line.md describes them.

mod arguments;
mod check;
mod export;
mod generate;
mod import;
mod input;
mod optimise;
mod output;
mod picture;
mod png;
mod progress;
mod replay;
mod solve;
mod why;

use std::path::PathBuf;
use std::process::ExitCode;

use arguments::{Arguments, CliCommand};
use clap::Parser;
use output::{CliResult, Printer, Stop};
use png::Illustrator;
pub use png::Png;

use crate::level::Rules;
use crate::platform;

/// What the window is asked to open.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    /// Counted from 1.
    pub level: Option<usize>,
    pub rules: Option<Rules>,
}

/// Runs a subcommand, or with none hands over to `window`.
pub fn run(window: impl FnOnce(Launch) -> ExitCode, illustrate: Illustrator) -> ExitCode {
    if std::env::args_os().len() > 1 {
        platform::attach_console();
    }
    let Arguments { command, file, level, rules, json } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return refuse(&error),
    };
    if command.is_none() && !json {
        return window(Launch { file, level, rules });
    }
    let mut output = Printer::new(json);
    let outcome = match command {
        None => Err(Stop::Usage("--json needs a subcommand, such as check".to_owned())),
        Some(_) if file.is_some() => Err(Stop::Usage("the subcommand comes before the file".to_owned())),
        Some(command) => perform(command, illustrate, &mut output),
    };
    output.finish(outcome)
}

fn perform(command: CliCommand, illustrate: Illustrator, output: &mut Printer) -> CliResult {
    match command {
        CliCommand::Check(arguments) => check::run(&arguments, output),
        CliCommand::Replay(arguments) => replay::run(&arguments, output),
        CliCommand::Solve(arguments) => solve::run(&arguments, output),
        CliCommand::Optimise(arguments) => optimise::run(&arguments, output),
        CliCommand::Generate(arguments) => generate::run(&arguments, output),
        CliCommand::Progress(arguments) => progress::run(&arguments, output),
        CliCommand::Import(arguments) => import::run(&arguments, output),
        CliCommand::Picture(arguments) => png::run(&arguments, illustrate, output),
        CliCommand::Export(arguments) => export::run(&arguments, output),
    }
}

/// Prints what clap has to say: a usage error, the help or the version.
fn refuse(error: &clap::Error) -> ExitCode {
    let text = error.render().to_string();
    let json = error.use_stderr() && std::env::args_os().any(|argument| argument == "--json");
    let mut output = Printer::new(json);
    let text = text.trim_start_matches("error: ").trim_end();
    let outcome = match (error.use_stderr(), json) {
        (false, _) => output.say(text.lines()),
        (true, false) => Err(Stop::Usage(text.to_owned())),
        (true, true) => {
            let complaint: Vec<&str> = text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            Err(Stop::Usage(complaint.join(" ")))
        }
    };
    output.finish(outcome)
}
