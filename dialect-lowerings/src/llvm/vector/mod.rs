//! The ops of `vector` that LLVM has too.

mod lanes;
mod memory;
mod print;
mod reduce;

use dialect_runtime::prelude::*;
use dialects::vector::*;

use super::rows::{Lowers, table};

/// Lowers `vector.print`, and the ops that map onto LLVM's vectors of one dimension. Contractions, transfers,
/// transposes, slices and masked regions are left alone.
pub fn vector() -> Patterns<'static> {
    let one_to_one = table! { op:
        FmaOp => FMulAddOp(a, b, c),
        VectorScaleOp => VscaleOp(),
        ScalableExtractOp => VectorExtractOp(srcvec) { pos: op.pos().cast_signed() },
        ScalableInsertOp => VectorInsertOp(srcvec, dstvec) { pos: op.pos().cast_signed() },
    };
    one_to_one
        .lower::<PrintOp>(print::print)
        .lower::<BroadcastOp>(lanes::broadcast)
        .lower::<BitCastOp>(lanes::bitcast)
        .lower::<ShapeCastOp>(lanes::shape_cast)
        .lower::<ExtractOp>(lanes::extract)
        .lower::<InsertOp>(lanes::insert)
        .lower::<FromElementsOp>(lanes::from_elements)
        .lower::<ToElementsOp>(lanes::to_elements)
        .lower::<ShuffleOp>(lanes::shuffle)
        .lower::<InterleaveOp>(lanes::interleave)
        .lower::<DeinterleaveOp>(lanes::deinterleave)
        .lower::<StepOp>(lanes::step)
        .lower::<CreateMaskOp>(lanes::create_mask)
        .lower::<ConstantMaskOp>(lanes::constant_mask)
        .lower::<ReductionOp>(reduce::reduce)
        .lower::<LoadOp>(memory::load)
        .lower::<StoreOp>(memory::store)
        .lower::<MaskedLoadOp>(memory::masked_load)
        .lower::<MaskedStoreOp>(memory::masked_store)
        .lower::<ExpandLoadOp>(memory::expand_load)
        .lower::<CompressStoreOp>(memory::compress_store)
        .lower::<GatherOp>(memory::gather)
        .lower::<ScatterOp>(memory::scatter)
}

/// The type of `value`, if it is a vector of at most one dimension.
fn one_row(value: Value<'_>) -> Option<VectorType<'_>> {
    value.ty().cast::<VectorType>().filter(|vector| vector.rank() <= 1)
}
