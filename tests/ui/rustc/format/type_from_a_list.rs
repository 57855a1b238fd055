use dialect_runtime::prelude::*;

#[op(format = "[ $terms ] attr-dict : type($terms)")]
#[same_type(terms, sum)]
pub struct AddOp { terms: Vec<Operand>, sum: Res }

dialect! { pub static DEMO = "demo" { ops: [AddOp] } }

fn main() {}
