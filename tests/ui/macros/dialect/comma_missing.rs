use dialect_runtime::prelude::*;

#[op]
pub struct NopOp {}

#[op]
pub struct EndOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp EndOp] } }

fn main() {}
