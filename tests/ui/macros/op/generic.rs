use dialect_runtime::prelude::*;

#[op]
pub struct UseOp<T> { value: Operand<T> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
