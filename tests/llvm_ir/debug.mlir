// A type that holds itself, an inlined call, and a region that becomes a function.
#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = true, emissionKind = Full>
#itself = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#link = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #itself, sizeInBits = 64>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #link, sizeInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", sizeInBits = 64, elements = #next>
#type = #llvm.di_subroutine_type<types = #llvm.di_null_type>
#outer = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "outer", file = #file, line = 3, subprogramFlags = Definition, type = #type>
#inner = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "inner", file = #file, line = 9, subprogramFlags = Definition, type = #type>
#head = #llvm.di_local_variable<scope = #outer, name = "head", arg = 1, type = #node>
#first = #llvm.di_global_variable<scope = #unit, name = "first", file = #file, line = 1, type = #node, isDefined = true>

llvm.mlir.global internal @first() {dbg_exprs = [#llvm.di_global_variable_expression<var = #first>]} : !llvm.ptr
llvm.func @outer(%p: !llvm.ptr) {
  llvm.intr.dbg.declare #head = %p : !llvm.ptr loc("list.c":3:7)
  %0 = llvm.load %p : !llvm.ptr -> !llvm.ptr loc(callsite(fused<#inner>["list.c":10:2] at "list.c":4:2))
  omp.parallel {
    llvm.store %0, %p : !llvm.ptr, !llvm.ptr loc(fused["list.c":5:2, "list.c":5:9])
    omp.terminator loc(unknown)
  } loc("list.c":5:1)
  llvm.return loc(unknown)
} loc(fused<#outer>["list.c":3:1])
