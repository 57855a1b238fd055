// --convert-to-llvm
func.func @print(%b: i1, %c: i8, %u: ui16, %n: index, %h: f16, %x: f32, %l: i64, %t: f8E4M3FN, %s: si8) {
  vector.print %b : i1
  vector.print %c : i8 punctuation <comma>
  vector.print %u : ui16 punctuation <no_punctuation>
  vector.print %n : index punctuation <open>
  vector.print %h : f16 punctuation <close>
  vector.print %x : f32
  vector.print %t : f8E4M3FN
  vector.print str "hello"
  vector.print str "again\n"
  vector.print
  return
}
func.func @lanes(%x: f32, %v: vector<4xf32>, %i: index, %z: vector<f32>, %m: vector<2x4xf32>, %s: vector<[4]xf32>, %k: vector<4xi32>, %j: i32) {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %1 = vector.broadcast %x : f32 to vector<f32>
  %2 = vector.broadcast %x : f32 to vector<2x4xf32>
  %3 = vector.extract %v[1] : f32 from vector<4xf32>
  %4 = vector.extract %m[1, %i] : f32 from vector<2x4xf32>
  %5 = vector.extract %z[] : f32 from vector<f32>
  %6 = vector.insert %x, %m[1, 2] : f32 into vector<2x4xf32>
  %7 = vector.shuffle %v, %0 [0, 7, -1] : vector<4xf32>, vector<4xf32>
  %8 = vector.fma %v, %v, %v : vector<4xf32>
  %9 = vector.bitcast %v : vector<4xf32> to vector<2xi64>
  %10 = vector.interleave %v, %v : vector<4xf32> -> vector<8xf32>
  %11:2 = vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  %12 = vector.from_elements %x, %3 : vector<2xf32>
  %13:4 = vector.to_elements %v : vector<4xf32>
  %14 = vector.step : vector<[4]xindex>
  %15 = vector.vscale
  %16 = vector.reduction <add>, %v fastmath<nnan> : vector<4xf32> into f32
  %17 = vector.reduction <mul>, %v : vector<4xf32> into f32
  %18 = vector.reduction <maxnumf>, %v, %13#1 fastmath<nnan> : vector<4xf32> into f32
  %19 = vector.reduction <minimumf>, %v, %x : vector<4xf32> into f32
  %20 = vector.reduction <minui>, %k, %j : vector<4xi32> into i32
  %21 = vector.reduction <xor>, %k, %j : vector<4xi32> into i32
  %22 = vector.step : vector<4xindex>
  %23 = vector.create_mask %i : vector<[4]xi1>
  return
}
func.func @memory(%m: memref<8xf32>, %i: index, %v: vector<4xf32>, %k: vector<4xi1>, %o: vector<4xi32>) {
  %0 = vector.load %m[%i] : memref<8xf32>, vector<4xf32>
  vector.store %v, %m[%i] {alignment = 16, nontemporal = true} : memref<8xf32>, vector<4xf32>
  %1 = vector.maskedload %m[%i], %k, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %2 = vector.expandload %m[%i], %k, %v {alignment = 8} : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %k, %v {alignment = 8} : memref<8xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %m[%i][%o], %k, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
