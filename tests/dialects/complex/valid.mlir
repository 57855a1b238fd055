func.func @ops(%z: complex<f32>, %x: f64, %n: i16) {
  %0 = complex.neg %z fastmath<nnan,ninf> : complex<f32>
  %1 = complex.conj %z : complex<f32>
  %2 = complex.sign %z : complex<f32>
  %3 = complex.sqrt %z : complex<f32>
  %4 = complex.rsqrt %z fastmath<nnan,ninf> : complex<f32>
  %5 = complex.exp %z : complex<f32>
  %6 = complex.expm1 %z : complex<f32>
  %7 = complex.log %z : complex<f32>
  %8 = complex.log1p %z fastmath<nnan,ninf> : complex<f32>
  %9 = complex.sin %z : complex<f32>
  %10 = complex.cos %z : complex<f32>
  %11 = complex.tan %z : complex<f32>
  %12 = complex.tanh %z fastmath<nnan,ninf> : complex<f32>
  %13 = complex.re %z : complex<f32>
  %14 = complex.im %z : complex<f32>
  %15 = complex.abs %z : complex<f32>
  %16 = complex.angle %z fastmath<nnan,ninf> : complex<f32>
  %17 = complex.add %z, %z : complex<f32>
  %18 = complex.sub %z, %z : complex<f32>
  %19 = complex.mul %z, %z : complex<f32>
  %20 = complex.div %z, %z : complex<f32>
  %21 = complex.pow %z, %z : complex<f32>
  %22 = complex.atan2 %z, %z : complex<f32>
  %23 = complex.eq %z, %z : complex<f32>
  %24 = complex.neq %z, %z : complex<f32>
  %25 = complex.powi %z, %n : complex<f32>, i16
  %26 = complex.powi %z, %n fastmath<none> : complex<f32>, i16
  %27 = complex.create %x, %x : complex<f64>
  %28 = complex.bitcast %z : complex<f32> to f64
  %29 = complex.bitcast %n : i16 to complex<i8>
  %30 = complex.bitcast %z : complex<f32> to complex<f32>
  %31 = complex.constant [0.5 : f16, -1.0 : f16] : complex<f16>
  %32 = complex.constant [3, 4] {note} : complex<i64>
  return
}
// -----
"demo.op"() {bare = #complex.number<:f32 0.1, -2.5>, typed = #complex.number<:f64 0x7FF0000000000000, 1.0> : complex<f64>} : () -> ()
