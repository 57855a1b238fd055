use dialect_runtime::prelude::*;

#[op(format = "oilist(`size` $a | `size` $b) attr-dict")]
pub struct TileOp { a: Option<i64>, b: Option<i64> }

dialect! { pub static DEMO = "demo" { ops: [TileOp] } }

fn main() {}
