use dialect_runtime::rewrite::rewrite;
#[allow(unused_imports)]
use dialect_tests::calc::*;

fn main() {
    let _ = rewrite! {
        SubOp { lhs: x, rhs: x } => const 0,
        #[rule(priority = 1)]
        SubOp { lhs } => lhs,
    };
}
