use dialect_runtime::prelude::*;

#[interface]
pub trait Costly: Clone { fn cost(&self) -> u32; }

fn main() {}
