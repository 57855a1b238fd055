use dialect_runtime::prelude::*;

#[op(format = "attr-dict ($s^)?")]
pub struct NoteOp { s: Option<String> }

dialect! { pub static DEMO = "demo" { ops: [NoteOp] } }

fn main() {}
