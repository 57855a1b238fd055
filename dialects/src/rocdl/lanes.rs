//! Passing values between the lanes of a wave.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::RegisterPair;
use crate::llvm::LlvmType;

family! {
    /// ```mlir
    /// %count = rocdl.{name} %mask, %start : (i32, i32) -> i32
    /// ```
    #[op(format = "$in0 , $in1 attr-dict : `(` type($in0) , type($in1) `)` -> type($res)", traits(Pure))]
    pub struct Mbcnt {
        in0: Operand<I32>,
        in1: Operand<I32>,
        arg_attrs: Option<ArrayOf<DictionaryAttr>>,
        res_attrs: Option<ArrayOf<DictionaryAttr>>,
        res: Res<I32>,
    }

    /// Adds to `in1` the number of lanes below this one that are set in `in0`, a mask of lanes 0 to 31.
    MbcntLoOp = "mbcnt.lo";
    /// Adds to `in1` the number of lanes below this one that are set in `in0`, a mask of lanes 32 to 63.
    MbcntHiOp = "mbcnt.hi";
}

/// Gives each lane the `src` of the lane that the pattern in `offset` picks.
///
/// ```mlir
/// %theirs = rocdl.ds_swizzle %mine, %pattern : (i32, i32) -> i32
/// ```
#[op(format = "$src , $offset attr-dict : `(` type($src) , type($offset) `)` -> type($res)")]
pub struct DsSwizzleOp {
    src: Operand<I32>,
    offset: Operand<I32>,
    res: Res<I32>,
}

/// Gives each lane the `src` of lane `index / 4`.
///
/// ```mlir
/// %theirs = rocdl.ds_bpermute %index, %mine : (i32, i32) -> i32
/// ```
#[op(format = "$index , $src attr-dict : `(` type($index) , type($src) `)` -> type($res)")]
pub struct DsBpermuteOp {
    index: Operand<I32>,
    src: Operand<I32>,
    res: Res<I32>,
}

/// Gives a mask of the active lanes in which `pred` holds.
///
/// ```mlir
/// %mask = rocdl.ballot %vote : i64
/// ```
#[op(format = "$pred attr-dict : type($res)")]
pub struct BallotOp {
    pred: Operand<I1>,
    res: Res<LlvmType>,
}

/// Gives every lane the `src` of the lowest active one.
///
/// ```mlir
/// %first = rocdl.readfirstlane %mine : f32
/// ```
#[op(format = "$src attr-dict : type($res)")]
#[same_type]
pub struct ReadfirstlaneOp {
    src: Operand<LlvmType>,
    res: Res<LlvmType>,
}

/// Gives every lane the `src0` of lane `src1`.
///
/// ```mlir
/// %theirs = rocdl.readlane %mine, %lane : (f32, i32) -> f32
/// ```
#[op(format = "$src0 , $src1 attr-dict : `(` type($src0) , type($src1) `)` -> type($res)")]
#[same_type(res, src0)]
pub struct ReadlaneOp {
    src0: Operand<LlvmType>,
    src1: Operand<I32>,
    res: Res<LlvmType>,
}

/// Moves `src` between lanes in the pattern `dpp_ctrl`. A lane that the masks leave out keeps `old`.
///
/// ```mlir
/// %shifted = rocdl.update.dpp %old, %mine with 273, 15, 15, false : f32
/// ```
#[op(
    name = "update.dpp",
    rename_all = "camelCase",
    format = "attr-dict $old , $src `with` $dpp_ctrl , $row_mask , $bank_mask , $bound_ctrl : type($src)"
)]
#[same_type]
pub struct UpdateDppOp {
    old: Operand<LlvmType>,
    src: Operand<LlvmType>,
    dpp_ctrl: i32,
    row_mask: i32,
    bank_mask: i32,
    bound_ctrl: bool,
    res: Res<LlvmType>,
}

/// Gives each lane a `src0` from the other row of 16 lanes. `src1` and `src2` pick the lanes.
///
/// ```mlir
/// %theirs = rocdl.permlanex16 %old, %mine, %low, %high, false, true : f32, i32
/// ```
#[op(
    name = "permlanex16",
    rename_all = "camelCase",
    format = "attr-dict $old , $src0 , $src1 , $src2 , $fi , $bound_control : type($src0) , type($src1)"
)]
#[same_type(res, old, src0)]
#[same_type(src1, src2)]
pub struct PermlaneX16Op {
    old: Operand<LlvmType>,
    src0: Operand<LlvmType>,
    src1: Operand<LlvmType>,
    src2: Operand<LlvmType>,
    /// Whether inactive lanes can be read.
    fi: bool,
    bound_control: bool,
    res: Res<LlvmType>,
}

family! {
    /// ```mlir
    /// %both = rocdl.{name} %a, %b, false, true : (i32, i32) -> !llvm.struct<(i32, i32)>
    /// ```
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $old , $src , $fi , $bound_control : `(` type($old) , type($src) `)` -> type($res)"
    )]
    pub struct Swap {
        old: Operand<I32>,
        src: Operand<I32>,
        /// Whether inactive lanes can be read.
        fi: bool,
        bound_control: bool,
        res: Res<RegisterPair>,
    }

    /// Exchanges the odd rows of 16 lanes in `old` with the even ones in `src`.
    Permlane16SwapOp = "permlane16.swap";
    /// Exchanges the upper 32 lanes of `old` with the lower 32 of `src`.
    Permlane32SwapOp = "permlane32.swap";
}
