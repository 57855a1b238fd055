source_filename = "LLVMDialectModule"

@first = internal global ptr undef, !dbg !7
@.omp.source = private constant [23 x i8] c";unknown;unknown;0;0;;\00"
@.omp.ident = private constant { i32, i32, i32, i32, ptr } { i32 0, i32 2, i32 0, i32 22, ptr @.omp.source }

define internal void @outer.omp.parallel.1(ptr %v0, ptr %v1, ptr %v2) !dbg !18 {
b0:
  %v3 = getelementptr inbounds { ptr, ptr }, ptr %v2, i32 0, i32 0, !dbg !20
  %v4 = load ptr, ptr %v3, align 1, !dbg !20
  %v5 = getelementptr inbounds { ptr, ptr }, ptr %v2, i32 0, i32 1, !dbg !20
  %v6 = load ptr, ptr %v5, align 1, !dbg !20
  store ptr %v4, ptr %v6, !dbg !23
  br label %b1, !dbg !20
b1:
  ret void, !dbg !20
}

define void @outer(ptr %v0) !dbg !8 {
b0:
  %v2 = alloca { ptr, ptr }, !dbg !16
    #dbg_declare(ptr %v0, !12, !DIExpression(), !11)
  %v1 = load ptr, ptr %v0, !dbg !15
  %v3 = getelementptr inbounds { ptr, ptr }, ptr %v2, i32 0, i32 0, !dbg !16
  store ptr %v1, ptr %v3, align 1, !dbg !16
  %v4 = getelementptr inbounds { ptr, ptr }, ptr %v2, i32 0, i32 1, !dbg !16
  store ptr %v0, ptr %v4, align 1, !dbg !16
  call void @__kmpc_fork_call_if(ptr @.omp.ident, i32 1, ptr @outer.omp.parallel.1, i32 1, ptr %v2), !dbg !16
  ret void
}

declare void @__kmpc_fork_call_if(ptr, i32, ptr, i32, ptr)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!25}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: 1, globals: !24)
!1 = !DIFile(filename: "list.c", directory: "/src")
!2 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", scope: null, size: 64, elements: !5)
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2, size: 64)
!4 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !3, size: 64)
!5 = !{!4}
!6 = distinct !DIGlobalVariable(name: "first", scope: !0, file: !1, line: 1, type: !2, isLocal: false, isDefinition: true)
!7 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!8 = distinct !DISubprogram(name: "outer", scope: !1, file: !1, line: 3, type: !10, spFlags: 8, unit: !0)
!9 = !{null}
!10 = !DISubroutineType(types: !9)
!11 = !DILocation(line: 3, column: 7, scope: !8)
!12 = !DILocalVariable(name: "head", arg: 1, scope: !8, type: !2)
!13 = !DILocation(line: 4, column: 2, scope: !8)
!14 = distinct !DISubprogram(name: "inner", scope: !1, file: !1, line: 9, type: !10, spFlags: 8, unit: !0)
!15 = !DILocation(line: 10, column: 2, scope: !14, inlinedAt: !13)
!16 = !DILocation(line: 5, column: 1, scope: !8)
!17 = !DISubroutineType(types: !{})
!18 = distinct !DISubprogram(name: "outer.omp.parallel.1", scope: !1, file: !1, type: !17, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!19 = !DILocation(line: 0, column: 0, scope: !18)
!20 = !DILocation(line: 5, column: 1, scope: !8, inlinedAt: !19)
!21 = !DILocation(line: 5, column: 2, scope: !8, inlinedAt: !19)
!22 = !DILocation(line: 5, column: 9, scope: !8, inlinedAt: !19)
!23 = !DILocation(line: 5, column: 0, scope: !8, inlinedAt: !19)
!24 = !{!7}
!25 = !{i32 2, !"Debug Info Version", i32 3}
