//! Arithmetic, and the ways in which threads work together.

use dialect_runtime::prelude::*;

/// How a float conversion rounds.
#[enum_attr(dialect = "nvvm", mnemonic = "fp_rnd_mode", format = "< $value >")]
pub enum FPRoundingMode {
    #[symbol = "NONE"]
    None,
    #[symbol = "RN"]
    Rn,
    #[symbol = "RM"]
    Rm,
    #[symbol = "RP"]
    Rp,
    #[symbol = "RZ"]
    Rz,
    #[symbol = "RNA"]
    Rna,
    #[symbol = "RS"]
    Rs,
}

/// Whether a float conversion clamps to the largest finite value.
#[enum_attr(dialect = "nvvm", mnemonic = "sat_mode", format = "< $value >")]
pub enum SaturationMode {
    #[symbol = "NONE"]
    None,
    #[symbol = "SATFINITE"]
    Satfinite,
}

/// How `nvvm.prmt` reads its selector.
#[enum_attr(dialect = "nvvm", mnemonic = "permute_mode", format = "< $value >")]
pub enum PermuteMode {
    #[symbol = "DEFAULT"]
    Default,
    #[symbol = "F4E"]
    F4e,
    #[symbol = "B4E"]
    B4e,
    #[symbol = "RC8"]
    Rc8,
    #[symbol = "ECL"]
    Ecl,
    #[symbol = "ECR"]
    Ecr,
    #[symbol = "RC16"]
    Rc16,
}

/// Whether the elements of a dot product's input have a sign.
#[enum_attr(dialect = "nvvm", mnemonic = "dot_accumulate_type", format = "< $value >")]
pub enum DotAccumulateType {
    #[symbol = "SIGNED"]
    Signed = 1,
    #[symbol = "UNSIGNED"]
    Unsigned = 0,
}

/// How `nvvm.redux.sync` combines the values of a warp.
#[enum_attr(dialect = "nvvm", mnemonic = "redux_kind")]
pub enum ReduxKind {
    #[symbol = "ADD"]
    Add = 1,
    #[symbol = "AND"]
    And = 2,
    #[symbol = "MAX"]
    Max = 3,
    #[symbol = "MIN"]
    Min = 4,
    #[symbol = "OR"]
    Or = 5,
    #[symbol = "UMAX"]
    Umax = 6,
    #[symbol = "UMIN"]
    Umin = 7,
    #[symbol = "XOR"]
    Xor = 8,
    #[symbol = "FMIN"]
    Fmin = 9,
    #[symbol = "FMAX"]
    Fmax = 10,
}

/// How `nvvm.shfl.sync` finds the lane to read from.
#[enum_attr(dialect = "nvvm", mnemonic = "shfl_kind")]
pub enum ShflKind {
    Bfly,
    Up,
    Down,
    Idx,
}

/// What `nvvm.vote.sync` asks about the predicates of a warp.
#[enum_attr(dialect = "nvvm", mnemonic = "vote_sync_kind")]
pub enum VoteSyncKind {
    Any,
    All,
    Ballot,
    Uni,
}

/// Whether `nvvm.match.sync` looks for the lanes that agree, or asks whether all do.
#[enum_attr(dialect = "nvvm", mnemonic = "match_sync_kind")]
pub enum MatchSyncKind {
    Any,
    All,
}

/// How `nvvm.barrier` combines the predicates of the threads that reach it.
#[enum_attr(dialect = "nvvm", mnemonic = "reduction", format = "< $value >")]
pub enum BarrierReduction {
    #[symbol = "POPC"]
    Popc,
    #[symbol = "AND"]
    And,
    #[symbol = "OR"]
    Or,
}

/// Whether a warp gives up registers or asks for more.
#[enum_attr(dialect = "nvvm", mnemonic = "action")]
pub enum SetMaxRegisterAction {
    Decrease = 1,
    Increase = 0,
}

/// Whether a grid waits for those that it depends on, or lets its dependents start.
#[enum_attr(dialect = "nvvm", mnemonic = "grid_dep_action", attr_class = "GridDepActionAttr", int_class = "")]
pub enum GridDepActionKind {
    Wait,
    LaunchDependents,
}

/// What to read from the answer to a request to cancel a cluster.
#[enum_attr(dialect = "nvvm", mnemonic = "cluster_launch_control_query_type", int_class = "")]
pub enum ClusterLaunchControlQueryType {
    #[symbol = "IS_CANCELED"]
    IsCanceled,
    #[symbol = "GET_FIRST_CTA_ID_X"]
    GetFirstCtaIdX,
    #[symbol = "GET_FIRST_CTA_ID_Y"]
    GetFirstCtaIdY,
    #[symbol = "GET_FIRST_CTA_ID_Z"]
    GetFirstCtaIdZ,
}
