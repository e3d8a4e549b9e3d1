//! `check`: what each level of a file reads as.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::{CliResult, Failure, Printer};
use super::{input, picture};
use crate::format::{self, Collection, Loaded, Problem};
use crate::level::{Board, Tile};
use crate::rules::Position;
use crate::session::Session;
use crate::words::count;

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
    warnings: &'a [String],
}

#[derive(Default)]
struct Totals {
    playable: usize,
    failed: usize,
}

pub fn run(paths: &[PathBuf], output: &mut Printer) -> CliResult {
    let mut totals = Totals::default();
    input::each_file(paths, output, |path, read, output| report_file(path, read, &mut totals, output))?;
    let Totals { playable, failed } = totals;
    let summary = format!("{} can be played; {}.", count(playable, "level"), count(failed, "error"));
    output.say((playable + failed > 1).then_some(summary))
}

fn report_file(path: &Path, read: Result<Collection, Problem>, totals: &mut Totals, output: &mut Printer) -> CliResult {
    let collection = match read {
        Ok(collection) => collection,
        Err(problem) => {
            totals.failed += 1;
            return output.fail(&Failure::of_file(path, &problem));
        }
    };
    let file = path.to_string_lossy();
    for (number, entry) in (1..).zip(collection.entries) {
        match entry {
            Ok(loaded) => {
                totals.playable += 1;
                let report = report(&file, number, &loaded);
                output.report(&report, || for_people(&report, &loaded))?;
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
    let tiles_that = |test: fn(Tile) -> bool| match board {
        Board::Push(room) => Some(room.tiles().cells().iter().filter(|&&tile| test(tile)).count()),
        Board::Warp(_) | Board::Maze(_) => None,
    };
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
        boxes: tiles_that(Tile::has_box),
        homes: tiles_that(Tile::is_home),
        clues: match board {
            Board::Maze(maze) => Some(maze.has_clues()),
            Board::Push(_) | Board::Warp(_) => None,
        },
        board: format::board_rows(now),
        cells: format::cell_rows(now),
        solution: notes.solution.as_ref().and_then(|moves| start.winning_lurd(moves)),
        warnings: &loaded.warnings,
    }
}

fn for_people(report: &CheckReport, loaded: &Loaded) -> Vec<String> {
    let session = loaded.session();
    let by = report.author.map(|author| format!(", by {author}")).unwrap_or_default();
    let mut facts = vec![loaded.level.board.game().name().to_owned(), format!("{}×{}", report.width, report.height)];
    facts.extend(report.boxes.map(|boxes| count(boxes, "box")));
    facts.extend(report.homes.map(|homes| count(homes, "home")));
    facts.extend(report.clues.and(report.board.as_ref()).map(|walls| count(walls.len(), "wall")));
    facts.extend(report.solution.as_ref().map(|lurd| format!("a solution in {}", count(lurd.len(), "move"))));
    facts.extend(loaded.save.as_ref().map(|_| format!("saved after {}", count(session.moves(), "move"))));

    let mut lines = vec![format!("{} level {}: {}{by}", report.file, report.level, report.title)];
    lines.push(format!("  {}", facts.join(", ")));
    lines.extend(picture::draw(&session, true));
    lines.extend(report.warnings.iter().map(|warning| format!("  warning: {warning}")));
    lines.push(String::new());
    lines
}
