use dialect_runtime::prelude::*;

#[same_type(value, result)]
#[op(format = "$value attr-dict : type($value)")]
pub struct NegOp { value: Operand, result: Res }

dialect! { pub static DEMO = "demo" { ops: [NegOp] } }

fn main() {}
