source_filename = "LLVMDialectModule"

declare i32 @printf(ptr captures(none), ...) nounwind cold uwtable(sync) "key"="value"

declare i32 @personality(...)

define fastcc noundef i32 @count(ptr align 4 %v0, i1 %v1) {
b0:
  br label %b2
b1:
  br i1 %v1, label %b3, label %b4, !prof !6, !llvm.loop !8
b2:
  %v3 = load volatile i32, ptr %v0, !alias.scope !2, !tbaa !5
  %v4 = add nuw nsw i32 %v3, %v3
  %v5 = atomicrmw xor ptr %v0, i32 %v4 syncscope("agent") acq_rel
  br label %b1
b3:
  %v2 = phi i32 [ %v3, %b1 ], [ %v6, %b4 ]
  ret i32 %v2
b4:
  %v6 = phi i32 [ %v4, %b1 ]
  br label %b3
}

define <2 x float> @vectors(<4 x float> %v0, ptr %v1, <4 x i1> %v2, i64 %v3) {
b0:
  %v4 = call nnan contract <4 x float> @llvm.fma.v4f32(<4 x float> %v0, <4 x float> splat (float 0.5), <4 x float> zeroinitializer)
  call void @llvm.masked.store.v4f32.p0(<4 x float> %v4, ptr align 8 %v1, <4 x i1> %v2)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v1, ptr %v1, i64 %v3, i1 false)
  %v5 = call <4 x float> @llvm.canonicalize(<4 x float> %v4)
  %v6 = shufflevector <4 x float> %v5, <4 x float> %v0, <2 x i32> <i32 5, i32 poison>
  ret <2 x float> %v6
}

define void @calls(ptr %v0, i32 %v1) personality ptr @personality {
b0:
  %v2 = call i32 asm sideeffect "bswap $0", "=r,0"(i32 %v1)
  tail call void %v0() [ "deopt"(i32 %v2) ]
  %v3 = invoke i32 (ptr, ...) @printf(ptr %v0, i32 %v2) to label %b1 unwind label %b3
b1:
  switch i32 %v3, label %b2 [
    i32 -1, label %b2
  ]
b2:
  ret void
b3:
  %v4 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %v4
}

declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>)
declare void @llvm.masked.store.v4f32.p0(<4 x float>, ptr, <4 x i1>)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

!llvm.module.flags = !{!9}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
!3 = !{!"types"}
!4 = !{!"int", !3, i64 0}
!5 = !{!4, !4, i64 0}
!6 = !{!"branch_weights", i32 1, i32 9}
!7 = !{!"llvm.loop.unroll.count", i32 4}
!8 = distinct !{!8, !7}
!9 = !{i32 2, !"Debug Info Version", i32 3}
