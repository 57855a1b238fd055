use dialect_runtime::prelude::*;

#[op(fromat = "attr-dict")]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
