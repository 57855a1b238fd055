use dialect_runtime::prelude::*;

#[op(format = "(`fast` $fast^)? attr-dict")]
pub struct RunOp { fast: Option<Flag> }

dialect! { pub static DEMO = "demo" { ops: [RunOp] } }

fn main() {}
