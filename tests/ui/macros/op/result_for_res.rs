use dialect_runtime::prelude::*;

#[op(format = "attr-dict")]
pub struct MakeOp { result: Result<I32> }

dialect! { pub static DEMO = "demo" { ops: [MakeOp] } }

fn main() {}
