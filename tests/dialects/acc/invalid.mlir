func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected an `extent` or an `upperbound`}}
  %0 = acc.bounds lowerbound(%n : i32)
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected the data clause `acc_present`, found `acc_copy`}}
  %0 = acc.present varPtr(%x : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_copy>}
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected the host's type}}
  %0 = acc.copyin varPtr(%x : memref<f32>) -> memref<i32>
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected the pointee's type for `varType`}}
  %0 = acc.create varPtr(%x : memref<f32>) varType(memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected `varPtr` or `var`}}
  %0 = acc.copyin hostPtr(%x : memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{found `zero`}}
  acc.detach accPtr(%x : memref<f32>) {modifiers = #acc<data_clause_modifier zero>}
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{to name an `acc.private.recipe`, found `func.func`}}
  %0 = acc.private varPtr(%x : memref<f32>) recipe(@f) -> memref<f32>
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{found no such symbol}}
  %0 = acc.reduction varPtr(%x : memref<f32>) recipe(@missing) -> memref<f32>
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  %0 = acc.present varPtr(%x : memref<f32>) -> memref<f32>
  // expected-error @+1 {{found `acc.present`}}
  acc.enter_data dataOperands(%0 : memref<f32>)
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{found a block argument}}
  acc.data dataOperands(%x : memref<f32>) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected at least one data operand}}
  acc.declare_exit
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected `async` either with or without operands}}
  acc.wait async(%n : i32) attributes {async}
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected `wait` either with or without operands}}
  acc.serial wait([#acc.device_type<none>], {%n : i32}) {
    acc.yield
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected a device type}}
  acc.parallel num_workers(%n : i32 [7]) {
    acc.yield
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{at most 3 dimensions, found 4}}
  acc.kernels num_gangs({%n : i32, %n : i32, %n : i32, %n : i32}) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{add up to the 1 `wait` operand(s)}}
  "acc.serial"(%n) <{operandSegmentSizes = array<i32: 0, 1, 0, 0, 0, 0, 0, 0>, waitOperandsSegments = array<i32: 2>}> ({
    acc.yield
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{found `(i32)` in `acc.yield`}}
  acc.parallel {
    // expected-note @+1 {{control leaves the region here}}
    acc.yield %n : i32
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  acc.kernels {
    // expected-error @+1 {{found it inside `acc.kernels`}}
    acc.set device_num(%n : i32)
    acc.terminator
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{`independent` and `seq` for device type `none`}}
  acc.loop control(%i : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<host>]}
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{where the loop is `seq`}}
  acc.loop gang({dim=%n : i32}) control(%i : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected `num`, `dim` or `static`}}
  acc.loop gang({size=%n : i32}) control(%i : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
    acc.yield
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected 1 value(s) after `=`, found 2}}
  acc.loop control(%i : i32) = (%n, %n : i32, i32) to (%n : i32) step (%n : i32) {
    acc.yield
  }
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected `(i32)` for its results}}
  %0 = acc.loop control(%i : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
    acc.yield %n : i32
  } (i32) attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected 3 nested loop(s) in the body, found 1}}
  acc.loop {
    scf.for %i = %n to %n step %n : i32 {
    }
    acc.yield
  } attributes {collapse = [3], collapseDeviceType = [#acc.device_type<none>], seq = [#acc.device_type<none>]}
  return
}

// -----

// expected-error @+1 {{for device type `nvidia`, found 2}}
acc.routine @r func(@f) seq vector([#acc.device_type<nvidia>])

// -----

// expected-error @+1 {{to take the original and the copy}}
acc.firstprivate.recipe @r : i8 init {
^bb0(%a: i8):
  acc.yield %a : i8
} copy {
^bb0(%a: i8):
  acc.terminator
}

// -----

// expected-error @+1 {{to yield `(i8)`, found `()`}}
acc.reduction.recipe @r : i8 reduction_operator <ior> init {
^bb0(%a: i8):
  acc.yield %a : i8
} combiner {
^bb0(%a: i8, %b: i8):
  acc.yield
}

// -----

func.func @f(%x: memref<f32>, %n: i32) {
  // expected-error @+1 {{expected two different addresses}}
  acc.atomic.read %x = %x : memref<f32>, memref<f32>, f32
  return
}
