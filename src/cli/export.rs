//! `export`: a collection with the player's records and snapshots, as a `.sok` file or a zip.

use serde::Serialize;

use super::arguments::ExportArguments;
use super::output::{CliResult, Failure, Printer};
use crate::format::{BlockCounts, ExportScope, Problem};
use crate::library::{ExportRequest, ExportSource, ExportedLevel};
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
    warnings: Vec<Problem>,
}

pub fn run(arguments: &ExportArguments, output: &mut Printer) -> CliResult {
    let ExportArguments { file, out, rules, all, no_solutions, overwrite } = arguments;
    let scope = match (all, no_solutions) {
        (true, _) => ExportScope::Everything,
        (_, true) => ExportScope::Levels,
        _ => ExportScope::Records,
    };
    let request = ExportRequest { out, scope, rules: *rules, may_replace: *overwrite };
    let mut store = Store::open(Store::default_root());
    let exported = ExportSource::Path(file.clone()).export(&request, &mut store);
    let exported = exported.map_err(|problem| Failure::of_file(file, &problem))?;
    exported.left_out.iter().try_for_each(|name| output.warn_left_out(&file.join(name)))?;
    let mut store_warnings: Vec<Problem> =
        std::iter::from_fn(|| Some(Problem::verbatim(store.take_warning()?.words()))).collect();
    let (mut levels, mut total) = (0, BlockCounts::default());
    for (level, ExportedLevel { title, counts, mut warnings, .. }) in (1..).zip(exported.levels) {
        match counts {
            Ok(_) if exported.written.is_err() => {}
            Ok(BlockCounts { solutions, snapshots }) => {
                levels += 1;
                total.solutions += solutions;
                total.snapshots += snapshots;
                warnings.append(&mut store_warnings);
                output.warn(file, &warnings)?;
                output.report(&ExportReport { level, ok: true, title, solutions, snapshots, warnings }, Vec::new)?;
            }
            Err(problem) => output.fail(&Failure::of_file(file, &problem).of_level(level, Some(&title)))?,
        }
    }
    let copy = exported.written.map_err(|problem| Failure::of_file(out, &problem))?;
    output.say([format!(
        "Wrote {} with {} and {} to {}.",
        count(levels, "level"),
        count(total.solutions, "solution"),
        count(total.snapshots, "snapshot"),
        out.display()
    )])?;
    output.say_copied(copy)
}
