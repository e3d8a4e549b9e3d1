//! `generate`: levels from seeds.

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde::Serialize;

use super::arguments::GenerateArguments;
use super::output::{CliResult, Failure, Printer, Stop};
use crate::cancel::Cancel;
use crate::format::{self, Problem};
use crate::generate::{self, Kind, Recipe, STANDARD_MAZE_SIZE};
use crate::level::{Game, Level};
use crate::rules::Position;
use crate::wording::Worded;
use crate::words::count;

const USUAL_DIFFICULTY: u8 = 3;

#[derive(Serialize)]
struct GenerateReport {
    ok: bool,
    game: &'static str,
    seed: u64,
    difficulty: Option<u8>,
    code: String,
    text: String,
    solution: Option<String>,
    par: Option<usize>,
    ms: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

pub fn run(arguments: &GenerateArguments, output: &mut Printer) -> CliResult {
    let misuse = |complaint: &str| Stop::Usage(complaint.to_owned());
    if arguments.count.is_some() && arguments.out.is_none() && !output.json {
        return Err(misuse("--count needs --json or --out"));
    }
    if !is_maze(arguments.game) && (arguments.size.is_some() || arguments.walls.is_some()) {
        return Err(misuse("--size and --walls are for mazes; use --difficulty"));
    }
    let (first, total) = (arguments.seed.unwrap_or_else(generate::random_seed), arguments.count.unwrap_or(1));
    let last = first.checked_add(total as u64 - 1).ok_or_else(|| misuse("--count goes past the largest seed"))?;
    recipe(arguments, first).check().map_err(|error| Stop::Usage(error.words()))?;
    if let Some(folder) = &arguments.out {
        let cannot = |error| Failure::of_file(folder, &Problem::verbatim(format!("cannot be made a folder: {error}")));
        fs::create_dir_all(folder).map_err(cannot)?;
    }

    output.expect_work(total, "generating");
    for seed in first..=last {
        match make(&recipe(arguments, seed), arguments.out.as_deref()) {
            Ok(report) => output.report(&report, || for_people(&report))?,
            Err(failure) => output.fail(&failure.of_seed(seed))?,
        }
        output.piece_done()?;
    }
    Ok(())
}

fn is_maze(kind: Kind) -> bool {
    match kind.game() {
        Game::Maze => true,
        Game::Mover | Game::Classic | Game::Warp => false,
    }
}

fn recipe(arguments: &GenerateArguments, seed: u64) -> Recipe {
    let kind = arguments.game;
    if !is_maze(kind) || arguments.difficulty.is_some() {
        return Recipe::Graded { kind, difficulty: arguments.difficulty.unwrap_or(USUAL_DIFFICULTY), seed };
    }
    let size = arguments.size.unwrap_or(STANDARD_MAZE_SIZE);
    let walls = arguments.walls.unwrap_or_else(|| generate::usual_walls(size));
    let clues = match kind {
        Kind::ClueMaze => true,
        Kind::Mover | Kind::House | Kind::Parcels | Kind::Classic | Kind::Warp | Kind::Maze => false,
    };
    Recipe::Maze { clues, size, walls, seed }
}

fn make(recipe: &Recipe, folder: Option<&Path>) -> Result<GenerateReport, Failure> {
    let began = Instant::now();
    let level = generate::generate(recipe, &Cancel::default());
    let level = level.map_err(|error| Failure::new(format!("seed {}: {}", recipe.seed(), error.words())))?;
    let ms = began.elapsed().as_millis();
    let text = format::level_text(&level);
    let solution = level.notes.solution.as_ref().and_then(|moves| Position::start(&level.board).winning_lurd(moves));
    Ok(GenerateReport {
        ok: true,
        game: recipe.kind().key(),
        seed: recipe.seed(),
        difficulty: if let Recipe::Graded { difficulty, .. } = *recipe { Some(difficulty) } else { None },
        code: recipe.code(),
        file: folder.map(|folder| write(folder, recipe, &level, &text)).transpose()?,
        text,
        par: solution.as_ref().map(String::len),
        solution,
        ms,
    })
}

/// The name tells the whole recipe, so a file that is there and differs has been edited, and is kept.
fn write(folder: &Path, recipe: &Recipe, level: &Level, text: &str) -> Result<String, Failure> {
    let numbers = match *recipe {
        Recipe::Graded { difficulty, .. } => format!("d{difficulty}"),
        Recipe::Maze { size, walls, .. } => format!("{size}x{size}-w{walls}"),
    };
    let name = format!("{}-{numbers}-{}.{}", recipe.kind().key(), recipe.seed(), format::extension_for(level));
    let path = folder.join(name);
    let written = match path.is_file().then(|| fs::read(&path)) {
        Some(Ok(there)) if there == text.as_bytes() => Ok(()),
        Some(_) => Err(Problem::verbatim("another file has this name already; move it, or choose another folder")),
        None => format::write_file(&path, text),
    };
    written.map(|()| path.to_string_lossy().into_owned()).map_err(|problem| Failure::of_file(&path, &problem))
}

/// With no folder, just the level's file, so that it can be sent to one.
fn for_people(report: &GenerateReport) -> Vec<String> {
    match &report.file {
        Some(file) => vec![format!("{file}: par is {}", count(report.par.unwrap_or(0), "move"))],
        None => report.text.lines().map(str::to_owned).collect(),
    }
}
