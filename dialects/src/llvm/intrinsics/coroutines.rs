//! Intrinsics that make a function a coroutine.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::*;

/// Identifies a coroutine.
#[op(name = "intr.coro.id", format = "operands attr-dict : functional-type(operands, results)")]
pub struct CoroIdOp {
    align: Operand<I32>,
    promise: Operand<PointerType>,
    coroaddr: Operand<PointerType>,
    fnaddrs: Operand<PointerType>,
    res: Res<LlvmType>,
}

/// Sets up the frame in `mem`, and gives its handle.
#[op(name = "intr.coro.begin", format = "$token , $mem attr-dict : functional-type(operands, results)")]
pub struct CoroBeginOp {
    token: Operand<TokenType>,
    mem: Operand<PointerType>,
    res: Res<LlvmType>,
}

family! {
    #[op(format = "attr-dict : type($res)")]
    pub struct FrameQuery {
        res: Res<LlvmType>,
    }

    /// The size of the frame in bytes.
    CoroSizeOp = "intr.coro.size";
    /// The alignment of the frame in bytes.
    CoroAlignOp = "intr.coro.align";
}

/// Marks the point from which the coroutine can be resumed.
#[op(name = "intr.coro.save", format = "$handle attr-dict : functional-type(operands, results)")]
pub struct CoroSaveOp {
    handle: Operand<PointerType>,
    res: Res<LlvmType>,
}

/// Suspends, and tells whether the coroutine was then resumed or destroyed.
#[op(name = "intr.coro.suspend", format = "$save , $is_final attr-dict : type($res)")]
pub struct CoroSuspendOp {
    save: Operand<TokenType>,
    #[name = "final"]
    is_final: Operand<I1>,
    res: Res<LlvmType>,
}

/// Marks the end of access to the frame.
#[op(name = "intr.coro.end", format = "operands attr-dict : functional-type(operands, results)")]
pub struct CoroEndOp {
    handle: Operand<PointerType>,
    unwind: Operand<I1>,
    retvals: Operand<TokenType>,
    res: Res<LlvmType>,
}

/// The memory of the frame, if it has to be freed.
#[op(name = "intr.coro.free", format = "$id , $handle attr-dict : functional-type(operands, results)")]
pub struct CoroFreeOp {
    id: Operand<TokenType>,
    handle: Operand<PointerType>,
    res: Res<LlvmType>,
}

/// Continues a suspended coroutine.
#[op(name = "intr.coro.resume", format = "$handle attr-dict : qualified(type($handle))")]
pub struct CoroResumeOp {
    handle: Operand<PointerType>,
}

/// Finds the promise from the handle, or with `from` the handle from the promise.
#[op(name = "intr.coro.promise", format = "operands attr-dict : functional-type(operands, results)")]
pub struct CoroPromiseOp {
    handle: Operand<PointerType>,
    align: Operand<I32>,
    from: Operand<I1>,
    res: Res<PointerType>,
}
