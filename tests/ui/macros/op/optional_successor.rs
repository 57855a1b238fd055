use dialect_runtime::prelude::*;

#[op(traits(Terminator))]
pub struct JumpOp { target: Option<Successor> }

dialect! { pub static DEMO = "demo" { ops: [JumpOp] } }

fn main() {}
