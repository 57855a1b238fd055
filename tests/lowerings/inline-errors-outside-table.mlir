// --pass-pipeline=builtin.module(func.func(inline))
// expected-error @+1 {{is not a symbol table}}
func.func @f() {
  return
}
