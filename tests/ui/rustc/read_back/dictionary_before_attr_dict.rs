use dialect_runtime::prelude::*;

#[op(format = "($v^)? attr-dict")]
pub struct TagOp { v: Option<DictionaryAttr> }

dialect! { pub static DEMO = "demo" { ops: [TagOp] } }

fn main() {}
