use dialect_runtime::prelude::*;

#[interface]
pub trait Unary { fn input(&self) -> Value<'_>; }

fn main() {}
