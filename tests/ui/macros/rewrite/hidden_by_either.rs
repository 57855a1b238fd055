use dialect_runtime::rewrite::rewrite;
#[allow(unused_imports)]
use dialect_tests::calc::*;

fn main() {
    let _ = rewrite! {
        AddOp { either(lhs, rhs): (x, const 0) } => x,
        AddOp { lhs: const 0, rhs } => rhs,
    };
}
