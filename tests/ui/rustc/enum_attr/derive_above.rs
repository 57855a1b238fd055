use dialect_runtime::prelude::*;

#[derive(Debug)]
#[enum_attr(dialect = "demo", mnemonic = "dim")]
pub enum Dimension { X, Y }

dialect! { pub static DEMO = "demo" { attrs: [Dimension] } }

fn main() {}
