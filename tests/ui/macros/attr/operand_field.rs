use dialect_runtime::prelude::*;

#[attr(dialect = "demo", format = "< $size >")]
pub struct Tiling { size: Operand<I32> }

dialect! { pub static DEMO = "demo" { attrs: [Tiling] } }

fn main() {}
