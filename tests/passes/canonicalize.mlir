// --canonicalize --cse
func.func @f(%x: i32, %s: index, %n: index, %m: memref<i32>) -> i32 {
  scf.for %i = %s to %n step %s {
    %two = arith.constant 2 : i32
    %four = arith.muli %two, %two : i32
    %sum = arith.addi %four, %x : i32
    memref.store %sum, %m[] : memref<i32>
  }
  %zero = arith.subi %x, %x : i32
  %same = arith.ori %zero, %x : i32
  return %same : i32
}
