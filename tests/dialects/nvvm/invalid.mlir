func.func @f() {
  // expected-error @+1 {{a range whose bounds differ}}
  %0 = nvvm.read.ptx.sreg.laneid range <i32, 7, 7> : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{found neither}}
  nvvm.pmevent
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a multiple of 8 registers}}
  nvvm.setmaxregister decrease 44
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{so it needs an `id`}}
  nvvm.barrier number_of_threads = %n
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a `space`}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  return
}

// -----

func.func @f(%p: !llvm.ptr<7>) {
  // expected-error @+1 {{cannot give the state}}
  %0 = nvvm.mbarrier.arrive %p : !llvm.ptr<7> -> i64
  return
}

// -----

func.func @f(%p: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{the scope `cta` or `cluster`}}
  nvvm.mbarrier.expect_tx %p, %n {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @+1 {{expected `i32` for `xor`}}
  %0 = nvvm.redux.sync xor %x, %n : f32 -> f32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{a struct of `i32` and `i1`}}
  %0 = nvvm.shfl.sync up %n, %n, %n, %n {return_value_and_is_valid} : i32 -> i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{expected two words}}
  %0 = nvvm.prmt #nvvm.permute_mode<f4e> %n, %n : i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{generic or neither}}
  %0 = nvvm.mapa %p, %n : !llvm.ptr -> !llvm.ptr<7>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected level L1}}
  nvvm.prefetch level = L2 uniform, %p : !llvm.ptr
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32, %o: i16) {
  // expected-error @+1 {{expected 0 `im2col` offsets}}
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%n] im2col[%o] : !llvm.ptr
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{found only one of them}}
  %0 = nvvm.convert.f32x2.to.f16x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{`f6E2M3FN`}}
  %0 = nvvm.convert.f32x2.to.f6x2 %x, %x : i16 (f8E5M2)
  return
}

// -----

func.func @f(%p: !llvm.ptr<6>) {
  // expected-error @+1 {{4 or more registers}}
  %0 = nvvm.tcgen05.ld %p {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  return
}

// -----

func.func @f(%d: !llvm.ptr<6>, %m: i64, %i: i32, %on: i1) {
  // expected-error @+1 {{A must be in tensor memory}}
  nvvm.tcgen05.mma %d, %m, %m, %i, %on {
    kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift
  } : (!llvm.ptr<6>, i64, i64, i32, i1)
  return
}

// -----

func.func @f(%d: f64) {
  // expected-error @+1 {{expected 3 types}}
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] : (f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%d: f64) {
  // expected-error @+1 {{no m16n8k4 form for `f64`}}
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {
    shape = #nvvm.shape<m = 16, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>
  } : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%d: f64) {
  // expected-error @+1 {{expected 2 x `f64` for C}}
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d] {
    shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>
  } : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%w: i32) {
  // expected-error @+1 {{which `i32` does not imply}}
  %0 = nvvm.mma.sp.sync A[%w] B[%w] C[%w] sparseMetadata[%w] selector[%w] : (i32, i32, i32) -> !llvm.struct<(i32)>
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{a struct of 4 x `i32`}}
  %0 = nvvm.wmma.load %p, %n {
    m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s8>,
    frag = #nvvm.mma_frag<a>
  } : (!llvm.ptr) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%m: i64, %d: !llvm.struct<(f32, f32)>) {
  // expected-error @+1 {{a struct of 4 registers}}
  %0 = nvvm.wgmma.mma_async %m, %m, %d, <m = 64, n = 8, k = 8>,
    D[<f32>, <one>], A[<tf32>, <one>, <row>], B[<tf32>, <neg>, <col>]
    : !llvm.struct<(f32, f32)> -> !llvm.struct<(f32, f32)>
  return
}

// -----

// expected-error @+1 {{marks an `llvm.func`}}
func.func private @f() attributes {nvvm.kernel}

// -----

// expected-error @+1 {{1 to 3 sizes}}
llvm.func @f() attributes {nvvm.maxntid = array<i64: 8>}

// -----

// expected-error @+1 {{needs `llvm.byval`}}
llvm.func @f(%p: !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel} {
  llvm.return
}

// -----

// expected-error @+1 {{to list file names}}
gpu.module @m [#nvvm.target<link = [1]>] {}

// -----

// expected-error @+1 {{sm_20 or later}}
gpu.module @m [#nvvm.target<chip = "sm_13">] {}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  llvm.func @f() {
    // expected-error @+1 {{needs sm_90a, but the target is sm_90}}
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}
