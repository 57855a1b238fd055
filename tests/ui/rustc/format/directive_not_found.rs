use dialect_runtime::prelude::*;

#[op(format = "custom<sizes>($n) attr-dict")]
pub struct TileOp { n: i64 }

dialect! { pub static DEMO = "demo" { ops: [TileOp] } }

fn main() {}
