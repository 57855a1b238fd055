use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo", mnemonic = "size")]
pub enum Size { Dynamic, Fixed(u32) }

dialect! { pub static DEMO = "demo" { attrs: [Size] } }

fn main() {}
