// --convert-scf-to-spirv
// MLIR 22.1 gives a wrong result for each of these.
func.func @rounds_down(%n: index, %m: index) -> index {
  %0 = index.floordivs %n, %m
  return %0 : index
}
func.func @may_not_run(%from: index, %to: index, %x: f32) -> f32 {
  %0 = scf.for %i = %from to %to step %to iter_args(%so_far = %x) -> f32 {
    %next = arith.addf %so_far, %x : f32
    scf.yield %next : f32
  }
  return %0 : f32
}
func.func @spare_bits(%a: i8, %b: i8) -> i16 {
  %sum = arith.addi %a, %b : i8
  %quotient = arith.divsi %sum, %b : i8
  %shifted = arith.shrui %quotient, %a : i8
  %wider = arith.extsi %shifted : i8 to i16
  return %wider : i16
}
