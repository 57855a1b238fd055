use dialect_runtime::prelude::*;

#[op(format = "$count attr-dict")]
pub struct CountOp { count: usize }

dialect! { pub static DEMO = "demo" { ops: [CountOp] } }

fn main() {}
