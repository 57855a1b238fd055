// --convert-parallel-loops-to-gpu
#blocks = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
#threads = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
#in_turn = #gpu.loop_dim_map<processor = sequential, map = (d0) -> (d0), bound = (d0) -> (d0)>

// The last tile may be short, so its threads are guarded.
func.func @tiles(%n: index, %value: f32, %out: memref<?x4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c32 = arith.constant 32 : index
  scf.parallel (%start) = (%c0) to (%n) step (%c32) {
    %length = affine.min affine_map<(d0)[s0] -> (32, s0 - d0)>(%start)[%n]
    scf.parallel (%lane, %column) = (%c0, %c0) to (%length, %c4) step (%c1, %c1) {
      %row = arith.addi %start, %lane : index
      memref.store %value, %out[%row, %column] : memref<?x4xf32>
    } {mapping = [#threads, #in_turn]}
  } {mapping = [#blocks], my.note}
  return
}

// Nothing would make the threads wait for the store, so this nest stays.
func.func @dependent(%n: index, %value: f32, %out: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %value, %out[%i] : memref<?xf32>
    scf.parallel (%j) = (%c0) to (%n) step (%c1) {
      %seen = memref.load %out[%i] : memref<?xf32>
    } {mapping = [#threads]}
  } {mapping = [#blocks]}
  return
}
