//! Accesses that the hardware checks against the bounds of a buffer.
//!
//! The address is that of the resource `rsrc`, plus the lane's own `offset` and the wave's `soffset`, in bytes.
//! `aux` holds the cache policy. The `raw.ptr` ops take the resource as a pointer, and the older ones as a vector.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{AliasInfo, I32s, LdsPointer, ResourcePointer};
use crate::common::no_attributes;
use crate::llvm::{LlvmType, PointerType};

/// Makes the resource for a buffer that starts at `base`.
///
/// ```mlir
/// %rsrc = rocdl.make.buffer.rsrc %base, %stride, %records, %flags : !llvm.ptr to !llvm.ptr<8>
/// ```
#[op(name = "make.buffer.rsrc", format = "operands attr-dict : type($base) `to` type($res)", traits(Pure))]
pub struct MakeBufferRsrcOp {
    base: Operand<PointerType>,
    stride: Operand<I16>,
    num_records: Operand<I64>,
    flags: Operand<I32>,
    res: Res<PointerType>,
}

/// A place in a buffer whose resource is a pointer.
#[clause]
pub struct BufferPlace {
    rsrc: Operand<ResourcePointer>,
    offset: Operand<I32>,
    soffset: Operand<I32>,
    aux: Operand<I32>,
}

/// Reads from a buffer. What lies outside it reads as zero.
///
/// ```mlir
/// %value = rocdl.raw.ptr.buffer.load %rsrc, %offset, %soffset, %aux : f32
/// ```
#[op(name = "raw.ptr.buffer.load", format = "operands attr-dict : type($res)", traits(Reads))]
pub struct RawPtrBufferLoadOp {
    place: Clause<BufferPlace>,
    aliasing: Clause<AliasInfo>,
    res: Res<LlvmType>,
}

/// Copies `size` bytes a lane from a buffer to the LDS.
///
/// ```mlir
/// rocdl.raw.ptr.buffer.load.lds %rsrc, %to, %size, %voffset, %soffset, %offset, %aux
/// ```
#[op(name = "raw.ptr.buffer.load.lds", format = "operands attr-dict", traits(Reads, Writes))]
pub struct RawPtrBufferLoadLdsOp {
    rsrc: Operand<ResourcePointer>,
    lds_ptr: Operand<LdsPointer>,
    size: Operand<I32>,
    voffset: Operand<I32>,
    soffset: Operand<I32>,
    offset: Operand<I32>,
    aux: Operand<I32>,
    aliasing: Clause<AliasInfo>,
}

family! {
    /// ```mlir
    /// rocdl.{name} %value, %rsrc, %offset, %soffset, %aux : {EXAMPLE}
    /// ```
    #[op(format = "operands attr-dict : type($vdata)", traits(Writes))]
    pub struct PointerUpdate<EXAMPLE = "f32"> {
        vdata: Operand<LlvmType>,
        place: Clause<BufferPlace>,
        aliasing: Clause<AliasInfo>,
    }

    /// Writes `vdata` to a buffer.
    RawPtrBufferStoreOp = "raw.ptr.buffer.store";
    /// Atomically adds the float `vdata` to an element.
    RawPtrBufferAtomicFAddOp = "raw.ptr.buffer.atomic.fadd", traits(Reads);
    /// Atomically raises an element to at least the float `vdata`.
    RawPtrBufferAtomicFMaxOp = "raw.ptr.buffer.atomic.fmax", traits(Reads);
    /// Atomically raises an element to at least the signed integer `vdata`.
    RawPtrBufferAtomicSMaxOp<"i32"> = "raw.ptr.buffer.atomic.smax", traits(Reads);
    /// Atomically lowers an element to at most the unsigned integer `vdata`.
    RawPtrBufferAtomicUMinOp<"i32"> = "raw.ptr.buffer.atomic.umin", traits(Reads);
}

