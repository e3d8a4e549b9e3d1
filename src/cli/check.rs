//! `check`: what each level of a file reads as.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::{CliResult, Failure, Printer};
use super::{input, picture};
use crate::format::{self, Collection, Loaded, Problem};
use crate::level::{Board, Level, Tile};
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
    warnings: &'a [Problem],
}

#[derive(Default)]
struct Totals {
    playable: usize,
    failed: usize,
}

pub fn run(paths: &[PathBuf], output: &mut Printer) -> CliResult {
    let mut totals = Totals::default();
    input::each_file(paths, format::read_file, output, |path, read, output| {
        report_file(path, read, &mut totals, output)
    })?;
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
