func.func @f(%v: vector<2x2xf32>, %n: i32) {
  // expected-error @+1 {{one fixed dimension}}
  %0:2 = gpu.shuffle xor %v, %n, %n : vector<2x2xf32>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{a power of two for the width}}
  %0:2 = gpu.rotate %x, 1, 6 : f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{an offset below the width}}
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{expected a lane}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{expected integers for `xor`}}
  %0 = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{or a body}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{the cluster size, found 3}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32
  return
}
// -----
func.func @f(%n: index, %v: vector<3xf32>) {
  // expected-error @+1 {{split over 4 lanes}}
  gpu.warp_execute_on_lane_0(%n)[4] args(%v : vector<3xf32>) { ^bb0(%w: vector<6xf32>): }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{a name for the token}}
  gpu.wait async
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected 1 dynamic size(s)}}
  %0 = gpu.alloc () : memref<?xf32>
  return
}
// -----
func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{same shape}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{a ranked memref in private memory}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) private(%p : f32) { gpu.terminator }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{expected `gpu.terminator`}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) { gpu.yield }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{`gpu.container_module` on the nearest module}}
  gpu.launch_func @m::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
// -----
module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @kernel(%x: f32) kernel { gpu.return }
  gpu.func @helper() { gpu.return }
}
func.func @f(%n: index) {
  // expected-error @+1 {{the name of a `gpu.module`}}
  gpu.launch_func @other::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
}
// -----
module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @kernel(%x: f32) kernel { gpu.return }
  gpu.func @helper() { gpu.return }
}
func.func @f(%n: index) {
  // expected-error @+1 {{to be marked `gpu.kernel`}}
  gpu.launch_func @m::@helper blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
}
// -----
module attributes {gpu.container_module} {
gpu.module @m {
  gpu.func @kernel(%x: f32) kernel { gpu.return }
  gpu.func @helper() { gpu.return }
}
func.func @f(%n: index) {
  // expected-error @+1 {{expected `(f32)` for the kernel}}
  gpu.launch_func @m::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
  return
}
}
// -----
gpu.module @m {
// expected-error @+1 {{a kernel to return nothing}}
gpu.func @f(%x: f32) -> f32 kernel { gpu.return %x : f32 }
}
// -----
gpu.module @m {
// expected-error @+1 {{in workgroup memory}}
gpu.func @f() workgroup(%w : memref<1xf32, #gpu.address_space<private>>) { gpu.return }
}
// -----
// expected-error @+1 {{a GPU target}}
gpu.module @m [1] {}
// -----
// expected-error @+1 {{at least one object}}
gpu.binary @b []
// -----
// expected-error @+1 {{three `i32` sizes}}
"demo.op"() {gpu.known_grid_size = array<i32: 1, 1>} : () -> ()
// -----
// expected-error @+1 {{a position or a GPU target}}
"demo.op"() {a = #gpu.select_object<-1>} : () -> ()
// -----
// expected-error @+1 {{distinct names}}
"demo.op"() {a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"k", (i1) -> ()>]>} : () -> ()
// -----
// expected-error @+1 {{two static dimensions}}
func.func private @f(!gpu.mma_matrix<4xf16, "AOp">)
// -----
func.func @f(%a: !gpu.mma_matrix<4x2xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{MxK, KxN and MxN}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x2xf16, "AOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}
// -----
func.func @f(%a: !gpu.mma_matrix<4x4xf16, "AOp">, %m: memref<f16>) {
  // expected-error @+1 {{marked "COp"}}
  gpu.subgroup_mma_store_matrix %a, %m[] {leadDimension = 4 : index} : !gpu.mma_matrix<4x4xf16, "AOp">, memref<f16>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected an attribute}}
  %0 = gpu.subgroup_size upper_bound : index
  return
}
// -----
gpu.module @m {
  // expected-error @+1 {{expected names for the arguments}}
  gpu.func @f(i32) { ^bb0(%x: i32): gpu.return }
}
