//! The folds that MLIR runs along with a lowering.
//!
//! Some of MLIR's folds change their op in place. Here those are canonical patterns, so they are picked by name.

use dialect_runtime::prelude::*;
use dialects::passes::{Canonicalize, RegionSimplify};

/// Whether the canonical pattern `name` only makes an op look through a cast of a memref.
pub(crate) fn looks_through_cast(name: &str) -> bool {
    const RULES: [&str; 7] = [
        "CastOp(CastOp)",
        "DimOp(CastOp)",
        "MemorySpaceCastOp(MemorySpaceCastOp)",
        "ExtractStridedMetadataOp(CastOp)",
        "ReinterpretCastOp(CastOp)",
        "ReinterpretCastOp(ReinterpretCastOp)",
        "ReinterpretCastOp(SubViewOp)",
    ];
    name.ends_with("_through_cast") || RULES.contains(&name)
}

/// Applies `patterns` from the last op to the first, while it folds ops, erases what is dead and merges blocks.
pub(crate) fn apply_and_fold<'ir>(
    patterns: Patterns<'_>,
    root: Operation<'ir>,
    edit: Editor<'ir>,
) -> Result<()> {
    let folds = Patterns::canonical().retain(looks_through_cast).priority(1);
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
