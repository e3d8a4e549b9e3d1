//! `check`: what each level of a file reads as.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use super::arguments::CheckArguments;
use super::output::{CliResult, Failure, Printer};
use super::{input, picture};
use crate::cancel::Cancel;
use crate::format::{self, Cause, Collection, Folder, Loaded, Problem};
use crate::level::{Board, Level, Tile};
use crate::rules::Position;
use crate::session::Session;
use crate::words::{count, one_line};

#[derive(Serialize)]
struct CheckReport<'a> {
    file: &'a str,
    level: usize,
    ok: bool,
    title: &'a str,
    author: Option<&'a str>,
    game: &'static str,
    width: usize,
    height: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    homes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<bool>,
    board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Vec<Cow<'static, str>>>>,
    solution: Option<String>,
    warnings: &'a [Problem],
}

#[derive(Default)]
struct Totals {
    playable: usize,
    failed: usize,
}

/// A file as `--summary` reports it.
#[derive(Serialize)]
struct FileSummary<'a> {
    file: Cow<'a, str>,
    ok: bool,
    /// How many can be played.
    levels: usize,
    errors: Vec<&'a Problem>,
    warnings: Vec<&'a Problem>,
}

/// A file's levels, or all that is wrong with it as a whole.
type CheckedFile = Result<Collection, Vec<Problem>>;

pub fn run(arguments: &CheckArguments, output: &mut Printer) -> CliResult {
    let mut totals = Totals::default();
    let mut visit = |path: &Path, read: CheckedFile, output: &mut Printer| match arguments.summary {
        true => summarise(path, &read, output),
        false => report_file(path, read, &mut totals, output),
    };
    if arguments.strict {
        arguments.paths.iter().try_for_each(|path| each_strictly(path, output, &mut visit))?;
    } else {
        input::each_file(&arguments.paths, format::read_file, output, |path, read, output| {
            visit(path, read.map_err(|problem| vec![problem]), output)
        })?;
    }
    let Totals { playable, failed } = totals;
    let verdict = if arguments.strict { "passed" } else { "can be played" };
    let summary = format!("{} {verdict}; {}.", count(playable, "level"), count(failed, "error"));
    output.say((playable + failed > 1).then_some(summary))
}

/// Every file of a folder is held to the standard, so one that holds no level fails.
fn each_strictly(
    path: &Path,
    output: &mut Printer,
    visit: &mut impl FnMut(&Path, CheckedFile, &mut Printer) -> CliResult,
) -> CliResult {
    let read_strictly = |file: &Path| {
        let read = format::read_file(file);
        let faults = format::standard_faults(file, read.is_ok());
        if faults.is_empty() { read.map_err(|problem| vec![problem]) } else { Err(faults) }
    };
    if !path.is_dir() {
        return visit(path, read_strictly(path), output);
    }
    match Folder::open(path, &Cancel::default()) {
        Err(problem) => visit(path, Err(vec![problem]), output),
        Ok(folder) if folder.files().is_empty() => {
            visit(path, Err(vec![Cause::NoLevelInFolder { is_zip: false }.into()]), output)
        }
        Ok(folder) => folder.files().iter().try_for_each(|file| visit(file, read_strictly(file), output)),
    }
}

fn summarise(path: &Path, read: &CheckedFile, output: &mut Printer) -> CliResult {
    let entries = || read.iter().flat_map(|collection| &collection.entries);
    let broken = entries().filter_map(|entry| Some(&entry.as_ref().err()?.problem));
    let errors: Vec<&Problem> = read.as_ref().err().into_iter().flatten().chain(broken).collect();
    let summary = FileSummary {
        file: path.to_string_lossy(),
        ok: errors.is_empty(),
        levels: entries().flatten().count(),
        warnings: entries().flatten().flat_map(|loaded| &loaded.warnings).collect(),
        errors,
    };
    if !summary.ok {
        output.note_failure();
    }
    output.report(&summary, || {
        let mut facts = vec![if summary.ok { "ok" } else { "FAILED" }.to_owned()];
        for (number, noun) in
            [(summary.levels, "level"), (summary.warnings.len(), "warning"), (summary.errors.len(), "error")]
        {
            facts.extend((number > 0).then(|| count(number, noun)));
        }
        let first = summary.errors.first().map(|problem| format!(": {problem}")).unwrap_or_default();
        let more = if summary.errors.len() > 1 { "; …" } else { "" };
        vec![one_line(&format!("{}: {}{first}{more}", summary.file, facts.join(", ")))]
    })
}

