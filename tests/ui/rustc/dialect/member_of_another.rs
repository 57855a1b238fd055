use dialect_runtime::prelude::*;

#[ty(dialect = "other")]
pub struct Token;

dialect! { pub static DEMO = "demo" { types: [Token] } }

fn main() {}
