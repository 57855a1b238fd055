use dialect_runtime::prelude::*;

#[op(format = "(`step` $step^)? attr-dict")]
pub struct LoopOp { step: i64 }

dialect! { pub static DEMO = "demo" { ops: [LoopOp] } }

fn main() {}
