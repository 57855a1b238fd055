use dialect_runtime::prelude::*;

#[op(format = "$x (, `lo` $a^)? (, `lo` $b^)? attr-dict")]
pub struct ClampOp { x: Operand<I32>, a: Option<Operand<I32>>, b: Option<Operand<I32>> }

dialect! { pub static DEMO = "demo" { ops: [ClampOp] } }

fn main() {}
