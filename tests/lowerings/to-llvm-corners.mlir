// --convert-to-llvm
func.func private @report(i32) attributes {func.varargs = true}
func.func private @linked(!llvm.struct<"node", (struct<"node">, index)>)
func.func @variadic_call(%i: i32) {
  call @report(%i) : (i32) -> ()
  return
}
func.func @backwards(%m: memref<4xf32, strided<[-1], offset: 3>>, %i: index) -> f32 {
  %0 = memref.load %m[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return %0 : f32
}
func.func @scope_with_index(%i: index) -> index {
  %0 = memref.alloca_scope -> index {
    memref.alloca_scope.return %i : index
  }
  return %0 : index
}
func.func @unsigned_switch(%u: ui8) {
  cf.switch %u : ui8, [default: ^end, 200: ^end]
^unreachable(%n: index):
  cf.br ^end
^end:
  return
}
func.func @print_rows(%v: vector<2x2xi8>) {
  vector.print %v : vector<2x2xi8>
  return
}
