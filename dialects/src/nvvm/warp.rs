//! Exchanges between the threads of a warp.

use dialect_runtime::prelude::*;

use super::target::{RequiresSm, requires_sm};
use super::{MatchSyncKind, ReduxKind, ShflKind, VoteSyncKind};
use crate::llvm::StructType;

/// Waits for the lanes in `mask`.
///
/// ```mlir
/// nvvm.bar.warp.sync %lanes : i32
/// ```
#[op(name = "bar.warp.sync", format = "$mask attr-dict : type($mask)")]
pub struct SyncWarpOp {
    mask: Operand<I32>,
}

/// Picks one lane, and gives true in that lane only.
///
/// ```mlir
/// %is_leader = nvvm.elect.sync -> i1
/// ```
#[op(name = "elect.sync", format = "($membermask^)? attr-dict -> type(results)")]
pub struct ElectSyncOp {
    membermask: Option<Operand<I32>>,
    pred: Res<I1>,
}

/// Combines a value from each lane of a mask.
///
/// ```mlir
/// %sum = nvvm.redux.sync add %mine, %lanes : i32 -> i32
/// ```
#[op(
    name = "redux.sync",
    format = "$kind $val , $mask_and_clamp attr-dict : type($val) -> type($res)",
    interfaces(RequiresSm),
    verify
)]
#[same_type(res, val)]
pub struct ReduxOp {
    val: Operand<AnyOf<(I32, F32)>>,
    kind: ReduxKind,
    mask_and_clamp: Operand<I32>,
    #[default(false)]
    abs: bool,
    #[default(false)]
    nan: bool,
    res: Res<AnyOf<(I32, F32)>>,
}

impl ReduxOp<'_> {
    fn verify(self) -> Result<()> {
        let (kind, ty) = (self.kind(), self.val().ty());
        if matches!(kind, ReduxKind::Fmin | ReduxKind::Fmax) {
            ensure!(ty.is::<F32>(), "expected `f32` for `{kind}`, found `{ty}`");
        } else {
            ensure!(ty.is::<I32>(), "expected `i32` for `{kind}`, found `{ty}`");
            ensure!(!self.abs() && !self.nan(), "reduces integers, so it cannot have `abs` or `nan`");
        }
        Ok(())
    }
}

/// Reads `val` from another lane, and can tell whether that lane was in range.
///
/// ```mlir
/// %theirs = nvvm.shfl.sync bfly %lanes, %mine, %offset, %clamp : f32 -> f32
/// ```
#[op(
    name = "shfl.sync",
    format = "$kind $thread_mask , $val , $offset , $mask_and_clamp attr-dict : type($val) -> type($res)",
    interfaces(RequiresSm),
    verify
)]
pub struct ShflOp {
    thread_mask: Operand<I32>,
    val: Operand<AnyOf<(I32, F32)>>,
    offset: Operand<I32>,
    mask_and_clamp: Operand<I32>,
    kind: ShflKind,
    return_value_and_is_valid: Flag,
    res: Res<AnyOf<(I32, F32, StructType)>>,
}

impl ShflOp<'_> {
    fn verify(self) -> Result<()> {
        let (value, result) = (self.val().ty(), self.res().ty());
        if self.return_value_and_is_valid() {
            ensure!(
                flagged(result) == Some(value),
                "expected a struct of `{value}` and `i1`, found `{result}`"
            );
        } else {
            ensure!(
                result == value,
                "expected `{value}` without `return_value_and_is_valid`, found `{result}`"
            );
        }
        Ok(())
    }
}

/// Combines a predicate from each lane of a mask.
///
/// ```mlir
/// %votes = nvvm.vote.sync ballot %lanes, %mine -> i32
/// ```
#[op(name = "vote.sync", format = "$kind $mask , $pred attr-dict -> type($res)", verify)]
pub struct VoteSyncOp {
    mask: Operand<I32>,
    pred: Operand<I1>,
    kind: VoteSyncKind,
    res: Res<AnyOf<(I32, I1)>>,
}

impl VoteSyncOp<'_> {
    fn verify(self) -> Result<()> {
        let ty = self.res().ty();
        match self.kind() {
            VoteSyncKind::Ballot => ensure!(ty.is::<I32>(), "expected `i32` from `ballot`, found `{ty}`"),
            kind => ensure!(ty.is::<I1>(), "expected `i1` from `{kind}`, found `{ty}`"),
        }
        Ok(())
    }
}

/// Gives a mask of the lanes that hold the same value as this one.
///
/// ```mlir
/// %alike = nvvm.match.sync any %lanes, %mine : i32 -> i32
/// ```
#[op(name = "match.sync", format = "$kind $thread_mask , $val attr-dict : type($val) -> type($res)", verify)]
pub struct MatchSyncOp {
    thread_mask: Operand<I32>,
    val: Operand<AnyOf<(I32, I64)>>,
    kind: MatchSyncKind,
    res: Res<AnyOf<(I32, StructType)>>,
}

impl MatchSyncOp<'_> {
    fn verify(self) -> Result<()> {
        let ty = self.res().ty();
        match self.kind() {
            MatchSyncKind::Any => ensure!(ty.is::<I32>(), "expected `i32` from `any`, found `{ty}`"),
            MatchSyncKind::All => ensure!(
                flagged(ty).and_then(Type::cast::<IntegerType>).is_some_and(|mask| mask.width() == 32),
                "expected a struct of `i32` and `i1` from `all`, found `{ty}`"
            ),
        }
        Ok(())
    }
}

/// The first member of a struct that holds a value and one bit.
fn flagged(ty: Type<'_>) -> Option<Type<'_>> {
    let [value, flag] = ty.cast::<StructType>()?.members().exactly()?;
    (flag.cast::<IntegerType>()?.width() == 1).then_some(value)
}

requires_sm! {
    AtLeast(30) => ShflOp;
    AtLeast(80) => ReduxOp;
}
