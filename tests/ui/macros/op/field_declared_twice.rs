use dialect_runtime::prelude::*;

#[op]
pub struct UseOp { value: Operand, value: Operand }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
