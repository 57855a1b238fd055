use dialect_runtime::prelude::*;

#[op(format = "$lhs attr-dict")]
pub struct CompareOp { lhs: Operand<I32>, rhs: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [CompareOp] } }

fn main() {}
