//! Loads, copies to the LDS, and prefetches.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{AliasInfo, FlatPointer, GlobalPointer, I32s, LdsPointer};
use crate::llvm::{LlvmType, PointerType};

family! {
    #[op(format = ["$ptr attr-dict :", POINTER_TYPE, "-> type($res)"], traits(Reads))]
    pub struct TransposedLoad<POINTER, POINTER_TYPE = "qualified(type($ptr))"> {
        ptr: Operand<POINTER>,
        aliasing: Clause<AliasInfo>,
        res: Res<LlvmType>,
    }

    /// Loads 64 bits a lane of a matrix of 4-bit elements in the LDS, transposed.
    DsReadTr4B64Op<LdsPointer, "type($ptr)"> = "ds.read.tr4.b64";
    /// Loads 64 bits a lane of a matrix of 8-bit elements in the LDS, transposed.
    DsReadTr8B64Op<LdsPointer, "type($ptr)"> = "ds.read.tr8.b64";
    /// Loads 96 bits a lane of a matrix of 6-bit elements in the LDS, transposed.
    DsReadTr6B96Op<LdsPointer, "type($ptr)"> = "ds.read.tr6.b96";
    /// Loads 64 bits a lane of a matrix of 16-bit elements in the LDS, transposed.
    DsReadTr16B64Op<LdsPointer, "type($ptr)"> = "ds.read.tr16.b64";
    /// Loads 64 bits a lane of a matrix of 4-bit elements in main memory, transposed.
    GlobalLoadTr4B64Op<GlobalPointer> = "global.load.tr4.b64";
    /// Loads 64 bits a lane of a matrix of 8-bit elements in main memory, transposed.
    GlobalLoadTrB64Op<GlobalPointer> = "global.load.tr.b64";
    /// Loads 96 bits a lane of a matrix of 6-bit elements in main memory, transposed.
    GlobalLoadTr6B96Op<GlobalPointer> = "global.load.tr6.b96";
    /// Loads 128 bits a lane of a matrix of 16-bit elements in main memory, transposed.
    GlobalLoadTrB128Op<GlobalPointer> = "global.load.tr.b128";
    /// Loads 64 bits a lane of a matrix of 4-bit elements in the LDS, transposed.
    DsLoadTr4B64Op<LdsPointer> = "ds.load.tr4.b64";
    /// Loads 64 bits a lane of a matrix of 8-bit elements in the LDS, transposed.
    DsLoadTr8B64Op<LdsPointer> = "ds.load.tr8.b64";
    /// Loads 96 bits a lane of a matrix of 6-bit elements in the LDS, transposed.
    DsLoadTr6B96Op<LdsPointer> = "ds.load.tr6.b96";
    /// Loads 128 bits a lane of a matrix of 16-bit elements in the LDS, transposed.
    DsLoadTr16B128Op<LdsPointer> = "ds.load.tr16.b128";
}

family! {
    /// ```mlir
    /// rocdl.{name} %from, %to, 4, 0, 0{EXAMPLE}
    /// ```
    #[op(
        format = ["$global_ptr , $lds_ptr , $size , $offset , $aux attr-dict", POINTER_TYPE],
        traits(Reads, Writes)
    )]
    pub struct LoadToLds<POINTER, POINTER_TYPE, EXAMPLE> {
        global_ptr: Operand<POINTER>,
        lds_ptr: Operand<LdsPointer>,
        size: i32,
        offset: i32,
        aux: i32,
        aliasing: Clause<AliasInfo>,
    }

    /// Copies `size` bytes a lane to the LDS, from any memory that the chip can do that for.
    LoadToLdsOp<PointerType, ": type($global_ptr)", " : <7>"> = "load.to.lds";
    /// Copies `size` bytes a lane from main memory to the LDS.
    GlobalLoadLdsOp<GlobalPointer, "", ""> = "global.load.lds";
}

family! {
    /// ```mlir
    /// rocdl.{name} %from, %to, 0, 0 : !llvm.ptr<1>, !llvm.ptr<3>
    /// ```
    #[op(
        format = [
            "$global_ptr , $lds_ptr , $offset , $aux attr-dict",
            ": qualified(type($global_ptr)) , qualified(type($lds_ptr))",
        ],
        traits(Reads, Writes)
    )]
    pub struct AsyncLoad {
        global_ptr: Operand<GlobalPointer>,
        lds_ptr: Operand<LdsPointer>,
        offset: i32,
        aux: i32,
        aliasing: Clause<AliasInfo>,
    }

    /// Starts to copy 128 bits a lane from main memory to the LDS.
    GlobalLoadAsyncToLdsB128Op = "global.load.async.to.lds.b128";
    /// Starts to copy 32 bits a lane from main memory to the LDS.
    GlobalLoadAsyncToLdsB32Op = "global.load.async.to.lds.b32";
    /// Starts to copy 64 bits a lane from main memory to the LDS.
    GlobalLoadAsyncToLdsB64Op = "global.load.async.to.lds.b64";
    /// Starts to copy 8 bits a lane from main memory to the LDS.
    GlobalLoadAsyncToLdsB8Op = "global.load.async.to.lds.b8";
}

