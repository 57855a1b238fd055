use dialect_runtime::prelude::*;

#[interface]
pub trait Costly { fn lower(&mut self); }

fn main() {}
