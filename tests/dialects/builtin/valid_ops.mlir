module @outer attributes {my.tag, sym_visibility = "private"} {
  %a:2 = unrealized_conversion_cast to i32, f32
  %b = unrealized_conversion_cast %a#0, %a#1 : i32, f32 to i64 {my.tag}
  module {
  }
}
