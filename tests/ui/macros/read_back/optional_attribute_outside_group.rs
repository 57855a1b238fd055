use dialect_runtime::prelude::*;

#[op(format = "$n attr-dict")]
pub struct WaitOp { n: Option<i64> }

dialect! { pub static DEMO = "demo" { ops: [WaitOp] } }

fn main() {}
