use dialect_runtime::prelude::*;

#[constraint(expected = "a narrow integer")]
pub fn Narrow(_: IntegerType<'_>) -> Result<()> { Ok(()) }

fn main() {}
