use dialect_runtime::prelude::*;

#[pass]
pub struct Tidy;

fn main() {}
