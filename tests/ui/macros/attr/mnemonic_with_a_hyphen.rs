use dialect_runtime::prelude::*;

#[attr(dialect = "demo", mnemonic = "no-wrap")]
pub struct NoWrap;

dialect! { pub static DEMO = "demo" { attrs: [NoWrap] } }

fn main() {}
