use dialect_runtime::prelude::*;

#[op]
#[derive(Clone, Debug)]
pub struct UseOp { value: Operand }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
