// --convert-math-to-llvm --convert-index-to-llvm=index-bitwidth=32 --convert-ub-to-llvm --convert-complex-to-llvm
func.func @math(%x: f32, %i: i32, %v: vector<4xf64>, %m: vector<2x2xf32>, %n: index, %k: vector<2x2xi8>) {
  %0 = math.expm1 %x fastmath<afn> {note} : f32
  %1 = math.log1p %v fastmath<afn> : vector<4xf64>
  %2 = math.rsqrt %m fastmath<afn> : vector<2x2xf32>
  %3 = math.ctlz %i {note} : i32
  %4 = math.absi %n : index
  %5 = math.fpowi %x, %i fastmath<afn> : f32, i32
  %6:2 = math.sincos %x fastmath<afn> : f32
  %7 = math.isnan %x : f32
  %8 = math.isfinite %v : vector<4xf64>
  %9 = math.isinf %x : f32
  %10 = math.isnormal %x : f32
  %11 = math.cttz %k : vector<2x2xi8>
  %12 = math.erf %x : f32
  %13 = math.asinh %x : f32
  %14 = math.cbrt %x : f32
  %15 = math.clampf %x to [%x, %x] : f32
  %16 = math.ipowi %i, %i : i32
  %17 = math.tanh %x : f32
  %18 = math.cosh %x : f32
  %19 = math.log10 %x : f32
  %20 = math.copysign %x, %x : f32
  %21 = math.round %x : f32
  return
}
func.func @index(%a: index, %b: index, %s: si8) {
  %0 = index.ceildivs %a, %b
  %1 = index.ceildivu %a, %b
  %2 = index.floordivs %a, %b
  %3 = index.sizeof
  %4 = index.constant 5000000000
  %5 = index.bool.constant true
  %6 = index.cmp ugt(%a, %b)
  %7 = index.castu %a : index to i64
  %8 = index.casts %s : si8 to index
  %9 = index.add %4, %a {note}
  return
}
func.func @undefined() {
  %0 = ub.poison : index
  %1 = ub.poison : vector<2x2xf32>
  %2 = ub.poison : tensor<2xf32>
  ub.unreachable
}
func.func @complex(%a: complex<f32>, %b: complex<f32>, %x: f32) {
  %0 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.create %x, %x : complex<f32>
  %2 = complex.re %a : complex<f32>
  %3 = complex.abs %a fastmath<nnan> : complex<f32>
  %4 = complex.sub %a, %b fastmath<nnan> : complex<f32>
  %5 = complex.mul %a, %b : complex<f32>
  %6 = complex.div %a, %b : complex<f32>
  return
}
