// expected-error @+1 {{this is not affine}}
"t.op"() {map = affine_map<(x, y) -> (x mod y)>} : () -> ()
// -----
// expected-error @+1 {{this is not affine}}
"t.op"() {map = affine_map<(x) -> (x * (x + 1))>} : () -> ()
// -----
// expected-error @+1 {{a type of whole bytes}}
"t.op"() {list = array<i12: 7>} : () -> ()
// -----
// expected-error @+1 {{found `e3`}}
"t.op"() {number = 2e3 : f64} : () -> ()
// -----
// expected-error @+1 {{a number with a decimal point}}
"t.op"() {number = 2 : f64} : () -> ()
// -----
// expected-error @+1 {{zero with no minus sign}}
"t.op"() {number = -0} : () -> ()
// -----
// expected-error @+1 {{an integer that fits `si16`}}
"t.op"() {number = 32768 : si16} : () -> ()
// -----
// expected-error @+1 {{an integer that fits `ui8`}}
"t.op"() {number = -1 : ui8} : () -> ()
// -----
// expected-error @+1 {{at most 16777215 bits}}
"t.op"() : () -> ui20000000
// -----
// expected-error @+1 {{unknown escape}}
"t.op"() {text = "bell\a"} : () -> ()
// -----
// expected-error @+1 {{only stand in a string or a comment}}
%naïve = "t.op"() : () -> i1
// -----
// expected-error @+1 {{do not pair}}
"t.op"() {test = #t.if<[a > b]>} : () -> ()
// -----
// expected-error @+1 {{expected}}
"t.op"() {flags = #arith.overflow<>} : () -> ()
// -----
// expected-error @+1 {{is not defined above this use}}
"t.op"() : () -> () loc(callsite(#below at unknown))
#below = loc("m.py":1:1)
// -----
// expected-error @+1 {{elements of shape [3]}}
"t.op"() {list = dense<[1, 2]> : tensor<3xi8>} : () -> ()
// -----
// expected-error @+1 {{already has the name}}
"t.op"() {key, "key" = 1} : () -> ()
// -----
// expected-note @+1 {{it is used here}}
"t.use"(%late) : (f32) -> ()
// expected-error @+1 {{but was used as `f32`}}
%late = "t.value"() : () -> f64
// -----
%size = "t.value"() : () -> index
// expected-error @+1 {{operandSegmentSizes}}
%buffer = "memref.alloc"(%size) : (index) -> memref<?xf32>
// -----
func.func @operands_go_on() {
  return
  // expected-error @+1 {{found `=`}}
  %next = "t.value"() : () -> i1
}
