use dialect_runtime::prelude::*;

#[op(format = "[ $values ] attr-dict : type($values)")]
pub struct UseOp { values: Operand<Vec<I32>> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
