use dialect_runtime::prelude::*;

#[interface]
pub trait Costly { const COST: u32; }

fn main() {}
