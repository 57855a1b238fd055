use dialect_runtime::prelude::*;

pub struct NopOp;

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
