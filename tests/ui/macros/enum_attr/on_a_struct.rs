use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo", mnemonic = "dim")]
pub struct Dimension;

fn main() {}
