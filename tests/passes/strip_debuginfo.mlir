// --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope
func.func @f(%x: i32 {my.mark} loc("x"), %y: f32 loc("y")) -> i32 {
  %sum = arith.addi %x, %x : i32 loc("source.c":3:4)
  return %sum : i32
}
