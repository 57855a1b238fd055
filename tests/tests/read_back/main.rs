//! Whatever the format checker accepts prints text that reads back as the same IR.
//!
//! Each seed makes one definition and one format. If the checker accepts them, they are loaded as the tables that
//! a macro would emit. `SEEDS=0..100000` tries another range.

mod attributes;
mod cases;
mod formats;
mod grammar;
mod instances;
mod ops;
mod shapes;
mod values;

use fastrand::Rng;

/// What became of one seed. An error shows a format that was accepted and did not read back.
type Trial = Result<Verdict, String>;

#[derive(PartialEq)]
enum Verdict {
    Refused,
    ReadBack,
}

fn run(trial: fn(&mut Rng) -> Trial) {
    let range = std::env::var("SEEDS").unwrap_or_else(|_| "0..1000".to_owned());
    let (first, end) = range.split_once("..").expect("SEEDS is a range");
    let seeds = first.parse().unwrap()..end.parse().unwrap();
    let (mut tried, mut accepted, mut failures) = (0, 0, Vec::new());
    for seed in seeds {
        tried += 1;
        match trial(&mut Rng::with_seed(seed)) {
            Ok(verdict) => accepted += usize::from(verdict == Verdict::ReadBack),
            Err(failure) => failures.push(format!("seed {seed}: {failure}")),
        }
    }
    println!("{accepted} of {tried} formats were accepted and read back");
    failures.sort_by_key(String::len);
    let shortest = &failures[..failures.len().min(25)];
    assert!(failures.is_empty(), "{} formats failed:\n\n{}", failures.len(), shortest.join("\n\n"));
    assert!(accepted >= tried / 5, "too few formats were accepted to prove anything");
}

#[test]
fn ops_read_back() {
    run(|rng| ops::trial(rng, None));
}

#[test]
fn attributes_and_types_read_back() {
    run(attributes::trial);
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn one_in(rng: &mut Rng, count: u8) -> bool {
    rng.u8(..count) == 0
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