fn report_file(path: &Path, read: CheckedFile, totals: &mut Totals, output: &mut Printer) -> CliResult {
    let collection = match read {
        Ok(collection) => collection,
        Err(problems) => {
            totals.failed += problems.len();
            return problems.iter().try_for_each(|problem| output.fail(&Failure::of_file(path, problem)));
        }
    };
    let file = path.to_string_lossy();
    for (number, entry) in (1..).zip(collection.entries) {
        match entry {
            Ok(loaded) => {
                totals.playable += 1;
                match output.json {
                    true => output.object(&report(&file, number, &loaded))?,
                    false => output.say(for_people(&file, number, &loaded))?,
                }
            }
            Err(broken) => {
                totals.failed += 1;
                output.fail(&Failure::of_file(path, &broken.problem).of_level(number, Some(&broken.title)))?;
            }
        }
    }
    Ok(())
}

fn report<'a>(file: &'a str, number: usize, loaded: &'a Loaded) -> CheckReport<'a> {
    let (board, notes) = (&loaded.level.board, &loaded.level.notes);
    let (width, height) = board.size();
    let start = Position::start(board);
    let saved = loaded.save.as_ref().map(|_| loaded.session());
    let now = saved.as_ref().map_or(&start, Session::position);
    CheckReport {
        file,
        level: number,
        ok: true,
        title: &notes.title,
        author: notes.author.as_deref(),
        game: board.game().key(),
        width,
        height,
        boxes: count_tiles(board, Tile::has_box),
        homes: count_tiles(board, Tile::is_home),
        clues: match board {
            Board::Maze(maze) => Some(maze.has_clues()),
            Board::Push(_) | Board::Warp(_) => None,
        },
        board: format::board_rows(now),
        cells: format::cell_rows(now),
        solution: winning_lurd(&loaded.level),
        warnings: &loaded.warnings,
    }
}

fn count_tiles(board: &Board, is_counted: fn(Tile) -> bool) -> Option<usize> {
    match board {
        Board::Push(room) => Some(room.tiles().cells().iter().filter(|&&tile| is_counted(tile)).count()),
        Board::Warp(_) | Board::Maze(_) => None,
    }
}

fn winning_lurd(level: &Level) -> Option<String> {
    Position::start(&level.board).winning_lurd(level.notes.solution.as_ref()?)
}

fn for_people(file: &str, number: usize, loaded: &Loaded) -> Vec<String> {
    let (board, notes, session) = (&loaded.level.board, &loaded.level.notes, loaded.session());
    let (width, height) = board.size();
    let by = notes.author.as_ref().map(|author| format!(", by {author}")).unwrap_or_default();
    let mut facts = vec![board.game().name().to_owned(), format!("{width}×{height}")];
    facts.extend(count_tiles(board, Tile::has_box).map(|boxes| count(boxes, "box")));
    facts.extend(count_tiles(board, Tile::is_home).map(|homes| count(homes, "home")));
    facts.extend(match board {
        Board::Maze(maze) => Some(count(maze.walls().count(), "wall")),
        Board::Push(_) | Board::Warp(_) => None,
    });
    facts.extend(winning_lurd(&loaded.level).map(|lurd| format!("a solution in {}", count(lurd.len(), "move"))));
    facts.extend(loaded.save.as_ref().map(|_| format!("saved after {}", count(session.moves(), "move"))));

    let mut lines = vec![format!("{file} level {number}: {}{by}", notes.title)];
    lines.push(format!("  {}", facts.join(", ")));
    lines.extend(picture::draw(&session, true));
    lines.extend(loaded.warnings.iter().map(|warning| format!("  warning: {warning}")));
    lines.push(String::new());
    lines
}
