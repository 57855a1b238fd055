// --convert-index-to-spirv=use-64bit-index=true
func.func @f(%n: index, %m: index) -> (i32, i1) {
  %bits = index.sizeof
  %0 = index.ceildivu %n, %bits
  %1 = index.ceildivs %0, %m
  %2 = index.minu %1, %m
  %3 = index.casts %2 : index to i32
  %4 = index.cmp sge(%n, %m)
  return %3, %4 : i32, i1
}
