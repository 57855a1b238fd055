func.func @f(%n: index) {
  // expected-error @+1 {{expected 1 symbol operand(s), found 0}}
  affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%n)
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{a map with one result}}
  affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{for the symbol `s0`, found a dimension}}
    affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{expected 2 operand(s)}}
  affine.min affine_map<(d0)[s0] -> (d0, s0)>(%n)
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{at least one result}}
  affine.max affine_map<() -> ()>()
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{expected 2 or 3 indices}}
  affine.linearize_index [%n] by (2, 3) : index
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{only positive sizes}}
  affine.delinearize_index %n into (0) : index
  return
}
// -----
func.func @f(%row: memref<?xf32>) {
  // expected-error @+1 {{expected 1 subscript(s)}}
  affine.load %row[0, 0] : memref<?xf32>
  return
}
// -----
func.func @f(%n: index, %row: memref<?xf32>) {
  // expected-error @+1 {{this is not affine}}
  affine.load %row[%n * %n] : memref<?xf32>
  return
}
// -----
func.func @f(%row: memref<?xf32>) {
  // expected-error @+1 {{expected a value, `symbol(..)` or a number}}
  affine.load %row[d0] : memref<?xf32>
  return
}
// -----
func.func @f(%x: f32, %row: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %square = arith.muli %i, %i : index
    // expected-error @+1 {{for the dimension `d0`}}
    affine.store %x, %row[%square] : memref<?xf32>
  }
  return
}
// -----
func.func @f(%row: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{for the symbol `s0`}}
    affine.load %row[symbol(%i)] : memref<?xf32>
  }
  return
}
// -----
func.func @f(%n: index, %row: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %quotient = arith.divsi %n, %n : index
    // expected-error @+1 {{for the symbol `s0`}}
    affine.load %row[symbol(%quotient)] : memref<?xf32>
  }
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %scratch = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %scratch, %c0 : memref<?xf32>
    // expected-error @+1 {{for the symbol `s0`}}
    affine.for %j = 0 to %size {
    }
  }
  return
}
// -----
func.func @f(%n: index, %row: memref<?xf32>) {
  affine.for %i = 0 to 8 iter_args(%carried = %n) -> index {
    // expected-error @+1 {{for the dimension `d0`}}
    affine.prefetch %row[%carried], read, locality<0>, data : memref<?xf32>
    affine.yield %i : index
  }
  return
}
// -----
func.func @f(%row: memref<?xf32>) {
  // expected-error @+1 {{element type}}
  affine.vector_load %row[0] : memref<?xf32>, vector<4xf16>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected `min` before this upper bound}}
  affine.for %i = 0 to affine_map<() -> (4, 8)>() {
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{a step that is not negative}}
  affine.for %i = 8 to 0 step -1 {
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{a number, a value or an affine map}}
  affine.for %i = 0 to [8] {
  }
  return
}
// -----
func.func @f(%x: f32, %k: i32) {
  affine.for %i = 0 to 8 iter_args(%sum = %x) -> f32 {
    // expected-error @+1 {{the results of the op around it}}
    affine.yield %k : i32
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{for its results}}
  affine.if affine_set<(d0) : (d0 == 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{expected 1 dimension operand(s), found 0}}
  affine.if affine_set<(d0) : (d0 == 0)>()[%n] {
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected 2 upper bound(s)}}
  affine.parallel (%i, %j) = (0, 0) to (8) {
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{a step that is a number}}
  affine.parallel (%i) = (0) to (8) step (%n) {
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{at least one expression in each lower bound}}
  affine.parallel (%i) = (max()) to (8) {
  }
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{cannot reduce `i32` with `addf`}}
  affine.parallel (%i) = (0) to (8) reduce ("addf") -> i32 {
    affine.yield %k : i32
  }
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{expected a reduction such as}}
  affine.parallel (%i) = (0) to (8) reduce ("sum") -> i32 {
    affine.yield %k : i32
  }
  return
}
// -----
func.func @f(%n: index, %row: memref<?xf32>, %tag: memref<1xi32>) {
  // expected-error @+1 {{perhaps two operands for a stride}}
  affine.dma_start %row[0], %row[4], %tag[0], %n, %n : memref<?xf32>, memref<?xf32>, memref<1xi32>
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{expected a ranked memref}}
  "affine.dma_wait"(%n, %n) {tag_map = affine_map<() -> (0)>} : (index, index) -> ()
  return
}
