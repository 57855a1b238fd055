//! The constraints of op fields.

use dialect_runtime::prelude::*;

use super::MemScopeKind;
use crate::llvm::{ConstantRangeAttr, PointerIn};

pub type GenericPointer = PointerIn<0>;
pub type GlobalPointer = PointerIn<1>;
pub type SharedPointer = PointerIn<3>;
pub type ConstantPointer = PointerIn<4>;
pub type LocalPointer = PointerIn<5>;
pub type TensorPointer = PointerIn<6>;
pub type ClusterPointer = PointerIn<7>;

pub type GenericOrShared = AnyOf<(GenericPointer, SharedPointer)>;
pub type SharedOrCluster = AnyOf<(SharedPointer, ClusterPointer)>;

/// A vector of `N` elements in all, whatever its shape.
pub type Packed<E, const N: usize> = AllOf<(VectorOf<E>, Length<N>)>;

/// Equal bounds stand for the empty range or the full one, and each has one spelling.
#[constraint(expected = "a range whose bounds differ, or are both 0 or both -1")]
pub fn ValidRange(range: ConstantRangeAttr<'_>) -> bool {
    let lower = range.lower();
    let ones: u32 = lower.words().iter().map(|word| word.count_ones()).sum();
    lower != range.upper() || lower.is_zero() || ones == lower.width()
}

/// The scopes that an mbarrier works in.
#[constraint(expected = "the scope `cta` or `cluster`")]
pub fn BarrierScope(scope: MemScopeKind) -> bool {
    matches!(scope, MemScopeKind::Cta | MemScopeKind::Cluster)
}
