use dialect_runtime::prelude::*;

#[op(format = "(`n` $n^)? attr-dict")]
pub struct CountOp { #[defualt(1)] n: i64 }

dialect! { pub static DEMO = "demo" { ops: [CountOp] } }

fn main() {}
