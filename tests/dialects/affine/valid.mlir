#tile_end = affine_map<(d0)[s0] -> (d0 + 32, s0)>
func.func @loops(%buffer: memref<?xf32>, %n: index, %zero: f32) -> f32 {
  %total = affine.for %start = 0 to %n step 32 iter_args(%outer = %zero) -> f32 {
    %part = affine.for %i = affine_map<(d0) -> (d0)>(%start) to min #tile_end(%start)[%n] iter_args(%sum = %outer) -> (f32) {
      %x = affine.load %buffer[%i] : memref<?xf32>
      %next = arith.addf %sum, %x : f32
      affine.yield %next : f32
    }
    affine.yield %part : f32
  } {note}
  affine.for %i = max affine_map<()[s0] -> (s0 - 4, 0)>()[%n] to -3 {
  }
  return %total : f32
}
// -----
func.func @subscripts(%matrix: memref<?x64xf32>, %cell: memref<f32>, %n: index) {
  affine.for %i = 0 to 64 {
    %x = affine.load %matrix[symbol(%n) - %i * 2, (%i + 3) mod 8 + %i ceildiv symbol(%n)] {note} : memref<?x64xf32>
    affine.store %x, %cell[] : memref<f32>
    affine.store %x, %matrix[%n, -%i + 63] : memref<?x64xf32>
    %lanes = affine.vector_load %matrix[%i, 0] : memref<?x64xf32>, vector<2x8xf32>
    affine.vector_store %lanes, %matrix[%i floordiv 2, 8] : memref<?x64xf32>, vector<2x8xf32>
    affine.prefetch %matrix[%i + 4, 0], write, locality<1>, instr : memref<?x64xf32>
  }
  return
}
// -----
func.func @symbols_and_dimensions(%buffer: memref<?xi8>, %n: index) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %twice = arith.addi %n, %n : index
    %length = memref.dim %buffer, %c0 : memref<?xi8>
    %scratch = memref.alloc(%twice) : memref<?xi8>
    %room = memref.dim %scratch, %c0 : memref<?xi8>
    %last = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%length, %room]
    %first = affine.max affine_map<(d0) -> (d0, 0)>(%i)
    %row, %column = affine.delinearize_index %i into (4) : index, index
    %position = affine.linearize_index disjoint [%column, %row] by (4, %n) : index
    %plain = affine.linearize_index [%row, %column] by (4) : index
    %shifted = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%position)[%twice]
    %x = affine.load %buffer[%shifted + symbol(%last)] : memref<?xi8>
  }
  return
}
// -----
#inside = affine_set<(d0)[s0] : (d0 >= 0, s0 - d0 - 1 >= 0)>
func.func @conditions(%n: index, %a: i32, %b: i32) {
  affine.for %i = -4 to 4 {
    affine.if #inside(%i)[%n] {
      "demo.work"() : () -> ()
    }
    %x, %y = affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%i) -> (i32, i32) {
      affine.yield %a, %b : i32, i32
    } else {
      affine.yield %b, %a : i32, i32
    } {note}
  }
  return
}
// -----
func.func @grids(%n: index, %m: index, %x: f32, %k: i32) {
  affine.parallel (%i, %j) = (0, max(%n, 2)) to (symbol(%m), min(%n + 8, %m, symbol(%m) * 2)) step (4, 1) {
    %sum, %product = affine.parallel (%p) = (%i) to (%i + 4) reduce ("addf", "muli") -> (f32, i32) {
      affine.yield %x, %k : f32, i32
    }
  }
  affine.parallel () = () to () {
  } {note}
  return
}
// -----
func.func @transfers(%far: memref<?x8xf32>, %near: memref<64xf32, 1>, %tag: memref<2xi32>, %n: index) {
  affine.for %i = 0 to 4 {
    affine.dma_start %far[%i * 8, symbol(%n)], %near[0], %tag[%i mod 2], %n : memref<?x8xf32>, memref<64xf32, 1>, memref<2xi32>
    affine.dma_start %near[%i], %far[0, 0], %tag[0], %n, %n, %n : memref<64xf32, 1>, memref<?x8xf32>, memref<2xi32>
    affine.dma_wait %tag[%i mod 2], %n : memref<2xi32>
  }
  return
}
