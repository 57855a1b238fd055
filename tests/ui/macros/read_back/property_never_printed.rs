use dialect_runtime::prelude::*;

#[op(format = "attr-dict")]
pub struct FenceOp { #[prop] #[default(1)] scope: i64 }

dialect! { pub static DEMO = "demo" { ops: [FenceOp] } }

fn main() {}
