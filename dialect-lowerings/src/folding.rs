//! The folds that MLIR runs along with a lowering.
//!
//! Some of MLIR's folds change their op in place. Here those are canonical patterns, so they are picked by name.

use dialect_runtime::prelude::*;
use dialects::passes::{Canonicalize, RegionSimplify};

/// The canonical patterns that MLIR has as folds of affine's ops.
pub(crate) const AFFINE_FOLDS: &[&str] = &[
    "lower_bound",
    "upper_bound",
    "parallel_bounds",
    "condition",
    "affine::access_through_cast",
    "affine::store_through_cast",
];

/// Those of the other dialects.
#[rustfmt::skip]
const OTHER_FOLDS: &[&str] = &[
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

/// How the names of further ones end.
const FOLD_ENDINGS: &[&str] = &["_through_cast", "::use_known_parts"];

fn is_fold(name: &str) -> bool {
    AFFINE_FOLDS.contains(&name)
        || OTHER_FOLDS.contains(&name)
        || FOLD_ENDINGS.iter().any(|end| name.ends_with(end))
}

/// Whether the canonical pattern simplifies an `affine.apply` or the size of a dimension.
#[cfg(feature = "scf")]
pub(crate) fn is_on_indices(name: &str) -> bool {
    name == "ApplyOp" || name.starts_with("DimOp(")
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

#[cfg(all(test, feature = "scf"))]
mod tests {
    use std::sync::Mutex;

    use dialect_runtime::rewrite::Canonical;
    use dialects::{affine, arith, memref, scf, vector};

    use super::*;

    fn names_in(dialect: &Dialect) -> Vec<String> {
        let names = Mutex::new(Vec::new());
        let patterns: Patterns<'_> = dialect.interface::<dyn Canonical>().unwrap().patterns();
        drop(patterns.retain(|name| {
            names.lock().unwrap().push(name.to_owned());
            true
        }));
        names.into_inner().unwrap()
    }

    #[test]
    fn each_name_is_that_of_a_canonical_pattern() {
        let names = [&affine::AFFINE, &arith::ARITH, &memref::MEMREF, &scf::SCF, &vector::VECTOR]
            .map(names_in)
            .concat();
        for fold in AFFINE_FOLDS.iter().chain(OTHER_FOLDS) {
            assert!(names.iter().any(|name| name == fold), "no canonical pattern is named `{fold}`");
        }
        // These are picked by a part of their names, so only their number shows that one was renamed.
        let ending_in = |end: &&str| names.iter().filter(|name| name.ends_with(end)).count();
        assert_eq!(FOLD_ENDINGS.iter().map(ending_in).collect::<Vec<_>>(), [6, 1]);
        let on_indices = |dialect| names_in(dialect).iter().filter(|name| is_on_indices(name)).count();
        assert_eq!([&affine::AFFINE, &memref::MEMREF].map(on_indices), [1, 2]);
    }
}
