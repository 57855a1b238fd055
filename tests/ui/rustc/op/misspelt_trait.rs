use dialect_runtime::prelude::*;

#[op(traits(Terminater))]
pub struct EndOp {}

dialect! { pub static DEMO = "demo" { ops: [EndOp] } }

fn main() {}
