// --canonicalize
// The sum is the first member, and the carry the second.
func.func @carry_of_zero(%x: i32) -> !spirv.struct<(i32, i32)> {
  %zero = spirv.Constant 0 : i32
  %both = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
  return %both : !spirv.struct<(i32, i32)>
}

// The second insertion overwrites the first.
func.func @overwritten(%all: !spirv.array<2 x vector<2xi32>>, %x: i32, %row: vector<2xi32>) -> i32 {
  %a = spirv.CompositeInsert %x, %all[0 : i32, 1 : i32] : i32 into !spirv.array<2 x vector<2xi32>>
  %b = spirv.CompositeInsert %row, %a[0 : i32] : vector<2xi32> into !spirv.array<2 x vector<2xi32>>
  %y = spirv.CompositeExtract %b[0 : i32, 1 : i32] : !spirv.array<2 x vector<2xi32>>
  return %y : i32
}
