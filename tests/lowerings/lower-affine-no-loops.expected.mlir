module {
  func.func @once(%arg0: memref<f32>) -> f32 {
    %0 = memref.load %arg0[] {nontemporal = false} : memref<f32>
    return %0 : f32
  }
}

