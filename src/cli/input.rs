//! From arguments to levels and moves.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::arguments::{LevelChoice, LevelsChoice};
use super::output::{CliResult, Failure, Printer, Stop};
use crate::cancel::Cancel;
use crate::format::{self, Broken, Cause, Collection, Folder, Loaded, MAX_FILE_BYTES, Problem};
use crate::grid::Dir;
use crate::level::Rules;
use crate::words::count;

/// A level's number, and the level or why it is broken.
pub type Numbered = (usize, Result<Loaded, Failure>);

/// The level named, or else all.
pub fn levels(choice: &LevelChoice) -> Result<Vec<Numbered>, Failure> {
    let collection = format::read_file(&choice.file).map_err(|problem| Failure::of_file(&choice.file, &problem))?;
    chosen(&choice.file, collection, choice.level, choice.rules)
}

/// Of a file that has been read: the level named, or else all.
pub fn chosen(
    path: &Path,
    collection: Collection,
    level: Option<usize>,
    rules: Option<Rules>,
) -> Result<Vec<Numbered>, Failure> {
    let total = collection.entries.len();
    if let Some(number) = level.filter(|&number| number > total) {
        let problem = Problem::verbatim(format!("there is no level {number}; the file has {}", count(total, "level")));
        return Err(Failure::of_file(path, &problem).of_level(number, None));
    }
    let wanted = (1..).zip(collection.entries).filter(|(number, _)| level.is_none_or(|level| level == *number));
    Ok(wanted.map(|(number, entry)| prepared(path, number, entry, rules)).collect())
}

/// Every level of a file that has been read.
pub fn numbered(path: &Path, collection: Collection, rules: Option<Rules>) -> Vec<Numbered> {
    (1..).zip(collection.entries).map(|(number, entry)| prepared(path, number, entry, rules)).collect()
}

fn prepared(path: &Path, number: usize, entry: Result<Loaded, Broken>, rules: Option<Rules>) -> Numbered {
    let with_rules = |mut loaded: Loaded| {
        let Some(rules) = rules else { return loaded };
        if loaded.level.board.rules().is_none() {
            loaded.warnings.push(Problem::verbatim("--rules is for levels with boxes, and was ignored"));
        } else if loaded.level.board.rules() != Some(rules) && loaded.level.board.other_rules().is_none() {
            loaded.warnings.push(Problem::new(Cause::NoClassicRules));
        }
        loaded.with_rules(rules)
    };
    let as_failure = |Broken { title, problem, .. }| Failure::of_file(path, &problem).of_level(number, Some(&title));
    (number, entry.map(with_rules).map_err(as_failure))
}

/// Reads each file that is named, with `read`, and each level file in and below a folder that is named.
pub fn each_file(
    paths: &[PathBuf],
    read: fn(&Path) -> Result<Collection, Problem>,
    output: &mut Printer,
    mut visit: impl FnMut(&Path, Result<Collection, Problem>, &mut Printer) -> CliResult,
) -> CliResult {
    paths.iter().try_for_each(|path| {
        if path.is_dir() {
            return each_in_folder(path, output, &mut visit);
        }
        let read = read(path);
        let mut left_out = read.iter().flat_map(|collection| &collection.left_out);
        left_out.try_for_each(|file| output.warn_left_out(&path.join(file)))?;
        visit(path, read, output)
    })
}

/// Visits each file with that level of it, or else with all its levels. A file that fails is reported and passed over.
pub fn each_chosen(
    choice: &LevelsChoice,
    level: Option<usize>,
    output: &mut Printer,
    mut visit: impl FnMut(&Path, Vec<Numbered>, &mut Printer) -> CliResult,
) -> CliResult {
    each_file(&choice.paths, format::read_file, output, |path, read, output| {
        let read = read.map_err(|problem| Failure::of_file(path, &problem));
        match read.and_then(|collection| chosen(path, collection, level, choice.rules)) {
            Ok(levels) => visit(path, levels, output),
            Err(failure) => output.fail(&failure),
        }
    })
}

fn each_in_folder(
    folder: &Path,
    output: &mut Printer,
    visit: &mut impl FnMut(&Path, Result<Collection, Problem>, &mut Printer) -> CliResult,
) -> CliResult {
    let mut files = match Folder::open(folder, &Cancel::default()) {
        Ok(files) => files,
        Err(problem) => return visit(folder, Err(problem), output),
    };
    let mut has_levels = false;
    output.expect_work(files.files().len(), "reading");
    for index in 0..files.files().len() {
        if let Some(read) = files.read(index).transpose() {
            has_levels = true;
            visit(&files.files()[index], read, output)?;
        }
        output.piece_done()?;
    }
    files.left_out().try_for_each(|file| output.warn_left_out(file))?;
    output.end_work();
    if has_levels { Ok(()) } else { visit(folder, Err(Cause::NoLevelInFolder { is_zip: false }.into()), output) }
}

/// The level named, or else the first.
pub fn level(choice: &LevelChoice) -> Result<Loaded, Failure> {
    let only = LevelChoice { file: choice.file.clone(), level: choice.level.or(Some(1)), rules: choice.rules };
    levels(&only)?.swap_remove(0).1
}

pub fn moves(argument: &str) -> Result<Vec<Dir>, Stop> {
    format::parse_moves(&moves_text(argument)?).map_err(|problem| Stop::Usage(problem.to_string()))
}

/// The argument, or for `-` standard input.
pub fn moves_text(argument: &str) -> Result<String, Stop> {
    if argument != "-" {
        return Ok(argument.to_owned());
    }
    let mut bytes = Vec::new();
    let read = io::stdin().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::new(format!("standard input cannot be read: {error}")))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Stop::Usage("standard input is past the limits of 32 MiB and 10 million moves".to_owned()));
    }
    Ok(format::decode(bytes))
}
