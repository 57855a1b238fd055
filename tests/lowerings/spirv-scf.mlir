// --convert-scf-to-spirv
func.func @f(%limit: i32, %twice: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %power = scf.for %i = %c0 to %c4 step %c1 iter_args(%x = %limit) -> i32 {
    %next = scf.if %twice -> i32 {
      %square = arith.muli %x, %x : i32
      scf.yield %square : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %next : i32
  }
  %rest = scf.while (%x = %power) : (i32) -> i32 {
    %is_large = arith.cmpi sgt, %x, %limit : i32
    scf.condition(%is_large) %x : i32
  } do {
  ^bb0(%x: i32):
    %less = arith.subi %x, %limit : i32
    scf.yield %less : i32
  }
  return %rest : i32
}
