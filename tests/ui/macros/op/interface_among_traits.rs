use dialect_runtime::prelude::*;

#[op(traits(Pure, Call))]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