family! {
    /// ```mlir
    /// rocdl.{name} %from, %to, 0, 0, %workgroups : !llvm.ptr<1>, !llvm.ptr<3>
    /// ```
    #[op(
        format = [
            "$global_ptr , $lds_ptr , $offset , $cpol , $mask attr-dict",
            ": qualified(type($global_ptr)) , qualified(type($lds_ptr))",
        ],
        traits(Reads, Writes)
    )]
    pub struct ClusterLoad {
        global_ptr: Operand<GlobalPointer>,
        lds_ptr: Operand<LdsPointer>,
        offset: i32,
        /// The cache policy.
        cpol: i32,
        mask: Operand<I32>,
        aliasing: Clause<AliasInfo>,
    }

    /// Starts to copy 128 bits a lane from main memory to the LDS of each workgroup in `mask`.
    ClusterLoadAsyncToLdsB128Op = "cluster.load.async.to.lds.b128";
    /// Starts to copy 32 bits a lane from main memory to the LDS of each workgroup in `mask`.
    ClusterLoadAsyncToLdsB32Op = "cluster.load.async.to.lds.b32";
    /// Starts to copy 64 bits a lane from main memory to the LDS of each workgroup in `mask`.
    ClusterLoadAsyncToLdsB64Op = "cluster.load.async.to.lds.b64";
    /// Starts to copy 8 bits a lane from main memory to the LDS of each workgroup in `mask`.
    ClusterLoadAsyncToLdsB8Op = "cluster.load.async.to.lds.b8";
}

family! {
    /// ```mlir
    /// rocdl.{name} %d0, %d1, %d2, %d3 cachepolicy 0 : vector<4xi32>, vector<8xi32>
    /// ```
    #[op(
        rename_all = "camelCase",
        format = "attr-dict operands `cachepolicy` $cache_policy : type($dgroup0) , type($dgroup1)"
    )]
    pub struct TensorCopy {
        dgroup0: Operand<I32s<4>>,
        dgroup1: Operand<I32s<8>>,
        dgroup2: Operand<I32s<4>>,
        dgroup3: Operand<I32s<4>>,
        cache_policy: i32,
        aliasing: Clause<AliasInfo>,
    }

    /// Copies to the LDS the tile that the operands describe.
    TensorLoadToLdsOp = "tensor.load.to.lds";
    /// Copies from the LDS the tile that the operands describe.
    TensorStoreFromLdsOp = "tensor.store.from.lds";
}

family! {
    /// ```mlir
    /// rocdl.{name} %d0, %d1 cachepolicy 0 : vector<4xi32>, vector<8xi32>
    /// ```
    #[op(
        rename_all = "camelCase",
        format = "attr-dict operands `cachepolicy` $cache_policy : type($dgroup0) , type($dgroup1)"
    )]
    pub struct MatrixCopy {
        dgroup0: Operand<I32s<4>>,
        dgroup1: Operand<I32s<8>>,
        cache_policy: i32,
        aliasing: Clause<AliasInfo>,
    }

    /// Copies to the LDS a tile of at most two dimensions.
    TensorLoadToLdsD2Op = "tensor.load.to.lds.d2";
    /// Copies from the LDS a tile of at most two dimensions.
    TensorStoreFromLdsD2Op = "tensor.store.from.lds.d2";
}

family! {
    /// ```mlir
    /// rocdl.{name} %address, scope 0 : {EXAMPLE}
    /// ```
    #[op(format = "$ptr , `scope` $scope attr-dict : qualified(type($ptr))", traits(Reads))]
    pub struct Prefetch<POINTER, EXAMPLE> {
        ptr: Operand<POINTER>,
        scope: i32,
        aliasing: Clause<AliasInfo>,
    }

    /// Asks for an address in main memory to be brought into a cache.
    GlobalPrefetchOp<GlobalPointer, "!llvm.ptr<1>"> = "global.prefetch";
    /// Asks for any address to be brought into a cache.
    FlatPrefetchOp<FlatPointer, "!llvm.ptr"> = "flat.prefetch";
}

/// Counts `val` arrivals at a barrier in the LDS, and gives the state that it had before.
///
/// ```mlir
/// %before = rocdl.ds.atomic.barrier.arrive.rtn.b64 %barrier, %count : !llvm.ptr<3>, i64 -> i64
/// ```
#[op(
    name = "ds.atomic.barrier.arrive.rtn.b64",
    format = "$barrier_ptr , $val attr-dict : qualified(type($barrier_ptr)) , type($val) -> type($res)",
    traits(Reads, Writes)
)]
pub struct DsAtomicBarrierArriveRtnOp {
    barrier_ptr: Operand<LdsPointer>,
    val: Operand<I64>,
    aliasing: Clause<AliasInfo>,
    res: Res<I64>,
}

/// Counts an arrival at a barrier in the LDS, once the asynchronous copies before it are done.
///
/// ```mlir
/// rocdl.ds.atomic.async.barrier.arrive.b64 %barrier : !llvm.ptr<3>
/// ```
#[op(
    name = "ds.atomic.async.barrier.arrive.b64",
    format = "$barrier_ptr attr-dict : qualified(type($barrier_ptr))",
    traits(Writes)
)]
pub struct DsAtomicAsyncBarrierArriveOp {
    barrier_ptr: Operand<LdsPointer>,
    aliasing: Clause<AliasInfo>,
}
