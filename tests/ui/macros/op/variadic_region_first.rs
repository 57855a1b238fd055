use dialect_runtime::prelude::*;

#[op]
pub struct SwitchOp { cases: Vec<Region>, fallback: Region }

dialect! { pub static DEMO = "demo" { ops: [SwitchOp] } }

fn main() {}
