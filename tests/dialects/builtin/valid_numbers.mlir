// Integers at the edges of their widths.
"t.ints"() {none = 0 : i0, bits = [0 : i1, -1 : i1, -1 : si1, 1 : ui1], wrapped = 65535 : i16, unsigned = 65535 : ui16,
  least = -32768 : si16, hex = 0xFFFFFFFFFFFFFFFFFFFFFFFF : ui96, wide = -0x100000000000000000000000000000000 : i200,
  whole = [18446744073709551614, -9223372036854775808], padded = 0042 : index} : () -> ()
// A decimal goes through f64, whatever its type.
"t.rounded"() {tie = 2.00000011920928955078125000000001 : f32, quad = 0.1 : f128, extended = 0.1 : f80, huge = 1.0e500 : f128} : () -> ()
"t.range"() {tiny = [0x00000002 : f32, 0x0002 : f16, 1.0e-323], over = [4.0e38 : f32, 70000.0 : f16, 2.0e308], under = 1.0e-50 : f32} : () -> ()
"t.special"() {nan = [0x7FC00123 : f32, 0xFFF0000000000001 : f64, 0x7FC2 : bf16], inf = [0x7F800000 : f32, 0xFC00 : f16], zero = -0.0} : () -> ()
"t.narrow"() {a = [3.0 : f4E2M1FN, 50.0 : f4E2M1FN, 1.25 : f6E2M3FN, 14.0 : f6E3M2FN, 0.7 : tf32, 0.7 : bf16],
  b = [0.7 : f8E3M4, 0.7 : f8E4M3, 900.0 : f8E4M3FN, 0xFC : f8E5M2, 0x80 : f8E5M2FNUZ, -0.0 : f8E4M3FNUZ, 0.7 : f8E4M3B11FNUZ],
  unsigned = [8.0 : f8E8M0FNU, 0.0 : f8E8M0FNU, -4.0 : f8E8M0FNU]} : () -> ()

// -----

"t.dense"() {same = dense<[[2, 2], [2, 2]]> : tensor<2x2xi32>, signs = dense<[-0.0, 0.0]> : tensor<2xf16>, scalar = dense<1> : tensor<index>,
  empty = [dense<> : tensor<3x0xi8>, dense<[[]]> : tensor<1x0xf32>, dense<1> : tensor<0xi32>], scalable = dense<1.0> : vector<[2]xf32>} : () -> ()
"t.complex"() {list = dense<[(1, 2), (-3, 4)]> : tensor<2xcomplex<i16>>, splat = dense<(0.5, -1.0)> : tensor<3xcomplex<f64>>} : () -> ()
"t.hex"() {words = dense<"0x02000000FDFFFFFF"> : tensor<2xi32>, splat = dense<"0x003c"> : tensor<7xf16>, bits = dense<"0x0A"> : tensor<4xi1>,
  nibbles = dense<"0x0208"> : tensor<2xi4>, mixed = dense<[1.5, 0x7E00]> : tensor<2xf16>, array = array<f64: 0xFFF0000000000000, 1.0>} : () -> ()
"t.sparse"() {two = sparse<[[0, 0], [2, 1]], [1, 2]> : tensor<3x2xi32>, one = sparse<[[3]], [0.5]> : tensor<5xf32>,
  diagonal = sparse<[[2, 2]], [1]> : tensor<3x3xi16>, none = sparse<> : tensor<2x2xf32>} : () -> ()
"t.resources"() {kept = dense_resource<bias> : tensor<1xi32>, quoted = dense_resource<"layer 1"> : tensor<2xi8>, lost = dense_resource<nowhere> : tensor<1xi8>} : () -> ()
{-# dialect_resources: {builtin: {unused: "0x0100000000", bias: "0x0400000007000000", "layer 1": "0x010000000aff"}} #-}
