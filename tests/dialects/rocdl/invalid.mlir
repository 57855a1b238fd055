// expected-error @+1 {{marks an `llvm.func`}}
module attributes {rocdl.kernel} {}
// -----
// expected-error @+1 {{LLVM}}
%0 = rocdl.workitem.id.y : index
// -----
func.func @f(%p: !llvm.ptr<1>) {
  // expected-error @+1 {{but is `!llvm.ptr<1>`}}
  rocdl.s.barrier.join %p : !llvm.ptr<1>
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @+1 {{two `i32`}}
  %0 = rocdl.permlane32.swap %i, %i, true, true : (i32, i32) -> !llvm.struct<(i32, f32)>
  return
}
// -----
func.func @f(%a: vector<8xf32>) {
  // expected-error @+1 {{vector<8xf32>}}
  %0 = rocdl.wmma.f32.16x16x16.f16 %a, %a, %a : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<8xf32>, %s: f32) {
  // expected-error @+1 {{but is `i32`}}
  %0 = rocdl.cvt.scalef32.pk8.fp8.f32 %a, %s : i32
  return
}
// -----
func.func @f(%a: f32, %i: i32) {
  // expected-error @+1 {{same type}}
  %0 = "rocdl.readlane"(%a, %i) : (f32, i32) -> i32
  return
}
// -----
// expected-error @+1 {{colour}}
gpu.module @m [#rocdl.target<colour = 1>] {}
