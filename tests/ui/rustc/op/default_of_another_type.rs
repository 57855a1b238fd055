use dialect_runtime::prelude::*;

#[op]
pub struct CountOp { #[default("one")] n: i64 }

dialect! { pub static DEMO = "demo" { ops: [CountOp] } }

fn main() {}
