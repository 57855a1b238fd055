use dialect_runtime::rewrite::rewrite;
#[allow(unused_imports)]
use dialect_tests::calc::*;

fn main() {
    let _ = rewrite! {
        AddOp { lhs: x, rhs: const } => x,
    };
}
