use dialect_runtime::prelude::*;

#[op(format = "$x (, $y^)? , $z attr-dict")]
pub struct MoveOp { x: Operand<I32>, y: Option<Operand<I32>>, z: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [MoveOp] } }

fn main() {}
