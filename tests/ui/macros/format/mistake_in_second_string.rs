use dialect_runtime::prelude::*;

#[op(format = [
    "$lhs , $rhs attr-dict",
    ": typ($lhs)",
])]
#[same_type(lhs, rhs)]
pub struct CompareOp { lhs: Operand, rhs: Operand }

dialect! { pub static DEMO = "demo" { ops: [CompareOp] } }

fn main() {}
