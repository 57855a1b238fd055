use dialect_runtime::prelude::*;

#[op(traits(Pure, Pure))]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
