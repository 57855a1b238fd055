// --gpu-map-parallel-loops --convert-parallel-loops-to-gpu
// The initial value is not zero, so it joins the sum once.
func.func @row_sums(%bias: f32, %in: memref<8x64xf32>, %out: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%row) = (%c0) to (%c8) step (%c1) {
    %sum = scf.parallel (%column) = (%c0) to (%c64) step (%c1) init (%bias) -> f32 {
      %value = memref.load %in[%row, %column] : memref<8x64xf32>
      scf.reduce(%value : f32) {
      ^bb0(%a: f32, %b: f32):
        %both = arith.addf %a, %b : f32
        scf.reduce.return %both : f32
      }
    }
    memref.store %sum, %out[%row] : memref<8xf32>
  }
  return
}
