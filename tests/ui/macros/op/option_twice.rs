use dialect_runtime::prelude::*;

#[op(name = "a", name = "b")]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
