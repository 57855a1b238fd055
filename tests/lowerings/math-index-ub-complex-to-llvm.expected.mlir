module {
  func.func @math(%arg0: f32, %arg1: i32, %arg2: vector<4xf64>, %arg3: vector<2x2xf32>, %arg4: index, %arg5: vector<2x2xi8>) {
    %0 = builtin.unrealized_conversion_cast %arg5 : vector<2x2xi8> to !llvm.array<2 x vector<2xi8>>
    %1 = builtin.unrealized_conversion_cast %arg4 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg3 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
    %3 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %4 = llvm.intr.exp(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
    %5 = llvm.fsub %4, %3 {fastmathFlags = #llvm.fastmath<afn>} : f32
    %6 = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf64>) : vector<4xf64>
    %7 = llvm.fadd %6, %arg2 {fastmathFlags = #llvm.fastmath<afn>} : vector<4xf64>
    %8 = llvm.intr.log(%7) {fastmathFlags = #llvm.fastmath<afn>} : (vector<4xf64>) -> vector<4xf64>
    %9 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
    %10 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<2xf32>>
    %11 = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %12 = llvm.intr.sqrt(%10) {fastmathFlags = #llvm.fastmath<afn>} : (vector<2xf32>) -> vector<2xf32>
    %13 = llvm.fdiv %11, %12 {fastmathFlags = #llvm.fastmath<afn>} : vector<2xf32>
    %14 = llvm.insertvalue %13, %9[0] : !llvm.array<2 x vector<2xf32>>
    %15 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<2xf32>>
    %16 = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %17 = llvm.intr.sqrt(%15) {fastmathFlags = #llvm.fastmath<afn>} : (vector<2xf32>) -> vector<2xf32>
    %18 = llvm.fdiv %16, %17 {fastmathFlags = #llvm.fastmath<afn>} : vector<2xf32>
    %19 = llvm.insertvalue %18, %14[1] : !llvm.array<2 x vector<2xf32>>
    %20 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> {note} : (i32) -> i32
    %21 = "llvm.intr.abs"(%1) <{is_int_min_poison = false}> : (i64) -> i64
    %22 = llvm.intr.powi(%arg0, %arg1) {fastmathFlags = #llvm.fastmath<afn>} : (f32, i32) -> f32
    %23 = llvm.intr.sincos(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> !llvm.struct<(f32, f32)>
    %24 = llvm.extractvalue %23[0] : !llvm.struct<(f32, f32)>
    %25 = llvm.extractvalue %23[1] : !llvm.struct<(f32, f32)>
    %26 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
    %27 = "llvm.intr.is.fpclass"(%arg2) <{bit = 504 : i32}> : (vector<4xf64>) -> vector<4xi1>
    %28 = math.isinf %arg0 : f32
    %29 = math.isnormal %arg0 : f32
    %30 = llvm.mlir.poison : !llvm.array<2 x vector<2xi8>>
    %31 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi8>>
    %32 = "llvm.intr.cttz"(%31) <{is_zero_poison = false}> : (vector<2xi8>) -> vector<2xi8>
    %33 = llvm.insertvalue %32, %30[0] : !llvm.array<2 x vector<2xi8>>
    %34 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi8>>
    %35 = "llvm.intr.cttz"(%34) <{is_zero_poison = false}> : (vector<2xi8>) -> vector<2xi8>
    %36 = llvm.insertvalue %35, %33[1] : !llvm.array<2 x vector<2xi8>>
    %37 = math.erf %arg0 : f32
    %38 = math.asinh %arg0 : f32
    %39 = math.cbrt %arg0 : f32
    %40 = math.clampf %arg0 to [%arg0, %arg0] : f32
    %41 = math.ipowi %arg1, %arg1 : i32
    %42 = llvm.intr.tanh(%arg0) : (f32) -> f32
    %43 = llvm.intr.cosh(%arg0) : (f32) -> f32
    %44 = llvm.intr.log10(%arg0) : (f32) -> f32
    %45 = llvm.intr.copysign(%arg0, %arg0) : (f32, f32) -> f32
    %46 = llvm.intr.round(%arg0) : (f32) -> f32
    return
  }
  func.func @index(%arg0: index, %arg1: index, %arg2: si8) {
    %0 = builtin.unrealized_conversion_cast %arg2 : si8 to i8
    %1 = builtin.unrealized_conversion_cast %arg1 : index to i32
    %2 = builtin.unrealized_conversion_cast %arg0 : index to i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(-1 : i32) : i32
    %6 = llvm.icmp "sgt" %2, %3 : i32
    %7 = llvm.icmp "sgt" %1, %3 : i32
    %8 = llvm.select %7, %5, %4 : i1, i32
    %9 = llvm.add %2, %8 : i32
    %10 = llvm.sdiv %9, %1 : i32
    %11 = llvm.add %10, %4 : i32
    %12 = llvm.sub %3, %2 : i32
    %13 = llvm.sdiv %12, %1 : i32
    %14 = llvm.sub %3, %13 : i32
    %15 = llvm.icmp "eq" %6, %7 : i1
    %16 = llvm.icmp "ne" %2, %3 : i32
    %17 = llvm.and %15, %16 : i1
    %18 = llvm.select %17, %11, %14 : i1, i32
    %19 = llvm.mlir.constant(0 : i32) : i32
    %20 = llvm.mlir.constant(1 : i32) : i32
    %21 = llvm.icmp "eq" %2, %19 : i32
    %22 = llvm.sub %2, %20 : i32
    %23 = llvm.udiv %22, %1 : i32
    %24 = llvm.add %23, %20 : i32
    %25 = llvm.select %21, %19, %24 : i1, i32
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.mlir.constant(1 : i32) : i32
    %28 = llvm.mlir.constant(-1 : i32) : i32
    %29 = llvm.icmp "slt" %2, %26 : i32
    %30 = llvm.icmp "slt" %1, %26 : i32
    %31 = llvm.select %30, %27, %28 : i1, i32
    %32 = llvm.sub %31, %2 : i32
    %33 = llvm.sdiv %32, %1 : i32
    %34 = llvm.sub %28, %33 : i32
    %35 = llvm.icmp "ne" %29, %30 : i1
    %36 = llvm.icmp "ne" %2, %26 : i32
    %37 = llvm.and %35, %36 : i1
    %38 = llvm.sdiv %2, %1 : i32
    %39 = llvm.select %37, %34, %38 : i1, i32
    %40 = llvm.mlir.constant(32 : i32) : i32
    %41 = llvm.mlir.constant(705032704 : i32) : i32
    %42 = llvm.mlir.constant(true) : i1
    %43 = llvm.icmp "ugt" %2, %1 : i32
    %44 = llvm.zext %2 : i32 to i64
    %45 = llvm.sext %0 : i8 to i32
    %46 = llvm.add %2, %41 {note} : i32
    return
  }
  func.func @undefined() {
    %0 = llvm.mlir.poison : i64
    %1 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
    %2 = ub.poison : tensor<2xf32>
    llvm.unreachable
  }
  func.func @complex(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: f32) {
    %0 = builtin.unrealized_conversion_cast %arg1 : complex<f32> to !llvm.struct<(f32, f32)>
    %1 = builtin.unrealized_conversion_cast %arg0 : complex<f32> to !llvm.struct<(f32, f32)>
    %2 = llvm.mlir.constant([1.000000e+00 : f32, 2.000000e+00 : f32]) : !llvm.struct<(f32, f32)>
    %3 = llvm.mlir.poison : !llvm.struct<(f32, f32)>
    %4 = llvm.insertvalue %arg2, %3[0] : !llvm.struct<(f32, f32)>
    %5 = llvm.insertvalue %arg2, %4[1] : !llvm.struct<(f32, f32)>
    %6 = llvm.extractvalue %1[0] : !llvm.struct<(f32, f32)>
    %7 = llvm.extractvalue %1[0] : !llvm.struct<(f32, f32)>
    %8 = llvm.extractvalue %1[1] : !llvm.struct<(f32, f32)>
    %9 = llvm.fmul %7, %7 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %10 = llvm.fmul %8, %8 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %11 = llvm.fadd %9, %10 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %12 = llvm.intr.sqrt(%11) : (f32) -> f32
    %13 = llvm.extractvalue %1[0] : !llvm.struct<(f32, f32)>
    %14 = llvm.extractvalue %1[1] : !llvm.struct<(f32, f32)>
    %15 = llvm.extractvalue %0[0] : !llvm.struct<(f32, f32)>
    %16 = llvm.extractvalue %0[1] : !llvm.struct<(f32, f32)>
    %17 = llvm.fsub %13, %15 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %18 = llvm.fsub %14, %16 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %19 = llvm.mlir.poison : !llvm.struct<(f32, f32)>
    %20 = llvm.insertvalue %17, %19[0] : !llvm.struct<(f32, f32)>
    %21 = llvm.insertvalue %18, %20[1] : !llvm.struct<(f32, f32)>
    %22 = llvm.extractvalue %1[0] : !llvm.struct<(f32, f32)>
    %23 = llvm.extractvalue %1[1] : !llvm.struct<(f32, f32)>
    %24 = llvm.extractvalue %0[0] : !llvm.struct<(f32, f32)>
    %25 = llvm.extractvalue %0[1] : !llvm.struct<(f32, f32)>
    %26 = llvm.fmul %24, %22 : f32
    %27 = llvm.fmul %25, %23 : f32
    %28 = llvm.fsub %26, %27 : f32
    %29 = llvm.fmul %23, %24 : f32
    %30 = llvm.fmul %22, %25 : f32
    %31 = llvm.fadd %29, %30 : f32
    %32 = llvm.mlir.poison : !llvm.struct<(f32, f32)>
    %33 = llvm.insertvalue %28, %32[0] : !llvm.struct<(f32, f32)>
    %34 = llvm.insertvalue %31, %33[1] : !llvm.struct<(f32, f32)>
    %35 = llvm.extractvalue %1[0] : !llvm.struct<(f32, f32)>
    %36 = llvm.extractvalue %1[1] : !llvm.struct<(f32, f32)>
    %37 = llvm.extractvalue %0[0] : !llvm.struct<(f32, f32)>
    %38 = llvm.extractvalue %0[1] : !llvm.struct<(f32, f32)>
    %39 = llvm.fmul %37, %37 : f32
    %40 = llvm.fmul %38, %38 : f32
    %41 = llvm.fadd %39, %40 : f32
    %42 = llvm.fmul %35, %37 : f32
    %43 = llvm.fmul %36, %38 : f32
    %44 = llvm.fadd %42, %43 : f32
    %45 = llvm.fmul %36, %37 : f32
    %46 = llvm.fmul %35, %38 : f32
    %47 = llvm.fsub %45, %46 : f32
    %48 = llvm.fdiv %44, %41 : f32
    %49 = llvm.fdiv %47, %41 : f32
    %50 = llvm.mlir.poison : !llvm.struct<(f32, f32)>
    %51 = llvm.insertvalue %48, %50[0] : !llvm.struct<(f32, f32)>
    %52 = llvm.insertvalue %49, %51[1] : !llvm.struct<(f32, f32)>
    return
  }
}

