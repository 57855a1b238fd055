// --canonicalize
func.func @divisions() -> (vector<4xi32>, vector<4xi32>, i32, i32, i8) {
  %a = spirv.Constant dense<[7, -7, 7, -7]> : vector<4xi32>
  %b = spirv.Constant dense<[3, 3, -3, -3]> : vector<4xi32>
  %least = spirv.Constant -2147483648 : i32
  %minus = spirv.Constant -1 : i32
  %zero = spirv.Constant 0 : i32
  %eight = spirv.Constant 8 : i8
  %mod = spirv.SMod %a, %b : vector<4xi32>
  %rem = spirv.SRem %a, %b : vector<4xi32>
  %overflows = spirv.SDiv %least, %minus : i32
  %undefined = spirv.UMod %minus, %zero : i32
  %too_far = spirv.ShiftLeftLogical %eight, %eight : i8, i8
  return %mod, %rem, %overflows, %undefined, %too_far : vector<4xi32>, vector<4xi32>, i32, i32, i8
}

func.func @identities(%x: i32, %byte: i8, %c: i1) -> (i32, i32, i32, i1, i1, f32) {
  %mask = spirv.Constant 255 : i32
  %twelve = spirv.Constant 12 : i32
  %four = spirv.Constant 4 : i32
  %flipped = spirv.Not %x : i32
  %same = spirv.Not %flipped : i32
  %wide = spirv.UConvert %byte : i8 to i32
  %masked = spirv.BitwiseAnd %mask, %wide : i32
  %hour = spirv.UMod %x, %twelve : i32
  %phase = spirv.UMod %hour, %four : i32
  %equal = spirv.IEqual %x, %wide : i32
  %differs = spirv.LogicalNot %equal : i1
  %always = spirv.SLessThanEqual %x, %x : i32
  %both = spirv.LogicalAnd %c, %always : i1
  %halves = spirv.Bitcast %x : i32 to vector<2xf16>
  %float = spirv.Bitcast %halves : vector<2xf16> to f32
  return %same, %masked, %phase, %differs, %both, %float : i32, i32, i32, i1, i1, f32
}

func.func @parts(%x: f32, %y: f32) -> (f32, f32, i32) {
  %pair = spirv.CompositeConstruct %x, %x : (f32, f32) -> vector<2xf32>
  %new = spirv.CompositeInsert %y, %pair[1 : i32] : f32 into vector<2xf32>
  %first = spirv.CompositeExtract %new[0 : i32] : vector<2xf32>
  %second = spirv.CompositeExtract %new[1 : i32] : vector<2xf32>
  %table = spirv.Constant dense<[5, 6, 7]> : tensor<3xi32> : !spirv.array<3 x i32>
  %last = spirv.CompositeExtract %table[2 : i32] : !spirv.array<3 x i32>
  return %first, %second, %last : f32, f32, i32
}

func.func @stores(%c: i1, %p: !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, %i: i32, %x: f32, %y: f32) {
  %row = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, i32 -> !spirv.ptr<vector<2xf32>, Function>
  %cell = spirv.AccessChain %row[%i] : !spirv.ptr<vector<2xf32>, Function>, i32 -> !spirv.ptr<f32, Function>
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^yes, ^no
  ^yes:
    spirv.Store "Function" %cell, %x ["Volatile"] : f32
    spirv.Branch ^merge
  ^no:
    spirv.Store "Function" %cell, %y ["Volatile"] : f32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
