use dialect_runtime::prelude::*;

#[op(name = "nop" format = "attr-dict")]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
