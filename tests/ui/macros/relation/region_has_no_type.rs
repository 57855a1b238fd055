use dialect_runtime::prelude::*;

#[op]
#[same_type(body, result)]
pub struct ScopeOp { body: Region, result: Res }

dialect! { pub static DEMO = "demo" { ops: [ScopeOp] } }

fn main() {}
