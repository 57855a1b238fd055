use dialect_runtime::prelude::*;

#[op(format = "[ ($p^)? ($q^)? ] attr-dict")]
pub struct RangeOp { p: Option<i64>, q: Option<i64> }

dialect! { pub static DEMO = "demo" { ops: [RangeOp] } }

fn main() {}
