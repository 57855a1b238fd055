use dialect_runtime::prelude::*;

#[op]
pub enum NopOp { A }

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
