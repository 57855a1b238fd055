use dialect_runtime::prelude::*;

#[op(format = "`size` `` `known` attr-dict")]
pub struct SizeOp {}

dialect! { pub static DEMO = "demo" { ops: [SizeOp] } }

fn main() {}
