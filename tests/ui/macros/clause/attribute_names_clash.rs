use dialect_runtime::prelude::*;

#[clause]
pub struct Threads { count: Option<u32> }

#[op]
pub struct ForkOp { threads: Clause<Threads>, count: u32 }

dialect! { pub static DEMO = "demo" { ops: [ForkOp] } }

fn main() {}
