// Ids and sizes.
func.func @ids() {
  %0 = gpu.thread_id x upper_bound 128
  %1 = gpu.global_id y
  %2 = gpu.block_id z
  %3 = gpu.cluster_block_id x
  %4 = gpu.cluster_id y
  %5 = gpu.block_dim z
  %6 = gpu.grid_dim x
  %7 = gpu.cluster_dim_blocks y
  %8 = gpu.cluster_dim z
  %9 = gpu.lane_id upper_bound 32
  %10 = gpu.subgroup_id : index
  %11 = gpu.num_subgroups upper_bound 4 : index
  %12 = gpu.subgroup_size : index
  return
}
// -----
// Values that pass between lanes.
func.func @lanes(%x: f32, %v: vector<2xi16>, %n: i32, %lane: index, %part: vector<2x4xf32>) {
  %0:2 = gpu.shuffle up %v, %n, %n : vector<2xi16>
  %1:2 = gpu.rotate %x, 3, 8 : f32
  %2 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %3 = gpu.subgroup_broadcast %v, specific_lane %n : vector<2xi16>
  %4 = gpu.subgroup_reduce xor %v uniform cluster(size = 4, stride = 2) : (vector<2xi16>) -> vector<2xi16>
  %5 = gpu.subgroup_reduce maximumf %x cluster(size = 8) : (f32) -> f32
  %6 = gpu.all_reduce mul %x uniform {} : (f32) -> f32
  %7 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %b : f32
  } : (f32) -> f32
  %8 = gpu.warp_execute_on_lane_0(%lane)[16] args(%part : vector<2x4xf32>) -> vector<1x8xf32> {
  ^bb0(%whole: vector<8x16xf32>):
    gpu.yield %whole : vector<8x16xf32>
  } {note}
  gpu.warp_execute_on_lane_0(%lane)[16] {}
  gpu.barrier
  gpu.printf "done\n"
  gpu.printf "%d %f", %n, %x : i32, f32
  return
}
// -----
// Memory, with and without tokens.
func.func @memory(%n: index, %x: f32, %host: memref<*xf32>, %device: i32) {
  gpu.set_default_device %device
  gpu.host_register %host : memref<*xf32>
  %start = gpu.wait async
  %a, %made = gpu.alloc async [%start] (%n) : memref<?xf32>
  %b = gpu.alloc host_shared ()[%n] : memref<8xf32, strided<[?]>>
  %filled = gpu.memset async [%start, %made] %a, %x : memref<?xf32>, f32
  gpu.memcpy [%filled] %b, %a : memref<8xf32, strided<[?]>>, memref<?xf32>
  gpu.dealloc %a : memref<?xf32>
  gpu.wait [%filled]
  gpu.wait
  gpu.host_unregister %host : memref<*xf32>
  return
}
// -----
// A launch with every optional part.
func.func @launch(%n: index, %bytes: i32, %ready: !gpu.async.token) {
  %done = gpu.launch async [%ready]
      clusters(%c0, %c1, %c2) in (%c3 = %n, %c4 = %n, %c5 = %n)
      blocks(%b0, %b1, %b2) in (%b3 = %n, %b4 = %n, %b5 = %n)
      threads(%t0, %t1, %t2) in (%t3 = %n, %t4 = %n, %t5 = %n)
      dynamic_shared_memory_size %bytes module(@device) function(@entry)
      workgroup(%tile : memref<4xf32, #gpu.address_space<workgroup>>) private(%own : memref<1xi8, 5>) {
    "demo.use"(%c1, %c4, %b1, %b4, %t1, %t4, %own) : (index, index, index, index, index, index, memref<1xi8, 5>) -> ()
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.terminator
  } {note}
  return
}
// -----
// Kernels, and launches by name.
module attributes {gpu.container_module} {
  gpu.module @device <#gpu.select_object<0>> attributes {demo.note} {
    gpu.func @entry(%x: f32 {demo.scale}) workgroup(%a : memref<4xf32, 3>, %b : memref<2xf32, 3> {demo.align = 8})
        private(%c : memref<1xf32> {demo.zeroed}) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      gpu.return
    }
    gpu.func @helper(%x: f32) -> (f32 {demo.exact}) {
      gpu.return %x : f32
    }
  }
  func.func @host(%n: index, %m: i64, %x: f32, %bytes: i32, %queue: !demo.queue) {
    %done = gpu.launch_func async @device::@entry blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    gpu.launch_func <%queue : !demo.queue> @device::@entry clusters in (%m, %m, %m) blocks in (%m, %m, %m)
        threads in (%m, %m, %m) : i64 dynamic_shared_memory_size %bytes args(%x : f32) {note}
    return
  }
}
// -----
// Matrices of a subgroup.
!a = !gpu.mma_matrix<16x8xf16, "AOp">
!b = !gpu.mma_matrix<8x4xf16, "BOp">
!c = !gpu.mma_matrix<16x4xf32, "COp">
func.func @mma(%in: memref<?x?xf16>, %out: memref<?x?xf32>, %i: index, %x: f32) {
  %a = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 8 : index} : memref<?x?xf16> -> !a
  %b = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 8 : index, transpose} : memref<?x?xf16> -> !b
  %c = gpu.subgroup_mma_constant_matrix %x : !c
  %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !a, !b -> !c
  %e = gpu.subgroup_mma_elementwise maxf %c, %d : (!c, !c) -> !c
  %y = gpu.subgroup_mma_extract_thread_local %e[%i] : !c -> f32
  %f = gpu.subgroup_mma_insert_thread_local %y, %c[%i] : f32, !c -> !c
  gpu.subgroup_mma_store_matrix %f, %out[%i, %i] {leadDimension = 4 : index} : !c, memref<?x?xf32>
  return
}
// -----
// The sparse library.
!i = memref<?xindex>
!v = memref<?xf64>
func.func @sparse(%n: index, %i: !i, %v: !v, %t: !gpu.async.token) {
  %dense, %0 = gpu.create_dn_tensor async [%t] %v, %n, %n : index, index into !v
  %coo = gpu.create_coo %n, %n, %n, %i, %i, %v : !i, !i, !v
  %aos, %1 = gpu.create_coo_aos async %n, %n, %n, %i, %v : !i, !v
  %csr, %2 = gpu.create_csr async [%t] %n, %n, %n, %i, %i, %v : !i, !i, !v
  %csc = gpu.create_csc %n, %n, %n, %i, %i, %v : !i, !i, !v
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %i, %i, %v : !i, !i, !v
  %pruned, %3 = gpu.create_2to4_spmat async [%t] {PRUNE_ONLY} %n, %n, %v : !v
  %checked = gpu.create_2to4_spmat {PRUNE_AND_CHECK} %n, %n, %v : !v
  %size:3 = gpu.spmat_get_size %csr
  gpu.set_csr_pointers %csr, %i, %i, %v : !i, !i, !v
  %4 = gpu.spmv_buffer_size %coo{TRANSPOSE}, %dense, %dense into f64
  gpu.spmv %coo, %dense, %dense, %v : !v into f64
  %5:3 = gpu.spmm_buffer_size async [%t] %csc, %dense{CONJUGATE_TRANSPOSE}, %dense : index, index into f64
  gpu.spmm %csc{NON_TRANSPOSE}, %dense, %dense, %v, %v : !v, !v into f32
  %6:2 = gpu.sddmm_buffer_size async %dense, %dense, %bsr into f64
  gpu.sddmm %dense{TRANSPOSE}, %dense{TRANSPOSE}, %bsr, %v : !v into f64
  %state, %7 = gpu.spgemm_create_descr async [%t]
  %8:2 = gpu.spgemm_work_estimation_or_compute async [%t] {COMPUTE} %csr{TRANSPOSE}, %csr, %csr, %state, %n, %v : f64 into !v
  gpu.spgemm_copy %csr, %csr{TRANSPOSE}, %csr, %state : f64
  gpu.spgemm_destroy_descr %state
  gpu.destroy_sp_mat [%t] %aos
  gpu.destroy_dn_tensor %dense
  return
}
// -----
// Attributes.
"demo.op"() {
  loop = #gpu.loop_dim_map<bound = (d0)[s0] -> (d0 ceildiv s0), processor = thread_y, map = (d0) -> (d0 * 2)>,
  mapping = [#gpu.block<x>, #gpu.warpgroup<y>, #gpu.warp<z>, #gpu.thread<linear_dim_0>, #gpu.lane<linear_dim_9>],
  mask = #gpu.mask<0xffffffffffffff00>,
  space = #gpu.memory_space<workgroup>,
  first = #gpu.select_object,
  empty = #gpu.kernel_table<>,
  table = #gpu.kernel_table<[
    #gpu.kernel_metadata<"zeta", (i32) -> (), arg_attrs = [{demo.in}], metadata = {registers = 12}>,
    #gpu.kernel_metadata<"alpha", () -> ()>,
    #gpu.kernel_metadata<"mu", () -> (), metadata = {}>
  ]>
} : () -> ()
// -----
// Compiled code.
module attributes {gpu.container_module} {
  gpu.binary @plain [#gpu.object<#nvvm.target, "\00\01">]
  gpu.binary @chosen <#gpu.select_object<#nvvm.target<chip = "sm_80">>> {demo.note} [
    #gpu.object<#nvvm.target<chip = "sm_80">, properties = {O = 2}, assembly = "ret;">,
    #gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"entry", () -> ()>]>, bin = "">
  ]
  gpu.module @source [#nvvm.target] {}
  func.func @host(%n: index) {
    gpu.launch_func @plain::@anything blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
