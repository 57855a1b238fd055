// --convert-cf-to-spirv --convert-func-to-spirv --reconcile-unrealized-casts
func.func @choose(%which: i1, %a: index, %b: index) -> index {
  cf.cond_br %which, ^exit(%a : index), ^other
^other:
  %0 = func.call @choose(%which, %b, %a) : (i1, index, index) -> index
  cf.br ^exit(%0 : index)
^exit(%chosen: index):
  return %chosen : index
}
func.func @types(%bits: memref<9xi1, #spirv.storage_class<StorageBuffer>>, %rows: memref<?x4xf32, #spirv.storage_class<Uniform>>, %z: complex<f32>, %table: tensor<2x3xi8>) {
  return
}
func.func @two_results_stay(%a: i32) -> (i32, i32) {
  return %a, %a : i32, i32
}
func.func private @unknown_types_stay(tuple<i32>)
