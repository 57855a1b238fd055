//! Input that is deep, long, odd or easy to lose.

#![cfg(all(feature = "cf", feature = "gpu", feature = "memref"))]

#[cfg(all(feature = "affine", feature = "llvm"))]
mod bytecode;
mod constants;
mod deep_ir;
mod edited;
mod kept_text;
mod limits;
mod long;
mod lossless;
mod round_trip;
mod shared;
#[path = "../support/mod.rs"]
mod support;
mod threads;
mod unloaded;

use support::{DIALECT_OPT, Outcome, run};

const OPEN: &str = "--allow-unregistered-dialect";
const GENERIC: &str = "--mlir-print-op-generic";

fn opt(flags: &[&str], text: &str) -> Outcome {
    run(DIALECT_OPT, &[&[OPEN], flags].concat(), text)
}

#[track_caller]
fn printed(flags: &[&str], text: &str) -> String {
    let outcome = opt(flags, text);
    assert_eq!(outcome.status, Some(0), "{text:.200}\n{:.600}", outcome.errors);
    outcome.output
}

fn with_attribute(attribute: &str) -> String {
    format!("\"t.op\"() {{a = {attribute}}} : () -> ()\n")
}
