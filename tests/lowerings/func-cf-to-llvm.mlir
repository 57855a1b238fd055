// --convert-func-to-llvm --convert-cf-to-llvm
func.func private @declared(memref<?xf32> {llvm.noalias, my.a}, index {my.b}) -> (index {my.c}) attributes {llvm.readnone, my.d, no_inline}
func.func private @variadic(i32) attributes {func.varargs = true, llvm.linkage = #llvm.linkage<extern_weak>}
func.func private @foreign(memref<f32> {my.a}, memref<*xf32>, i32 {my.b}) -> memref<f32> attributes {llvm.emit_c_interface, my.d}
func.func private @foreign_scalar(i32 {llvm.signext}) -> (i32 {llvm.signext}) attributes {llvm.emit_c_interface}
func.func nested @exported(%m: memref<f32> {my.a}, %u: memref<*xf32>, %i: i32 {my.b}) -> (i32 {my.c}, memref<f32>) attributes {llvm.emit_c_interface, my.d, llvm.linkage = #llvm.linkage<internal>} {
  return {note} %i, %m : i32, memref<f32>
}
func.func @exported_scalar(%i: i32 {llvm.signext}) -> (i32 {llvm.signext}) attributes {llvm.emit_c_interface} {
  return %i : i32
}
func.func @unranked(%u: memref<*xf32>) -> memref<*xf32> {
  %r = call @unranked(%u) {note, no_inline} : (memref<*xf32>) -> memref<*xf32>
  return %r : memref<*xf32>
}
func.func @indirect(%i: i32) -> i32 {
  %f = constant {note} @exported_scalar : (i32) -> i32
  %r = call_indirect %f(%i) : (i32) -> i32
  %s = "func.call"(%r) <{callee = @exported_scalar, arg_attrs = [{llvm.signext}], res_attrs = [{llvm.signext}]}> : (i32) -> i32
  return %s : i32
}
func.func @branches(%c: i1, %n: index, %i: i32) -> index {
  cf.assert %c, "wrong"
  cf.assert %c, "worse"
  cf.cond_br %c weights([1, 2]), ^a(%n : index), ^b {note}
^a(%x: index):
  cf.switch %i : i32, [default: ^b, 3: ^a(%x : index)] {note}
^b:
  cf.br ^a(%n : index) {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
}
func.func @by_value(%p: !llvm.ptr {llvm.byval = index}, %q: complex<f32> {llvm.byref = complex<f32>}) -> complex<f32> {
  return %q : complex<f32>
}
func.func @tensors(%t: tensor<2xf32>) -> tensor<2xf32> {
  %r = call @tensors(%t) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
func.func private @types(!llvm.struct<(index, array<2 x index>)>, !llvm.struct<"named", (index, ptr)>, ui8, vector<2xsi8>, memref<2xvector<2x2xf32>, 3>, tf32, f4E2M1FN, (index) -> ())
func.func private @none(none)
func.func private @tuple(tuple<i32>)
func.func @bare(%m: memref<2xf32> {llvm.noalias}) -> memref<2xf32> attributes {llvm.bareptr, llvm.emit_c_interface} {
  %r = call @bare(%m) : (memref<2xf32>) -> memref<2xf32>
  return %r : memref<2xf32>
}
func.func private @bare_dynamic(memref<?xf32>) attributes {llvm.bareptr}
func.func private @inherent() attributes {CConv = #llvm.cconv<fastcc>, llvm.target_features = #llvm.target_features<["+a"]>, passthrough = ["x"], llvm.foo}
