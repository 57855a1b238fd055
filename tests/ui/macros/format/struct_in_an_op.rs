use dialect_runtime::prelude::*;

#[op(format = "struct($size) attr-dict")]
pub struct TileOp { size: i64 }

dialect! { pub static DEMO = "demo" { ops: [TileOp] } }

fn main() {}
