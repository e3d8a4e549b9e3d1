//! What may be typed. The comments on the fields are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::generate::Kind;
use crate::level::Rules;
use crate::solve::Metric;

const AFTER_HELP: &str = "With no subcommand the window opens: at the menu, or playing FILE.

Exit status: 0 done; 1 a file or level is missing, or cannot be used or written; 2 wrong usage.";

/// Three grid puzzle games: push boxes, slide over arrows, find the cheese.
#[derive(Debug, Parser)]
#[command(name = "mr-mover", bin_name = "mr-mover", version, after_help = AFTER_HELP)]
#[command(override_usage = "mr-mover [FILE] [--level N] [--rules R]\n       mr-mover <COMMAND> [--json] ...")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    /// A level, a save, a collection or a folder to open in the window
    pub file: Option<PathBuf>,
    /// The level to play, counted from 1
    #[arg(long, value_name = "N", value_parser = from_one, requires = "file")]
    pub level: Option<usize>,
    /// The push rules, in place of the file's own
    #[arg(long, value_name = "R", value_parser = rules(), requires = "file")]
    pub rules: Option<Rules>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Subcommand)]
pub enum CliCommand {
    /// Read files or folders, and report each level
    Check(CheckArguments),
    /// Play moves on a level, and show where they lead
    Replay(ReplayArguments),
    /// Find a solution to each level, or prove that there is none
    Solve(SolveArguments),
    /// Shorten a solution, or each one that a file has stored
    #[command(alias = "optimize")]
    Optimise(OptimiseArguments),
    /// Make new levels from a seed
    Generate(GenerateArguments),
    /// Show what the game has kept for a file's first level, or for each level of several files
    Progress(LevelsChoice),
    /// Take the solutions and snapshots of files, or another data folder, as your own
    Import(ImportArguments),
    /// Write a collection with your records and snapshots as a .sok file
    Export(ExportArguments),
    /// Draw a board as a PNG file
    Picture(PictureArguments),
}

#[derive(Debug, Args)]
pub struct CheckArguments {
    /// Level files, saves, collections, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Hold each file to the standard room (15×15, commas, only X B A H and spaces), and report every fault
    #[arg(long)]
    pub strict: bool,
    /// Print one line a file
    #[arg(long)]
    pub summary: bool,
}

/// Which level of which file.
#[derive(Debug, Args)]
pub struct LevelChoice {
    /// A level file, a save or a collection
    pub file: PathBuf,
    /// The level, counted from 1
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub level: Option<usize>,
    /// The push rules, in place of the file's own
    #[arg(long, value_name = "R", value_parser = rules())]
    pub rules: Option<Rules>,
}

#[derive(Debug, Args)]
pub struct ReplayArguments {
    #[command(flatten)]
    pub choice: LevelChoice,
    /// Letters from udlr, with counts such as 3r2(ul), or a reverse game such as [rrr]LL; - reads them from standard input
    pub moves: String,
    /// Write the game as it then stands to this file
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    /// Replace OUT though it is no earlier save of this level; a copy is kept in the data folder
    #[arg(long, requires = "save")]
    pub overwrite: bool,
}

/// Which levels of which files.
#[derive(Debug, Args)]
pub struct LevelsChoice {
    /// Level files, saves, collections, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The level of each file, counted from 1
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub level: Option<usize>,
    /// The push rules, in place of the file's own
    #[arg(long, value_name = "R", value_parser = rules())]
    pub rules: Option<Rules>,
}

impl LevelsChoice {
    pub fn is_one_file(&self) -> bool {
        matches!(&self.paths[..], [path] if !path.is_dir())
    }
}

#[derive(Debug, Args)]
pub struct SolveArguments {
    #[command(flatten)]
    pub choice: LevelsChoice,
    /// Go on from where these moves lead; - reads them from standard input
    #[arg(long, value_name = "MOVES")]
    pub after: Option<String>,
    /// Find the fewest moves, or with --for pushes the fewest pushes, and prove it
    #[arg(long)]
    pub optimal: bool,
    #[command(flatten)]
    pub effort: EffortArguments,
}

