use dialect_runtime::prelude::*;

#[op(format = "attr-dict $body")]
pub struct ScopeOp { body: Region }

dialect! { pub static DEMO = "demo" { ops: [ScopeOp] } }

fn main() {}
