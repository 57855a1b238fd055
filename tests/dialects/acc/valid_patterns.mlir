// Each op here has a canonical pattern that applies to it, or just fails to.
func.func @f(%x: memref<i32>, %n: i32, %c: i1) {
  %true = arith.constant true
  %false = arith.constant false
  %0 = acc.getdeviceptr varPtr(%x : memref<i32>) -> memref<i32>
  %1 = acc.use_device varPtr(%x : memref<i32>) -> memref<i32>
  %2 = acc.create varPtr(%x : memref<i32>) -> memref<i32>
  acc.enter_data if(%true) dataOperands(%2 : memref<i32>)
  acc.exit_data if(%false) dataOperands(%0 : memref<i32>)
  acc.update if(%false) dataOperands(%0 : memref<i32>)
  acc.update if(%c) dataOperands(%0 : memref<i32>)
  acc.host_data if(%false) dataOperands(%1 : memref<i32>) {
    memref.store %n, %x[] : memref<i32>
    acc.terminator
  }
  acc.atomic.update %x : memref<i32> {
  ^bb0(%old: i32):
    acc.yield %old : i32
  }
  acc.atomic.update if(%c) %x : memref<i32> {
  ^bb0(%old: i32):
    acc.yield %n : i32
  }
  acc.kernel_environment async {
  }
  acc.kernel_environment wait {
  }
  acc.kernel_environment wait({%n : i32}) {
  }
  acc.kernel_environment wait({devnum: %n : i32, %n : i32}) {
  }
  return
}
