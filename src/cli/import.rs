//! `import`: takes the solutions and snapshots of files, or another data folder, into progress.

use std::path::Path;

use serde::Serialize;

use super::arguments::ImportArguments;
use super::input;
use super::output::{CliResult, Failure, Printer};
use crate::format::{self, Loaded, Problem};
use crate::library::Profile;
use crate::library::import_levels;
use crate::store::{self, Imported, Store};
use crate::wording::Worded;
use crate::words::count;

#[derive(Serialize)]
struct ImportReport<'a> {
    file: &'a str,
    level: usize,
    ok: bool,
    /// A data folder does not know its levels' titles.
    title: Option<&'a str>,
    solutions: usize,
    snapshots: usize,
    improved: bool,
    warnings: &'a [Problem],
}

#[derive(Default)]
struct ImportTotals {
    solved: usize,
    solutions: usize,
    snapshots: usize,
    improved: usize,
}

impl ImportTotals {
    fn report(
        &mut self,
        (path, level, title): (&Path, usize, Option<&str>),
        Imported { solutions, snapshots, improved }: Imported,
        warnings: &[Problem],
        output: &mut Printer,
    ) -> CliResult {
        self.solved += usize::from(solutions > 0);
        self.solutions += solutions;
        self.snapshots += snapshots;
        self.improved += usize::from(improved);
        output.warn(path, warnings)?;
        let file = &path.to_string_lossy();
        let report = ImportReport { file, level, ok: true, title, solutions, snapshots, improved, warnings };
        output.report(&report, || {
            let found = format!("{}, {}", count(solutions, "solution"), count(snapshots, "snapshot"));
            let record = if improved { ", a new record" } else { "" };
            let line = title.map(|title| format!("{file} level {level}: {title}: {found}{record}."));
            line.filter(|_| solutions + snapshots > 0).into_iter().collect()
        })
    }
}

pub fn run(ImportArguments { paths, rules }: &ImportArguments, output: &mut Printer) -> CliResult {
    let mut store = Store::open(Store::default_root());
    store.merge_conflict_copies_of::<Profile>();
    let mut totals = ImportTotals::default();
    for path in paths {
        if store::is_data_folder(path) {
            merge_folder(path, &mut store, &mut totals, output)?;
            continue;
        }
        input::each_file(std::slice::from_ref(path), format::read_with_moves_beside, output, |path, read, output| {
            let collection = match read {
                Ok(collection) => collection,
                Err(problem) => return output.fail(&Failure::of_file(path, &problem)),
            };
            // All is taken before anything is printed, so that a closed pipe does not end the import halfway.
            let levels = input::numbered(path, collection, *rules);
            let playable: Vec<&Loaded> = levels.iter().flat_map(|(_, entry)| entry).collect();
            let mut imported = import_levels(&playable, &mut store).into_iter();
            for (number, (_, entry)) in (1..).zip(&levels) {
                match entry {
                    Ok(loaded) => {
                        let imported = imported.next().unwrap_or_default();
                        let title = Some(loaded.level.notes.title.as_str());
                        totals.report((path, number, title), imported, &loaded.warnings, output)?;
                    }
                    Err(failure) => output.fail(failure)?,
                }
            }
            Ok(())
        })?;
    }
    check_stored(&mut store, output)?;
    let ImportTotals { solved, solutions, snapshots, improved } = totals;
    output.say([format!(
        "{} to {} and {} are kept. New records on {}.",
        count(solutions, "solution"),
        count(solved, "level"),
        count(snapshots, "snapshot"),
        count(improved, "level")
    )])
}

/// Waits until all is on disk. It is an error if something could not get there.
pub fn check_stored(store: &mut Store, output: &mut Printer) -> CliResult {
    store.flush();
    if let Some(cause) = store.save_failure() {
        let problem = Problem::verbatim(format!("the solutions could not all be stored here: {}", cause.words()));
        return Err(Failure::of_file(store.root(), &problem).into());
    }
    let warnings: Vec<Problem> =
        std::iter::from_fn(|| store.take_warning()).map(|warning| Problem::verbatim(warning.words())).collect();
    output.warn(store.root(), &warnings)
}

fn merge_folder(folder: &Path, store: &mut Store, totals: &mut ImportTotals, output: &mut Printer) -> CliResult {
    for (number, (path, outcome)) in (1..).zip(store.merge_folder::<Profile>(folder)) {
        match outcome {
            Ok(imported) => totals.report((&path, number, None), imported, &[], output)?,
            Err(cause) => output.fail(&Failure::of_file(&path, &Problem::verbatim(cause.words())))?,
        }
    }
    Ok(())
}
