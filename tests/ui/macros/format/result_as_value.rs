use dialect_runtime::prelude::*;

#[op(format = "attr-dict : $result")]
pub struct MakeOp { result: Res }

dialect! { pub static DEMO = "demo" { ops: [MakeOp] } }

fn main() {}
