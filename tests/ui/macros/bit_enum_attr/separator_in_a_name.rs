use dialect_runtime::prelude::*;

#[bit_enum_attr(dialect = "demo", mnemonic = "access")]
pub enum Access { Read, #[name = "write|append"] Write }

dialect! { pub static DEMO = "demo" { attrs: [Access] } }

fn main() {}