#[derive(Debug, Args)]
pub struct OptimiseArguments {
    #[command(flatten)]
    pub choice: LevelChoice,
    /// Start from these moves, and not from the file's best; - reads them from standard input
    #[arg(long, value_name = "MOVES")]
    pub solution: Option<String>,
    /// Start from your own record where that is better, and store each result that takes a record
    #[arg(long)]
    pub keep: bool,
    #[command(flatten)]
    pub effort: EffortArguments,
}

/// What a search aims at, and what it may spend.
#[derive(Debug, Args)]
pub struct EffortArguments {
    /// Spend the time limit on making these fewer
    #[arg(long = "for", value_name = "WHAT", value_parser = one_of([Metric::Moves, Metric::Pushes], Metric::key))]
    pub metric: Option<Metric>,
    /// How long to try each level
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10", allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// With more than one, the solution may differ from run to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=64))]
    pub threads: u8,
}

#[derive(Debug, Args)]
pub struct GenerateArguments {
    /// The kind of level
    #[arg(value_parser = one_of(Kind::ALL, Kind::key))]
    pub game: Kind,
    /// The same seed gives the same level [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// From easy to hard [default: 3, and for mazes none]
    #[arg(long, value_name = "1-5", conflicts_with_all = ["size", "walls"], value_parser = clap::value_parser!(u8).range(1..=5))]
    pub difficulty: Option<u8>,
    /// Mazes: the rooms along a side, 2 to 26 [default: 4]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// Mazes: the number of walls, up to (size-1)² [default: 8 at size 4]
    #[arg(long, value_name = "N")]
    pub walls: Option<usize>,
    /// Make this many, from consecutive seeds; needs --json or --out
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub count: Option<usize>,
    /// Write each level to a file in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct ImportArguments {
    /// Files with solutions, folders of them, or another data folder of Mr. Mover
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The push rules, in place of the file's own
    #[arg(long, value_name = "R", value_parser = rules())]
    pub rules: Option<Rules>,
}

#[derive(Debug, Args)]
pub struct ExportArguments {
    /// A collection, or a folder of levels
    pub file: PathBuf,
    /// The file to write; a name that ends in .zip gets a zip of level files, which holds any kind of level
    #[arg(long, value_name = "OUT.sok")]
    pub out: PathBuf,
    /// The push rules, in place of the file's own
    #[arg(long, value_name = "R", value_parser = rules())]
    pub rules: Option<Rules>,
    /// Write all your games and all that FILE has, not only your records and snapshots
    #[arg(long)]
    pub all: bool,
    /// Write the levels alone, with no solution or snapshot
    #[arg(long, conflicts_with = "all")]
    pub no_solutions: bool,
    /// Replace OUT though it is no earlier export of these levels; a copy is kept in the data folder
    #[arg(long)]
    pub overwrite: bool,
}

#[derive(Debug, Args)]
pub struct PictureArguments {
    #[command(flatten)]
    pub choice: LevelChoice,
    /// The file to write; a copy of an earlier one is kept in the data folder
    #[arg(long, value_name = "OUT.png")]
    pub out: PathBuf,
    /// Draw where these moves lead; - reads them from standard input
    #[arg(long, value_name = "MOVES")]
    pub after: Option<String>,
    /// A Sokoban skin for a plain room: a PNG, a BMP or their .ini
    #[arg(long, value_name = "IMAGE")]
    pub skin: Option<PathBuf>,
    /// The side of a tile [default: 48, or the skin's own]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=1024))]
    pub tile: Option<u32>,
}

fn one_of<T, const N: usize>(values: [T; N], key: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let find = move |typed: String| values.into_iter().find(|&value| key(value) == typed).ok_or("not one of them");
    PossibleValuesParser::new(values.map(key)).try_map(find)
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    one_of([Rules::Mover, Rules::Classic], Rules::key)
}

fn from_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("give a whole number from 1")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, and at most 1000000000")
}
