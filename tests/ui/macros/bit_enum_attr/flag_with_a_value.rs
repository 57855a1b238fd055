use dialect_runtime::prelude::*;

#[bit_enum_attr(int = i32, quoted = true)]
pub enum Mode { A, B }

fn main() {}
