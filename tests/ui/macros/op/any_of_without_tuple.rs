use dialect_runtime::prelude::*;

#[op(format = "$value attr-dict : type($value)")]
pub struct UseOp { value: Operand<AnyOf<I32, F32>> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
