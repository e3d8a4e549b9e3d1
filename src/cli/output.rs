//! All that is printed, for people or as JSON, and the exit status.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::format::Problem;
use crate::words::one_line;

/// Why a subcommand ends early.
#[derive(Debug)]
pub enum Stop {
    Usage(String),
    Failed(Failure),
    CannotPrint(io::Error),
}

pub type CliResult = Result<(), Stop>;

#[derive(Debug, Serialize)]
pub struct Failure {
    file: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<Box<str>>,
    error: String,
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

impl Failure {
    pub fn new(error: String) -> Failure {
        Failure { file: None, level: None, ok: false, title: None, error, line: None, seed: None }
    }

    pub fn of_file(path: &Path, problem: &Problem) -> Failure {
        let file = path.to_string_lossy();
        let error = problem.describe(&file);
        Failure { file: Some(file.into()), line: problem.line, ..Failure::new(error) }
    }

    pub fn of_level(self, number: usize, title: Option<&str>) -> Failure {
        Failure { level: Some(number), title: title.map(Box::from), ..self }
    }

    pub fn of_seed(self, seed: u64) -> Failure {
        Failure { seed: Some(seed), ..self }
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Stop {
        Stop::Failed(failure)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::CannotPrint(error)
    }
}

pub struct Printer {
    pub json: bool,
    stdout: BufWriter<StdoutLock<'static>>,
    bar: Option<ProgressBar>,
    has_failed: bool,
}

impl Printer {
    pub fn new(json: bool) -> Printer {
        Printer { json, stdout: BufWriter::with_capacity(1 << 16, io::stdout().lock()), bar: None, has_failed: false }
    }

    /// Shows a bar for this many pieces of work, if a person is watching a terminal.
    pub fn expect_work(&mut self, pieces: usize, doing: &'static str) {
        let bar = ProgressBar::new(pieces as u64).with_message(doing);
        if let Ok(style) = ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {pos}/{len} {elapsed}")
            && !self.json
            && !bar.is_hidden()
        {
            bar.set_style(style.progress_chars("=> "));
            bar.enable_steady_tick(Duration::from_millis(200));
            self.bar = Some(bar);
        }
    }

    /// Ends a piece of work, and lets its result be seen before the next begins.
    pub fn piece_done(&mut self) -> CliResult {
        self.bar.iter().for_each(|bar| bar.inc(1));
        self.flush()
    }

    pub fn flush(&mut self) -> CliResult {
        Ok(self.stdout.flush()?)
    }

    /// One result: an object for scripts, or lines for people.
    pub fn report(&mut self, object: &impl Serialize, for_people: impl FnOnce() -> Vec<String>) -> CliResult {
        if self.json { self.object(object) } else { self.say(for_people()) }
    }

    /// Prints lines for people, and nothing with `--json`.
    pub fn say(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> CliResult {
        if self.json {
            return Ok(());
        }
        let has_bar = self.bar.is_some();
        let print = || {
            lines.into_iter().try_for_each(|line| writeln!(self.stdout, "{}", one_line(line.as_ref())))?;
            if has_bar { self.stdout.flush() } else { Ok(()) }
        };
        match &self.bar {
            Some(bar) => bar.suspend(print)?,
            None => print()?,
        }
        Ok(())
    }

    /// For people. Scripts find warnings in the objects.
    pub fn warn(&mut self, path: &Path, warnings: &[Problem]) -> CliResult {
        if !self.json {
            for warning in warnings {
                self.complain(&one_line(&format!("warning: {}: {warning}", path.display())))?;
            }
        }
        Ok(())
    }

    /// Names a file of a folder or a zip that holds no level. No object tells of it, so scripts get this line too.
    pub fn warn_left_out(&mut self, file: &Path) -> CliResult {
        self.complain(&one_line(&format!("warning: {}: left out, because it holds no level", file.display())))
    }

    /// Says where a file that was replaced has gone.
    pub fn say_copied(&mut self, copy: Option<PathBuf>) -> CliResult {
        self.say(copy.map(|copy| format!("The file that was there is kept as {}.", copy.display())))
    }

    /// For a failure that a report tells of in its own way.
    pub fn note_failure(&mut self) {
        self.has_failed = true;
    }

    /// Reports a failure that does not end the work.
    pub fn fail(&mut self, failure: &Failure) -> CliResult {
        self.has_failed = true;
        if self.json {
            return self.object(failure);
        }
        let which = failure.level.filter(|_| failure.title.is_some()).map(|number| format!(" (level {number})"));
        self.complain(&format!("error: {}{}", failure.error, which.unwrap_or_default()))
    }

    pub fn object(&mut self, object: &impl Serialize) -> CliResult {
        let json = serde_json::to_string(object).map_err(io::Error::from)?;
        if json.bytes().all(|byte| byte < 0x7f) {
            return Ok(writeln!(self.stdout, "{json}")?);
        }
        // JSON allows some characters that a terminal obeys. Escaped, they still read back as they were.
        for c in json.chars() {
            match one_line(c.encode_utf8(&mut [0; 4])) {
                safe if safe.starts_with(c) => write!(self.stdout, "{c}")?,
                _ => write!(self.stdout, "\\u{:04x}", u32::from(c))?,
            }
        }
        Ok(writeln!(self.stdout)?)
    }

    fn complain(&mut self, text: &str) -> CliResult {
        let flushed = self.stdout.flush();
        // With standard error closed there is nowhere left to say so.
        let print = || text.lines().for_each(|line| drop(writeln!(io::stderr(), "{}", one_line(line))));
        self.bar.as_ref().map_or_else(print, |bar| bar.suspend(print));
        Ok(flushed?)
    }

    pub fn end_work(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    pub fn finish(mut self, outcome: CliResult) -> ExitCode {
        self.end_work();
        let is_misuse = matches!(outcome, Err(Stop::Usage(_)));
        let printed = match outcome {
            Err(Stop::Usage(error)) => self.fail(&Failure::new(error)),
            Err(Stop::Failed(failure)) => self.fail(&failure),
            other => other,
        };
        // A closed pipe is no error: `head` and the like close it when they have read enough.
        if let Err(Stop::CannotPrint(error)) = printed.and_then(|()| Ok(self.stdout.flush()?))
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            self.has_failed = true;
            drop(self.complain(&format!("error: the output cannot be written: {error}")));
        }
        ExitCode::from(if is_misuse { 2 } else { u8::from(self.has_failed) })
    }
}
