use dialect_runtime::prelude::*;

#[op(nmae = "add", format = "$lsh , $rhs attr-dict")]
pub struct AddOp { lhs: Operand<I32>, rhs: Operand<I32>, result: Result<I32> }

dialect! { pub static DEMO = "demo" { ops: [AddOp] } }

fn main() {}
