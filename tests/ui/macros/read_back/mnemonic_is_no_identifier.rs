use dialect_runtime::prelude::*;

#[ty(dialect = "demo")]
pub struct Größe;

fn main() {}
