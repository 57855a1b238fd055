use dialect_runtime::prelude::*;

#[constraint(expected = "a narrow integer")]
pub struct Narrow;

fn main() {}
