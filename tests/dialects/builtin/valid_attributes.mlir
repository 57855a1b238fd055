// Maps are simplified as they are read, and all aliases are chosen anew.
!cell = f32
#flip = affine_map<(row, column) -> (column, row)>
"t.maps"() {flip = #flip, cells = tensor<?x!cell>,
  sums = affine_map<(x, y)[s] -> (1 + x + 1, y + x, s + x, x + x + x, y - y, 3 * y, -(x - y), x - (x - 2))>,
  quotients = affine_map<(x) -> ((x * 8) floordiv 4, (x * 9) mod 3, x - (x floordiv 8) * 8, -9 floordiv 4, -9 ceildiv 4, -9 mod 4, x mod 0)>,
  set = affine_set<(x)[s] : (x <= s, x - 1 == 0)>} : () -> ()
"t.layouts"() {types = [memref<?x2xi8, strided<[?, -1], offset: ?>>, memref<2xi8, strided<[0], offset: 0>, "near">, memref<i8, strided<[]>>,
  memref<2x2xi8, affine_map<(a, b) -> (a, b)>, 0>, memref<*xf32, 2 : i8>]} : () -> ()

// -----

func.func private @"needs quotes"()
func.func private @"needs_none"()
"t.names"() {"2nd" = @"3d"::@"x+y"::@a.b$c, "bare" = @"na\C3\AFve", "two words"} : () -> ()
"t.strings"() {escapes = "\"\\\n\t\0d", raw = "naïve 語", bytes = "\fe\00\7f", typed = "y" : f32} : () -> ()
"t.opaque"() {slashes = !t.path<x // y / z>, arrow = #t.f<[a] -> ">)">, inner = #t<pair<1, 2>>, typed = #t.n<1> : f16, text = #t<"as is">} : () -> ()
"t.distinct"() {list = [distinct[8]<1>, distinct[3]<1>, distinct[8]<1>, distinct[5]<>]} : () -> ()
"t.properties"() <{z, y = 1}> {z = 2} : () -> ()
"t.properties"() <"text"> : () -> ()
"t.properties"() <{}> : () -> ()
"t.regions"() ({^empty:}, {}, {^entry(%a: f32):}) : () -> ()

// -----

#above = loc("m.py":1:2)
"t.locations"() {all = [loc(callsite(#above at "main")), loc(fused[unknown, #above, #above]), loc(fused<1>[#above, "m.py":3:4 to 5:6]),
  loc("m.py":8:1 to :4), loc("m.py":9), loc("x"(#above))]} : () -> () loc(#below)
func.func private @argument(%a: i1 {t.tag} loc("a"(#above))) {
  return
}
#below = loc("m.py":20:1)

// -----

// Uses may come first. Names are given again in each function and in sibling regions.
"t.use"(%pair#0) : (f32) -> ()
%pair:2 = "t.pair"() : () -> (f32, i1)
func.func @names(%flag: i1) -> index {
  cf.br ^define
^use:
  return %again : index
^define:
  %once = arith.constant -3 : index
  %again = arith.constant -3 : index
  %half = arith.constant 0.5 : f32
  %quarter = arith.constant 0.25 : f32
  scf.if %flag {
    %left = "t.value"() : () -> i1
  } else {
    %right = "t.value"() : () -> i1
  }
  cf.br ^use
}
func.func @flags(%x: f16, %n: i32) {
  %0 = arith.addf %x, %x fastmath<afn, nsz, afn> : f16
  %1 = arith.addf %x, %x fastmath<afn,contract,arcp,nsz,ninf,nnan,reassoc> : f16
  %2 = arith.subi %n, %n overflow<nuw, nsw> : i32
  gpu.printf "no arguments"
  %3 = arith.cmpi "sge", %n, %n : i32
  return
}
