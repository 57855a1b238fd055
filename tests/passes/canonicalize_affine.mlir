// --canonicalize
func.func private @use(index)

func.func @composed(%n: index, %a: memref<?xindex>) {
  %c3 = arith.constant 3 : index
  %end = affine.apply affine_map<(d0, d1) -> (d0 * 2 + d1)>(%n, %c3)
  affine.for %i = 0 to %end {
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %x = affine.load %a[%next * 3 - %i] : memref<?xindex>
    affine.if affine_set<(d0, d1) : (d1 - d0 >= 0)>(%next, %n) {
      func.call @use(%x) : (index) -> ()
    } else {
    }
  }
  return
}

func.func @ranges(%a: memref<?x?xindex>) {
  affine.for %tile = 0 to 60 step 6 {
    affine.for %i = 0 to min affine_map<(d0) -> (6, 60 - d0)>(%tile) {
      affine.store %i, %a[(%tile + %i) floordiv 6, %i mod 6] : memref<?x?xindex>
      affine.store %i, %a[%i floordiv 5, %i mod 5] : memref<?x?xindex>
    }
  }
  return
}

func.func @extremes(%a: index, %b: index) -> (index, index) {
  %inner = affine.min affine_map<()[s0] -> (s0 + 1, 9)>()[%a]
  %least = affine.min affine_map<()[s0, s1] -> (s1, s0, s1)>()[%inner, %b]
  %greatest = affine.max affine_map<()[s0, s1] -> (s0, s1)>()[%inner, %b]
  return %least, %greatest : index, index
}

func.func @division_by_zero() -> index {
  %c0 = arith.constant 0 : index
  %q = affine.apply affine_map<()[s0] -> (7 floordiv s0)>()[%c0]
  return %q : index
}

func.func @swaps(%a: index, %b: index) -> (index, index) {
  %once:2 = affine.for %i = 3 to 4 iter_args(%x = %a, %y = %b) -> (index, index) {
    affine.yield %y, %x : index, index
  }
  %twice:2 = affine.for %i = 3 to 5 iter_args(%x = %a, %y = %b) -> (index, index) {
    affine.yield %y, %x : index, index
  }
  return %once#0, %twice#0 : index, index
}

func.func @bases(%p: index, %q: index) -> (index, index, index, index) {
  %digits:3 = affine.delinearize_index %p into (5, 6, 7) : index, index, index
  %joined = affine.linearize_index [%q, %digits#1, %digits#2] by (6, 7) : index
  %disjoint = affine.linearize_index disjoint [%p, %q] by (3, 10) : index
  %back:2 = affine.delinearize_index %disjoint into (3, 10) : index, index
  %overlapping = affine.linearize_index [%p, %q] by (3, 10) : index
  %kept:2 = affine.delinearize_index %overlapping into (3, 10) : index, index
  return %joined, %back#0, %back#1, %kept#1 : index, index, index, index
}

memref.global "private" constant @fixed : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" @changing : memref<i32> = dense<8>

func.func @globals() -> (i32, i32) {
  %fixed = memref.get_global @fixed : memref<2x2xi32>
  %three = affine.load %fixed[1, 0] : memref<2x2xi32>
  %changing = memref.get_global @changing : memref<i32>
  %unknown = affine.load %changing[] : memref<i32>
  return %three, %unknown : i32, i32
}
