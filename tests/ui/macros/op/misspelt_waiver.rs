use dialect_runtime::prelude::*;

#[op(format = "$xs attr-dict", allow(ambigous))]
pub struct KeepOp { xs: Vec<Operand<I32>> }

dialect! { pub static DEMO = "demo" { ops: [KeepOp] } }

fn main() {}
