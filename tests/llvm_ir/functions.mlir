// Instructions, calls and their metadata.
#root = #llvm.tbaa_root<id = "types">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>

llvm.func @printf(!llvm.ptr {llvm.nocapture}, ...) -> i32 attributes {no_unwind, passthrough = ["cold", ["uwtable", "1"], ["key", "value"]]}
llvm.func @personality(...) -> i32

// The definition of %next comes after its use, and both ways of the branch lead to one block.
llvm.func fastcc @count(%p: !llvm.ptr {llvm.align = 4 : i64}, %c: i1) -> (i32 {llvm.noundef}) {
  llvm.br ^load
^choose:
  llvm.cond_br %c weights([1, 9]), ^end(%old : i32), ^end(%next : i32) {loop_annotation = #llvm.loop_annotation<unroll = <count = 4 : i32>>}
^load:
  %old = llvm.load volatile %p {tbaa = [#tag], alias_scopes = [#scope]} : !llvm.ptr -> i32
  %next = llvm.add %old, %old overflow<nsw, nuw> : i32
  %before = llvm.atomicrmw _xor %p, %next syncscope("agent") acq_rel : !llvm.ptr, i32
  llvm.br ^choose
^end(%result: i32):
  llvm.return %result : i32
}

llvm.func @vectors(%v: vector<4xf32>, %p: !llvm.ptr, %mask: vector<4xi1>, %n: i64) -> vector<2xf32> {
  %zero = llvm.mlir.constant(dense<0.0> : vector<4xf32>) : vector<4xf32>
  %half = llvm.mlir.constant(dense<0.5> : vector<4xf32>) : vector<4xf32>
  %0 = llvm.intr.fma(%v, %half, %zero) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.store %0, %p, %mask {alignment = 8 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  "llvm.intr.memcpy"(%p, %p, %n) <{isVolatile = false, arg_attrs = [{llvm.align = 8 : i64}, {}, {}]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %1 = llvm.call_intrinsic "llvm.canonicalize"(%0) : (vector<4xf32>) -> vector<4xf32>
  %2 = llvm.shufflevector %1, %v [5, -1] : vector<4xf32>
  llvm.return %2 : vector<2xf32>
}

llvm.func @calls(%p: !llvm.ptr, %x: i32) attributes {personality = @personality} {
  %0 = llvm.inline_asm has_side_effects "bswap $0", "=r,0" %x : (i32) -> i32
  llvm.call tail %p() ["deopt"(%0 : i32)] : !llvm.ptr, () -> ()
  %1 = llvm.invoke @printf(%p, %0) to ^done unwind ^caught vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
^done:
  llvm.switch %1 : i32, ^end [-1: ^end]
^end:
  llvm.return
^caught:
  %2 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %2 : !llvm.struct<(ptr, i32)>
}
