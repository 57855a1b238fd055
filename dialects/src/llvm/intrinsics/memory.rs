//! Intrinsics on memory, pointers and the stack.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::shorthand::*;
use crate::llvm::*;

family! {
    #[op(traits(Reads, Writes))]
    pub struct Transfer {
        dst: Operand<PointerType>,
        src: Operand<PointerType>,
        len: Operand<SignlessInteger>,
        #[name = "isVolatile"]
        is_volatile: bool,
        aliasing: Clause<Aliasing>,
        arg_attrs: Option<Dictionaries>,
        res_attrs: Option<Dictionaries>,
    }

    /// Copies bytes between places that do not overlap.
    MemcpyOp = "intr.memcpy";
    /// Copies bytes between places that may overlap.
    MemmoveOp = "intr.memmove";
}

/// Copies a constant number of bytes, without calling a library.
#[op(name = "intr.memcpy.inline", traits(Reads, Writes))]
pub struct MemcpyInlineOp {
    dst: Operand<PointerType>,
    src: Operand<PointerType>,
    len: IntegerAttr,
    #[name = "isVolatile"]
    is_volatile: bool,
    aliasing: Clause<Aliasing>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
}

/// Fills memory with one byte.
#[op(name = "intr.memset", traits(Writes))]
pub struct MemsetOp {
    dst: Operand<PointerType>,
    val: Operand<I8>,
    len: Operand<SignlessInteger>,
    #[name = "isVolatile"]
    is_volatile: bool,
    aliasing: Clause<Aliasing>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
}

/// Fills a constant number of bytes, without calling a library.
#[op(name = "intr.memset.inline", traits(Writes))]
pub struct MemsetInlineOp {
    dst: Operand<PointerType>,
    val: Operand<I8>,
    len: IntegerAttr,
    #[name = "isVolatile"]
    is_volatile: bool,
    aliasing: Clause<Aliasing>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
}

/// Asks for an address to be brought into a cache.
#[op(name = "intr.prefetch")]
pub struct PrefetchOp {
    addr: Operand<PointerType>,
    rw: i32,
    hint: i32,
    cache: i32,
}

/// Clears the bits of an address that a mask lacks.
#[op(
    name = "intr.ptrmask",
    format = "$ptr , $mask attr-dict : functional-type(operands, results)",
    traits(Pure)
)]
#[same_type(ptr, res)]
pub struct PtrMaskOp {
    ptr: Operand<Pointers>,
    mask: Operand<LlvmScalarOrVectorOf<IntegerType>>,
    res: Res<Pointers>,
}

/// The address of this thread's copy of a global.
#[op(name = "intr.threadlocal.address", traits(Pure))]
pub struct ThreadlocalAddressOp {
    global: Operand<PointerType>,
    res: Res<LlvmType>,
}

family! {
    #[op(format = "$ptr attr-dict : qualified(type($ptr))")]
    pub struct OnPointer {
        ptr: Operand<PointerType>,
    }

    /// Marks where an object on the stack comes into use.
    LifetimeStartOp = "intr.lifetime.start";
    /// Marks where an object on the stack goes out of use.
    LifetimeEndOp = "intr.lifetime.end";
    /// Frees what was allocated on the stack since [`StackSaveOp`] gave the pointer.
    StackRestoreOp = "intr.stackrestore";
}

/// The current top of the stack.
#[op(name = "intr.stacksave", format = "attr-dict : type($res)")]
pub struct StackSaveOp {
    res: Res<LlvmType>,
}

/// Promises that some bytes stay as they are.
#[op(name = "intr.invariant.start", format = "$size , $ptr attr-dict : qualified(type($ptr))")]
pub struct InvariantStartOp {
    size: i64,
    ptr: Operand<PointerType>,
    res: Res<PointerIn<0>>,
}

/// Ends the promise of an [`InvariantStartOp`].
#[op(name = "intr.invariant.end", format = "$start , $size , $ptr attr-dict : qualified(type($ptr))")]
pub struct InvariantEndOp {
    start: Operand<PointerIn<0>>,
    size: i64,
    ptr: Operand<PointerType>,
}

family! {
    #[op(format = "$ptr attr-dict : qualified(type($ptr))")]
    #[same_type]
    pub struct InvariantGroup {
        ptr: Operand<PointerType>,
        res: Res<PointerType>,
    }

    /// The same address, in a new invariant group.
    LaunderInvariantGroupOp = "intr.launder.invariant.group";
    /// The same address, in no invariant group.
    StripInvariantGroupOp = "intr.strip.invariant.group";
}

/// Marks where an alias scope begins.
#[op(name = "intr.experimental.noalias.scope.decl", format = "$scope attr-dict")]
pub struct NoAliasScopeDeclOp {
    scope: AliasScopeAttr,
}

family! {
    #[op(format = "$arg_list attr-dict : qualified(type($arg_list))")]
    pub struct OnArgumentList {
        arg_list: Operand<PointerType>,
    }

    /// Sets up a list of the function's variadic arguments.
    VaStartOp = "intr.vastart";
    /// Releases a list of variadic arguments.
    VaEndOp = "intr.vaend";
}

/// Copies a list of variadic arguments, with its position.
#[op(name = "intr.vacopy", format = "$src_list `to` $dest_list attr-dict : type(operands)")]
pub struct VaCopyOp {
    dest_list: Operand<PointerType>,
    src_list: Operand<PointerType>,
}
