use dialect_runtime::prelude::*;

#[op(format = "`up to` $a attr-dict")]
pub struct CountOp { a: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [CountOp] } }

fn main() {}
