use dialect_runtime::prelude::*;

#[op(format = 3)]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
