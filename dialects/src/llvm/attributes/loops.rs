//! Hints to the optimizer about a loop. They are attached to the branch that closes it.

use dialect_runtime::prelude::*;

use super::AccessGroupAttr;

/// All that is said about one loop.
#[attr(
    dialect = "llvm",
    mnemonic = "loop_annotation",
    format = "< struct(params) >",
    alias = "loop_annotation"
)]
pub struct LoopAnnotationAttr {
    #[name = "disableNonforced"]
    disable_nonforced: Option<bool>,
    vectorize: Option<LoopVectorizeAttr>,
    interleave: Option<LoopInterleaveAttr>,
    unroll: Option<LoopUnrollAttr>,
    #[name = "unrollAndJam"]
    unroll_and_jam: Option<LoopUnrollAndJamAttr>,
    licm: Option<LoopLICMAttr>,
    distribute: Option<LoopDistributeAttr>,
    pipeline: Option<LoopPipelineAttr>,
    peeled: Option<LoopPeeledAttr>,
    unswitch: Option<LoopUnswitchAttr>,
    #[name = "mustProgress"]
    must_progress: Option<bool>,
    #[name = "isVectorized"]
    is_vectorized: Option<bool>,
    #[name = "startLoc"]
    start_loc: Option<FusedLocation>,
    #[name = "endLoc"]
    end_loc: Option<FusedLocation>,
    #[default]
    #[name = "parallelAccesses"]
    parallel_accesses: Vec<AccessGroupAttr>,
}

/// A location of the form `loc(fused[..])`.
#[constraint(expected = "a fused location")]
pub fn FusedLocation(location: LocationAttr<'_>) -> bool {
    matches!(location.kind(), LocationKind::Fused { .. })
}

/// Whether and how widely to vectorize a loop.
#[attr(
    dialect = "llvm",
    mnemonic = "loop_vectorize",
    format = "< struct(params) >",
    alias = "loop_vectorize"
)]
pub struct LoopVectorizeAttr {
    disable: Option<bool>,
    #[name = "predicateEnable"]
    predicate_enable: Option<bool>,
    #[name = "scalableEnable"]
    scalable_enable: Option<bool>,
    width: Option<IntegerAttr>,
    #[name = "followupVectorized"]
    followup_vectorized: Option<LoopAnnotationAttr>,
    #[name = "followupEpilogue"]
    followup_epilogue: Option<LoopAnnotationAttr>,
    #[name = "followupAll"]
    followup_all: Option<LoopAnnotationAttr>,
}

/// How many iterations to interleave.
#[attr(
    dialect = "llvm",
    mnemonic = "loop_interleave",
    format = "< struct(params) >",
    alias = "loop_interleave"
)]
pub struct LoopInterleaveAttr {
    count: IntegerAttr,
}

/// Whether and how far to unroll a loop.
#[attr(dialect = "llvm", mnemonic = "loop_unroll", format = "< struct(params) >", alias = "loop_unroll")]
pub struct LoopUnrollAttr {
    disable: Option<bool>,
    count: Option<IntegerAttr>,
    #[name = "runtimeDisable"]
    runtime_disable: Option<bool>,
    full: Option<bool>,
    #[name = "followupUnrolled"]
    followup_unrolled: Option<LoopAnnotationAttr>,
    #[name = "followupRemainder"]
    followup_remainder: Option<LoopAnnotationAttr>,
    #[name = "followupAll"]
    followup_all: Option<LoopAnnotationAttr>,
}

/// Whether and how far to unroll an outer loop and fuse the copies of the inner one.
#[attr(
    dialect = "llvm",
    mnemonic = "loop_unroll_and_jam",
    format = "< struct(params) >",
    alias = "loop_unroll_and_jam"
)]
pub struct LoopUnrollAndJamAttr {
    disable: Option<bool>,
    count: Option<IntegerAttr>,
    #[name = "followupOuter"]
    followup_outer: Option<LoopAnnotationAttr>,
    #[name = "followupInner"]
    followup_inner: Option<LoopAnnotationAttr>,
    #[name = "followupRemainderOuter"]
    followup_remainder_outer: Option<LoopAnnotationAttr>,
    #[name = "followupRemainderInner"]
    followup_remainder_inner: Option<LoopAnnotationAttr>,
    #[name = "followupAll"]
    followup_all: Option<LoopAnnotationAttr>,
}

/// Whether to hoist invariant code out of a loop.
#[attr(dialect = "llvm", mnemonic = "loop_licm", format = "< struct(params) >", alias = "loop_licm")]
pub struct LoopLICMAttr {
    disable: Option<bool>,
    #[name = "versioningDisable"]
    versioning_disable: Option<bool>,
}

/// Whether to split a loop into several.
#[attr(
    dialect = "llvm",
    mnemonic = "loop_distribute",
    format = "< struct(params) >",
    alias = "loop_distribute"
)]
pub struct LoopDistributeAttr {
    disable: Option<bool>,
    #[name = "followupCoincident"]
    followup_coincident: Option<LoopAnnotationAttr>,
    #[name = "followupSequential"]
    followup_sequential: Option<LoopAnnotationAttr>,
    #[name = "followupFallback"]
    followup_fallback: Option<LoopAnnotationAttr>,
    #[name = "followupAll"]
    followup_all: Option<LoopAnnotationAttr>,
}

/// Whether and how to overlap iterations in software.
#[attr(dialect = "llvm", mnemonic = "loop_pipeline", format = "< struct(params) >", alias = "loop_pipeline")]
pub struct LoopPipelineAttr {
    disable: Option<bool>,
    initiationinterval: Option<IntegerAttr>,
}

/// How many iterations were already peeled off.
#[attr(dialect = "llvm", mnemonic = "loop_peeled", format = "< struct(params) >", alias = "loop_peeled")]
pub struct LoopPeeledAttr {
    count: Option<IntegerAttr>,
}

/// Whether a loop may be copied for each outcome of a partly invariant condition.
#[attr(dialect = "llvm", mnemonic = "loop_unswitch", format = "< struct(params) >", alias = "loop_unswitch")]
pub struct LoopUnswitchAttr {
    #[name = "partialDisable"]
    partial_disable: Option<bool>,
}
