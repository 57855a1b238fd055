use dialect_runtime::prelude::*;

#[op(traits(I32))]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
