use dialect_runtime::prelude::*;

#[bit_enum_attr(dialect = "demo", mnemonic = "access")]
pub enum Access { Read = 1, Write = 2, Every = 7 }

dialect! { pub static DEMO = "demo" { attrs: [Access] } }

fn main() {}
