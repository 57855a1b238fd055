//! Atomic updates, and barriers.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::*;

family! {
    /// ```mlir
    /// %old = spirv.{name} <Workgroup> <None> %p, %value : !spirv.ptr<{EXAMPLE}, Workgroup>
    /// ```
    #[op(
        format = "$memory_scope $semantics $pointer , $value attr-dict : type($pointer)",
        interfaces(Instruction)
    )]
    #[derived_type(value = pointee(pointer))]
    #[derived_type(result = pointee(pointer))]
    pub struct Update<T = Integer, EXAMPLE = "i32", SEMANTICS = OneOrdering> {
        pointer: Operand<Pointer>,
        memory_scope: Scope,
        semantics: SEMANTICS,
        value: Operand<T>,
        result: Res<T>,
    }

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
    AtomicUMaxOp = "AtomicUMax", traits(UnsignedOp);
    /// Atomically keeps the lesser unsigned integer, and gives the old one.
    AtomicUMinOp = "AtomicUMin", traits(UnsignedOp);
    /// Atomically adds to a float, and gives its old value.
    EXTAtomicFAddOp<Float, "f32"> = "EXT.AtomicFAdd";
    /// Atomically replaces a number, and gives the old one.
    AtomicExchangeOp<Number, "i32", MemorySemantics> = "AtomicExchange";
}

family! {
    /// ```mlir
    /// %old = spirv.{name} <Workgroup> <None> %p : !spirv.ptr<i32, Workgroup>
    /// ```
    #[op(format = "$memory_scope $semantics $pointer attr-dict : type($pointer)", interfaces(Instruction))]
    #[derived_type(result = pointee(pointer))]
    pub struct Step {
        pointer: Operand<Pointer>,
        memory_scope: Scope,
        semantics: OneOrdering,
        result: Res<Integer>,
    }

    /// Atomically adds one to an integer, and gives its old value.
    AtomicIIncrementOp = "AtomicIIncrement";
    /// Atomically subtracts one from an integer, and gives its old value.
    AtomicIDecrementOp = "AtomicIDecrement";
}

family! {
    /// ```mlir
    /// %old = spirv.{name} <Workgroup> <Acquire> <None> %p, %new, %expected
    ///     : !spirv.ptr<i32, Workgroup>
    /// ```
    #[op(
        format = [
            "$memory_scope $equal_semantics $unequal_semantics $pointer , $value , $comparator",
            "attr-dict : type($pointer)",
        ],
        interfaces(Instruction)
    )]
    #[derived_type(value = pointee(pointer))]
    #[derived_type(comparator = pointee(pointer))]
    #[derived_type(result = pointee(pointer))]
    pub struct CompareExchange {
        pointer: Operand<Pointer>,
        memory_scope: Scope,
        equal_semantics: MemorySemantics,
        unequal_semantics: MemorySemantics,
        value: Operand<Integer>,
        comparator: Operand<Integer>,
        result: Res<Integer>,
    }

    /// Atomically replaces an integer if it equals the comparator, and gives the old one.
    AtomicCompareExchangeOp = "AtomicCompareExchange";
    /// An older name for [`AtomicCompareExchangeOp`].
    AtomicCompareExchangeWeakOp = "AtomicCompareExchangeWeak";
}

/// Waits until every invocation of a scope has come here.
///
/// ```mlir
/// spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
/// ```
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
///
/// ```mlir
/// spirv.MemoryBarrier <Device>, <Release|UniformMemory>
/// ```
#[op(name = "MemoryBarrier", format = "$memory_scope , $memory_semantics attr-dict", interfaces(Instruction))]
pub struct MemoryBarrierOp {
    memory_scope: Scope,
    memory_semantics: OneOrdering,
}

family! {
    /// ```mlir
    /// spirv.{name} <Workgroup> <Workgroup> <AcquireRelease|WorkgroupMemory>
    /// ```
    #[op(format = "$execution_scope $memory_scope $memory_semantics attr-dict", interfaces(Instruction))]
    pub struct SplitBarrier {
        execution_scope: Scope,
        memory_scope: Scope,
        memory_semantics: MemorySemantics,
    }

    /// Tells the other invocations that this one has reached a split barrier.
    INTELControlBarrierArriveOp = "INTEL.ControlBarrierArrive";
    /// Waits until every invocation has reached a split barrier.
    INTELControlBarrierWaitOp = "INTEL.ControlBarrierWait";
}
