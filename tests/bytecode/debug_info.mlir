#access_group = #llvm.access_group<id = distinct[0]<>>
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"a.c" in "src">
#loc2 = loc("debug_info.mlir":11:14)
#loc3 = loc("debug_info.mlir":11:29)
#loop_unroll = #llvm.loop_unroll<count = 2 : i32>
#di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = #di_file, producer = "cc", isOptimized = true, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, flags = Vector, sizeInBits = 64, elements = #llvm.di_subrange<count = 2 : i64>>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_basic_type, sizeInBits = 64, dwarfAddressSpace = 0>
#loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll, mustProgress = true, parallelAccesses = #access_group>
#di_subroutine_type = #llvm.di_subroutine_type<types = #di_basic_type, #di_derived_type, #di_composite_type>
#di_subprogram = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "f", file = #di_file, line = 3, subprogramFlags = Definition, type = #di_subroutine_type>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, file = #di_file, line = 4, column = 2>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block, name = "x", file = #di_file, line = 4, type = #di_derived_type>
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, struct<"node", (i32, ptr)>)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr loc("debug_info.mlir":11:14), %arg1: !llvm.struct<"node", (i32, ptr)> loc("debug_info.mlir":11:29)):
    "llvm.intr.dbg.value"(%arg0) <{locationExpr = #llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(8)]>, varInfo = #di_local_variable}> : (!llvm.ptr) -> () loc(#loc10)
    %0 = "llvm.getelementptr"(%arg0) <{elem_type = i32, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr loc(#loc5)
    %1 = "llvm.load"(%0) <{access_groups = [#access_group], ordering = 0 : i64}> : (!llvm.ptr) -> i32 loc(#loc6)
    "llvm.br"()[^bb1] <{loop_annotation = #loop_annotation}> : () -> () loc(#loc7)
  ^bb1:  // pred: ^bb0
    "llvm.return"() : () -> () loc(#loc8)
  }) : () -> () loc(#loc9)
}) : () -> () loc(#loc)
#loc = loc("debug_info.mlir":0:0)
#loc1 = loc("a.c":3:1)
#loc4 = loc("a.c":4:2)
#loc5 = loc("debug_info.mlir":13:8)
#loc6 = loc("debug_info.mlir":14:8)
#loc7 = loc("debug_info.mlir":15:3)
#loc8 = loc("debug_info.mlir":17:3)
#loc9 = loc(fused<#di_subprogram>[#loc1])
#loc10 = loc(fused<#di_lexical_block>[#loc4])

