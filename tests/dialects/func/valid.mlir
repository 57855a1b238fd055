func.func private @declared(i32 {my.flag}, f32) -> (f32 {my.unit = "m"}, i1)
func.func nested @returns_a_function() -> ((i32) -> i32)
func.func @"not an identifier"() attributes {my.tag = 3 : i8, no_inline} {
  return
}
// -----
func.func @twice(%x: i32 {my.flag}) -> i32 {
  %once = call @twice(%x) {no_inline} : (i32) -> i32
  %self = constant @twice : (i32) -> i32
  %again = call_indirect %self(%once) {arg_attrs = [{my.flag}]} : (i32) -> i32
  return {my.last} %again : i32
}
