use dialect_runtime::prelude::*;

#[op(format = "$value attr_dict")]
pub struct UseOp { value: Operand<I32> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
