use dialect_runtime::prelude::*;

#[op(format = "attr-dict : type($result)")]
pub struct MakeOp { result: Res<SignlesInteger> }

dialect! { pub static DEMO = "demo" { ops: [MakeOp] } }

fn main() {}
