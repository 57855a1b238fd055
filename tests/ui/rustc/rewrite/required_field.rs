use dialect_runtime::rewrite::rewrite;
#[allow(unused_imports)]
use dialect_tests::calc::*;

fn main() {
    let _ = rewrite! {
        SubOp { lhs } => CastOp { input: lhs },
    };
}
