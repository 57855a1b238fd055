use dialect_runtime::prelude::*;

#[op(format = "$a to $b attr-dict")]
pub struct CopyOp { a: Operand<I32>, b: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [CopyOp] } }

fn main() {}
