//! The attributes that MLIR's bytecode stores in a binary form.

use dialect_runtime::bytecode::{CompactAttribute, Encodings};

pub(super) struct DebugInfoEncodings;

impl Encodings for DebugInfoEncodings {
    fn compact_attributes(&self) -> &'static [CompactAttribute] {
        COMPACT
    }
}

const COMPACT: &[CompactAttribute] = &[
    CompactAttribute::new("di_basic_type"),
    CompactAttribute::new("di_compile_unit").without(&["splitDebugFilename"]),
    CompactAttribute::new("di_composite_type"),
    CompactAttribute::new("di_derived_type"),
    CompactAttribute::new("di_expression_elem"),
    CompactAttribute::new("di_expression"),
    CompactAttribute::new("di_file"),
    CompactAttribute::new("di_global_variable"),
    CompactAttribute::new("di_global_variable_expression"),
    CompactAttribute::new("di_imported_entity"),
    CompactAttribute::new("di_label"),
    CompactAttribute::new("di_lexical_block"),
    CompactAttribute::new("di_lexical_block_file"),
    CompactAttribute::new("di_local_variable"),
    CompactAttribute::new("di_namespace"),
    CompactAttribute::new("di_subprogram"),
    CompactAttribute::new("di_subrange"),
    CompactAttribute::new("di_subroutine_type"),
    CompactAttribute::new("loop_annotation"),
];
