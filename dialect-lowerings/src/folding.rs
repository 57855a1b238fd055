//! The folds that MLIR runs along with a lowering.
//!
//! Some of MLIR's folds change their op in place. Here those are canonical patterns, so they are picked by name.

use dialect_runtime::prelude::*;
use dialects::passes::{Canonicalize, RegionSimplify};

/// The canonical patterns that MLIR has as folds.
pub(crate) fn is_fold(name: &str) -> bool {
    #[rustfmt::skip]
    const RULES: &[&str] = &[
        // affine
        "lower_bound", "upper_bound", "parallel_bounds", "condition",
        // arith
        "constant_last", "ExtUIOp(ExtUIOp)", "ExtSIOp(ExtSIOp)", "TruncIOp(TruncIOp)", "TruncIOp(ExtUIOp)",
        "TruncIOp(ExtSIOp)", "CmpIOp(true)", "CmpIOp(false)", "CmpIOp(ExtUIOp, 0)", "CmpIOp(ExtSIOp, 0)",
        // memref
        "CastOp(CastOp)", "DimOp(CastOp)", "MemorySpaceCastOp(MemorySpaceCastOp)", "TransposeOp(TransposeOp)",
        "ExtractStridedMetadataOp(CastOp)", "ReinterpretCastOp(CastOp)", "ReinterpretCastOp(ReinterpretCastOp)",
        "ReinterpretCastOp(SubViewOp)", "CopyOp(CastOp)",
        // scf
        "IfOp(XOrIOp, true)",
        // vector
        "read_in_bounds", "write_in_bounds",
    ];
    RULES.contains(&name) || name.ends_with("_through_cast") || name.ends_with("::use_known_parts")
}

/// Applies `patterns` from the last op to the first, while it folds ops, erases what is dead and merges blocks.
pub(crate) fn apply_and_fold<'ir>(
    patterns: Patterns<'_>,
    root: Operation<'ir>,
    edit: Editor<'ir>,
) -> Result<()> {
    let folds = Patterns::canonical().retain(is_fold).priority(1);
    patterns.merge(folds).apply(root, edit, RewriteOptions::default().top_down(false))?;
    if root.walk().flat_map(Operation::all_regions).all(|region| region.blocks().nth(1).is_none()) {
        return Ok(());
    }
    let mut merge_blocks = Canonicalize::default();
    // No pattern has the empty name.
    merge_blocks.enable_patterns = vec![String::new()];
    merge_blocks.region_simplify = RegionSimplify::Aggressive;
    merge_blocks.run_on(root, edit)
}