/// Atomically replaces an element with `src` if it equals `cmp`, and gives what it was.
///
/// ```mlir
/// %old = rocdl.raw.ptr.buffer.atomic.cmpswap %new, %expected, %rsrc, %offset, %soffset, %aux : i32
/// ```
#[op(
    name = "raw.ptr.buffer.atomic.cmpswap",
    format = "operands attr-dict : type($res)",
    traits(Reads, Writes)
)]
#[same_type(res, src, cmp)]
pub struct RawPtrBufferAtomicCmpSwapOp {
    src: Operand<LlvmType>,
    cmp: Operand<LlvmType>,
    place: Clause<BufferPlace>,
    aliasing: Clause<AliasInfo>,
    res: Res<LlvmType>,
}

/// A place in a buffer whose resource is a vector.
///
/// The syntax implies a `vector<4xi32>` and three `i32`. An op with other types is written in the generic form.
#[clause(format = [
    "$rsrc , $offset , $soffset , $aux",
    "custom<usual_types>(type($rsrc), type($offset), type($soffset), type($aux))",
])]
pub struct VectorBufferPlace {
    rsrc: Operand<LlvmType>,
    offset: Operand<LlvmType>,
    soffset: Operand<LlvmType>,
    aux: Operand<LlvmType>,
}

mod usual_types {
    use super::*;

    pub const STARTS: Starts = Starts::with("").optional();

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Type<'c>, Type<'c>, Type<'c>, Type<'c>)> {
        let word = I32.into_type(p.context());
        Ok((I32s::<4>.into_type(p.context()), word, word, word))
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        rsrc: Type<'c>,
        offset: Type<'c>,
        soffset: Type<'c>,
        aux: Type<'c>,
    ) {
        if !rsrc.is::<I32s<4>>() || ![offset, soffset, aux].into_iter().all(Type::is::<I32>) {
            p.fall_back();
        }
    }
}

/// Reads from a buffer. What lies outside it reads as zero.
///
/// ```mlir
/// %value = rocdl.raw.buffer.load %rsrc, %offset, %soffset, %aux : f32
/// ```
#[op(name = "raw.buffer.load", format = "$place custom<no_attributes>(attr-dict) : type($res)")]
pub struct RawBufferLoadOp {
    place: Clause<VectorBufferPlace>,
    res: Res<LlvmType>,
}

family! {
    /// ```mlir
    /// rocdl.{name} %value, %rsrc, %offset, %soffset, %aux : {EXAMPLE}
    /// ```
    #[op(format = "$vdata , $place custom<no_attributes>(attr-dict) : type($vdata)")]
    pub struct VectorUpdate<EXAMPLE = "f32"> {
        vdata: Operand<LlvmType>,
        place: Clause<VectorBufferPlace>,
    }

    /// Writes `vdata` to a buffer.
    RawBufferStoreOp = "raw.buffer.store";
    /// Atomically adds the float `vdata` to an element.
    RawBufferAtomicFAddOp = "raw.buffer.atomic.fadd";
    /// Atomically raises an element to at least the float `vdata`.
    RawBufferAtomicFMaxOp = "raw.buffer.atomic.fmax";
    /// Atomically raises an element to at least the signed integer `vdata`.
    RawBufferAtomicSMaxOp<"i32"> = "raw.buffer.atomic.smax";
    /// Atomically lowers an element to at most the unsigned integer `vdata`.
    RawBufferAtomicUMinOp<"i32"> = "raw.buffer.atomic.umin";
}

/// Atomically replaces an element with `src` if it equals `cmp`, and gives what it was.
///
/// ```mlir
/// %old = rocdl.raw.buffer.atomic.cmpswap(%new, %expected, %rsrc, %offset, %soffset, %aux) : i32, vector<4xi32>
/// ```
#[op(name = "raw.buffer.atomic.cmpswap", format = "attr-dict `(` operands `)` : type($res) , type($rsrc)")]
#[same_type(res, src, cmp)]
pub struct RawBufferAtomicCmpSwapOp {
    src: Operand<LlvmType>,
    cmp: Operand<LlvmType>,
    rsrc: Operand<LlvmType>,
    offset: Operand<I32>,
    soffset: Operand<I32>,
    aux: Operand<I32>,
    res: Res<LlvmType>,
}
