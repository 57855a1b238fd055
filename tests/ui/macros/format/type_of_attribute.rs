use dialect_runtime::prelude::*;

#[op(format = "attr-dict : type($n)")]
pub struct CountOp { n: i64 }

dialect! { pub static DEMO = "demo" { ops: [CountOp] } }

fn main() {}
