use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

family! {
    #[op(format = "attr-dict")]
    pub struct Source<T> {
        result: Res<T>,
    }

    TrueOp<I1, I32>;
    ZeroOp<I32>;
}

fn main() {}
