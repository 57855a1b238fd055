// Types, nested with and without their prefix.
llvm.func @types(!llvm.struct<"node", packed (i32, ptr<3>, array<2 x struct<"node">>)>, !llvm.struct<"hidden", opaque>)
llvm.func @more_types(!llvm.target<"spirv.Image", f32, 0, 1>, !llvm.x86_amx, !llvm.ppc_fp128, vector<[2]x!llvm.ptr>)

// -----
llvm.comdat @groups {
  llvm.comdat_selector @first samesize
}
llvm.func weak_odr hidden local_unnamed_addr fastcc @everything(%p: !llvm.ptr {llvm.align = 8 : i64}, ...)
    -> (i8 {llvm.zeroext}) vscale_range(1, 16) comdat(@groups::@first)
    attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, sym_visibility = "private",
                target_features = #llvm.target_features<["+avx", "-sse4a"]>} {
  %0 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 1 : i64} : !llvm.ptr -> i8
  llvm.return %0 : i8
}
llvm.mlir.global private protected thread_local unnamed_addr constant @text("hi\00")
llvm.mlir.global common @zeros(dense<0.0> : tensor<4xf32>) comdat(@groups::@first) {addr_space = 3 : i32} : !llvm.array<4 x f32>
llvm.mlir.alias internal @second : i8 {
  %0 = llvm.mlir.addressof @text : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @everything : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc weak hidden @picked : !llvm.func<i8 (ptr, ...)>, !llvm.ptr @pick

// -----
llvm.func @values(%i: i32, %p: !llvm.ptr, %v: vector<4xf32>, %s: !llvm.struct<(i8, array<2 x f32>)>) {
  %0 = llvm.mul %i, %i overflow<nuw, nsw> : i32
  %1 = "llvm.sub"(%i, %i) <{overflowFlags = #llvm.overflow<nsw>}> : (i32, i32) -> i32
  %2 = llvm.freeze %0 : i32
  %3 = llvm.icmp "ule" %1, %2 : i32
  %4 = llvm.fcmp "_true" %v, %v {fastmathFlags = #llvm.fastmath<nnan>} : vector<4xf32>
  %5 = llvm.alloca inalloca %i x f64 {alignment = 0 : i64} : (i32) -> !llvm.ptr<5>
  %6 = llvm.getelementptr inbounds|nuw %p[-1, 1, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x f32>)>
  %7 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
  %8 = llvm.insertvalue %7, %s[1, 1] : !llvm.struct<(i8, array<2 x f32>)>
  %9 = llvm.shufflevector %v, %v [7, -1] : vector<4xf32>
  llvm.return
}

// -----
llvm.func @personality(...) -> i32
llvm.func @control(%i: i8, %p: !llvm.ptr) attributes {personality = @personality} {
  %null = llvm.mlir.zero : !llvm.ptr
  %filter = llvm.mlir.undef : !llvm.array<1 x ptr>
  llvm.switch %i : i8, ^calls [255: ^jump(%p : !llvm.ptr), 7: ^done]
^jump(%target: !llvm.ptr):
  llvm.indirectbr %target : !llvm.ptr, [^jump(%p : !llvm.ptr), ^done]
^calls:
  llvm.call coldcc notail %p(%i) ["deopt"(%i, %p : i8, !llvm.ptr), "empty"()] : !llvm.ptr, (i8 {llvm.signext}) -> ()
  %0 = llvm.call_intrinsic "llvm.ctpop"(%i) : (i8) -> (i8 {llvm.noundef})
  %1 = llvm.invoke @personality(%0) to ^done unwind ^pad vararg(!llvm.func<i32 (...)>) : (i8) -> i32
^pad:
  %2 = llvm.landingpad cleanup (catch %null : !llvm.ptr) (filter %filter : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %2 : !llvm.struct<(ptr, i32)>
^done:
  llvm.switch %i : i8, ^done []
}

// -----
llvm.func @intrinsics(%f: f32, %i: i32, %p: !llvm.ptr, %v: vector<4xi32>) {
  %0 = llvm.intr.ceil(%f) : (f32) -> f32
  %1 = llvm.intr.exp10(%f) : (f32) -> f32
  %2 = llvm.intr.exp2(%f) : (f32) -> f32
  %3 = llvm.intr.log(%f) : (f32) -> f32
  %4 = llvm.intr.log2(%f) : (f32) -> f32
  %5 = llvm.intr.rint(%f) : (f32) -> f32
  %6 = llvm.intr.roundeven(%f) : (f32) -> f32
  %7 = llvm.intr.trunc(%f) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
  %8 = llvm.intr.maximum(%f, %0) : (f32, f32) -> f32
  %9 = llvm.intr.fmuladd(%f, %0, %1) : (f32, f32, f32) -> f32
  %10 = llvm.intr.llrint(%f) : (f32) -> i64
  %11 = llvm.intr.llround(%f) : (f32) -> i64
  %12 = llvm.intr.usub.sat(%i, %i) : (i32, i32) -> i32
  %13 = llvm.intr.ssa.copy %i : i32
  %14 = llvm.intr.expect.with.probability %i, %13, 0.25 : i32
  %15 = llvm.intr.experimental.constrained.uitofp %i downward maytrap : i32 to f32
  %16 = llvm.intr.coro.align : i64
  %mask = llvm.intr.get.active.lane.mask %i, %12 : i32, i32 to vector<4xi1>
  %17 = llvm.intr.masked.load %p, %mask, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.store %17, %p, %mask {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
  %18 = "llvm.intr.vp.sitofp"(%v, %mask, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %19 = "llvm.intr.vp.uitofp"(%v, %mask, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----
#file = #llvm.di_file<"shape.cpp" in "src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C_plus_plus_14, file = #file, isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#shape = #llvm.di_composite_type<tag = DW_TAG_class_type, name = "Shape", flags = "Bit1|VirtualInheritance",
  elements = #llvm.di_derived_type<tag = DW_TAG_member, baseType = #int>, #llvm.di_subrange<count = 2>>
#area = #llvm.di_subprogram<compileUnit = #unit, scope = #shape, name = "area", subprogramFlags = "Definition|Optimized",
  type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #int>>
#side = #llvm.di_local_variable<scope = #area, name = "side", arg = 1, type = #int, flags = Public>
llvm.func @area(%side: i32) {
  llvm.intr.dbg.value #side = %side : i32
  llvm.intr.dbg.value #side #llvm.di_expression<[DW_OP_LLVM_convert(16, 5), DW_OP_stack_value]> = %side : i32
  llvm.return
}

// -----
#root = #llvm.tbaa_root<id = "C">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#char, 0>, <#char, 1>}>
module attributes {llvm.data_layout = "e-m:e-p270:32:32-pu1:64:64:64:32-i64:64-a:0:32-Fn8-n8:16:32-S128-ni:1"} {
  llvm.func @metadata(%p: !llvm.ptr, %c: i8 {llvm.range = #llvm.constant_range<i8, 1, 200>}) {
    llvm.store %c, %p {tbaa = [#llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1>]} : i8, !llvm.ptr
    llvm.br ^loop
  ^loop:
    llvm.br ^loop {loop_annotation = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>}
  }
}

// -----

llvm.mlir.global internal @barrier() {addr_space = 3 : i32} : !llvm.target<"amdgcn.named.barrier", 0>
llvm.mlir.global common @roots(dense<(0, 0)> : tensor<3xcomplex<i16>>) : !llvm.array<3 x struct<(i16, i16)>>
llvm.func @pairs_of_doubles() {
  %0 = llvm.mlir.constant(0.1 : !llvm.ppc_fp128) : !llvm.ppc_fp128
  %1 = llvm.mlir.constant(0x7FF0000000000000 : !llvm.ppc_fp128) : i128
  %2 = llvm.mlir.constant(dense<[-2.0, 0.5]> : vector<2x!llvm.ppc_fp128>) : vector<2x!llvm.ppc_fp128>
  llvm.return
}
