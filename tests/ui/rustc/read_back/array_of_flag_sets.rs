use dialect_runtime::prelude::*;

#[bit_enum_attr(dialect = "demo", mnemonic = "access", separator = ", ")]
pub enum Access { Read, Write }

#[attr(dialect = "demo", format = "< $modes >")]
pub struct Modes { modes: Vec<Access> }

dialect! { pub static DEMO = "demo" { attrs: [Access, Modes] } }

fn main() {}
