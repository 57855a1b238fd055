use dialect_runtime::prelude::*;

#[op]
pub struct VersionOp { build: i64 }

dialect! { pub static DEMO = "demo" { ops: [VersionOp] } }

fn main() {}
