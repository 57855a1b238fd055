// --cse
func.func @pure(%a: i32, %b: i32, %c: i1) -> (i32, i32, i32) {
  %unused = arith.subi %a, %b : i32
  %x = arith.addi %a, %b : i32
  %y = arith.addi %b, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %l = arith.muli %x, %y : i32
  cf.br ^join(%l : i32)
^right:
  %r = arith.muli %x, %y : i32
  cf.br ^join(%r : i32)
^join(%j: i32):
  %p = scf.if %c -> i32 { %t = arith.addi %a, %b : i32  scf.yield %t : i32 } else { scf.yield %b : i32 }
  %q = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %b : i32 }
  return %j, %p, %q : i32, i32, i32
}
func.func @reads(%m: memref<f32>, %c: i1) -> (f32, f32, f32, f32, f32) {
  %a = memref.load %m[] : memref<f32>
  %b = memref.load %m[] : memref<f32>
  memref.store %a, %m[] : memref<f32>
  %d = memref.load %m[] : memref<f32>
  %e = scf.if %c -> f32 { %v = memref.load %m[] : memref<f32>  scf.yield %v : f32 } else { scf.yield %a : f32 }
  %f = scf.if %c -> f32 { %v = memref.load %m[] : memref<f32>  scf.yield %v : f32 } else { scf.yield %a : f32 }
  return %a, %b, %d, %e, %f : f32, f32, f32, f32, f32
}
