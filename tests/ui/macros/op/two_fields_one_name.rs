use dialect_runtime::prelude::*;

#[op]
pub struct CountOp { n: i64, #[name = "n"] m: i64 }

dialect! { pub static DEMO = "demo" { ops: [CountOp] } }

fn main() {}
