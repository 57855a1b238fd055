use dialect_runtime::prelude::*;

#[op(format = "$text attr-dict")]
pub struct NoteOp { text: &'static str }

dialect! { pub static DEMO = "demo" { ops: [NoteOp] } }

fn main() {}
