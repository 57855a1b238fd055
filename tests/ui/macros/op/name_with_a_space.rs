use dialect_runtime::prelude::*;

#[op(name = "no op")]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
