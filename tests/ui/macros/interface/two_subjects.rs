use dialect_runtime::prelude::*;

#[interface(ty, attr)]
pub trait Storable { fn bytes(&self) -> u32; }

fn main() {}
