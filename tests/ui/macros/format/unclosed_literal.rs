use dialect_runtime::prelude::*;

#[op(format = "`to $a attr-dict")]
pub struct CopyOp { a: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [CopyOp] } }

fn main() {}
