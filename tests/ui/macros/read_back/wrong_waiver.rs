use dialect_runtime::prelude::*;

#[op(format = "(`p` $p^ `q` $q)? attr-dict", allow(ambiguous))]
pub struct PairOp { p: Option<i64>, q: Option<i64> }

dialect! { pub static DEMO = "demo" { ops: [PairOp] } }

fn main() {}
