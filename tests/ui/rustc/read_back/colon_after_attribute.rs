use dialect_runtime::prelude::*;

#[op(format = "$v attr-dict : type($result)")]
pub struct ConstantOp { v: AnyAttr, result: Res }

dialect! { pub static DEMO = "demo" { ops: [ConstantOp] } }

fn main() {}
