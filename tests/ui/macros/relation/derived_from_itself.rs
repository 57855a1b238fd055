use dialect_runtime::prelude::*;

#[op]
#[derived_type(result = Some(result))]
pub struct MakeOp { result: Res }

dialect! { pub static DEMO = "demo" { ops: [MakeOp] } }

fn main() {}
