use dialect_runtime::prelude::*;

#[interface]
pub trait Costly { fn cost<T>(&self, model: T) -> u32; }

fn main() {}
