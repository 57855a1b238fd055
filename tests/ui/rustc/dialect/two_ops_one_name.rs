use dialect_runtime::prelude::*;

#[op]
pub struct NopOp {}

#[op(name = "nop")]
pub struct IdleOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp, IdleOp] } }

fn main() {}
