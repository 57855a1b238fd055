use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo", mnemonic = "dim")]
pub enum Dimension { X, #[name = "x"] Y }

dialect! { pub static DEMO = "demo" { attrs: [Dimension] } }

fn main() {}
