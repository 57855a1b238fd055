use dialect_runtime::prelude::*;

#[op]
#[same_shape(value)]
pub struct NegOp { value: Operand, result: Res }

dialect! { pub static DEMO = "demo" { ops: [NegOp] } }

fn main() {}
