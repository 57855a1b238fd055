use dialect_runtime::rewrite::rewrite;
#[allow(unused_imports)]
use dialect_tests::calc::*;

fn main() {
    let _ = rewrite! {
        zero: AddOp { lhs, rhs: const 0 } => lhs,
        zero: SubOp { lhs, rhs: const 0 } => lhs,
    };
}
