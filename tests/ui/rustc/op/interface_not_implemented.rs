use dialect_runtime::prelude::*;

#[interface]
pub trait Costly { fn cost(&self) -> u32; }

#[op(interfaces(Costly))]
pub struct NopOp {}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
