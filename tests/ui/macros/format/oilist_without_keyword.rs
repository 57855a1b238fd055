use dialect_runtime::prelude::*;

#[op(format = "oilist($size) attr-dict")]
pub struct TileOp { size: Option<i64> }

dialect! { pub static DEMO = "demo" { ops: [TileOp] } }

fn main() {}
