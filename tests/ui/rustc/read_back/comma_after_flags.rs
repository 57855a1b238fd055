use dialect_runtime::prelude::*;

#[bit_enum_attr(dialect = "demo", mnemonic = "access", separator = ", ")]
pub enum Access { Read, Write }

#[op(format = "$access , $n attr-dict")]
pub struct MapOp { access: Access, n: i64 }

dialect! { pub static DEMO = "demo" { attrs: [Access], ops: [MapOp] } }

fn main() {}
