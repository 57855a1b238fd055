// --canonicalize
func.func @sizes(%n: index, %bytes: memref<?xi8>) -> (index, index, index, index) {
  %c1 = arith.constant 1 : index
  %heap = memref.alloc(%n) : memref<3x?xf32>
  %view = memref.view %bytes[%n][%n] : memref<?xi8> to memref<2x?xf32>
  %part = memref.subview %heap[0, 0] [2, %n] [1, 1] : memref<3x?xf32> to memref<2x?xf32, strided<[?, 1]>>
  %a = memref.dim %heap, %c1 : memref<3x?xf32>
  %b = memref.dim %view, %c1 : memref<2x?xf32>
  %c = memref.dim %part, %c1 : memref<2x?xf32, strided<[?, 1]>>
  %d = memref.rank %heap : memref<3x?xf32>
  return %a, %b, %c, %d : index, index, index, index
}

func.func @known_size(%x: f32, %i: index) -> f32 {
  %c6 = arith.constant 6 : index
  %slot = memref.alloca(%c6) {alignment = 16} : memref<?xf32>
  memref.store %x, %slot[%i] : memref<?xf32>
  %y = memref.load %slot[%i] : memref<?xf32>
  return %y : f32
}

func.func @only_the_unread_buffer_goes(%x: f32, %shelf: memref<memref<f32>>) {
  %unread = memref.alloc() : memref<f32>
  memref.store %x, %unread[] : memref<f32>
  memref.dealloc %unread : memref<f32>
  %shelved = memref.alloc() : memref<f32>
  memref.store %shelved, %shelf[] : memref<memref<f32>>
  return
}

func.func @copies(%a: memref<5xf32>, %b: memref<?xf32>, %none: memref<0xf32>) {
  %vague = memref.cast %a : memref<5xf32> to memref<?xf32>
  memref.copy %vague, %b : memref<?xf32> to memref<?xf32>
  memref.copy %b, %b : memref<?xf32> to memref<?xf32>
  memref.copy %none, %b : memref<0xf32> to memref<?xf32>
  return
}

func.func @row(%grid: memref<6x10xf32>, %i: index) -> f32 {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %vague = memref.cast %grid : memref<6x10xf32> to memref<?x?xf32>
  %row = memref.subview %vague[%c2, 0] [1, %c5] [1, %c2] : memref<?x?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %x = memref.load %row[%i] : memref<?xf32, strided<[?], offset: ?>>
  return %x : f32
}

func.func @window_outside_its_source(%a: memref<4xf32>) -> memref<?xf32, strided<[1]>> {
  %c9 = arith.constant 9 : index
  %long = memref.subview %a[0] [%c9] [1] : memref<4xf32> to memref<?xf32, strided<[1]>>
  return %long : memref<?xf32, strided<[1]>>
}

func.func @taken_apart_and_put_together(%a: memref<?x3xf32>) -> memref<?x3xf32> {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %a
      : memref<?x3xf32> -> memref<f32>, index, index, index, index, index
  %b = memref.reinterpret_cast %base to offset: [0], sizes: [%sizes#0, 3], strides: [3, 1]
      : memref<f32> to memref<?x3xf32>
  return %b : memref<?x3xf32>
}

func.func @reshapes(%a: memref<6x5xf32>) -> (memref<2x3x5xf32>, memref<6x5xf32>) {
  %flat = memref.collapse_shape %a [[0, 1]] : memref<6x5xf32> into memref<30xf32>
  %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [2, 3, 5] : memref<30xf32> into memref<2x3x5xf32>
  %turned = memref.transpose %a (i, j) -> (j, i) : memref<6x5xf32> to memref<5x6xf32, strided<[1, 5]>>
  %back = memref.transpose %turned (i, j) -> (j, i) : memref<5x6xf32, strided<[1, 5]>> to memref<6x5xf32>
  return %cube, %back : memref<2x3x5xf32>, memref<6x5xf32>
}

func.func private @fill(memref<f32>)

func.func @only_the_last_scope_goes() {
  memref.alloca_scope {
    %first = memref.alloca() : memref<f32>
    func.call @fill(%first) : (memref<f32>) -> ()
  }
  memref.alloca_scope {
    %last = memref.alloca() : memref<f32>
    func.call @fill(%last) : (memref<f32>) -> ()
  }
  return
}
