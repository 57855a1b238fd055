use dialect_runtime::prelude::*;

#[op(format = "(`in` $low^ `to` $high^)? attr-dict")]
pub struct RangeOp { low: Option<i64>, high: Option<i64> }

dialect! { pub static DEMO = "demo" { ops: [RangeOp] } }

fn main() {}
