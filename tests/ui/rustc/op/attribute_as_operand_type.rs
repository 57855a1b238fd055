use dialect_runtime::prelude::*;

#[op(format = "$value attr-dict")]
pub struct UseOp { value: Operand<i32> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
