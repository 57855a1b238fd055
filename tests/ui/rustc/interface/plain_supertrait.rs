use dialect_runtime::prelude::*;

pub trait Named { fn label(&self) -> u32; }

#[interface]
pub trait Costly: Named { fn cost(&self) -> u32; }

fn main() {}
