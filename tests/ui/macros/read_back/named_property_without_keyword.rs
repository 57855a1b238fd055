use dialect_runtime::prelude::*;

#[op(format = "prop-dict attr-dict")]
pub struct FillOp {
    #[prop(named = "two words")]
    level: i32,
}

fn main() {}
