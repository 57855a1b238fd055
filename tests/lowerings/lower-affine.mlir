// --lower-affine
func.func @maps(%a: index, %b: index) -> (index, index, index, index, index, index) {
  %mixed = affine.apply affine_map<()[s0, s1] -> (s0 mod 3 + s0 floordiv s1 + s1 ceildiv 4)>()[%a, %b]
  %least = affine.min affine_map<()[s0, s1] -> (s0 * 2, s1, 9)>()[%a, %b]
  %parts:3 = affine.delinearize_index %a into (5, %b) : index, index, index
  %whole = affine.linearize_index [%a, %mixed, %least] by (2, %b, 7) : index
  return %mixed, %least, %parts#0, %parts#1, %parts#2, %whole : index, index, index, index, index, index
}

func.func @control(%n: index, %m: memref<?x8xf32>, %x: f32) -> (f32, f32) {
  %last = affine.for %i = 1 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 2 iter_args(%old = %x) -> f32 {
    %new = affine.if affine_set<(d0)[s0] : (d0 - 3 >= 0, d0 - s0 == 0)>(%i)[%n] -> f32 {
      %element = affine.load %m[%i - 1, 7] : memref<?x8xf32>
      affine.yield %element : f32
    } else {
      affine.store %old, %m[%i, 0] : memref<?x8xf32>
      affine.yield %old : f32
    }
    affine.yield %new : f32
  }
  %most = affine.parallel (%i, %j) = (0, 0) to (symbol(%n), 8) step (1, 4) reduce ("maximumf") -> f32 {
    affine.prefetch %m[%i + 1, %j], read, locality<2>, data : memref<?x8xf32>
    %lanes = affine.vector_load %m[%i, %j] : memref<?x8xf32>, vector<4xf32>
    affine.vector_store %lanes, %m[%i, 4 - %j] : memref<?x8xf32>, vector<4xf32>
    affine.yield %x : f32
  }
  return %last, %most : f32, f32
}

func.func @transfer(%n: index, %far: memref<?xf32>, %near: memref<8xf32, 1>, %tag: memref<1xi32>) {
  affine.dma_start %far[%n * 8], %near[0], %tag[0], %n, %n, %n : memref<?xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}
