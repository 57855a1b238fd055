module {
  func.func private @helper()
  module @library {
    func.func nested @reached()
  }
  func.func @main() attributes {my.links = [{target = @library::@reached}]} {
    call @helper() : () -> ()
    return
  }
}

