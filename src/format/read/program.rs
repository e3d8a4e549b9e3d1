//! Telling source code from a level with mistakes in it.

use crate::format::text::notes::NoteLine;

/// Enough of a file to judge it.
const SAMPLE_LINES: usize = 400;

/// Whether at least one line in eight is written as only programs are.
pub fn is_program_text(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_LINES);
    let statements = lines().filter(|line| is_statement(line)).count();
    statements > 0 && 8 * statements >= lines().count()
}

fn is_statement(line: &str) -> bool {
    const BEGINNINGS: [&str; 10] = ["/*", "#!", "#include", "#define", "import ", "def ", "fn ", "return ", "{", "}"];
    const ENDINGS: [&str; 7] = ["{", "}", "[", "*/", ");", "];", "):"];
    let is_note = NoteLine::parse(line).is_some();
    BEGINNINGS.iter().any(|beginning| line.starts_with(beginning))
        || (!is_note && (line.contains(" = ") || ENDINGS.iter().any(|ending| line.ends_with(ending))))
}
