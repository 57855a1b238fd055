use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo", mnemonic = "dim")]
pub enum Dimension { X = 1, Y = 0, Z }

pub fn name() -> &'static str { Dimension::Z.as_str() }

dialect! { pub static DEMO = "demo" { attrs: [Dimension] } }

fn main() {}
