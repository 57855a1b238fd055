use dialect_runtime::prelude::*;

#[op(format = "%input attr-dict")]
pub struct UseOp { input: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
