use dialect_runtime::prelude::*;

#[bit_enum_attr(dialect = "demo", mnemonic = "access")]
pub enum Access { Read, Write, Both = Read | Wirte }

dialect! { pub static DEMO = "demo" { attrs: [Access] } }

fn main() {}
