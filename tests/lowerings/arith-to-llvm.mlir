// --convert-arith-to-llvm
func.func @integers(%a: i32, %b: i32, %n: index) {
  %0 = arith.addi %a, %b overflow<nsw, nuw> {note} : i32
  %1 = arith.divui %0, %b exact : i32
  %2 = arith.shrsi %1, %b exact : i32
  %3 = arith.maxsi %2, %b : i32
  %4 = arith.cmpi ule, %3, %b {note} : i32
  %5 = arith.select %4, %n, %n : index
  %6 = arith.trunci %3 overflow<nuw> : i32 to i8
  %7 = arith.index_cast %6 {note} : i8 to index
  %8 = arith.index_castui %n : index to i16
  %9 = arith.index_cast %n : index to i64
  %10:2 = arith.addui_extended %a, %b : i32, i1
  %11:2 = arith.mulsi_extended %a, %b : i32
  %12:2 = arith.mului_extended %n, %n : index
  return
}
func.func @rounding_divisions(%a: i32, %b: i32, %v: vector<2xindex>) {
  %0 = arith.ceildivsi %a, %b : i32
  %1 = arith.ceildivui %a, %b : i32
  %2 = arith.floordivsi %a, %b : i32
  %3 = arith.ceildivui %v, %v : vector<2xindex>
  return
}
func.func @floats(%x: f32, %y: f32, %small: f8E4M3FN) {
  %0 = arith.addf %x, %y fastmath<fast> : f32
  %1 = arith.maxnumf %0, %y fastmath<nnan,ninf> : f32
  %2 = arith.cmpf uno, %1, %y fastmath<nsz> : f32
  %3 = arith.extf %x fastmath<contract> : f32 to f64
  %4 = arith.truncf %x fastmath<contract> : f32 to f16
  %5 = arith.truncf %x toward_zero fastmath<contract> : f32 to f16
  %6 = arith.bitcast %x : f32 to i32
  %7 = arith.addf %small, %small : f8E4M3FN
  %8 = arith.extf %small : f8E4M3FN to f32
  %9 = arith.bitcast %small : f8E4M3FN to i8
  %10 = arith.constant 1.0 : f8E4M3FN
  %11 = arith.select %2, %small, %10 : f8E4M3FN
  %12 = arith.cmpf olt, %small, %10 : f8E4M3FN
  %13 = arith.negf %small : f8E4M3FN
  %14 = arith.fptosi %small : f8E4M3FN to i32
  %15 = arith.truncf %x : f32 to f8E4M3FN
  return
}
func.func @vectors(%m: vector<2x3xi32>, %z: vector<f32>, %c: i1, %s: vector<2x[4]xf32>, %v: vector<3xi32>, %w: vector<[2]x4xf32>) {
  %0 = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %1 = arith.muli %m, %0 : vector<2x3xi32>
  %2 = arith.cmpi slt, %1, %m : vector<2x3xi32>
  %3 = arith.select %c, %1, %m : vector<2x3xi32>
  %4 = arith.index_cast %m : vector<2x3xi32> to vector<2x3xindex>
  %5 = arith.constant dense<1.0> : vector<f32>
  %6 = arith.subf %z, %5 : vector<f32>
  %7 = arith.negf %s : vector<2x[4]xf32>
  %8:2 = arith.mului_extended %v, %v : vector<3xi32>
  %9:2 = arith.addui_extended %v, %v : vector<3xi32>, vector<3xi1>
  %10:2 = arith.addui_extended %m, %m : vector<2x3xi32>, vector<2x3xi1>
  %11 = arith.negf %w : vector<[2]x4xf32>
  %12 = arith.constant dense<[1, 2]> : vector<2xindex>
  %13 = arith.ceildivui %m, %1 : vector<2x3xi32>
  return
}
func.func @others(%t: tensor<4xf32>, %m: memref<4xf32>, %k: memref<4xf32>, %c: i1, %i: memref<4xi32>, %l: memref<4xi64>) {
  %0 = arith.addf %t, %t : tensor<4xf32>
  %1 = arith.constant dense<1.0> : tensor<4xf32>
  %2 = arith.select %c, %m, %k : memref<4xf32>
  %3 = arith.bitcast %m : memref<4xf32> to memref<4xi32>
  %4 = arith.index_cast %l : memref<4xi64> to memref<4xindex>
  return
}
func.func @folded_first(%a: i32, %b: i8) -> (i32, i32, i32, i1, i64, i32) {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %0 = arith.addi %zero, %a : i32
  %1 = arith.muli %two, %two : i32
  %2 = arith.addi %1, %two : i32
  %3 = arith.cmpi slt, %two, %a : i32
  %4 = arith.extui %b : i8 to i32
  %5 = arith.extui %4 : i32 to i64
  %6 = arith.muli %two, %a : i32
  return %0, %1, %2, %3, %5, %6 : i32, i32, i32, i1, i64, i32
}
