use dialect_runtime::prelude::*;

#[constraint(expected = "a narrow integer")]
pub fn Narrow(ty: IntegerType<'_>, limit: u32) -> bool { ty.width() < limit }

fn main() {}
