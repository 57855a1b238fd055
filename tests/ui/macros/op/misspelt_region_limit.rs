use dialect_runtime::prelude::*;

#[op]
pub struct ScopeOp { body: Region<SingelBlock> }

dialect! { pub static DEMO = "demo" { ops: [ScopeOp] } }

fn main() {}
