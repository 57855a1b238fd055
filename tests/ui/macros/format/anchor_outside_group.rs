use dialect_runtime::prelude::*;

#[op(format = "$a^ attr-dict")]
pub struct UseOp { a: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
