use dialect_runtime::prelude::*;

#[op]
pub struct ScopeOp { body: Region<BlockCount<3, 2>> }

dialect! { pub static DEMO = "demo" { ops: [ScopeOp] } }

fn main() {}
