use dialect_runtime::prelude::*;

#[op(assemblyFormat = "attr-dict")]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
