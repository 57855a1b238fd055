source_filename = "LLVMDialectModule"

define ptx_kernel void @kernel(ptr %v0, ptr addrspace(7) %v1, ptr addrspace(3) %v2, float %v3, i32 %v4) "nvvm.maxclusterrank"="4" "nvvm.maxntid"="32,2" {
b0:
  %v5 = call range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %v6 = icmp ne i32 %v5, 0
  %v7 = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %v6)
  %v8 = zext i1 %v7 to i32
  %v9 = call { float, i1 } @llvm.nvvm.shfl.sync.down.f32p(i32 %v4, float %v3, i32 %v5, i32 %v8)
  %v10 = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  %v11 = extractvalue { i32, i1 } %v10, 1
  %v12 = call i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float %v3, float %v3)
  %v13 = bitcast i16 %v12 to <2 x i8>
  %v14 = addrspacecast ptr %v0 to ptr addrspace(3)
  %v15 = call i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta(ptr addrspace(3) %v14, i32 %v4)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7) %v1, ptr addrspace(3) %v2, ptr %v0, i32 %v4, i32 %v5, i16 0, i64 %v15, i1 false, i1 true, i32 0)
  %v16 = call { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p3(ptr addrspace(3) %v2, i32 %v4)
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
declare i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32, i1)
declare { float, i1 } @llvm.nvvm.shfl.sync.down.f32p(i32, float, i32, i32)
declare { i32, i1 } @llvm.nvvm.elect.sync(i32)
declare i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float, float)
declare i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta(ptr addrspace(3), i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7), ptr addrspace(3), ptr, i32, i32, i16, i64, i1, i1, i32)
declare { <2 x half>, <2 x half>, <2 x half>, <2 x half> } @llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p3(ptr addrspace(3), i32)

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
