func.func @registers() {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 256> : i32
  %1 = nvvm.read.ptx.sreg.ctaid.y range <i32, -1, -1> {note} : i32
  %2 = nvvm.read.ptx.sreg.envreg17 : i32
  %3 = nvvm.read.ptx.sreg.clock64 : i64
  return
}

// -----

func.func @conversions(%f: f32, %pair: vector<2xbf16>, %byte: i8, %bytes: vector<2xi8>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %pair {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  %1 = nvvm.convert.f32x2.to.f4x2 %f, %f {relu = true} : i8 (f4E2M1FN)
  %2 = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f4E2M1FN) -> vector<2xf16>
  %3 = nvvm.convert.f6x2.to.f16x2 %bytes {relu = false} : vector<2xi8> (f6E3M2FN) -> vector<2xf16>
  return
}

// -----

func.func @synchronization(%local: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %n: i32) {
  nvvm.barrier
  nvvm.barrier id = %n number_of_threads = %n
  nvvm.nanosleep %n
  %count = nvvm.barrier #nvvm.reduction<popc> %n -> i32
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  nvvm.memory.barrier #nvvm.mem_scope<sys>
  %state = nvvm.mbarrier.arrive_drop.expect_tx %local, %n {relaxed = true} : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.complete_tx %remote, %n {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  return
}

// -----

func.func @copies(%global: !llvm.ptr<1>, %size: i32, %hint: i64) {
  nvvm.cp.async.bulk.prefetch %global, %size l2_cache_hint = %hint : !llvm.ptr<1>
  nvvm.cp.async.bulk.wait_group 2 {read}
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  return
}

// -----

func.func @dot(%bytes: vector<4xi8>, %sum: i32) {
  %0 = nvvm.dot.accumulate.4way %bytes <signed>, %bytes <unsigned>, %sum : vector<4xi8>, vector<4xi8>
  return
}

// -----

func.func @matrix_transfers(%tile: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %tile {
    num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>,
    eltType = #nvvm.ld_st_matrix_elt_type<b16>
  } : (!llvm.ptr<3>) -> i32
  %1 = nvvm.ldmatrix %tile {
    num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>,
    eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>
  } : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  nvvm.stmatrix %tile, %0, %0 {
    layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>,
    eltType = #nvvm.ld_st_matrix_elt_type<b8>
  } : !llvm.ptr<3>, i32, i32
  return
}

// -----

// Element types that the registers imply are added when read, and left out when written.
func.func @products(%d: f64, %h: vector<2xf16>, %w: i32, %f: f32, %id: i16) {
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {
    shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>
  } : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  %1 = nvvm.mma.sync A[%w] B[%w] C[%w, %w] {
    shape = #nvvm.shape<m = 8, n = 8, k = 128>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
    multiplicandAPtxType = #nvvm.mma_type<b1>, b1Op = #nvvm.mma_b1op<and_popc>
  } : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  %2 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%h, %h] sparseMetadata[%w] selector[%w] {
    shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<f16>
  } : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  %3 = nvvm.mma.block_scale A[%w, %w, %w, %w] B[%w, %w] C[%f, %f, %f, %f]
    scaleA[%w, %id, %id] scaleB[%w, %id, %id] {
    shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4nvf4>,
    multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
    scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>
  } : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %4 = nvvm.mma.sp.block_scale A[%w, %w, %w, %w] B[%w, %w, %w, %w] C[%f, %f, %f, %f]
    sparseMetadata[%w] selector[%w] scaleA[%w, %id, %id] scaleB[%w, %id, %id] {
    shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf8f6f4>,
    multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e3m2>,
    scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>
  } : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

gpu.module @blackwell [#nvvm.target<chip = "sm_100a", O = 3, flags = {fast}, link = ["libdevice.bc"]>] {
  llvm.func @tensor_memory(%slot: !llvm.ptr<3>, %columns: !llvm.ptr<6>, %n: i32, %mask: i16) {
    nvvm.tcgen05.alloc %slot, %n {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
    nvvm.tcgen05.commit %slot, multicast_mask = %mask : !llvm.ptr<3>, i16
    nvvm.tcgen05.dealloc %columns, %n : !llvm.ptr<6>, i32
    nvvm.tcgen05.relinquish_alloc_permit
    llvm.return
  }
}

// -----

gpu.module @unchecked [#nvvm.target<verifyTarget = false>] {
  llvm.func @kernel(%map: !llvm.ptr {llvm.byval = i64, nvvm.grid_constant}) attributes {
    nvvm.kernel, nvvm.reqntid = array<i32: 64, 2>, nvvm.cluster_dim = array<i32: 2>, nvvm.blocksareclusters,
    nvvm.maxnreg = 40 : i32
  } {
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}
