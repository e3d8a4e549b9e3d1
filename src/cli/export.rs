//! `export`: a collection with the player's records and snapshots, as a `.sok` file.

use serde::Serialize;

use super::arguments::ExportArguments;
use super::input;
use super::output::{CliResult, Failure, Printer};
use crate::cancel::Cancel;
use crate::format::{self, BlockCounts, ExportScope, Problem, SokWriter};
use crate::store::Store;
use crate::wording::Worded;
use crate::words::count;

#[derive(Serialize)]
struct ExportReport {
    level: usize,
    ok: bool,
    title: String,
    solutions: usize,
    snapshots: usize,
    warnings: Vec<String>,
}

pub fn run(ExportArguments { file, out, rules, all, overwrite }: &ExportArguments, output: &mut Printer) -> CliResult {
    let refuse = |cause: &str| Failure::of_file(out, &Problem::new(cause));
    let cancel = Cancel::default();
    let collection = format::read_path(file, &cancel).map_err(|problem| Failure::of_file(file, &problem))?;
    let is_source = format::is_same_file(file, out);
    if is_source && !overwrite {
        return Err(refuse("this is the file being exported; choose another name, or add --overwrite").into());
    }
    let is_member = file.is_dir()
        && out.canonicalize().is_ok_and(|out| file.canonicalize().is_ok_and(|folder| out.starts_with(folder)));
    if is_member && !overwrite {
        return Err(refuse("this file is in the folder being exported; choose another, or add --overwrite").into());
    }
    let scope = if *all || is_source || is_member { ExportScope::Everything } else { ExportScope::Records };
    let mut writer = SokWriter::new(&collection.title, collection.author.as_deref(), &collection.remarks, scope);
    let mut store = Store::open(Store::default_root());
    let mut reports: Vec<Result<ExportReport, Failure>> = Vec::new();
    for (level, entry) in input::numbered(file, collection, *rules) {
        reports.push(entry.and_then(|loaded| {
            store.take_over(&loaded);
            let title = loaded.level.notes.title.clone();
            let BlockCounts { solutions, snapshots } = writer
                .add(&loaded, &store.saved_games(&loaded.level.board))
                .map_err(|problem| Failure::of_file(file, &problem).of_level(level, Some(&title)))?;
            let warnings =
                loaded.warnings.into_iter().chain(std::iter::from_fn(|| Some(store.take_warning()?.words()))).collect();
            Ok(ExportReport { level, ok: true, title, solutions, snapshots, warnings })
        }));
    }
    let written = match reports.iter().any(Result::is_err) {
        true if is_source || is_member => Err(Problem::new("it was left as it is, because a level would be lost")),
        _ => writer.finish().and_then(|text| format::write_file(out, &text)),
    };
    for report in &reports {
        match report {
            Ok(_) if written.is_err() => {}
            Ok(report) => {
                output.warn(file, &report.warnings)?;
                output.report(report, Vec::new)?;
            }
            Err(failure) => output.fail(failure)?,
        }
    }
    written.map_err(|problem| Failure::of_file(out, &problem))?;
    let total = |part: fn(&ExportReport) -> usize| reports.iter().flatten().map(part).sum::<usize>();
    output.say([format!(
        "Wrote {} with {} and {} to {}.",
        count(total(|_| 1), "level"),
        count(total(|report| report.solutions), "solution"),
        count(total(|report| report.snapshots), "snapshot"),
        out.display()
    )])
}
