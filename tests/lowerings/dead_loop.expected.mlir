module {
  func.func @never_entered(%arg0: i32) {
    return
  }
}

