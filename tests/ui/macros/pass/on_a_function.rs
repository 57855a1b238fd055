use dialect_runtime::prelude::*;

#[pass]
pub fn tidy() {}

fn main() {}
