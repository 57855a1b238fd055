#distinct = distinct[0]<"id">
#distinct1 = distinct[1]<"id">
#map = affine_map<(d0)[s0] -> (d0 + s0)>
#set = affine_set<(d0) : (d0 >= 0)>
"builtin.module"() <{sym_name = "stored"}> ({
  "t.strings"() {a = "a\00b", b = "typed" : i32, c = @one, d = @one::@two::@three, e, f = {x = []}} : () -> () loc(#loc1)
  "t.elements"() {a = dense<[true, false, true, true, false, false, true, false, true]> : vector<9xi1>, b = dense<true> : tensor<3xi1>, c = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>, d = dense<(1,2)> : tensor<4xcomplex<i8>>, e = dense<["x", "y"]> : tensor<2x!t.text>, f = dense<"z"> : tensor<2x!t.text>, g = sparse<[[0, 1]], 5> : tensor<2x2xi32>, h = array<i1: true, false>, i = array<f64: 1.000000e+00>, j = dense<> : tensor<0xi8>, k = dense_resource<weights> : tensor<2xi32>, l = dense_resource<missing> : tensor<1xi8>} : () -> () loc(#loc2)
  "t.types"() {a = [none, si3, tuple<i1, index>, (f32) -> (), complex<f64>, vector<2x[4]xi8>, vector<f32>, tensor<*xf32>, tensor<?x2xf32, "code">, memref<4x?xf32>, memref<4xf32, strided<[2], offset: ?>, 3>, memref<*xf32>, memref<*xf32, 1>, tf32]} : () -> () loc(#loc3)
  "t.others"() <{kept = 1 : i64}> {a = #map, b = #set, c = #t.mode<fast> : i8, d = [#distinct, #distinct, #distinct1]} : () -> () loc(#loc13)
  %0 = "t.graph"(%1#1, %0) : (f32, i32) -> i32 loc(#loc8)
  %1:2 = "t.pair"(%0) ({
    "t.inner"(%0, %1#0) : (i32, i32) -> () loc(#loc10)
  }, {
  }) : (i32) -> (i32, f32) loc(#loc9)
}) {t.numbers = [true, -1 : i7, 300 : ui16, -5, 170141183460469231731687303715884105727 : i128, 3 : index, 1.500000e+00 : f16, 2.500000e+00 : bf16, 2.500000e-01 : f32, -0.000000e+00, 1.000000e+00 : f80, 1.000000e+00 : f128, 1.000000e+00 : f8E4M3FN]} : () -> () loc(#loc)
#loc = loc("builtin.mlir":2:1)
#loc1 = loc("builtin.mlir":3:3)
#loc2 = loc("builtin.mlir":4:3)
#loc3 = loc("builtin.mlir":5:3)
#loc4 = loc("a.c":1:2 to 3:4)
#loc5 = loc("b.c":5:6)
#loc6 = loc("c.c":7:8 to :9)
#loc7 = loc("name")
#loc8 = loc(unknown)
#loc9 = loc("builtin.mlir":8:10)
#loc10 = loc("builtin.mlir":9:5)
#loc11 = loc("f"(#loc5))
#loc12 = loc(callsite(#loc11 at #loc6))
#loc13 = loc(fused<"why">[#loc4, #loc12, #loc7])

{-#
  dialect_resources: {
    builtin: {
      weights: "0x080000000100000002000000"
    }
  },
  external_resources: {
    tool: {
      on: true,
      name: "x",
      data: "0x0400000001020304"
    }
  }
#-}

