use dialect_runtime::rewrite::rewrite;
#[allow(unused_imports)]
use dialect_tests::calc::*;

fn main() {
    let _ = rewrite! {
        AddOp { lhs, rhs: const _a } => lhs,
        AddOp { lhs: SubOp { lhs }, rhs: const 0 } => lhs,
    };
}
