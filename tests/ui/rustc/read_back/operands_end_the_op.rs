use dialect_runtime::prelude::*;

#[op(format = "$xs attr-dict")]
pub struct KeepOp { xs: Vec<Operand<I32>> }

dialect! { pub static DEMO = "demo" { ops: [KeepOp] } }

fn main() {}
