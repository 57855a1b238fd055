use dialect_runtime::prelude::*;

#[ty(dialect = "demo")]
pub struct Token;

dialect! { pub static DEMO = "demo" { attrs: [Token] } }

fn main() {}
