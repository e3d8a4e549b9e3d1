//! Fuzzes one reader: `cargo run --example fuzz -- READER SECONDS [SEED]`.
//!
//! The dev profile keeps overflow checks on. An input that fails is written to the temporary folder.

#[path = "../src/format/tests/mutation.rs"]
mod mutation;

use std::panic;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use mr_mover::internal::format;
use mutation::{Fuzzer, READERS};

/// Far longer than any input of this size should take, even on a busy machine.
const TOO_SLOW: Duration = Duration::from_secs(60);

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index).and_then(|text| text.parse::<u64>().ok());
    let reader = READERS.iter().find(|reader| arguments.first().is_some_and(|name| name == reader.name));
    let (Some(reader), Some(seconds)) = (reader, number(1)) else {
        eprintln!("usage: fuzz {} SECONDS [SEED]", READERS.map(|reader| reader.name).join("|"));
        return ExitCode::from(2);
    };

    let mut fuzzer = Fuzzer::new(reader, number(2).unwrap_or(1));
    let began = Instant::now();
    let (mut runs, mut slowest) = (0_u64, Duration::ZERO);
    while began.elapsed().as_secs() < seconds {
        let input = fuzzer.next_input();
        let run_began = Instant::now();
        let passed = panic::catch_unwind(panic::AssertUnwindSafe(|| fuzzer.run(&input))).is_ok();
        (runs, slowest) = (runs + 1, slowest.max(run_began.elapsed()));
        if !passed || slowest > TOO_SLOW {
            let path = std::env::temp_dir().join(format!("mr-mover-fuzz-{}.bin", reader.name));
            std::fs::write(&path, &input).expect("the temporary folder can be written");
            eprintln!(
                "{}: input {runs} {}: {}",
                reader.name,
                if passed { "was slow" } else { "failed" },
                path.display()
            );
            return ExitCode::FAILURE;
        }
    }
    let outcomes = fuzzer.outcomes();
    println!("{}: {runs} inputs in {seconds} s, {outcomes} distinct outcomes, slowest {slowest:.0?}", reader.name);
    ExitCode::SUCCESS
}
