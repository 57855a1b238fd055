use dialect_runtime::prelude::*;

#[op(format = "$value attr-dict : type($value)")]
#[same_type(value, reslt)]
pub struct NegOp { value: Operand, result: Res }

dialect! { pub static DEMO = "demo" { ops: [NegOp] } }

fn main() {}
