gpu.module @chips [#rocdl.target, #rocdl.target<chip = "gfx942", O = 3, flags = {fast}, link = ["ocml.bc"]>] {
  llvm.func @kernel() attributes {rocdl.kernel, rocdl.waves_per_eu = 2 : i32} {
    llvm.return
  }
}
// -----
func.func @lanes(%i: i32, %f: f32, %b: i1) {
  %0 = rocdl.workitem.id.x range <i32, 0, 256> : i32
  %1 = rocdl.grid.dim.z : i64
  %2 = rocdl.mbcnt.lo %i, %i {res_attrs = [{llvm.noundef}]} : (i32, i32) -> i32
  %3 = rocdl.ds_bpermute %i, %i : (i32, i32) -> i32
  %4 = rocdl.ballot %b : i64
  %5 = rocdl.readlane %f, %i : (f32, i32) -> f32
  %6 = rocdl.update.dpp %f, %f with 273, 15, 15, true : f32
  %7 = rocdl.permlanex16 %f, %f, %i, %i, false, true : f32, i32
  %8 = rocdl.permlane16.swap %i, %i, false, true : (i32, i32) -> !llvm.struct<(i32, i32)>
  %9 = rocdl.exp2 %f f32 -> f32
  %10 = rocdl.fmed3 %f, %f, %f : f32
  return
}
// -----
func.func @waits(%lds: !llvm.ptr<3>) {
  rocdl.barrier
  rocdl.s.waitcnt {note} 7
  rocdl.s.wait.dscnt 2 {note}
  rocdl.s.barrier.signal id = -1
  rocdl.s.barrier.init %lds member_cnt = 4 : !llvm.ptr<3>
  %0 = rocdl.s.barrier.signal.isfirst id = 2 -> i1
  rocdl.sched.group.barrier 8, 2, 0
  return
}
// -----
func.func @memory(%g: !llvm.ptr<1>, %lds: !llvm.ptr<3>, %r: !llvm.ptr<8>, %v: vector<4xi32>, %w: vector<8xi32>, %i: i32, %f: f32) {
  %0 = rocdl.ds.read.tr8.b64 %lds : !llvm.ptr<3> -> vector<2xi32>
  %1 = rocdl.global.load.tr.b128 %g : !llvm.ptr<1> -> vector<8xf16>
  rocdl.load.to.lds %g, %lds, 4, 0, 0 : !llvm.ptr<1>
  rocdl.global.load.lds %g, %lds, 4, 16, 0
  rocdl.cluster.load.async.to.lds.b64 %g, %lds, 0, 1, %i : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.tensor.load.to.lds.d2 %v, %w cachepolicy 1 : vector<4xi32>, vector<8xi32>
  %2 = rocdl.raw.ptr.buffer.load %r, %i, %i, %i : f32
  rocdl.raw.ptr.buffer.atomic.fadd %f, %r, %i, %i, %i : f32
  %3 = rocdl.raw.buffer.load %v, %i, %i, %i : vector<2xf32>
  rocdl.raw.buffer.store %f, %v, %i, %i, %i : f32
  %4 = rocdl.raw.buffer.atomic.cmpswap(%i, %i, %v, %i, %i, %i) : i32, vector<4xi32>
  return
}
// -----
func.func @matrices(%h: vector<16xf16>, %acc: vector<8xf32>, %w: vector<8xi32>, %i: i32, %f: f32) {
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %acc, %i, %i, %i : (f32, f32, vector<8xf32>, i32, i32, i32) -> vector<8xf32>
  %1 = rocdl.wmma.f32.16x16x32.f16 %h, %h, %acc {modC = 1 : i16, signA = true, reuseB = false} : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  %2 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %w, %w, %acc, %i, %i {fmtB = 2 : i32} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  %3 = rocdl.cvt.f32.bf8 %i[2] : f32
  %4 = rocdl.cvt.pk.fp8.f32 %f, %f -> %i[true] : i32
  %5 = rocdl.cvt.scalef32.sr.pk8.fp4.f32 %acc, %i, %f : i32
  %6 = rocdl.cvt.scalef32.pk16.bf6.f16 %h, %f : vector<3xi32>
  %7 = rocdl.cvt.scalef32.pk.fp4.f32 %f, %f, %f -> %i[3] : i32
  return
}
