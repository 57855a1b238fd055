module {
  func.func @sizes(%arg0: index, %arg1: memref<?xi8>) -> (index, index, index, index) {
    %c2 = arith.constant 2 : index
    return %arg0, %arg0, %arg0, %c2 : index, index, index, index
  }
  func.func @known_size(%arg0: f32, %arg1: index) -> f32 {
    %alloca = memref.alloca() {alignment = 16 : i64} : memref<6xf32>
    memref.store %arg0, %alloca[%arg1] : memref<6xf32>
    %0 = memref.load %alloca[%arg1] : memref<6xf32>
    return %0 : f32
  }
  func.func @only_the_unread_buffer_goes(%arg0: f32, %arg1: memref<memref<f32>>) {
    %alloc = memref.alloc() : memref<f32>
    memref.store %alloc, %arg1[] : memref<memref<f32>>
    return
  }
  func.func @copies(%arg0: memref<5xf32>, %arg1: memref<?xf32>, %arg2: memref<0xf32>) {
    memref.copy %arg0, %arg1 : memref<5xf32> to memref<?xf32>
    return
  }
  func.func @row(%arg0: memref<6x10xf32>, %arg1: index) -> f32 {
    %subview = memref.subview %arg0[2, 0] [1, 5] [1, 2] : memref<6x10xf32> to memref<5xf32, strided<[2], offset: 20>>
    %0 = memref.load %subview[%arg1] : memref<5xf32, strided<[2], offset: 20>>
    return %0 : f32
  }
  func.func @window_outside_its_source(%arg0: memref<4xf32>) -> memref<?xf32, strided<[1]>> {
    %c9 = arith.constant 9 : index
    %subview = memref.subview %arg0[0] [%c9] [1] : memref<4xf32> to memref<?xf32, strided<[1]>>
    return %subview : memref<?xf32, strided<[1]>>
  }
  func.func @taken_apart_and_put_together(%arg0: memref<?x3xf32>) -> memref<?x3xf32> {
    return %arg0 : memref<?x3xf32>
  }
  func.func @reshapes(%arg0: memref<6x5xf32>) -> (memref<2x3x5xf32>, memref<6x5xf32>) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 3, 5] : memref<6x5xf32> into memref<2x3x5xf32>
    return %expand_shape, %arg0 : memref<2x3x5xf32>, memref<6x5xf32>
  }
  func.func private @fill(memref<f32>)
  func.func @only_the_last_scope_goes() {
    memref.alloca_scope {
      %alloca_0 = memref.alloca() : memref<f32>
      func.call @fill(%alloca_0) : (memref<f32>) -> ()
    }
    %alloca = memref.alloca() : memref<f32>
    call @fill(%alloca) : (memref<f32>) -> ()
    return
  }
}

