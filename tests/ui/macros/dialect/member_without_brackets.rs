use dialect_runtime::prelude::*;

#[op]
pub struct NopOp {}
dialect! { pub static DEMO = "demo" { ops: NopOp } }

fn main() {}
