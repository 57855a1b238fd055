module {
  func.func @casts(%arg0: i64) -> (i64, f32) {
    %0 = builtin.unrealized_conversion_cast %arg0 : i64 to index
    %1 = builtin.unrealized_conversion_cast %0 : index to f32
    return %arg0, %1 : i64, f32
  }
}

