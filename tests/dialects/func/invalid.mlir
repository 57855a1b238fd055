// expected-error @+1 {{must be `private` or `nested`}}
func.func @f()
// -----
// expected-error @+1 {{a declaration has no braces}}
func.func private @f() {}
// -----
// expected-error @+1 {{names for all arguments or for none}}
func.func private @f(%a: i32, f32)
// -----
// expected-error @+1 {{names with a dialect's prefix}}
func.func private @f(i32 {flag})
// -----
// expected-error @+1 {{comes from the signature}}
func.func private @f() attributes {sym_name = "g"}
// -----
// expected-error @+1 {{expected 1 item(s) in `arg_attrs`}}
func.func private @f(i32) attributes {arg_attrs = [{}, {}]}
// -----
// expected-error @+1 {{for its entry block}}
func.func @f(i32) {
  return
}
// -----
func.func @f() -> i32 {
  // expected-error @+1 {{for the function's results}}
  return
}
// -----
// expected-error @+1 {{directly inside `func.func`}}
func.return
// -----
// expected-error @+1 {{to name a `func.func`}}
func.call @missing() : () -> ()
// -----
func.func private @g(i32)
// expected-error @+1 {{for the callee's arguments}}
func.call @g() : () -> ()
// -----
func.func private @g() -> i32
// expected-error @+1 {{for the callee's results}}
func.call @g() : () -> f32
// -----
func.func private @g()
// expected-error @+1 {{expected the type of @g}}
func.constant @g : () -> i1
// -----
func.func @f(%g: (i1) -> ()) {
  // expected-error @+1 {{to suit `callee`}}
  "func.call_indirect"(%g) : ((i1) -> ()) -> ()
  return
}
