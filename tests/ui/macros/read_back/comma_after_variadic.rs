use dialect_runtime::prelude::*;

#[op(format = "$xs , $n attr-dict")]
pub struct SumOp { xs: Vec<Operand<I32>>, n: i64 }

dialect! { pub static DEMO = "demo" { ops: [SumOp] } }

fn main() {}
