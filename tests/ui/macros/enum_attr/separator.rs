use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo", mnemonic = "dim", separator = ",")]
pub enum Dimension { X, Y }

dialect! { pub static DEMO = "demo" { attrs: [Dimension] } }

fn main() {}
