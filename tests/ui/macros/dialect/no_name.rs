use dialect_runtime::prelude::*;

dialect! { pub static DEMO { ops: [] } }

pub fn context() -> Context { Context::new([&DEMO]) }

fn main() {}
