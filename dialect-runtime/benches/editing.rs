//! Times building and replacing ops at two sizes, to show that both take linear time.

use std::time::Instant;

use dialect_runtime::prelude::*;

#[op]
struct StartOp {
    result: Res<I32>,
}

#[op]
#[same_type]
struct StepOp {
    lhs: Operand,
    rhs: Operand,
    result: Res,
}

dialect! { static BENCH = "bench" { ops: [StartOp, StepOp] } }

/// The seconds that building takes, and those that replacing and verifying take.
fn time(count: usize) -> Result<[f64; 2]> {
    let mut ir = Ir::new(&Context::new([&BENCH]));
    let start = Instant::now();
    ir.edit(|root, edit| {
        let at = edit.at_end(root.cast::<ModuleOp>().expect("the root is a module").body());
        let first = StartOp::build(at).finish().result();
        (0..count).fold(first, |last, _| StepOp::build(at).lhs(last).rhs(first).finish().result());
    });
    let built = start.elapsed();
    ir.rewrite::<StepOp>(|op, edit| {
        edit.replace(op, StepOp::build(edit.before(op)).lhs(op.rhs()).rhs(op.lhs()).finish());
        Ok(())
    })?;
    Ok([built.as_secs_f64(), (start.elapsed() - built).as_secs_f64()])
}

fn main() -> Result<()> {
    let (small, large) = (time(100_000)?, time(1_000_000)?);
    println!("| Editing | 100,000 ops, s | 1,000,000 ops, s | Ratio |\n|---|---|---|---|");
    for (index, name) in ["build", "replace each, then verify"].into_iter().enumerate() {
        let (small, large) = (small[index], large[index]);
        println!("| {name} | {small:.3} | {large:.3} | {:.1}x |", large / small);
    }
    println!();
    Ok(())
}
