// --reconcile-unrealized-casts
func.func @casts(%x: i64) -> (i64, f32) {
  %a = builtin.unrealized_conversion_cast %x : i64 to index
  %b:2 = builtin.unrealized_conversion_cast %a : index to i32, i32
  %back = builtin.unrealized_conversion_cast %b#0, %b#1 : i32, i32 to i64
  %other = builtin.unrealized_conversion_cast %a : index to f32
  return %back, %other : i64, f32
}
