// --lower-affine
func.func @folds(%n: index, %m: memref<4xf32>, %x: f32) {
  %three = arith.constant 3 : index
  %six = affine.apply affine_map<(d0) -> (d0 * 2)>(%three)
  %end = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%n]
  %vague = memref.cast %m : memref<4xf32> to memref<?xf32>
  affine.for %i = affine_map<(d0) -> (d0 + 1)>(%six) to affine_map<(d0) -> (d0 + 2)>(%end) {
    affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%i)[%three] {
      affine.store %x, %vague[%i] : memref<?xf32>
    }
  }
  affine.parallel (%i) = (%three + 1) to (%end + 1) {
    affine.store %x, %m[%i] : memref<4xf32>
  }
  return
}
