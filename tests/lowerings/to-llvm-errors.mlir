// --convert-to-llvm
func.func @transpose(%v: vector<2x3xf32>) -> vector<3x2xf32> {
  // expected-error @+1 {{no pattern lowers it}}
  %0 = vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return %0 : vector<3x2xf32>
}

// -----

func.func @row_by_number(%v: vector<2x3xf32>, %i: index) -> vector<3xf32> {
  // expected-error @+1 {{no pattern lowers it}}
  %0 = vector.extract %v[%i] : vector<3xf32> from vector<2x3xf32>
  return %0 : vector<3xf32>
}

// -----

// A memref has a byte for each `i1`, and a vector has a bit.
func.func @bits(%m: memref<8xi1>, %i: index) -> vector<8xi1> {
  // expected-error @+1 {{no pattern lowers it}}
  %0 = vector.load %m[%i] : memref<8xi1>, vector<8xi1>
  return %0 : vector<8xi1>
}

// -----

func.func @masked(%v: vector<4xf32>, %mask: vector<4xi1>) -> f32 {
  // expected-error @+1 {{no pattern lowers it}}
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %0 : f32
}

// -----

func.func @huge(%v: vector<4096x4096x2xf32>) -> vector<4096x4096x2xf32> {
  // expected-error @+1 {{would be unrolled into more than 1048576 pieces}}
  %0 = arith.negf %v : vector<4096x4096x2xf32>
  return %0 : vector<4096x4096x2xf32>
}

// -----

// expected-note @+1 {{the name is taken here}}
llvm.func @malloc(i8)
func.func @allocate() {
  // expected-error @+1 {{needs `@malloc` to be a function of type}}
  %0 = memref.alloc() : memref<4xf32>
  return
}

// -----

// expected-note @+1 {{the name is taken here}}
llvm.func @_mlir_ciface_f()
// expected-error @+1 {{needs the name "_mlir_ciface_f" for C}}
func.func private @f() attributes {llvm.emit_c_interface}

// -----

// expected-error @+1 {{expected a `#llvm.linkage` for `llvm.linkage`}}
func.func private @f() attributes {llvm.linkage = 3}

// -----

// expected-warning @+1 {{a variadic function cannot have a wrapper for C}}
func.func private @f(i32) attributes {func.varargs = true, llvm.emit_c_interface}
