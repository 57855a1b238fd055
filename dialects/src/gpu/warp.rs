//! Code that one lane runs on whole vectors, while each lane outside holds a part.

use std::iter::zip;

use dialect_runtime::prelude::*;

use super::YieldOp;
use crate::common::arrow_types;

/// Runs its body on lane 0 alone. Vectors are gathered on the way in, and shared out on the way back.
///
/// ```mlir
/// %part = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<4xf32>) {
///   %whole = arith.constant dense<0.0> : vector<128xf32>
///   gpu.yield %whole : vector<128xf32>
/// }
/// ```
#[op(
    name = "warp_execute_on_lane_0",
    format = [
        "`(` $laneid `)` `` `[` $warp_size `]` (`args` `(` $args^ : type($args) `)`)?",
        "custom<arrow_types>(type($results)) $body attr-dict",
    ],
    traits(ImplicitTerminator<YieldOp>, RecursiveEffects),
    verify
)]
pub struct WarpExecuteOnLane0Op {
    laneid: Operand<Index>,
    warp_size: i64,
    args: Vec<Operand>,
    results: Vec<Res>,
    #[name = "warpRegion"]
    body: Region<SingleBlock>,
}

impl<'ir> WarpExecuteOnLane0Op<'ir> {
    fn verify(self) -> Result<()> {
        self.verify_shares(self.body().arguments(), self.args(), "argument")?;
        let exit = self.body().entry().and_then(Block::last_op).and_then(Operation::cast::<YieldOp>);
        exit.map_or(Ok(()), |exit| self.verify_shares(exit.values(), self.results(), "result"))
    }

    fn verify_shares(self, inside: Values<'ir>, outside: Values<'ir>, noun: &str) -> Result<()> {
        let (expected, found, lanes) = (outside.len(), inside.len(), self.warp_size());
        ensure!(found == expected, "expected {expected} {noun}(s) in the body, found {found}");
        for (whole, part) in zip(inside.types(), outside.types()) {
            ensure!(
                whole == part || part_count(whole, part) == Some(lanes),
                "expected the {noun} `{whole}` to stay whole or split over {lanes} lanes, found `{part}`"
            );
        }
        Ok(())
    }
}

/// How many vectors of the type `part` tile one of the type `whole`.
fn part_count<'c>(whole: Type<'c>, part: Type<'c>) -> Option<i64> {
    let (whole, part) = (whole.cast::<VectorType>()?, part.cast::<VectorType>()?);
    if whole.rank() != part.rank() || whole.element_type() != part.element_type() {
        return None;
    }
    zip(whole.shape(), part.shape()).try_fold(1_i64, |count, (&whole, &part)| {
        if whole.checked_rem(part)? == 0 { count.checked_mul(whole / part) } else { None }
    })
}
