// --pass-pipeline=builtin.module(symbol-dce)
func.func private @ping() { call @pong() : () -> ()  return }
func.func private @pong() { call @ping() : () -> ()  return }
func.func private @helper()
module @library {
  func.func nested @reached()
  func.func nested @unreached()
}
func.func @main() attributes {my.links = [{target = @library::@reached}]} {
  call @helper() : () -> ()
  return
}
