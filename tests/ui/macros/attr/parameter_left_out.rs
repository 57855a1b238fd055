use dialect_runtime::prelude::*;

#[attr(dialect = "demo", format = "< $size >")]
pub struct Tiling { size: u32, unroll: u32 }

#[op(format = "$tiling attr-dict")]
pub struct LoopOp { tiling: Tiling }

dialect! { pub static DEMO = "demo" { attrs: [Tiling], ops: [LoopOp] } }

fn main() {}
