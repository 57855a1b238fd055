use dialect_runtime::prelude::*;

#[bit_enum_attr(dialect = "demo", mnemonic = "access", separator = "+")]
pub enum Access { Read, Write }

dialect! { pub static DEMO = "demo" { attrs: [Access] } }

fn main() {}
