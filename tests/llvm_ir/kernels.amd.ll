source_filename = "LLVMDialectModule"

define amdgpu_kernel void @kernel(ptr addrspace(8) %v0, float %v1) "amdgpu-flat-work-group-size"="1,256" "uniform-work-group-size"="true" "amdgpu-waves-per-eu"="2" !reqd_work_group_size !0 {
b0:
  %v2 = call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()
  %v3 = call range(i64 1, 2) i64 @__ockl_get_local_size(i32 1)
  %v4 = trunc i64 %v3 to i32
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v5 = call float @llvm.exp.f32(float %v1)
  %v6 = call float @llvm.amdgcn.update.dpp.f32(float %v1, float %v5, i32 273, i32 15, i32 15, i1 false)
  %v7 = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float %v6, ptr addrspace(8) %v0, i32 %v2, i32 %v4, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @__ockl_get_local_size(i32)
declare void @llvm.amdgcn.s.barrier()
declare float @llvm.exp.f32(float)
declare float @llvm.amdgcn.update.dpp.f32(float, float, i32, i32, i32, i1)
declare float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float, ptr addrspace(8), i32, i32, i32)

!llvm.module.flags = !{!1}
!0 = !{i32 64, i32 1, i32 1}
!1 = !{i32 2, !"Debug Info Version", i32 3}
