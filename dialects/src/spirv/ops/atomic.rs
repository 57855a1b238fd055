//! Atomic updates, and barriers.

use dialect_runtime::prelude::*;

use crate::spirv::*;

macro_rules! updates {
    ($semantics:ty, $ty:ty: $($ops:tt)*) => {
        family! {
            {
                #[op(
                    traits(),
                    format = "$memory_scope $semantics $pointer , $value attr-dict : type($pointer)"
                )]
                #[derived_type(value = pointee(pointer))]
                #[derived_type(result = pointee(pointer))]
                struct {
                    pointer: Operand<Pointer>,
                    memory_scope: Scope,
                    semantics: $semantics,
                    value: Operand<$ty>,
                    result: Res<$ty>,
                }
            }
            $($ops)*
        }
    };
}

updates! {
    OneOrdering, Integer:
    /// Atomically adds to an integer, and gives its old value.
    AtomicIAddOp = "AtomicIAdd";
    /// Atomically subtracts from an integer, and gives its old value.
    AtomicISubOp = "AtomicISub";
    /// Atomically clears the bits that the value lacks, and gives the old integer.
    AtomicAndOp = "AtomicAnd";
    /// Atomically sets the value's bits, and gives the old integer.
    AtomicOrOp = "AtomicOr";
    /// Atomically flips the value's bits, and gives the old integer.
    AtomicXorOp = "AtomicXor";
    /// Atomically keeps the greater signed integer, and gives the old one.
    AtomicSMaxOp = "AtomicSMax";
    /// Atomically keeps the lesser signed integer, and gives the old one.
    AtomicSMinOp = "AtomicSMin";
    /// Atomically keeps the greater unsigned integer, and gives the old one.
    AtomicUMaxOp = "AtomicUMax": UnsignedOp;
    /// Atomically keeps the lesser unsigned integer, and gives the old one.
    AtomicUMinOp = "AtomicUMin": UnsignedOp;
}

updates! {
    OneOrdering, Float:
    /// Atomically adds to a float, and gives its old value.
    EXTAtomicFAddOp = "EXT.AtomicFAdd";
}

updates! {
    MemorySemantics, Number:
    /// Atomically replaces a number, and gives the old one.
    AtomicExchangeOp = "AtomicExchange";
}

family! {
    {
        #[op(traits(), format = "$memory_scope $semantics $pointer attr-dict : type($pointer)")]
        #[derived_type(result = pointee(pointer))]
        struct {
            pointer: Operand<Pointer>,
            memory_scope: Scope,
            semantics: OneOrdering,
            result: Res<Integer>,
        }
    }
    /// Atomically adds one to an integer, and gives its old value.
    AtomicIIncrementOp = "AtomicIIncrement";
    /// Atomically subtracts one from an integer, and gives its old value.
    AtomicIDecrementOp = "AtomicIDecrement";
}

family! {
    {
        #[op(
            traits(),
            format = [
                "$memory_scope $equal_semantics $unequal_semantics $pointer , $value , $comparator",
                "attr-dict : type($pointer)",
            ]
        )]
        #[derived_type(value = pointee(pointer))]
        #[derived_type(comparator = pointee(pointer))]
        #[derived_type(result = pointee(pointer))]
        struct {
            pointer: Operand<Pointer>,
            memory_scope: Scope,
            equal_semantics: MemorySemantics,
            unequal_semantics: MemorySemantics,
            value: Operand<Integer>,
            comparator: Operand<Integer>,
            result: Res<Integer>,
        }
    }
    /// Atomically replaces an integer if it equals the comparator, and gives the old one.
    AtomicCompareExchangeOp = "AtomicCompareExchange";
    /// An older name for [`AtomicCompareExchangeOp`].
    AtomicCompareExchangeWeakOp = "AtomicCompareExchangeWeak";
}

/// Waits until every invocation of a scope has come here.
#[op(
    name = "ControlBarrier",
    format = "$execution_scope , $memory_scope , $memory_semantics attr-dict",
    interfaces(Instruction)
)]
pub struct ControlBarrierOp {
    execution_scope: Scope,
    memory_scope: Scope,
    memory_semantics: OneOrdering,
}

/// Orders the memory accesses before it and after it.
#[op(name = "MemoryBarrier", format = "$memory_scope , $memory_semantics attr-dict", interfaces(Instruction))]
pub struct MemoryBarrierOp {
    memory_scope: Scope,
    memory_semantics: OneOrdering,
}

family! {
    {
        #[op(traits(), format = "$execution_scope $memory_scope $memory_semantics attr-dict")]
        struct { execution_scope: Scope, memory_scope: Scope, memory_semantics: MemorySemantics }
    }
    /// Tells the other invocations that this one has reached a split barrier.
    INTELControlBarrierArriveOp = "INTEL.ControlBarrierArrive";
    /// Waits until every invocation has reached a split barrier.
    INTELControlBarrierWaitOp = "INTEL.ControlBarrierWait";
}
